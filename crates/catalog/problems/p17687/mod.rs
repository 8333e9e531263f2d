//! The Base-N Game: the digits that fall to one player, when a circle counts digit by digit.

use crate::prelude::*;

const DIGITS: &[u8; 16] = b"0123456789ABCDEF";

#[derive(Deserialize, Serialize)]
pub struct Input {
    /// The base.
    n: usize,
    /// How many digits are wanted.
    t: usize,
    /// How many people play.
    m: usize,
    /// The player's place, from 1.
    p: usize,
}

impl Model for Input {
    const NUMBER: u32 = 17687;
    type Answer = String;

    /// Lists all that is said, and keeps the player's turns. O(tm).
    fn answer(&self) -> String {
        let said = (0..).flat_map(|number| digits(number, self.n));
        said.skip(self.p - 1).step_by(self.m).take(self.t).collect()
    }

    /// The description's small inputs stay near the least base, whose digits have no letters.
    fn generate(draw: &mut Draw) -> Option<Self> {
        let mut input: Self = draw.described()?;
        if draw.chance(50) {
            input.n = 2 + draw.below(15);
        }
        Some(input)
    }
}

/// The highest digit comes first.
fn digits(mut number: usize, base: usize) -> Vec<char> {
    let mut digits = Vec::new();
    loop {
        digits.push(char::from(DIGITS[number % base]));
        number /= base;
        if number == 0 {
            digits.reverse();
            return digits;
        }
    }
}
