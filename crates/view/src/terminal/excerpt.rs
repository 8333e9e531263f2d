//! A part of a long text, fit to be shown.

use crate::terminal::text::visible;

const WIDEST: usize = 200;

fn line(text: &str) -> String {
    let end = text.char_indices().nth(WIDEST).map(|(at, _)| at);
    visible(&end.map_or_else(|| text.into(), |end| format!("{} …", &text[..end])))
}

/// `most` lines from line `first` on, counted from 0, with … for those left out.
pub(crate) fn lines(text: &str, first: usize, most: usize) -> String {
    let mut rest = text.trim_end().lines().skip(first);
    let shown: Vec<String> = rest.by_ref().take(most).map(line).collect();
    let gap = |is_cut: bool| is_cut.then(|| "…".to_owned());
    gap(first > 0)
        .into_iter()
        .chain(shown)
        .chain(gap(rest.next().is_some()))
        .collect::<Vec<_>>()
        .join("\n")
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
