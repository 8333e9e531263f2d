//! Changes to a source that keep every line at its number.

use std::cmp::Reverse;
use std::ops::Range;

use crate::tree::{Node, Syntax};

/// A replacement of some bytes of a source, by text with as many line breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    bytes: Range<usize>,
    text: String,
}

impl Edit {
    /// Replaces bytes of `source`. Their line breaks follow the new text.
    pub(crate) fn of_bytes(source: &str, bytes: Range<usize>, text: &str) -> Self {
        let breaks = source[bytes.clone()].matches('\n').count();
        Self {
            bytes,
            text: text.to_owned() + &"\n".repeat(breaks),
        }
    }

    /// Replaces an expression. Its line breaks go into brackets, where every language allows them.
    pub(crate) fn of_expression(node: Node, text: &str) -> Self {
        // A macro goes on only past a line break that is escaped.
        let line_break = match node.grammar().has_preprocessor() {
            true => "\\\n",
            false => "\n",
        };
        let text = match node.text().matches('\n').count() {
            0 => text.to_owned(),
            breaks => format!("({text}{})", line_break.repeat(breaks)),
        };
        Self {
            bytes: node.bytes(),
            text,
        }
    }
}

impl Syntax {
    /// The source with these edits made. Of two that overlap, the first or the outer one is made.
    pub fn edited(&self, edits: impl IntoIterator<Item = Edit>) -> String {
        let mut edits = Vec::from_iter(edits);
        edits.sort_by_key(|edit| (edit.bytes.start, Reverse(edit.bytes.end)));
        let mut edited = String::with_capacity(self.text.len());
        let mut copied = 0;
        for Edit { bytes, text } in edits {
            if bytes.start >= copied {
                edited += &self.text[copied..bytes.start];
                edited += &text;
                copied = bytes.end;
            }
        }
        edited + &self.text[copied..]
    }

    /// The edits that give every use of a name another name.
    pub fn rename(&self, old: &str, new: &str) -> Vec<Edit> {
        self.tokens()
            .filter(|token| token.is_name() && token.text() == old)
            .map(|token| Edit::of_expression(token, new))
            .collect()
    }
}
