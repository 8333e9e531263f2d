//! What is said of the answer: `promise answer != -1` and `answer in any order`.

use super::tokens::Token;
use super::{Parsed, Parser};
use crate::answer::{AnswerOrder, Constant, Promise};
use crate::error::{Fault, Wanted};

#[derive(Clone)]
enum Side {
    Answer { is_on_length: bool },
    Constant(Constant),
}

impl Parser<'_> {
    /// Reads `answer in any order`, if that comes next.
    pub(super) fn any_order(&mut self) -> bool {
        let is_here = self.eat_all(&["answer", "in", "any", "order"]);
        if is_here {
            let is_deep = self.eat_all(&["at", "every", "depth"]);
            self.answer_order = if is_deep {
                AnswerOrder::AnyAtEveryDepth
            } else {
                AnswerOrder::Any
            };
        }
        is_here
    }

    pub(super) fn promises(&mut self) -> Parsed<()> {
        self.at += 1;
        self.each_after_a_comma(Self::promise)
    }

    fn promise(&mut self) -> Parsed<()> {
        let start = self.span();
        let mut left = self.side()?;
        let mut links = Vec::new();
        while let Some(comparator) = self.comparator() {
            let right = self.side()?;
            links.push((
                std::mem::replace(&mut left, right.clone()),
                comparator,
                right,
            ));
        }
        let span = self.since(&start);
        let malformed = (Fault::Expected(Wanted::Promise), span.clone());
        if links.is_empty() {
            return Err(malformed);
        }
        for (left, (op, is_reversed), right) in links {
            let (is_on_length, constant, is_swapped) = match (left, right) {
                (Side::Answer { is_on_length }, Side::Constant(constant)) => {
                    (is_on_length, constant, is_reversed)
                }
                (Side::Constant(constant), Side::Answer { is_on_length }) => {
                    (is_on_length, constant, !is_reversed)
                }
                _ => return Err(malformed),
            };
            let text = self.source[span.clone()].to_owned();
            self.promises.push(Promise {
                text,
                is_on_length,
                op,
                is_swapped,
                constant,
            });
        }
        Ok(())
    }

    fn side(&mut self) -> Parsed<Side> {
        if self.eat("answer") {
            return Ok(Side::Answer {
                is_on_length: false,
            });
        } else if self.eat_all(&["len", "(", "answer", ")"]) {
            return Ok(Side::Answer { is_on_length: true });
        }
        let text = match self.peek() {
            Token::String(text) => text.clone(),
            Token::Word(truth @ ("true" | "false")) => (*truth).to_owned(),
            _ => {
                let number = self
                    .number()
                    .map_err(|(_, span)| (Fault::Expected(Wanted::Promise), span))?;
                let digits = number.expr.constant().expect("a number is constant");
                return Ok(Side::Constant(Constant::Number(digits, number.places)));
            }
        };
        self.at += 1;
        Ok(Side::Constant(Constant::Text(text)))
    }
}
