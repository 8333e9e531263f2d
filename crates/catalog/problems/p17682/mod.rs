//! Dart Game: the total of three throws, with their powers and prizes.

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Input {
    dart_result: String,
}

impl Model for Input {
    const NUMBER: u32 = 17682;
    type Answer = i32;

    /// A letter ends a throw's score, and a prize changes the latest throws. O(1).
    fn answer(&self) -> i32 {
        let mut throws: Vec<i32> = Vec::new();
        let mut score = 0;
        for symbol in self.dart_result.bytes() {
            match symbol {
                b'S' => throws.push(std::mem::take(&mut score)),
                b'D' => throws.push(std::mem::take(&mut score).pow(2)),
                b'T' => throws.push(std::mem::take(&mut score).pow(3)),
                b'*' => multiply_latest(&mut throws, 2, 2),
                b'#' => multiply_latest(&mut throws, 1, -1),
                digit => score = score * 10 + i32::from(digit - b'0'),
            }
        }
        throws.iter().sum()
    }
}

fn multiply_latest(throws: &mut [i32], count: usize, factor: i32) {
    for points in throws.iter_mut().rev().take(count) {
        *points *= factor;
    }
}
