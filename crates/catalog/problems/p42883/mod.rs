//! Making a Large Number: the largest number that is left when k digits are removed.

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    number: String,
    k: usize,
}

impl Model for Input {
    const NUMBER: u32 = 42883;
    type Answer = String;

    /// The best digit to remove is the first that is smaller than the next, or else the last. O(N).
    fn answer(&self) -> String {
        let mut kept = String::new();
        let mut removals = self.k;
        for digit in self.number.chars() {
            while removals > 0 && kept.ends_with(|last| last < digit) {
                kept.pop();
                removals -= 1;
            }
            kept.push(digit);
        }
        kept.truncate(kept.len() - removals);
        kept
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn agrees_with_trying_every_choice() {
        crate::twin::agrees(|Input { number, k }| {
            let choices = number.chars().combinations(number.len() - k);
            choices.map(String::from_iter).max()
        });
    }
}
