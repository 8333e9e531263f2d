//! Bounds and alphabets, as a description writes them.

use std::collections::BTreeSet;

/// A number at or above `value` that a statement might give.
pub fn rounded(value: i64) -> i64 {
    (1..19)
        .map(|digits| 10i64.pow(digits))
        .find(|&power| power >= value)
        .unwrap_or(i64::MAX)
}

pub fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

/// An alphabet in quotes. A draft takes a whole class of letters where it has seen several of them.
pub fn alphabet(letters: &BTreeSet<char>, is_draft: bool) -> String {
    let classes = [('0', '9'), ('A', 'Z'), ('a', 'z')].into_iter();
    let whole: Vec<_> = classes
        .filter(|&(first, last)| is_draft && letters.range(first..=last).count() > 3)
        .collect();
    let others = letters.iter().filter(|&&letter| {
        letter != '-'
            && whole
                .iter()
                .all(|&(first, last)| !(first..=last).contains(&letter))
    });
    let dash = letters.get(&'-');
    let text: String = dash
        .into_iter()
        .chain(others)
        .copied()
        .chain(whole.iter().flat_map(|&(first, last)| [first, '-', last]))
        .collect();
    quoted(if text.trim().is_empty() { "a-z" } else { &text })
}
