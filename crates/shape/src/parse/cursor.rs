//! Moves through the tokens.

use banrye_text::Span;

use super::tokens::{Token, is_name};
use super::{Parsed, Parser};
use crate::error::{Fault, Wanted};

const KEYWORDS: [&str; 14] = [
    "and", "as", "false", "function", "generate", "in", "index", "not", "of", "or", "repeat",
    "require", "true", "until",
];

impl<'a> Parser<'a> {
    pub(super) fn indent(&self) -> Option<usize> {
        self.lines.get(self.line).map(|line| line.indent)
    }

    /// What is left of this line.
    pub(super) fn rest(&self) -> &[(Token<'a>, Span)] {
        self.lines
            .get(self.line)
            .map_or(&[], |line| &line.tokens[self.at..])
    }

    pub(super) fn peek(&self) -> &Token<'a> {
        self.rest()
            .first()
            .map_or(&Token::LineEnd, |(token, _)| token)
    }

    /// The span of the next token.
    pub(super) fn span(&self) -> Span {
        self.rest()
            .first()
            .map_or(self.source.len()..self.source.len(), |(_, span)| {
                span.clone()
            })
    }

    /// From `start` to the end of the last token read.
    pub(super) fn since(&self, start: &Span) -> Span {
        start.start..self.lines[self.line].tokens[self.at - 1].1.end
    }

    pub(super) fn eat(&mut self, word: &str) -> bool {
        let found = self.peek() == &Token::Word(word);
        self.at += usize::from(found);
        found
    }

    pub(super) fn wanted<T>(&self, wanted: Wanted) -> Parsed<T> {
        Err((Fault::Expected(wanted), self.span()))
    }

    pub(super) fn expect(&mut self, word: &'static str) -> Parsed<()> {
        if self.eat(word) {
            Ok(())
        } else {
            self.wanted(Wanted::Token(word))
        }
    }

    pub(super) fn end_line(&mut self) -> Parsed<()> {
        if self.peek() != &Token::LineEnd {
            return self.wanted(Wanted::LineEnd);
        }
        (self.line, self.at, self.operands) = (self.line + 1, 0, 0);
        Ok(())
    }

    pub(super) fn name(&mut self) -> Parsed<(&'a str, Span)> {
        match (self.peek(), self.span()) {
            (&Token::Word(name), span) if is_name(name) && !KEYWORDS.contains(&name) => {
                self.at += 1;
                Ok((name, span))
            }
            _ => self.wanted(Wanted::Name),
        }
    }

    pub(super) fn string(&mut self) -> Parsed<(String, Span)> {
        let (Token::String(text), span) = (self.peek().clone(), self.span()) else {
            return self.wanted(Wanted::String);
        };
        self.at += 1;
        if text.is_empty()
            || text
                .chars()
                .any(|c| c.is_control() || (c != ' ' && banrye_text::is_space(c)))
        {
            return Err((Fault::BadText, span));
        }
        Ok((text, span))
    }

    /// Whether `name` is described further on.
    pub(super) fn is_described_later(&self, name: &str) -> bool {
        let declares = |pair: &[(Token, Span)]| {
            pair[0].0 == Token::Word(name) && matches!(pair[1].0, Token::Word("in" | "["))
        };
        self.lines[self.line..]
            .iter()
            .any(|line| line.tokens.windows(2).any(declares))
    }
}
