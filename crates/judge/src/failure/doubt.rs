//! Wrong answers that may be no fault, because the problem may allow what nobody has told banrye.

use banrye_shape::AnswerOrder;
use banrye_text::signature::{Kind, Signature, Type};

use crate::compare::Comparison;
use crate::prepared::PreparedProblem;
use crate::problem::Problem;
use crate::report::{Doubt, Verdict};
use crate::trial::Judged;

/// Decimals agree to six places if they are this near, absolutely or relatively.
const NEAR: f64 = 1e-6;

/// How a wrong answer is nearly right. Native code and a checker know what is allowed.
pub fn doubt(prepared: &PreparedProblem, judged: &Judged) -> Option<Doubt> {
    let problem = &prepared.problem;
    if judged.verdict != Verdict::WrongAnswer
        || problem.is_native()
        || problem.helpers.checker.is_some()
    {
        return None;
    }
    let is_function = problem.signature().is_some();
    let doubt = between(judged.answer.text()?, &judged.outcome.text(), is_function)?;
    let is_settled = match doubt {
        Doubt::Decimals => matches!(problem.comparison, Comparison::Tolerance(_)),
        Doubt::Spacing => is_function || problem.comparison != Comparison::Lines,
        Doubt::Order => is_order_settled(problem),
    };
    (!is_settled).then_some(doubt)
}

/// The description may have said how far the order is free. In a tree, and in what a function
/// rearranges in place, the order is the answer.
fn is_order_settled(problem: &Problem) -> bool {
    let order = problem
        .description
        .as_ref()
        .map(|it| it.shape.answer_order());
    let is_the_answer = |function: &Signature| {
        let Type { kind, dimensions } = function.result;
        dimensions == 0 && matches!(kind, Kind::TreeNode | Kind::ListNode | Kind::Void)
    };
    order == Some(AnswerOrder::AnyAtEveryDepth) || problem.signature().is_some_and(is_the_answer)
}

fn between(expected: &str, got: &str, is_function: bool) -> Option<Doubt> {
    let mut expected = words(expected, is_function);
    let mut got = words(got, is_function);
    if expected.len() != got.len() {
        return None;
    }
    if expected == got {
        return Some(Doubt::Spacing);
    }
    if expected
        .iter()
        .zip(&got)
        .all(|(expected, got)| expected == got || is_near(expected, got))
    {
        return Some(Doubt::Decimals);
    }
    expected.sort_unstable();
    got.sort_unstable();
    (expected == got).then_some(Doubt::Order)
}

fn words(output: &str, is_function: bool) -> Vec<&str> {
    let is_border = |c: char| c.is_whitespace() || (is_function && matches!(c, '[' | ']' | ','));
    output
        .split(is_border)
        .filter(|word| !word.is_empty())
        .collect()
}

/// An answer that is written as an integer must be exact, however large it is.
fn is_near(expected: &str, got: &str) -> bool {
    match (
        expected.contains('.'),
        expected.parse::<f64>(),
        got.parse::<f64>(),
    ) {
        (true, Ok(expected), Ok(got)) => (expected - got).abs() <= NEAR * expected.abs().max(1.0),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_answers_that_are_nearly_right_are_doubted() {
        for (expected, got, is_function, doubt) in [
            (
                "x 0.3333333333",
                "x 0.3333334",
                false,
                Some(Doubt::Decimals),
            ),
            ("2.000", "2", false, Some(Doubt::Decimals)),
            ("0.333333", "0.3333", false, None),
            ("1000000000", "1000000001", false, None),
            ("1 2\n3", " 1  2 3", false, Some(Doubt::Spacing)),
            ("1 2 2", "2 1 2", false, Some(Doubt::Order)),
            ("1 2 2", "2 1 1", false, None),
            ("[[1, 2], [3]]", "[[3], [1, 2]]", true, Some(Doubt::Order)),
            ("1,2", "2,1", false, None),
        ] {
            assert_eq!(between(expected, got, is_function), doubt, "{got}");
        }
    }
}
