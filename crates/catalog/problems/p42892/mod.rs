//! Path-Finding Game: the preorder and the postorder of a binary tree that is given as points.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::prelude::*;

const MOST_LEVELS: usize = 1000;
const LEFT: usize = 0;
const RIGHT: usize = 1;

#[derive(Deserialize, Serialize)]
pub struct Input {
    /// The x and the y of each node.
    nodeinfo: Vec<(usize, usize)>,
}

struct Tree {
    root: usize,
    children: Vec<[Option<usize>; 2]>,
}

impl Input {
    /// Inserts the nodes into a search tree, a level at a time from the top. There is no tree if a
    /// node comes to rest on another level than its height's.
    fn tree(&self) -> Option<Tree> {
        let x = |node: usize| self.nodeinfo[node].0;
        let y = |node: usize| self.nodeinfo[node].1;
        let nodes = (0..self.nodeinfo.len())
            .sorted_by_key(|&node| Reverse(y(node)))
            .collect_vec();
        let levels = nodes.chunk_by(|&a, &b| y(a) == y(b)).collect_vec();
        if levels[0].len() > 1 || levels.len() > MOST_LEVELS {
            return None;
        }
        let root = nodes[0];
        let mut children = vec![[None; 2]; nodes.len()];
        for (depth, &level) in levels.iter().enumerate().skip(1) {
            for &node in level {
                let side = |above| if x(node) < x(above) { LEFT } else { RIGHT };
                let mut parent = root;
                for _ in 1..depth {
                    parent = children[parent][side(parent)]?;
                }
                if children[parent][side(parent)].replace(node).is_some() {
                    return None;
                }
            }
        }
        Some(Tree { root, children })
    }
}

impl Tree {
    /// The nodes' numbers, each before its subtrees, which are taken in the given order.
    fn top_down(&self, [first, second]: [usize; 2]) -> Vec<usize> {
        let mut numbers = Vec::new();
        let mut waiting = vec![self.root];
        while let Some(node) = waiting.pop() {
            numbers.push(node + 1);
            waiting.extend(self.children[node][second]);
            waiting.extend(self.children[node][first]);
        }
        numbers
    }
}

impl Model for Input {
    const NUMBER: u32 = 42892;
    type Answer = [Vec<usize>; 2];

    /// The postorder is the mirrored preorder, read backwards. O(N log N + N · depth).
    fn answer(&self) -> [Vec<usize>; 2] {
        let tree = self.tree().expect("the points form a tree");
        let preorder = tree.top_down([LEFT, RIGHT]);
        let mut postorder = tree.top_down([RIGHT, LEFT]);
        postorder.reverse();
        [preorder, postorder]
    }

    fn broken_promise(&self) -> Option<Words> {
        self.tree().is_none().then_some(Words::new(
            "the points form a binary tree of at most 1,000 levels, each at one height",
            "좌표는 같은 레벨끼리 y가 같고 깊이가 1,000 이하인 이진트리를 이룹니다",
        ))
    }

    /// Draws a tree, and then an x for each node and a y for each level.
    fn generate(draw: &mut Draw) -> Option<Self> {
        let count = draw.count(1, 10_000);
        let depths = depths_from_left_to_right(draw, count);
        let levels = depths.iter().max()? + 1;
        let xs = rising_coordinates(draw, count);
        let ys = rising_coordinates(draw, levels);
        let heights = depths.iter().map(|depth| ys[levels - 1 - depth]);
        let mut nodeinfo = xs.into_iter().zip(heights).collect_vec();
        draw.shuffle(&mut nodeinfo);
        Some(Self { nodeinfo })
    }
}

/// The depths in a random tree. Some trees are as deep as is allowed.
fn depths_from_left_to_right(draw: &mut Draw, count: usize) -> Vec<usize> {
    let is_deep = draw.chance(30);
    let mut depths = vec![0; count];
    let mut subtrees = vec![(0, count, 0)];
    while let Some((first, size, depth)) = subtrees.pop() {
        if size == 0 {
            continue;
        }
        let others = if is_deep {
            // One side is a line down to the last level, and the other takes what is left.
            (size - 1).saturating_sub(MOST_LEVELS - 1 - depth)
        } else {
            draw.below(size)
        };
        let on_left = draw.pick(&[others, size - 1 - others]);
        depths[first + on_left] = depth;
        subtrees.push((first, on_left, depth + 1));
        subtrees.push((first + on_left + 1, size - 1 - on_left, depth + 1));
    }
    depths
}

fn rising_coordinates(draw: &mut Draw, count: usize) -> Vec<usize> {
    let stride = draw.pick(&[1, 3, 100_001 / count]);
    (0..count)
        .map(|place| place * stride + draw.below(stride))
        .collect()
}
