//! Maximise the Expression: the largest absolute value under any order of the three operators.

use itertools::Itertools;

use crate::common::number;
use crate::prelude::*;

const OPERATORS: [char; 3] = ['+', '-', '*'];

#[derive(Deserialize, Serialize)]
pub struct Input {
    expression: String,
}

impl Model for Input {
    const NUMBER: u32 = 67257;
    type Answer = i64;

    /// There are only six orders, so all are tried. O(N).
    fn answer(&self) -> i64 {
        self.values().flatten().map(i64::abs).fold(0, i64::max)
    }

    fn broken_promise(&self) -> Option<Words> {
        if !self.expression.contains(OPERATORS) || !self.expression.split(OPERATORS).all(is_operand)
        {
            return Some(Words::new(
                "the expression is two or more numbers from 0 to 999, with one operator between each and the next",
                "수식은 0 이상 999 이하의 수 두 개 이상을 연산자로 하나씩 이은 것입니다",
            ));
        }
        self.values().contains(&None).then_some(Words::new(
            "no value on the way passes 2^63 - 1 in size, whatever the order of the operators",
            "우선순위를 어떻게 정해도 중간 계산값과 결괏값의 절댓값은 2^63 - 1 이하입니다",
        ))
    }

    fn generate(draw: &mut Draw) -> Option<Self> {
        let operators = draw.count(1, 49);
        let largest = draw.pick(&[3, 9, 99, 999, 999]);
        let mut expression = draw.between(0, largest).to_string();
        for _ in 0..operators {
            let (operator, operand) = (draw.pick(&OPERATORS), draw.between(0, largest));
            let longer = Self {
                expression: format!("{expression}{operator}{operand}"),
            };
            if longer.expression.len() <= 100 && longer.broken_promise().is_none() {
                expression = longer.expression;
            }
        }
        Some(Self { expression })
    }
}

impl Input {
    /// The value under each order, or none where it overflows.
    fn values(&self) -> impl Iterator<Item = Option<i64>> {
        let orders = OPERATORS.into_iter().permutations(OPERATORS.len());
        orders.map(|order| evaluate(&self.expression, &order))
    }
}

/// The operator that binds least is applied last, from left to right, to the parts between it.
fn evaluate(expression: &str, loosest_first: &[char]) -> Option<i64> {
    let Some((&operator, tighter)) = loosest_first.split_first() else {
        return Some(number(expression));
    };
    let parts = expression
        .split(operator)
        .map(|part| evaluate(part, tighter));
    parts.reduce(|left, right| apply(left?, operator, right?))?
}

fn apply(left: i64, operator: char, right: i64) -> Option<i64> {
    let result = match operator {
        '+' => left.checked_add(right),
        '-' => left.checked_sub(right),
        _ => left.checked_mul(right),
    };
    result.filter(|&result| result != i64::MIN)
}

fn is_operand(digits: &str) -> bool {
    digits == "0" || ((1..=3).contains(&digits.len()) && !digits.starts_with('0'))
}
