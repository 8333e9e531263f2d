//! A hint in two steps: where to look, and then, folded away, what to change.

use std::ops::Range;

use askama::Template;
use banrye_judge::report::{self, Fix};
use similar::ChangeTag;

use super::block::{Block, block};
use super::marked::{Marked, middles};
use super::source::Listing;
use crate::words::hint;
use crate::{Checked, Lang};

#[derive(Template)]
#[template(path = "hint.html")]
pub struct Hint {
    lang: Lang,
    /// The first says where to look, and stands above the source.
    sentences: Vec<String>,
    listing: Option<Listing>,
    /// Each line of the change, with its class.
    change: Vec<(&'static str, Marked)>,
    inputs: Vec<Block>,
}

impl Hint {
    pub fn new(lang: Lang, checked: &Checked, found: &report::Hint) -> Self {
        let inputs = hint::inputs(lang, found).into_iter();
        Self {
            lang,
            sentences: hint::sentences(lang, checked.medium, found, true),
            listing: Listing::new(&checked.source, &found.source, &found.lines()),
            change: found.fix().map(change).unwrap_or_default(),
            inputs: inputs
                .map(|(title, text)| block(lang, title, &text, false))
                .collect(),
        }
    }
}

/// Where one line gives way to one other, what differs in them is marked.
fn change(fix: &Fix) -> Vec<(&'static str, Marked)> {
    let lines = hint::difference(fix);
    let lines = Vec::from_iter(
        lines
            .into_iter()
            .map(|(tag, it)| (tag, it.replace('\t', "    "))),
    );
    let tagged = |tag| Vec::from_iter(lines.iter().filter(|it| it.0 == tag).map(|it| &it.1));
    let marks = match (
        &tagged(ChangeTag::Delete)[..],
        &tagged(ChangeTag::Insert)[..],
    ) {
        ([before], [after]) => Some(differing([before, after])),
        _ => None,
    };
    let line = |(tag, text): &(ChangeTag, String)| {
        let (class, mark) = match tag {
            ChangeTag::Delete => ("removed", marks.as_ref().map(|it| &it[0])),
            ChangeTag::Insert => ("added", marks.as_ref().map(|it| &it[1])),
            ChangeTag::Equal => ("kept", None),
        };
        let marks = Vec::from_iter(mark.filter(|it| !it.is_empty()).cloned());
        (class, Marked::new(text, 0..text.len(), &marks))
    };
    lines.iter().map(line).collect()
}

/// The bytes in which two lines differ after their signs, in whole names and whole operators.
fn differing(lines: [&str; 2]) -> [Range<usize>; 2] {
    let is_name = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii();
    let is_operator = |byte: u8| b"<>=!&|+-*/%^".contains(&byte);
    let belong_together =
        |&a: &u8, &b: &u8| (is_name(a) && is_name(b)) || (is_operator(a) && is_operator(b));
    let tokens = lines.map(|it| Vec::from_iter(it.as_bytes()[1..].chunk_by(belong_together)));
    let middles = middles([&tokens[0], &tokens[1]], |a, b| a == b);
    [0, 1].map(|side| {
        let offset = |token: usize| 1 + tokens[side][..token].concat().len();
        offset(middles[side].start)..offset(middles[side].end)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_change_replaces_is_marked_in_its_line() {
        let fix = Fix {
            line: 1,
            before: "if 가 > 5:".into(),
            after: "if 가 >= 5:".into(),
            inputs_passed: 2,
            other_lines: Vec::new(),
        };
        let lines = change(&fix).into_iter();
        let lines = Vec::from_iter(lines.map(|(class, text)| format!("{class} {text}")));
        let expected = [
            "removed - if 가 <mark>&#62;</mark> 5:",
            "added + if 가 <mark>&#62;=</mark> 5:",
        ];
        assert_eq!(lines, expected);
    }
}
