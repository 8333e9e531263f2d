//! No Repeated Numbers: each run of equal digits becomes one digit.

use itertools::Itertools;

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    arr: Vec<u8>,
}

impl Model for Input {
    const NUMBER: u32 = 12906;
    type Answer = Vec<u8>;

    /// A digit stays if it differs from the one before it. O(N).
    fn answer(&self) -> Vec<u8> {
        self.arr.iter().copied().dedup().collect()
    }
}
