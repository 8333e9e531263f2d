//! Pressing a Keypad: which thumb presses each digit.

use std::cmp::Ordering;

use crate::common::grid::Cell;
use crate::prelude::*;

const STAR: Cell = (3, 0);
const HASH: Cell = (3, 2);

#[derive(Deserialize, Serialize)]
pub struct Input {
    numbers: Vec<usize>,
    /// The stronger hand, which wins a tie.
    hand: String,
}

impl Model for Input {
    const NUMBER: u32 = 67256;
    type Answer = String;

    /// Follows both thumbs from key to key. O(N).
    fn answer(&self) -> String {
        let (mut left, mut right) = (STAR, HASH);
        let mut thumbs = String::new();
        for &digit in &self.numbers {
            let key = key_of(digit);
            let uses_left = match digit {
                1 | 4 | 7 => true,
                3 | 6 | 9 => false,
                _ => match distance(left, key).cmp(&distance(right, key)) {
                    Ordering::Less => true,
                    Ordering::Equal => self.hand == "left",
                    Ordering::Greater => false,
                },
            };
            if uses_left {
                left = key;
                thumbs.push('L');
            } else {
                right = key;
                thumbs.push('R');
            }
        }
        thumbs
    }
}

fn key_of(digit: usize) -> Cell {
    match digit {
        0 => (3, 1),
        _ => ((digit - 1) / 3, (digit - 1) % 3),
    }
}

fn distance(from: Cell, to: Cell) -> usize {
    from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
}
