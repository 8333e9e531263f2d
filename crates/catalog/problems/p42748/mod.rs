//! The K-th Number: the k-th smallest number of each slice of an array.

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    array: Vec<u32>,
    /// The first and last positions of a slice, and the rank that is wanted, all from 1.
    commands: Vec<[usize; 3]>,
}

impl Model for Input {
    const NUMBER: u32 = 42748;
    type Answer = Vec<u32>;

    /// Sorts a copy of each slice, so that later commands see the array unchanged. O(QN log N).
    fn answer(&self) -> Vec<u32> {
        let kth_number = |&[first, last, rank]: &[usize; 3]| {
            let mut slice = self.array[first - 1..last].to_vec();
            slice.sort_unstable();
            slice[rank - 1]
        };
        self.commands.iter().map(kth_number).collect()
    }
}
