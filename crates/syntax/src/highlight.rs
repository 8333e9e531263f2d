//! The parts of a source that a page gives a colour.

use std::ops::Range;

use crate::changes::parts::is_number;
use crate::tree::{Node, Syntax};

/// What a part of a source is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Highlight {
    Keyword,
    Number,
    String,
    Comment,
}

impl Syntax {
    /// Its keywords, literals and comments, in order and apart.
    pub fn highlights(&self) -> Vec<(Range<usize>, Highlight)> {
        let mut found = Vec::new();
        let mut done = 0;
        let parts = self
            .nodes()
            .skip(1)
            .filter(|it| it.is_leaf() || is_text(*it));
        let end = self.text.len();
        for (bytes, highlight) in parts
            .map(|it| (it.bytes(), of(it)))
            .chain([(end..end, None)])
        {
            let Some(gap) = self.text.get(done..bytes.start) else {
                continue;
            };
            // The tree leaves out only white space and comments.
            if self.is_understood && !matches!(gap.trim(), "" | "\\") {
                let start = bytes.start - gap.trim_start().len();
                found.push((start..start + gap.trim().len(), Highlight::Comment));
            }
            done = bytes.end;
            found.extend(highlight.map(|it| (bytes, it)));
        }
        found
    }
}

fn is_text(node: Node) -> bool {
    node.is_string() || matches!(node.kind(), "char_literal" | "character_literal")
}

fn of(node: Node) -> Option<Highlight> {
    let is_word = node
        .text()
        .starts_with(|it: char| it.is_alphabetic() || it == '#');
    match node.kind() {
        _ if is_text(node) => Some(Highlight::String),
        _ if is_number(node) => Some(Highlight::Number),
        "" | "primitive_type" | "void_type" | "true" | "false" if is_word => {
            Some(Highlight::Keyword)
        }
        _ => None,
    }
}
