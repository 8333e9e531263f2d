//! One item of a line: a literal, a value, a string or an array.

use banrye_text::Span;

use super::expression::Term;
use super::tokens::{Token, is_name};
use super::{Parsed, Parser};
use crate::error::{Fault, Wanted};
use crate::expr::Expr;
use crate::model::{Bound, Layout, Node, Origin, Slot, Spelling};

const LARGEST_ALPHABET: usize = 20_000;

/// `low..high` with either end left out, or one amount for both.
pub struct Range {
    pub low: Option<Term>,
    pub high: Option<Term>,
    pub is_single: bool,
    pub span: Span,
}

impl Parser<'_> {
    pub(super) fn item(&mut self) -> Parsed<Node> {
        self.operands = 0;
        if !matches!(self.peek(), Token::Word(word) if is_name(word)) {
            return self.literal();
        }
        let (name, span) = self.name()?;
        let mut dimensions = Vec::new();
        while dimensions.len() < 2 && self.eat("[") {
            let range = self.range()?;
            self.expect("]")?;
            dimensions.push(self.open_list(name, &span, range)?);
        }
        self.expect("in")?;
        let (mut node, value, letters) = self.domain(name, &span)?;
        let length = dimensions
            .first()
            .map(|outermost| outermost.length)
            .or(letters);
        for layout in [Layout::Spaced, Layout::Lines] {
            let Some(opened) = dimensions.pop() else {
                break;
            };
            // In `board[N][M]` each row of M is a line, and so is each element of `lines[N]` of text.
            let is_text = matches!(&node, Node::List(inner) if inner.layout == Layout::Text);
            node = self.close_list(opened, node, if is_text { Layout::Lines } else { layout });
        }
        if let Node::List(list) = &mut node {
            self.traits(list)?;
            self.imply_distinct(list);
        }
        self.declare(name, &span, Some(value), length)?;
        Ok(node)
    }

    fn literal(&mut self) -> Parsed<Node> {
        let start = self.span();
        let slot = self.variable("", &start, Origin::Value)?;
        match self.peek() {
            Token::String(_) => {
                let word = self.word()?;
                self.spell(slot, Spelling::Words(vec![word]), 1);
            }
            Token::Number(..) | Token::Word("-") => {
                let term = self.number()?;
                let span = term.span.clone();
                self.bound(
                    slot,
                    Range {
                        low: Some(term.clone()),
                        high: Some(term),
                        is_single: true,
                        span,
                    },
                )?;
            }
            _ => return self.wanted(Wanted::Item),
        }
        match self.peek() {
            Token::Word("," | ":") | Token::LineEnd => Ok(Node::Scalar(slot)),
            _ => Err((Fault::Expected(Wanted::Item), start)),
        }
    }

    fn number(&mut self) -> Parsed<Term> {
        self.operands = 0;
        let term = self.amount()?;
        if term.expr.constant().is_some() {
            Ok(term)
        } else {
            Err((Fault::BadNumber, term.span))
        }
    }

    fn word(&mut self) -> Parsed<String> {
        match self.string()? {
            (word, span) if word.contains(' ') && !self.is_function => Err((Fault::BadText, span)),
            (word, _) => Ok(word),
        }
    }

    /// What follows `in`: the node, the slot of its values, and a string's length.
    fn domain(&mut self, name: &str, span: &Span) -> Parsed<(Node, Slot, Option<Slot>)> {
        if self.eat("{") {
            let slot = self.variable(name, span, Origin::Value)?;
            self.set(slot)?;
            return self.expect("}").map(|()| (Node::Scalar(slot), slot, None));
        }
        let range = self.range()?;
        if !self.eat("of") {
            let slot = self.variable(name, span, Origin::Value)?;
            return self
                .bound(slot, range)
                .map(|()| (Node::Scalar(slot), slot, None));
        }
        let opened = self.open_list(name, span, range)?;
        let (slot, length) = (self.variable(name, span, Origin::Value)?, opened.length);
        let (text, text_span) = self.string()?;
        let letters = alphabet(&text).ok_or((Fault::BadText, text_span))?;
        let layout = if letters.contains(&' ') && !self.is_function {
            Layout::Text
        } else {
            Layout::Word
        };
        let count = letters.len();
        self.spell(slot, Spelling::Letters(letters), count);
        Ok((
            self.close_list(opened, Node::Scalar(slot), layout),
            slot,
            Some(length),
        ))
    }

    fn set(&mut self, slot: Slot) -> Parsed<()> {
        let (start, mut words, mut numbers) = (self.span(), Vec::new(), Vec::new());
        loop {
            match *self.peek() {
                Token::Word(truth @ ("true" | "false")) if numbers.is_empty() => {
                    self.at += 1;
                    words.push(truth.to_owned());
                }
                Token::String(_) if numbers.is_empty() => words.push(self.word()?),
                _ if words.is_empty() => numbers.push(self.number()?),
                _ => return self.wanted(Wanted::String),
            }
            if !self.eat(",") {
                break;
            }
        }
        let Some(places) = numbers.iter().map(|number| number.places).max() else {
            let count = words.len();
            if words.iter().collect::<foldhash::HashSet<_>>().len() < count {
                return Err((Fault::BadText, self.since(&start)));
            }
            self.spell(slot, Spelling::Words(words), count);
            return Ok(());
        };
        let mut members = Vec::new();
        for number in numbers {
            let span = number.span.clone();
            let member = number
                .scaled(places)?
                .constant()
                .and_then(|value| i64::try_from(value).ok());
            members.push(member.ok_or((Fault::TooWide(64), span))?);
        }
        members.sort_unstable();
        let variable = &mut self.variables[slot];
        let bound = |value: i64| Bound {
            value: Expr::Constant(value.into()),
            span: Some(start.clone()),
        };
        (variable.low, variable.high) = (bound(members[0]), bound(members[members.len() - 1]));
        (variable.spelling, variable.members) = (Spelling::Number(places), members);
        Ok(())
    }

    fn spell(&mut self, slot: Slot, spelling: Spelling, count: usize) {
        let variable = &mut self.variables[slot];
        let bound = |value: usize| Bound {
            value: Expr::Constant(value as i128),
            span: Some(variable.span.clone()),
        };
        (variable.low, variable.high) = (bound(0), bound(count - 1));
        variable.spelling = spelling;
    }

    pub(super) fn range(&mut self) -> Parsed<Range> {
        let start = self.span();
        let low = if self.peek() == &Token::Word("..") {
            None
        } else {
            Some(self.amount()?)
        };
        if !self.eat("..") {
            return Ok(Range {
                high: low.clone(),
                low,
                is_single: true,
                span: self.since(&start),
            });
        }
        let is_open = matches!(
            self.peek(),
            Token::LineEnd
                | Token::Word(
                    "," | "]" | ":" | "of" | "as" | "until" | "distinct" | "sorted" | "descending"
                )
        );
        let high = if is_open { None } else { Some(self.amount()?) };
        Ok(Range {
            low,
            high,
            is_single: false,
            span: self.since(&start),
        })
    }

    /// Gives a variable its bounds. It has as many decimal places as the more precise of them.
    pub(super) fn bound(&mut self, slot: Slot, range: Range) -> Parsed<()> {
        let variable = &mut self.variables[slot];
        let precise = [&range.low, &range.high]
            .into_iter()
            .flatten()
            .map(|term| term.places)
            .max();
        let places = if variable.origin == Origin::Length {
            0
        } else {
            precise.unwrap_or(0)
        };
        variable.spelling = Spelling::Number(places);
        for (bound, term) in [
            (&mut variable.low, range.low),
            (&mut variable.high, range.high),
        ] {
            let Some(term) = term else { continue };
            *bound = Bound {
                span: Some(term.span.clone()),
                value: term.scaled(places)?,
            };
            if bound
                .value
                .constant()
                .is_some_and(|value| i64::try_from(value).is_err())
            {
                return Err((Fault::TooWide(64), bound.span.clone().unwrap_or_default()));
            }
        }
        let ends = variable
            .low
            .value
            .constant()
            .zip(variable.high.value.constant());
        if ends
            .is_some_and(|(low, high)| low > high || (low < 0 && variable.origin == Origin::Length))
        {
            return Err((Fault::EmptyRange, range.span));
        }
        Ok(())
    }
}

/// The letters of `"a-z0-9 "`, in the order written but with any space last. A dash joins two letters of
/// one kind, and elsewhere stands for itself.
fn alphabet(text: &str) -> Option<Vec<char>> {
    let kinds = [
        char::is_ascii_digit,
        char::is_ascii_lowercase,
        char::is_ascii_uppercase,
        |c: &char| !c.is_ascii(),
    ];
    let written: Vec<char> = text.chars().collect();
    let (mut letters, mut rest) = (Vec::new(), &written[..]);
    while letters.len() <= LARGEST_ALPHABET {
        rest = match *rest {
            [first, '-', last, ..] if kinds.iter().any(|is| is(&first) && is(&last)) => {
                letters.extend(
                    (first < last)
                        .then_some(first..=last)?
                        .filter(|&c| !c.is_control() && !banrye_text::is_space(c)),
                );
                &rest[3..]
            }
            [letter, ..] => {
                letters.push(letter);
                &rest[1..]
            }
            [] => {
                let mut seen = foldhash::HashSet::default();
                letters.retain(|&letter| seen.insert(letter));
                letters.sort_by_key(|&letter| letter == ' ');
                return (letters != [' ']).then_some(letters);
            }
        };
    }
    None
}
