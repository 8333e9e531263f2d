//! A binary tree, held as its nodes from left to right, each with its value and its depth.
//!
//! Any list of depths stands for a tree: the shallowest node is the root, and so on in each half.
//! So nodes can be deleted as any list's elements are, and a search tree is a sorted list.

use std::collections::VecDeque;

use crate::random::Random;
use crate::value::Value;

/// The positions of a node's value and depth among its items.
pub const VALUE: usize = 0;
pub const DEPTH: usize = 1;

/// The left and the right child of each node.
pub type Children = Vec<[Option<usize>; 2]>;

/// The root and the children, by the stack algorithm for Cartesian trees.
pub fn link(nodes: &[Value]) -> (Option<usize>, Children) {
    let depth = |node: usize| nodes[node].items()[DEPTH].number();
    let mut children: Children = vec![[None; 2]; nodes.len()];
    let mut spine: Vec<usize> = Vec::new();
    for node in 0..nodes.len() {
        while let Some(deeper) = spine.pop_if(|last| depth(*last) > depth(node)) {
            children[node][0] = Some(deeper);
        }
        if let Some(&parent) = spine.last() {
            children[parent][1] = Some(node);
        }
        spine.push(node);
    }
    (spine.first().copied(), children)
}

/// The values level by level, with None for each missing child but those at the end.
pub fn level_order(nodes: &[Value]) -> Vec<Option<&Value>> {
    let (root, children) = link(nodes);
    let mut order = Vec::new();
    let mut queue = VecDeque::from([root]);
    while let Some(place) = queue.pop_front() {
        order.push(place.map(|node| &nodes[node].items()[VALUE]));
        queue.extend(place.into_iter().flat_map(|node| children[node]));
    }
    while order.pop_if(|last| last.is_none()).is_some() {}
    order
}

/// The children in a level order, where `is_node` tells which places are filled. The error is the
/// position of a node that has no parent.
pub fn read_levels(is_node: &[bool]) -> Result<Children, usize> {
    let mut children: Children = vec![[None; 2]; is_node.len()];
    let mut vacancies: VecDeque<(usize, usize)> = VecDeque::new();
    for (place, &is_filled) in is_node.iter().enumerate() {
        match vacancies.pop_front() {
            _ if !is_filled => continue,
            Some((parent, side)) => children[parent][side] = Some(place),
            None if place > 0 => return Err(place),
            None => {}
        }
        vacancies.extend([(place, 0), (place, 1)]);
    }
    Ok(children)
}

/// The nodes from left to right, each with its depth.
pub fn in_order(root: Option<usize>, children: &Children) -> Vec<(usize, i64)> {
    let mut order = Vec::new();
    let mut above = Vec::new();
    let mut next = root.map(|node| (node, 0));
    loop {
        while let Some((node, depth)) = next {
            above.push((node, depth));
            next = children[node][0].map(|left| (left, depth + 1));
        }
        let Some((node, depth)) = above.pop() else {
            return order;
        };
        order.push((node, depth));
        next = children[node][1].map(|right| (right, depth + 1));
    }
}

/// The depths in a tree of so many nodes: a chain, a zigzag, a balanced tree or a random one.
pub fn make(random: &mut Random, count: usize, is_path: bool) -> Vec<i64> {
    let form = random.below(if is_path { 3 } else { 10 });
    let mut depths = vec![0; count];
    let mut pending = vec![(0..count, 0)];
    while let Some((span, depth)) = pending.pop() {
        let Some(last) = span.len().checked_sub(1) else {
            continue;
        };
        let on_the_left = match form {
            0 => 0,
            1 => last,
            2 => random.pick(&[0, last]),
            3 | 4 => span.len() / 2,
            _ => random.below(span.len()),
        };
        let root = span.start + on_the_left;
        depths[root] = depth;
        pending.extend([
            (span.start..root, depth + 1),
            (root + 1..span.end, depth + 1),
        ]);
    }
    depths
}

/// Gives each node the depth that it really has.
pub fn mend(nodes: &mut [Value]) {
    let (root, children) = link(nodes);
    for (node, depth) in in_order(root, &children) {
        if let Some(held) = nodes[node].at_mut(&[DEPTH]) {
            *held = Value::Number(depth);
        }
    }
}
