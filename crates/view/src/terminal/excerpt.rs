//! A part of a long text, fit to be shown.

use crate::terminal::paint::{FAINT, paint};
use crate::terminal::text::{revealed, visible};

const WIDEST: usize = 200;

/// `most` lines from line `first` on, counted from 0, with … for those left out.
pub(crate) fn lines(text: &str, first: usize, most: usize) -> String {
    visible(&cut(text.trim_end(), first, most))
}

/// Like [`lines`], for an output, in which an invisible character may be the whole fault.
pub(crate) fn output(text: &str, first: usize, most: usize) -> String {
    revealed(&cut(text.trim_ascii_end(), first, most))
}

fn cut(text: &str, first: usize, most: usize) -> String {
    let mut rest = text.lines().skip(first);
    let mut shown = Vec::from_iter((first > 0).then(|| "…".to_owned()));
    for line in rest.by_ref().take(most) {
        shown.push(match line.char_indices().nth(WIDEST) {
            Some((end, _)) => format!("{} …", &line[..end]),
            None => line.into(),
        });
    }
    shown.extend(rest.next().map(|_| "…".into()));
    shown.join("\n")
}

/// The last `most` lines.
pub(crate) fn tail(text: &str, most: usize) -> String {
    lines(
        text,
        text.trim_end().lines().count().saturating_sub(most),
        most,
    )
}

pub(crate) fn indented(text: &str, spaces: usize) -> String {
    text.lines()
        .map(|line| format!("{:spaces$}{line}", "").trim_end().to_owned() + "\n")
        .collect()
}

/// A text under a title, after a blank line.
pub(crate) fn section(title: &str, body: &str) -> String {
    format!("\n{}\n{}", paint(FAINT, title), indented(body, 2))
}
