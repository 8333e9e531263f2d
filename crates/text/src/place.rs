//! Where in an input something stands, with enough of its line to draw a caret under it.

use std::ops::Range;

use crate::space::{count_breaks, is_break};

const BYTES_BEFORE: usize = 56;
const BYTES_MARKED: usize = 40;
const BYTES_AFTER: usize = 24;

/// A marked part of one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// The line's number, from 1.
    pub line: usize,
    /// The line, with `…` in place of what is far from the marked part.
    pub excerpt: String,
    /// The marked bytes of `excerpt`.
    pub marked: Range<usize>,
}

impl Place {
    /// Marks `span` of the UTF-8 `text`. The span starts on line number `line`.
    pub fn new(text: &[u8], line: usize, span: Range<usize>) -> Self {
        let boundary = |mut at: usize| {
            while at > 0 && text.get(at).is_some_and(|byte| byte & 0xC0 == 0x80) {
                at -= 1;
            }
            at
        };
        let line_end = |from: usize, most: usize| {
            let limit = boundary(text.len().min(from + most)).max(from);
            text[from..limit]
                .iter()
                .position(|&byte| is_break(byte))
                .map_or(limit, |at| from + at)
        };
        let earliest = boundary(span.start.saturating_sub(BYTES_BEFORE));
        let before = text[earliest..span.start]
            .iter()
            .rposition(|&byte| is_break(byte));
        let start = before.map_or(earliest, |at| earliest + at + 1);
        let marked_end = line_end(span.start, span.len().min(BYTES_MARKED));
        let end = line_end(marked_end, BYTES_AFTER);

        let mut excerpt = String::from(if start > 0 && !is_break(text[start - 1]) {
            "…"
        } else {
            ""
        });
        excerpt += &String::from_utf8_lossy(&text[start..span.start]);
        let marked_start = excerpt.len();
        excerpt += &String::from_utf8_lossy(&text[span.start..marked_end]);
        let marked = marked_start..excerpt.len();
        excerpt += &String::from_utf8_lossy(&text[marked_end..end]);
        if text.get(end).is_some_and(|&byte| !is_break(byte)) {
            excerpt.push('…');
        }
        Self {
            line,
            excerpt,
            marked,
        }
    }

    /// Marks `span` of a whole file's `text`.
    pub fn find(text: &str, span: Range<usize>) -> Self {
        Self::new(
            text.as_bytes(),
            1 + count_breaks(&text.as_bytes()[..span.start]),
            span,
        )
    }

    /// The marked text.
    pub fn text(&self) -> &str {
        &self.excerpt[self.marked.clone()]
    }
}
