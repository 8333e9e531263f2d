//! A literal of any type, read whole, for callers that cannot take its values in the order written.

use crate::literal::MARKS;
use crate::signature::MOST_DIMENSIONS;
use crate::{Error, Flaw, Scanner, Span, Syntax};

/// The deepest argument is an array of lists or of trees.
const DEEPEST: usize = MOST_DIMENSIONS + 1;

/// A literal, and where its first word is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    /// The word, the string with its quotes, or a list's opening bracket.
    pub span: Span,
    /// What it holds.
    pub content: Content,
}

/// What a literal holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    /// A number or a truth value. Its text is at the span.
    Word,
    /// A string, with its escapes resolved.
    String(Box<str>),
    /// A list in any kind of brackets.
    List(Box<[Tree]>),
}

impl Scanner<'_> {
    /// Reads one literal.
    pub fn tree(&mut self) -> Result<Tree, Error> {
        self.tree_within(DEEPEST)
    }

    fn tree_within(&mut self, depth: usize) -> Result<Tree, Error> {
        let first = self.peek()?;
        let start = self.offset();
        let is_list =
            matches!(first, Some(b'[' | b'{' | b'(')) || self.ahead()?.starts_with(b"new ");
        let content = match first {
            Some(quote @ (b'"' | b'\'')) => Content::String(self.quoted(quote)?.into()),
            _ if is_list && depth > 0 => {
                let mut items = Vec::new();
                self.list(|scanner| scanner.tree_within(depth - 1).map(|item| items.push(item)))?;
                return Ok(Tree {
                    span: start..start + 1,
                    content: Content::List(items.into()),
                });
            }
            _ if MARKS.contains(&self.word_before(MARKS)?[0]) => {
                return Err(self.error(Flaw::Expected(Syntax::Value)));
            }
            _ => Content::Word,
        };
        Ok(Tree {
            span: start..self.offset(),
            content,
        })
    }

    fn quoted(&mut self, quote: u8) -> Result<String, Error> {
        self.take(1);
        let mut escaped = false;
        let inside = self.take_until(|rest| {
            let closes = rest[0] == quote && !escaped;
            escaped = rest[0] == b'\\' && !escaped;
            closes
        })?;
        let text = unescape(&String::from_utf8_lossy(inside));
        match text.filter(|_| {
            self.ahead()
                .is_ok_and(|ahead| ahead.first() == Some(&quote))
        }) {
            Some(text) => {
                self.take(1);
                Ok(text)
            }
            None => Err(self.error(Flaw::Expected(Syntax::String))),
        }
    }
}

/// Resolves JSON's escapes, and `\'`. A character beyond U+FFFF may be written as two escapes.
fn unescape(text: &str) -> Option<String> {
    let (mut units, mut rest) = (Vec::new(), text.chars());
    while let Some(c) = rest.next() {
        let plain = match c {
            '\\' => match rest.next()? {
                'u' => {
                    units.push(
                        u16::from_str_radix(&rest.by_ref().take(4).collect::<String>(), 16).ok()?,
                    );
                    continue;
                }
                'b' => '\x08',
                'f' => '\x0C',
                'n' => '\n',
                'r' => '\r',
                't' => '\t',
                c @ ('"' | '\'' | '\\' | '/') => c,
                _ => return None,
            },
            c => c,
        };
        units.extend_from_slice(plain.encode_utf16(&mut [0; 2]));
    }
    String::from_utf16(&units).ok()
}

#[cfg(test)]
mod tests {
    use super::unescape;

    #[test]
    fn every_escape_of_json_is_resolved() {
        assert_eq!(
            unescape(r#"\"\\\/\b\f\n\r\t\uac00\ud83d\ude00나"#).unwrap(),
            "\"\\/\x08\x0C\n\r\t가😀나"
        );
        assert_eq!(
            [r"\x", r"\ud83d", r"\uzzzz"].map(unescape),
            [None, None, None]
        );
    }
}
