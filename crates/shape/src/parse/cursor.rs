//! Moves through the tokens.

use banrye_text::Span;

use super::tokens::{Line, Token, is_name};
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

    /// Whether a name that is being described comes next.
    pub(super) fn is_at_item(&self) -> bool {
        declared(self.rest()).is_some()
    }

    /// Whether a word comes next that is a keyword wherever it is not being described. Such words
    /// can be names, so a stored description that has one keeps its meaning.
    pub(super) fn is_at(&self, word: &str) -> bool {
        let names_a_row = matches!(self.rest(), [_, (Token::Word(":"), _), ..]);
        self.peek() == &Token::Word(word) && !self.is_at_item() && !names_a_row
    }

    pub(super) fn is_at_text(&self) -> bool {
        matches!(self.peek(), Token::String(_))
    }

    /// Passes these words, if they all come next.
    pub(super) fn eat_all(&mut self, words: &[&str]) -> bool {
        let next = self.rest().iter().map(|(token, _)| token).take(words.len());
        let found = next.cloned().eq(words.iter().map(|word| Token::Word(word)));
        self.at += if found { words.len() } else { 0 };
        found
    }

    /// Reads one part, and another after each comma.
    pub(super) fn each_after_a_comma(
        &mut self,
        mut part: impl FnMut(&mut Self) -> Parsed<()>,
    ) -> Parsed<()> {
        part(self)?;
        while self.eat(",") {
            part(self)?;
        }
        Ok(())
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
            (&Token::Word(name), span) if is_free_name(name) => {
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
        let declares = |line: &Line| {
            (0..line.tokens.len()).any(|at| declared(&line.tokens[at..]) == Some(name))
        };
        self.lines[self.line..].iter().any(declares)
    }
}

fn is_free_name(word: &str) -> bool {
    is_name(word) && !KEYWORDS.contains(&word)
}

/// The name that these tokens start to describe.
fn declared<'a>(tokens: &[(Token<'a>, Span)]) -> Option<&'a str> {
    use Token::Word;
    match *tokens {
        [(Word(name), _), (Word("in" | "["), _), ..] => Some(name),
        [(Word(name), _), (Word("from"), _), (Word(list), _), ..] if is_free_name(list) => {
            Some(name)
        }
        _ => None,
    }
    .filter(|name| is_name(name))
}
