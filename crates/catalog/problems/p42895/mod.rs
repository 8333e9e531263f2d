//! Expressing with N: the fewest copies of a digit from which arithmetic makes a number.

use itertools::{Itertools, iproduct};

use crate::prelude::*;

const MOST_USES: usize = 8;
const LARGEST_NUMBER: i64 = 32_000;

/// A way to drop the remainder. It gives nothing for a divisor of 0.
type Division = fn(i64, i64) -> Option<i64>;

#[derive(Deserialize, Serialize)]
pub struct Input {
    #[serde(rename = "N")]
    digit: i64,
    number: i64,
}

impl Input {
    fn fewest_uses(&self, divide: Division) -> Option<usize> {
        let mut values_by_uses = vec![Vec::new()];
        (1..=MOST_USES).find(|&uses| {
            values_by_uses.push(next_values(self.digit, &values_by_uses, divide));
            values_by_uses[uses].contains(&self.number)
        })
    }
}

impl Model for Input {
    const NUMBER: u32 = 42895;
    type Answer = i32;

    /// Lists the values that take one copy, then two, and so on. There are some tens of thousands.
    fn answer(&self) -> i32 {
        let fewest = self.fewest_uses(i64::checked_div);
        fewest.map_or(-1, |uses| uses as i32)
    }

    /// Python rounds a negative quotient down, and Java and C++ round it towards zero.
    fn open_corner(&self) -> Option<Words> {
        let differs = self.fewest_uses(i64::checked_div) != self.fewest_uses(divide_down);
        differs.then_some(Words::new(
            "the answer depends on how a negative quotient is rounded",
            "음수인 몫을 내림하는지 버림하는지에 따라 답이 달라지는 경우",
        ))
    }

    /// Most large numbers are out of reach, so this takes one that some expression makes.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(30) {
            return None;
        }
        let digit = draw.between(1, 9);
        let mut values_by_uses = vec![Vec::new()];
        for _ in 0..draw.count(1, MOST_USES) {
            values_by_uses.push(next_values(digit, &values_by_uses, i64::checked_div));
        }
        let mut numbers = values_by_uses.pop()?;
        numbers.retain(|number| (1..=LARGEST_NUMBER).contains(number));
        let number = draw.pick(&numbers);
        Some(Self { digit, number })
    }
}

/// The values that take one more copy of the digit than the last list does. The first list is empty.
fn next_values(digit: i64, values_by_uses: &[Vec<i64>], divide: Division) -> Vec<i64> {
    let uses = values_by_uses.len();
    let side_by_side = (0..uses).fold(0, |value, _| value * 10 + digit);
    let mut values = vec![side_by_side];
    for left in 1..uses {
        for (&a, &b) in iproduct!(&values_by_uses[left], &values_by_uses[uses - left]) {
            values.extend([a + b, a - b, a * b]);
            values.extend(divide(a, b));
        }
    }
    values.into_iter().sorted_unstable().dedup().collect()
}

fn divide_down(dividend: i64, divisor: i64) -> Option<i64> {
    (dividend * divisor.signum()).checked_div_euclid(divisor.abs())
}
