//! String Compression: the shortest run-length form of a string that is cut into equal pieces.

use itertools::Itertools;

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    s: String,
}

impl Model for Input {
    const NUMBER: u32 = 60057;
    type Answer = usize;

    /// Tries every length of a piece. O(N²).
    fn answer(&self) -> usize {
        let text = self.s.as_bytes();
        let lengths = (1..=text.len()).map(|unit| compressed_length(text, unit));
        lengths.min().expect("the string is not empty")
    }

    /// Random letters seldom repeat, so the string is built from runs of pieces.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(25) {
            return None;
        }
        let length = draw.count(1, 1000);
        let longest_unit = draw.pick(&[1, 3, length.div_ceil(2)]);
        let unit = 1 + draw.below(longest_unit);
        let longest_run = draw.pick(&[3, 12, 120]);
        let mut s = String::new();
        while s.len() < length {
            let piece: String = (0..unit).map(|_| draw.pick(&['a', 'b', 'c'])).collect();
            s += &piece.repeat(1 + draw.below(longest_run));
        }
        s.truncate(length);
        Some(Self { s })
    }
}

fn compressed_length(text: &[u8], unit: usize) -> usize {
    let runs = text.chunks(unit).dedup_with_count();
    runs.map(|(count, piece)| written_digits(count) + piece.len())
        .sum()
}

/// A count of 1 is left out.
fn written_digits(count: usize) -> usize {
    if count == 1 {
        0
    } else {
        count.ilog10() as usize + 1
    }
}
