//! The Largest Number: the order of some numbers that reads as the largest when they are joined.

use std::cmp::Ordering;

use itertools::Itertools;

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    numbers: Vec<usize>,
}

impl Model for Input {
    const NUMBER: u32 = 42746;
    type Answer = String;

    /// Neighbours that would read larger the other way round can be swapped, so sort by that test.
    /// O(N log N).
    fn answer(&self) -> String {
        if self.numbers.iter().all(|&number| number == 0) {
            return "0".to_owned();
        }
        let written = self.numbers.iter().map(usize::to_string);
        written.sorted_by(|a, b| better_first(a, b)).collect()
    }

    /// With few digits to choose from, one number often starts with another.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(40) {
            return None;
        }
        let digits = [draw.below(10), draw.below(10), draw.below(2)];
        let numbers = (0..draw.count(1, 100_000)).map(|_| {
            let length = 1 + draw.below(3);
            let number = (0..length).fold(0, |number, _| number * 10 + draw.pick(&digits));
            if draw.chance(5) { 1000 } else { number }
        });
        Some(Self {
            numbers: numbers.collect(),
        })
    }
}

fn better_first(a: &str, b: &str) -> Ordering {
    let a_first = a.bytes().chain(b.bytes());
    let b_first = b.bytes().chain(a.bytes());
    b_first.cmp(a_first)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::number;

    #[test]
    fn agrees_with_trying_every_order() {
        crate::twin::agrees(|Input { numbers }| {
            if numbers.len() > 6 {
                return None;
            }
            let orders = numbers.iter().permutations(numbers.len());
            let joined = orders.map(|order| number::<u128>(&order.iter().join("")));
            Some(joined.max()?.to_string())
        });
    }
}
