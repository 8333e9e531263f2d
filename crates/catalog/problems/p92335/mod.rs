//! Primes in Base k: how many pieces between the zeros of a number are primes, read in decimal.

use crate::common::is_prime;
use crate::prelude::*;

const LARGEST: u64 = 1_000_000;

#[derive(Deserialize, Serialize)]
pub struct Input {
    n: u64,
    k: u64,
}

impl Model for Input {
    const NUMBER: u32 = 92335;
    type Answer = usize;

    /// A piece has at most 13 digits, so trial division takes about a million steps at most.
    fn answer(&self) -> usize {
        let digits = digits(self.n, self.k);
        let pieces = digits.split(|&digit| digit == 0);
        pieces.filter(|piece| is_prime(value(piece, 10))).count()
    }

    /// Numbers are built from their digits, to have both many short pieces and one long piece.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(25) {
            return None;
        }
        let k = draw.pick(&[3, 3, 3, 4, 4, 5, 6, 7, 8, 9, 10]);
        let zeros = draw.pick(&[0, 25, 40]);
        let longest = digits(LARGEST, k).len();
        let mut n = 0;
        for _ in 0..longest - draw.below(3) {
            let is_zero = n > 0 && draw.chance(zeros);
            let digit = if is_zero {
                0
            } else {
                1 + draw.bits() % (k - 1)
            };
            if n * k + digit <= LARGEST {
                n = n * k + digit;
            }
        }
        Some(Self { n, k })
    }
}

/// The most significant digit comes first.
fn digits(mut number: u64, base: u64) -> Vec<u64> {
    let mut digits = Vec::new();
    while number > 0 {
        digits.push(number % base);
        number /= base;
    }
    digits.reverse();
    digits
}

fn value(digits: &[u64], base: u64) -> u64 {
    digits.iter().fold(0, |value, digit| value * base + digit)
}
