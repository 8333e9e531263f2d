//! A text with some of its parts marked.

use std::ops::Range;

use askama::Template;

use crate::terminal::text::revealed;

/// A mark with nothing in it stands where something is missing.
#[derive(Template)]
#[template(
    ext = "html",
    source = "{% for (is_marked, text) in parts %}\
              {% if is_marked %}<mark>{{ text }}</mark>{% else %}{{ text }}{% endif %}\
              {% endfor %}"
)]
pub struct Marked {
    parts: Vec<(bool, String)>,
}

impl Marked {
    /// `marks` ascend and do not overlap. What lies outside `shown` gives way to an ellipsis.
    pub fn new(text: &str, shown: Range<usize>, marks: &[Range<usize>]) -> Self {
        let mut parts = Vec::from_iter((shown.start > 0).then(|| (false, "…".into())));
        let mut done = shown.start;
        for mark in marks
            .iter()
            .filter(|it| (shown.start..=shown.end).contains(&it.start))
        {
            parts.push((false, revealed(&text[done..mark.start])));
            done = mark.end.min(shown.end);
            parts.push((true, spelt_out(&text[mark.start..done])));
        }
        parts.push((false, revealed(&text[done..shown.end])));
        parts.extend((shown.end < text.len()).then(|| (false, "…".into())));
        Self { parts }
    }
}

/// A mark on nothing but white space shows that white space.
fn spelt_out(text: &str) -> String {
    match text.trim_ascii() {
        "" => revealed(text).replace(' ', "␣").replace('\n', "↵\n"),
        _ => revealed(text),
    }
}

/// What is left of two sequences without the start and the end that they share.
pub fn middles<T>(sides: [&[T]; 2], are_alike: impl Fn(&T, &T) -> bool) -> [Range<usize>; 2] {
    let [one, other] = sides;
    let pairs = one.iter().zip(other);
    let start = pairs.take_while(|(a, b)| are_alike(a, b)).count();
    let pairs = one[start..].iter().rev().zip(other[start..].iter().rev());
    let end = pairs.take_while(|(a, b)| are_alike(a, b)).count();
    sides.map(|side| start..side.len() - end)
}
