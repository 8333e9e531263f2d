//! Sheep and Wolves: the most sheep that can be gathered from a tree, always outnumbering the wolves.

use std::collections::BTreeMap;

use crate::prelude::*;

const SHEEP: u8 = 0;

/// The limits allow over 10⁹ orders of visiting, but the judge accepts programs that try them all,
/// which in a slow language manage only about this many.
const MOST_JUDGED_ORDERS: u64 = 200_000;

/// A set of nodes, with one bit for each.
type Nodes = u32;

#[derive(Deserialize, Serialize)]
pub struct Input {
    info: Vec<u8>,
    /// A parent and its child.
    edges: Vec<(usize, usize)>,
}

impl Model for Input {
    const NUMBER: u32 = 92343;
    type Answer = usize;

    /// Walking back over visited nodes is free, so all that matters is which have been visited.
    /// O(2^N · N).
    fn answer(&self) -> usize {
        let safe_sets = self.orders_by_safe_set().into_keys();
        safe_sets
            .map(|visited| self.sheep_in(visited))
            .max()
            .unwrap_or(0)
    }

    fn open_corner(&self) -> Option<Words> {
        let orders: u64 = self.orders_by_safe_set().values().sum();
        (orders > MOST_JUDGED_ORDERS).then_some(Words::new(
            "nodes can be visited safely in more than 200,000 orders",
            "노드를 안전하게 방문하는 순서가 200,000가지를 넘는 경우",
        ))
    }

    /// About as many wolves as sheep, so that the order of the visits matters.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(30) {
            return None;
        }
        let mut input: Self = draw.described()?;
        input.info[1..].fill_with(|| u8::from(draw.chance(50)));
        let &(_, first_child) = input.edges.iter().find(|(parent, _)| *parent == 0)?;
        input.info[first_child] = SHEEP;
        Some(input)
    }
}

impl Input {
    /// Each set of nodes that can be visited safely, and in how many orders.
    fn orders_by_safe_set(&self) -> BTreeMap<Nodes, u64> {
        let mut finished = BTreeMap::new();
        let mut pending = BTreeMap::from([(1, 1)]);
        // A set is a larger number than its subsets, so the least pending one has its full count.
        while let Some((visited, orders)) = pending.pop_first() {
            finished.insert(visited, orders);
            for &(parent, child) in &self.edges {
                let grown = visited | 1 << child;
                if has(visited, parent) && !has(visited, child) && self.is_safe(grown) {
                    *pending.entry(grown).or_default() += orders;
                }
            }
        }
        finished
    }

    fn is_safe(&self, visited: Nodes) -> bool {
        let sheep = self.sheep_in(visited);
        let wolves = visited.count_ones() as usize - sheep;
        sheep > wolves
    }

    fn sheep_in(&self, visited: Nodes) -> usize {
        let nodes = (0..self.info.len()).filter(|&node| has(visited, node));
        nodes.filter(|&node| self.info[node] == SHEEP).count()
    }
}

fn has(nodes: Nodes, node: usize) -> bool {
    nodes >> node & 1 == 1
}
