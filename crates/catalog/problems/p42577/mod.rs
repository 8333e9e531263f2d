//! Phone Book: whether no number is the start of another.

use itertools::Itertools;

use crate::prelude::*;

const MOST_NUMBERS: usize = 100_000;
const MOST_DIGITS: usize = 20;

#[derive(Deserialize, Serialize)]
pub struct Input {
    phone_book: Vec<String>,
}

impl Model for Input {
    const NUMBER: u32 = 42577;
    type Answer = bool;

    /// In dictionary order, the numbers that start with a number come right after it. O(N log N).
    fn answer(&self) -> bool {
        let mut neighbours = self.phone_book.iter().sorted_unstable().tuple_windows();
        !neighbours.any(|(earlier, later)| later.starts_with(earlier.as_str()))
    }

    /// A long random book always has a prefix. This one has none, and may then be given one number
    /// that is cut from the start or the end of another.
    fn generate(draw: &mut Draw) -> Option<Self> {
        let count = draw.count(1, MOST_NUMBERS);
        if count < 1000 && draw.chance(20) {
            return None;
        }
        let mut phone_book = numbers_with_no_prefix(draw, count);
        if count > 1 && draw.chance(60) {
            let whole = &phone_book[1];
            let cut = 1 + draw.below(whole.len() - 1);
            let (start, end) = whole.split_at(cut);
            phone_book[0] = if draw.chance(60) { start } else { end }.to_owned();
            draw.shuffle(&mut phone_book);
        }
        Some(Self { phone_book })
    }
}

/// Each number has at least two digits, and starts with a code of its own. The codes are of one length.
fn numbers_with_no_prefix(draw: &mut Draw, count: usize) -> Vec<String> {
    let width = (count - 1).to_string().len();
    let mut codes = (0..10_usize.pow(width as u32)).collect_vec();
    draw.shuffle(&mut codes);
    let is_short = draw.chance(60);
    let longest_tail = if is_short { 3 } else { MOST_DIGITS - width };
    let numbers = codes[..count].iter().map(|code| {
        let length = 1 + draw.below(longest_tail);
        let tail: String = (0..length)
            .map(|_| draw.pick(b"0123456789") as char)
            .collect();
        format!("{code:0width$}{tail}")
    });
    numbers.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_comparing_every_pair() {
        crate::twin::agrees(|input: &Input| {
            let mut pairs = input.phone_book.iter().permutations(2);
            Some(!pairs.any(|pair| pair[0].starts_with(pair[1].as_str())))
        });
    }
}
