//! Integer Triangle: the largest sum on a way from the top to the bottom.

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    triangle: Vec<Vec<u32>>,
}

impl Model for Input {
    const NUMBER: u32 = 43105;
    type Answer = u32;

    /// From the bottom up, each number takes the better of the two ways below it. O(H²).
    fn answer(&self) -> u32 {
        let mut best = vec![0; self.triangle.len() + 1];
        for row in self.triangle.iter().rev() {
            for (column, number) in row.iter().enumerate() {
                best[column] = number + best[column].max(best[column + 1]);
            }
        }
        best[0]
    }
}
