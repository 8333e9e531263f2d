//! Connecting the islands: the least cost of bridges that join them all.

use itertools::Itertools;

use crate::common::DisjointSets;
use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    n: usize,
    /// The two islands and the cost of each bridge.
    costs: Vec<(usize, usize, u64)>,
}

impl Model for Input {
    const NUMBER: u32 = 42861;
    type Answer = u64;

    /// The cheapest bridge between two groups of islands is always worth building. O(E log E).
    fn answer(&self) -> u64 {
        let mut islands = DisjointSets::new(self.n);
        let mut total = 0;
        for &(from, to, cost) in self.costs.iter().sorted_by_key(|(_, _, cost)| cost) {
            if islands.join(from, to) {
                total += cost;
            }
        }
        total
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_trying_every_tree() {
        crate::twin::agrees(|input: &Input| {
            if input.costs.len() > 12 {
                return None;
            }
            let choices = input.costs.iter().combinations(input.n - 1);
            let trees = choices.filter(|bridges| {
                let mut islands = DisjointSets::new(input.n);
                bridges
                    .iter()
                    .all(|bridge| islands.join(bridge.0, bridge.1))
            });
            trees
                .map(|tree| tree.iter().map(|bridge| bridge.2).sum())
                .min()
        });
    }
}
