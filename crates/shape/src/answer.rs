//! What a description says of the answer: its promises, and whether its order matters.

use crate::expr::Op;
use crate::model::Shape;

/// Whether a right answer may list its parts in another order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AnswerOrder {
    /// It may not.
    #[default]
    Fixed,
    /// The elements of a result, or the lines of an output, may come in any order.
    Any,
    /// So may the elements of those, and the words of each line.
    AnyAtEveryDepth,
}

/// An answer, as promises see it.
pub struct AnswerParts<'a> {
    /// The elements of a list, the characters of a string, or the words of an output.
    pub length: usize,
    /// Each number, truth value and string of a result, or each word of an output.
    pub values: Vec<&'a str>,
    /// An output's lines, which text with a space in it is compared with.
    pub lines: Vec<&'a str>,
}

/// A condition on the answer to every valid input, which only a reference can decide.
#[derive(Clone, Debug)]
pub struct Promise {
    /// How the description words it.
    pub text: String,
    pub is_on_length: bool,
    pub op: Op,
    /// Whether the constant is the operator's left side.
    pub is_swapped: bool,
    pub constant: Constant,
}

#[derive(Clone, Debug)]
pub enum Constant {
    /// Its digits, and how many of them follow the point.
    Number(i128, u32),
    Text(String),
}

impl Shape {
    /// Whether a right answer may list its parts in another order.
    pub fn answer_order(&self) -> AnswerOrder {
        self.answer_order
    }

    /// Whether an input is valid only if its answer keeps a promise.
    pub fn has_promises(&self) -> bool {
        !self.promises.is_empty()
    }

    /// The words of the first promise that an answer breaks.
    pub fn broken_promise(&self, answer: &AnswerParts) -> Option<&str> {
        let broken = self
            .promises
            .iter()
            .find(|promise| !promise.is_kept_by(answer));
        broken.map(|promise| promise.text.as_str())
    }
}

impl Promise {
    fn is_kept_by(&self, answer: &AnswerParts) -> bool {
        let is_phrase = matches!(&self.constant, Constant::Text(text) if text.contains(' '));
        match &answer.lines {
            _ if self.is_on_length => self.holds_for(&answer.length.to_string()),
            lines if is_phrase && !lines.is_empty() => {
                lines.iter().all(|line| self.holds_for(line))
            }
            _ => answer.values.iter().all(|value| self.holds_for(value)),
        }
    }

    fn holds_for(&self, value: &str) -> bool {
        let order = match (&self.constant, value.parse::<i128>()) {
            (Constant::Text(text), _) => Some(value.cmp(text)),
            (&Constant::Number(number, 0), Ok(value)) => Some(value.cmp(&number)),
            (&Constant::Number(digits, places), _) => {
                let number = digits as f64 / 10_f64.powi(places as i32);
                value
                    .parse::<f64>()
                    .ok()
                    .and_then(|value| value.partial_cmp(&number))
            }
        };
        // A word is unequal to every number, and neither above nor below one.
        let Some(order) = order else {
            return self.op == Op::Unequal;
        };
        let order = if self.is_swapped {
            order.reverse()
        } else {
            order
        };
        self.op.checked(order as i128, 0) == Some(1)
    }
}
