//! Networks: how many groups the linked computers form.

use itertools::Itertools;

use crate::common::DisjointSets;
use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    n: usize,
    /// 1 where two computers are linked.
    computers: Vec<Vec<u8>>,
}

impl Model for Input {
    const NUMBER: u32 = 43162;
    type Answer = usize;

    /// Each link between two groups leaves one group fewer. O(N² log N) at worst.
    fn answer(&self) -> usize {
        let mut groups = DisjointSets::new(self.n);
        let mut networks = self.n;
        for (first, second) in (0..self.n).tuple_combinations() {
            if self.computers[first][second] == 1 && groups.join(first, second) {
                networks -= 1;
            }
        }
        networks
    }

    /// A random matrix is nearly always one network, so this lays about one link to a computer.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(30) {
            return None;
        }
        let n = draw.count(1, 200);
        let alone = |row| (0..n).map(|column| u8::from(row == column)).collect();
        let mut computers: Vec<Vec<u8>> = (0..n).map(alone).collect();
        for _ in 0..n / 2 + draw.below(n) {
            let (first, second) = (draw.below(n), draw.below(n));
            computers[first][second] = 1;
            computers[second][first] = 1;
        }
        Some(Self { n, computers })
    }
}
