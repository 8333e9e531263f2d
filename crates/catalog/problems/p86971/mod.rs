//! Splitting the power grid in two: how even the halves of a tree can be after one cut.

use crate::common::DisjointSets;
use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    n: usize,
    wires: Vec<(usize, usize)>,
}

impl Input {
    /// The difference between the sizes of the two grids that this cut leaves.
    fn difference(&self, cut: (usize, usize)) -> usize {
        let mut grids = DisjointSets::new(self.n + 1);
        for &(first, second) in self.wires.iter().filter(|&&wire| wire != cut) {
            grids.join(first, second);
        }
        let side = grids.leader(cut.0);
        let towers = (1..=self.n)
            .filter(|&tower| grids.leader(tower) == side)
            .count();
        towers.abs_diff(self.n - towers)
    }
}

impl Model for Input {
    const NUMBER: u32 = 86971;
    type Answer = usize;

    /// Tries cutting each wire. O(N² log N).
    fn answer(&self) -> usize {
        let differences = self.wires.iter().map(|&wire| self.difference(wire));
        differences.min().expect("there is a wire")
    }
}
