//! Target Number: how many choices of signs make the numbers add up to the target.

use std::collections::HashMap;

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    numbers: Vec<i32>,
    target: i32,
}

impl Model for Input {
    const NUMBER: u32 = 43165;
    type Answer = usize;

    /// Choices that reach the same sum go on alike, so they are counted together. O(N × total).
    fn answer(&self) -> usize {
        let mut ways_by_sum = HashMap::from([(0, 1)]);
        for number in &self.numbers {
            let mut next = HashMap::new();
            for (sum, ways) in ways_by_sum {
                *next.entry(sum + number).or_default() += ways;
                *next.entry(sum - number).or_default() += ways;
            }
            ways_by_sum = next;
        }
        ways_by_sum.get(&self.target).copied().unwrap_or(0)
    }

    /// A random target is seldom reached, so this takes the sum under random signs.
    fn generate(draw: &mut Draw) -> Option<Self> {
        let mut input: Self = draw.described()?;
        if draw.chance(80) {
            let signed = input
                .numbers
                .iter()
                .map(|number| number * draw.pick(&[-1, 1]));
            input.target = signed.sum::<i32>().abs().max(1);
        }
        Some(input)
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn agrees_with_trying_all_signs() {
        crate::twin::agrees(|input: &Input| {
            let signed = input.numbers.iter().map(|&number| [number, -number]);
            let sums = signed
                .multi_cartesian_product()
                .map(|terms| terms.iter().sum::<i32>());
            Some(sums.filter(|&sum| sum == input.target).count())
        });
    }
}
