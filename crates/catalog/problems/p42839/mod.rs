//! Finding Primes: how many different primes can be laid out from some of the given digits.

use itertools::Itertools;

use crate::common::is_prime;
use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    numbers: String,
}

impl Model for Input {
    const NUMBER: u32 = 42839;
    type Answer = usize;

    /// Tries every arrangement of every length. O(N! · √(10^N)).
    fn answer(&self) -> usize {
        (1..=self.numbers.len())
            .flat_map(|length| self.numbers.bytes().permutations(length))
            .map(|digits| value(&digits))
            .unique()
            .filter(|&number| is_prime(number))
            .count()
    }
}

fn value(digits: &[u8]) -> u64 {
    digits
        .iter()
        .fold(0, |number, digit| number * 10 + u64::from(digit - b'0'))
}
