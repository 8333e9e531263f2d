//! Ponketmon: the most kinds that half of the creatures can have among them.

use itertools::Itertools;

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    /// The kind of each creature.
    nums: Vec<u32>,
}

impl Model for Input {
    const NUMBER: u32 = 1845;
    type Answer = usize;

    /// Every pick can be of a new kind, until the kinds or the picks run out. O(N).
    fn answer(&self) -> usize {
        let kinds = self.nums.iter().unique().count();
        kinds.min(self.nums.len() / 2)
    }
}
