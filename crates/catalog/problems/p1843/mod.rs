//! Arithmetic: the greatest value that brackets can give to a chain of sums and differences.

use crate::common::number;
use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    arr: Vec<String>,
}

/// The extremes that brackets can give to a stretch of the chain.
#[derive(Clone, Copy)]
struct Extremes {
    least: i32,
    greatest: i32,
}

impl Model for Input {
    const NUMBER: u32 = 1843;
    type Answer = i32;

    /// Some operator of a stretch is applied last, and only the extremes of its two sides matter.
    /// O(N³).
    fn answer(&self) -> i32 {
        let count = self.arr.len().div_ceil(2);
        // `extremes[first][last]` starts as the first number alone, which is right if it is the last.
        let alone = |text: &String| vec![Extremes::exactly(number(text)); count];
        let mut extremes: Vec<_> = self.arr.iter().step_by(2).map(alone).collect();
        for first in (0..count).rev() {
            for last in first + 1..count {
                let splits = (first..last).map(|split| {
                    let operator = &self.arr[2 * split + 1];
                    extremes[first][split].apply(operator, extremes[split + 1][last])
                });
                extremes[first][last] =
                    splits.reduce(Extremes::either).expect("it has an operator");
            }
        }
        extremes[0][count - 1].greatest
    }

    fn broken_promise(&self) -> Option<Words> {
        let is_operand =
            |text: &String| !text.starts_with(['0', '+']) && matches!(text.parse(), Ok(1..=1000));
        let is_operator = |text: &String| text == "+" || text == "-";
        let is_chain = self.arr.len() % 2 == 1
            && self.arr.iter().step_by(2).all(is_operand)
            && self.arr.iter().skip(1).step_by(2).all(is_operator);
        (!is_chain).then_some(Words::new(
            "numbers from 1 to 1,000 and operators take turns, with a number at each end",
            "1 이상 1,000 이하의 수와 연산자가 번갈아 나오고, 양 끝은 수입니다",
        ))
    }

    fn generate(draw: &mut Draw) -> Option<Self> {
        let (least, most) = draw.pick(&[(1, 3), (1, 9), (1, 1000), (1, 1000), (999, 1000)]);
        let minuses = draw.pick(&[10, 50, 50, 90]);
        let mut arr = vec![draw.between(least, most).to_string()];
        for _ in 0..draw.count(1, 100) {
            arr.push(if draw.chance(minuses) { "-" } else { "+" }.to_owned());
            arr.push(draw.between(least, most).to_string());
        }
        Some(Self { arr })
    }
}

impl Extremes {
    fn exactly(value: i32) -> Self {
        Self {
            least: value,
            greatest: value,
        }
    }

    fn apply(self, operator: &str, right: Self) -> Self {
        match operator {
            "+" => Self {
                least: self.least + right.least,
                greatest: self.greatest + right.greatest,
            },
            _ => Self {
                least: self.least - right.greatest,
                greatest: self.greatest - right.least,
            },
        }
    }

    fn either(self, other: Self) -> Self {
        Self {
            least: self.least.min(other.least),
            greatest: self.greatest.max(other.greatest),
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::iproduct;

    use super::*;

    fn values(arr: &[String]) -> Vec<i32> {
        if let [only] = arr {
            return vec![number(only)];
        }
        let with_last = |at: usize| {
            let sign = if arr[at] == "+" { 1 } else { -1 };
            iproduct!(values(&arr[..at]), values(&arr[at + 1..]))
                .map(move |(left, right)| left + sign * right)
        };
        (1..arr.len()).step_by(2).flat_map(with_last).collect()
    }

    #[test]
    fn agrees_with_trying_all_brackets() {
        crate::twin::agrees(|input: &Input| values(&input.arr).into_iter().max());
    }
}
