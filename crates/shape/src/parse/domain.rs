//! What follows `in`: a range, a set, an alphabet or a collection.

use banrye_text::{Span, is_space};
use foldhash::HashSet;

use super::tokens::Token;
use super::{Parsed, Parser};
use crate::error::{Fault, Wanted};
use crate::expr::Expr;
use crate::model::{Bound, End, Layout, Node, Origin, Slot, Spelling};
use crate::pattern::are_alike;

const LARGEST_ALPHABET: usize = 20_000;

pub struct Domain {
    pub node: Node,
    /// The slot of its values, or of a string's letters.
    pub value: Slot,
    /// A string's length.
    pub length: Option<Slot>,
}

impl Domain {
    pub fn scalar(slot: Slot) -> Self {
        Self {
            node: Node::Scalar(slot),
            value: slot,
            length: None,
        }
    }
}

impl Parser<'_> {
    pub(super) fn domain(&mut self, name: &str, span: &Span) -> Parsed<Domain> {
        if self.eat("from") {
            return self.pooled(name, span, true);
        }
        self.expect("in")?;
        if self.is_at_collection() {
            return self.pooled(name, span, false);
        }
        if self.eat("{") {
            let slot = self.variable(name, span, Origin::Value)?;
            self.set(slot)?;
            return self.expect("}").map(|()| Domain::scalar(slot));
        }
        let range = self.range()?;
        if !self.eat("of") {
            let slot = self.variable(name, span, Origin::Value)?;
            return self.bound(slot, range).map(|()| Domain::scalar(slot));
        }
        let (length, end) = self.open_list(name, span, range)?;
        let (text, text_span) = self.string()?;
        let mut letters = alphabet(&text).ok_or((Fault::BadText, text_span))?;
        // A backslash keeps the next character, so no alphabet can spell these.
        if self.is_function() && self.eat_all(&["with", "line", "breaks"]) {
            letters.extend(['\n', '\t']);
        }
        self.string_of_letters(length, end, letters)
    }

    /// Closes the open list as a string.
    pub(super) fn string_of_letters(
        &mut self,
        length: Slot,
        end: End,
        letters: Vec<char>,
    ) -> Parsed<Domain> {
        let (name, span) = (
            self.variables[length].name.clone(),
            self.variables[length].span.clone(),
        );
        let value = self.variable(&name, &span, Origin::Value)?;
        let fills_line = letters.contains(&' ') && !self.is_function();
        self.spell(value, letters.len(), Spelling::Letters(letters));
        let list = self.close_list(
            length,
            end,
            Node::Scalar(value),
            if fills_line {
                Layout::Text
            } else {
                Layout::Word
            },
        );
        self.variable(&name, &span, Origin::Word)?;
        Ok(Domain {
            node: Node::List(list.into()),
            value,
            length: Some(length),
        })
    }

    /// Text that is read as one word.
    pub(super) fn word(&mut self) -> Parsed<(String, Span)> {
        match self.string()? {
            (word, span) if word.contains(' ') && !self.is_function() => {
                Err((Fault::BadText, span))
            }
            word => Ok(word),
        }
    }

    fn set(&mut self, slot: Slot) -> Parsed<()> {
        let (start, mut words, mut numbers) = (self.span(), Vec::new(), Vec::new());
        self.each_after_a_comma(|parser| {
            match *parser.peek() {
                Token::Word(truth @ ("true" | "false")) if numbers.is_empty() => {
                    parser.at += 1;
                    words.push(truth.to_owned());
                }
                Token::String(_) if numbers.is_empty() => words.push(parser.word()?.0),
                _ if words.is_empty() => numbers.push(parser.number()?),
                _ => return parser.wanted(Wanted::String),
            }
            Ok(())
        })?;
        let Some(places) = numbers.iter().map(|number| number.places).max() else {
            if words.iter().collect::<HashSet<_>>().len() < words.len() {
                return Err((Fault::BadText, self.since(&start)));
            }
            self.spell(slot, words.len(), Spelling::Words(words));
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
        members.dedup();
        let variable = &mut self.variables[slot];
        let bound = |value: i64| Bound {
            value: Expr::Constant(value.into()),
            span: Some(start.clone()),
        };
        (variable.low, variable.high) = (bound(members[0]), bound(members[members.len() - 1]));
        (variable.spelling, variable.members) = (Spelling::Number(places), members);
        Ok(())
    }

    /// Makes a variable a position among `count` words or letters.
    pub(super) fn spell(&mut self, slot: Slot, count: usize, spelling: Spelling) {
        let variable = &mut self.variables[slot];
        let bound = |value: usize| Bound {
            value: Expr::Constant(value as i128),
            span: Some(variable.span.clone()),
        };
        (variable.low, variable.high) = (bound(0), bound(count - 1));
        variable.spelling = spelling;
    }
}

/// The letters of `"a-z0-9 "`, in the order written but with any space last. A dash joins two letters of
/// one kind, and elsewhere stands for itself.
fn alphabet(text: &str) -> Option<Vec<char>> {
    let written: Vec<char> = text.chars().collect();
    let (mut letters, mut rest) = (Vec::new(), &written[..]);
    while letters.len() <= LARGEST_ALPHABET {
        rest = match *rest {
            [first, '-', last, ..] if are_alike(first, last) => {
                let between = (first < last).then_some(first..=last)?;
                letters.extend(between.filter(|&c| !c.is_control() && !is_space(c)));
                &rest[3..]
            }
            [letter, ..] => {
                letters.push(letter);
                &rest[1..]
            }
            [] => {
                let mut seen = HashSet::default();
                letters.retain(|&letter| seen.insert(letter));
                letters.sort_by_key(|&letter| letter == ' ');
                return (letters != [' ']).then_some(letters);
            }
        };
    }
    None
}
