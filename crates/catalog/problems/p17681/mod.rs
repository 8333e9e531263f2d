//! Secret Map: two maps, each row written as a binary number, are laid over each other.

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    n: usize,
    arr1: Vec<u32>,
    arr2: Vec<u32>,
}

impl Model for Input {
    const NUMBER: u32 = 17681;
    type Answer = Vec<String>;

    /// A wall in either map is a wall, which is a bitwise OR. O(n²).
    fn answer(&self) -> Vec<String> {
        let rows = self.arr1.iter().zip(&self.arr2);
        rows.map(|(first, second)| draw_row(first | second, self.n))
            .collect()
    }
}

/// The highest bit is the leftmost cell.
fn draw_row(walls: u32, width: usize) -> String {
    let cell = |bit| if walls >> bit & 1 == 1 { '#' } else { ' ' };
    (0..width).rev().map(cell).collect()
}
