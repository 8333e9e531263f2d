//! Changes to a source that keep every line at its number.

use std::cmp::Reverse;
use std::ops::Range;

use crate::tree::{Node, Syntax};

/// A replacement of some bytes of a source, by text with as many line breaks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Edit {
    pub(crate) bytes: Range<usize>,
    pub(crate) text: String,
}

impl Edit {
    /// Whether it replaces the place of another edit.
    pub fn surrounds(&self, other: &Self) -> bool {
        self.bytes.start < other.bytes.start && other.bytes.end < self.bytes.end
    }

    /// Whether its text opens or closes a block.
    pub fn has_brace(&self) -> bool {
        self.text.contains(['{', '}'])
    }

    /// Inserts text, for a copy whose lines need not keep their numbers.
    pub(crate) fn inserting(at: usize, text: String) -> Self {
        Self {
            bytes: at..at,
            text,
        }
    }

    /// The same edit of `source`, without the text that it leaves as it is at either end.
    pub(crate) fn trimmed(&self, source: &str) -> Self {
        fn shared(a: impl Iterator<Item = char>, b: impl Iterator<Item = char>) -> usize {
            a.zip(b)
                .take_while(|(a, b)| a == b)
                .map(|(a, _)| a.len_utf8())
                .sum()
        }
        let old = &source[self.bytes.clone()];
        let head = shared(old.chars(), self.text.chars());
        let (old, new) = (&old[head..], &self.text[head..]);
        let tail = shared(old.chars().rev(), new.chars().rev());
        Self {
            bytes: self.bytes.start + head..self.bytes.end - tail,
            text: new[..new.len() - tail].into(),
        }
    }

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
        self.edited_within(0..self.text.len(), edits)
    }

    /// A part of the source, with edits that lie within it.
    pub(crate) fn edited_within(
        &self,
        part: Range<usize>,
        edits: impl IntoIterator<Item = Edit>,
    ) -> String {
        let mut edits = Vec::from_iter(edits);
        // What is inserted before a replacement does not overlap it.
        edits
            .sort_by_key(|Edit { bytes, .. }| (bytes.start, !bytes.is_empty(), Reverse(bytes.end)));
        let mut edited = String::with_capacity(part.len());
        let mut copied = part.start;
        for Edit { bytes, text } in edits {
            if bytes.start >= copied {
                edited += &self.text[copied..bytes.start];
                edited += &text;
                copied = bytes.end;
            }
        }
        edited + &self.text[copied..part.end]
    }

    /// The edits that give every use of a name another name.
    pub fn rename(&self, old: &str, new: &str) -> Vec<Edit> {
        self.tokens()
            .filter(|token| token.is_name() && token.text() == old)
            .map(|token| Edit::of_expression(token, new))
            .collect()
    }
}
