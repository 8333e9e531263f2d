//! What a problem says of its answers: how they are compared, and what they promise.

use banrye_shape::{AnswerOrder, AnswerParts};
use banrye_text::signature::Kind;
use serde_json::Value;

use super::Problem;
use crate::compare::{Difference, Match, unordered};

impl Problem {
    /// How an output compares with the expected one. `flags` are those of an ICPC test case.
    pub(crate) fn compare(&self, flags: &[String], expected: &[u8], got: &[u8]) -> Match {
        let in_order = |expected: &[u8], got: &[u8]| match self.signature() {
            Some(_) => self.comparison.results(self.has_decimals(), expected, got),
            None => self.comparison.text(flags, expected, got),
        };
        let sorted = |output: &[u8], depth: usize| match self.signature() {
            Some(_) => unordered::sorted_result(output, depth),
            None => unordered::sorted_text(output, depth),
        };
        match (in_order(expected, got), self.free_depth()) {
            // Where lines may be reordered, their breaks are what keeps the parts apart.
            (Match::Different, depth @ 1..) => {
                (in_order(&sorted(expected, depth), &sorted(got, depth)) == Match::Same).into()
            }
            (result, _) => result,
        }
    }

    /// Where an output first departs from the expected one, unless the order is free.
    pub fn difference(&self, expected: &str, got: &str) -> Option<Difference> {
        let [expected, got] = [expected, got].map(str::as_bytes);
        match self.signature() {
            _ if self.free_depth() > 0 => None,
            Some(_) => (self.comparison).result_difference(self.has_decimals(), expected, got),
            None => (self.comparison).text_difference(&self.flags.checker, expected, got),
        }
    }

    /// How many levels of an answer may come in any order. The nodes of a tree never may.
    pub fn free_depth(&self) -> usize {
        let levels = self.signature().map_or(2, |function| {
            let answer = function.answer();
            answer.dimensions + usize::from(answer.kind == Kind::ListNode)
        });
        match self.description.as_ref().map(|it| it.shape.answer_order()) {
            None | Some(AnswerOrder::Fixed) => 0,
            Some(AnswerOrder::Any) => levels.min(1),
            Some(AnswerOrder::AnyAtEveryDepth) => levels,
        }
    }

    fn has_decimals(&self) -> bool {
        self.signature()
            .is_some_and(|it| it.answer().kind == Kind::Double)
    }

    /// Whether an input is valid only if its answer keeps a promise.
    pub(crate) fn has_promises(&self) -> bool {
        self.description
            .as_ref()
            .is_some_and(|it| it.shape.has_promises())
    }

    /// The words of the first promise that a right answer breaks.
    pub(crate) fn broken_promise(&self, answer: &str) -> Option<&str> {
        let shape = &self
            .description
            .as_ref()
            .filter(|_| self.has_promises())?
            .shape;
        let result = self
            .signature()
            .and_then(|_| serde_json::from_str(answer).ok());
        let Some(result) = result else {
            let values: Vec<&str> = answer.split_whitespace().collect();
            return shape.broken_promise(&AnswerParts {
                length: values.len(),
                values,
                lines: answer.trim().lines().map(str::trim).collect(),
            });
        };
        let mut values = Vec::new();
        collect_values(&result, &mut values);
        shape.broken_promise(&AnswerParts {
            length: match &result {
                Value::Array(items) => items.iter().filter(|it| !it.is_null()).count(),
                Value::String(text) => text.chars().count(),
                _ => 1,
            },
            values: values.iter().map(String::as_str).collect(),
            lines: Vec::new(),
        })
    }
}

/// A null is a node that a tree lacks, and no value.
fn collect_values(value: &Value, values: &mut Vec<String>) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| collect_values(item, values)),
        Value::String(text) => values.push(text.clone()),
        Value::Null => {}
        other => values.push(other.to_string()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::Description;

    fn problem(result: &str, line: &str) -> Problem {
        let text = format!("function {result} f(int n)\nn in 1..9\n{line}");
        Problem {
            description: Some(Description::parse("", &text).unwrap()),
            ..Problem::default()
        }
    }

    #[test]
    fn a_promise_sees_the_values_and_the_length_of_a_result() {
        for (result, promise, kept, broken) in [
            ("int[][]", "answer != -1", "[[1], []]", "[[1], [2, -1]]"),
            ("int[][]", "len(answer) >= 1", "[[]]", "[]"),
            ("string", "len(answer) = 2", r#""가나""#, r#""a""#),
            ("string", r#"answer != "no way""#, r#""no""#, r#""no way""#),
            ("bool", "answer = true", "true", "false"),
            ("TreeNode", "len(answer) <= 2", "[1, null, 2]", "[1, 2, 3]"),
        ] {
            let problem = problem(result, &format!("promise {promise}"));
            assert_eq!(problem.broken_promise(kept), None, "{promise}");
            assert_eq!(problem.broken_promise(broken), Some(promise));
        }
    }

    #[test]
    fn trees_may_come_in_any_order_and_their_nodes_may_not() {
        let problem = problem("TreeNode[]", "answer in any order at every depth");
        let compare = |got: &str| problem.compare(&[], b"[[1, 2, 3], [4]]", got.as_bytes());
        assert_eq!(compare("[[4], [1, 2, 3]]"), Match::Same);
        assert_eq!(compare("[[1, 3, 2], [4]]"), Match::Different);
    }
}
