//! The expected output beside the program's, with their differences marked in place.

mod marks;

use std::ops::Range;

use askama::Template;
use banrye_judge::problem::Problem;
use banrye_judge::report::Counterexample;

use super::marked::Marked;
use crate::Lang;
use crate::terminal::outputs;

/// Of a longer output so many bytes are shown, from `LEAD` bytes before the first difference.
const LONGEST: usize = 20_000;
const LEAD: usize = 2_000;

#[derive(Template)]
#[template(path = "outputs.html")]
pub struct Outputs {
    sides: [Side; 2],
    /// Says where the first difference is.
    place: Option<String>,
}

struct Side {
    class: &'static str,
    title: &'static str,
    /// What is said in place of a text that is empty or not known.
    absence: Option<&'static str>,
    text: Marked,
}

impl Outputs {
    /// `ending` tells how the run ended, unless that was well.
    pub fn new(
        lang: Lang,
        problem: &Problem,
        found: &Counterexample,
        ending: Option<String>,
    ) -> Self {
        let got = found.outcome.text();
        let texts = [found.expected.as_deref().unwrap_or_default(), &got].map(str::trim_ascii_end);
        // Under a checker, an output may be right where it differs from the expected one.
        let is_compared = found.expected.is_some()
            && ending.is_none()
            && problem.helpers.checker.is_none()
            && !texts[1].is_empty();
        let first = is_compared
            .then(|| problem.difference(texts[0], texts[1]))
            .flatten();
        let marks = (first.as_ref()).map(|first| marks::marks(problem, texts, first));
        let marks = marks.unwrap_or_default();

        let nothing = lang.pick("(nothing)", "(없음)");
        let side = |at: usize, class, title| Side {
            class,
            title,
            absence: texts[at].is_empty().then_some(nothing),
            text: Marked::new(texts[at], shown(texts[at], &marks[at]), &marks[at]),
        };
        let mut expected = side(0, "expected", lang.pick("Expected", "정답"));
        if found.expected.is_none() {
            expected.absence = Some(lang.pick("(not known)", "(알 수 없음)"));
        }
        let outputs = outputs::Outputs {
            expected: texts[0],
            got: texts[1],
            ending,
        };
        let close_up = first.and_then(|_| outputs.close_up(lang, problem));
        Self {
            sides: [expected, side(1, "got", lang.pick("Got", "출력"))],
            place: close_up.map(|it| capitalized(it.title)),
        }
    }
}

/// The bytes of an output that are shown.
fn shown(text: &str, marks: &[Range<usize>]) -> Range<usize> {
    let first = marks.first().filter(|_| text.len() > LONGEST);
    let start = text.floor_char_boundary(first.map_or(0, |it| it.start.saturating_sub(LEAD)));
    start..text.floor_char_boundary(start + LONGEST)
}

fn capitalized(mut text: String) -> String {
    if let Some(initial) = text.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_output_is_shown_around_its_first_difference() {
        let text = "가".repeat(100_000);
        let marks = [150_000..150_003, 299_997..300_000];
        let markup = Marked::new(&text, shown(&text, &marks), &marks).to_string();
        assert!(markup.starts_with('…') && markup.ends_with('…') && markup.len() < LONGEST + 30);
        assert_eq!(markup.matches("<mark>가</mark>").count(), 1);
    }
}
