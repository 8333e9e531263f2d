//! What a program printed, beside what was expected of it.

use banrye_judge::problem::Problem;

use crate::Lang;
use crate::terminal::difference::{CloseUp, Place};
use crate::terminal::excerpt::{self, section};
use crate::terminal::paint::{BAD, GOOD, paint};
use crate::terminal::text::{revealed, with_spaces_marked};

const MOST_LINES: usize = 10;
/// An output of one line, and of fewer bytes, fits in a sentence.
const SHORT: usize = 40;

/// The two outputs of a failure.
pub(crate) struct Outputs<'a> {
    pub expected: &'a str,
    pub got: &'a str,
    /// How the run ended, unless that was well.
    pub ending: Option<String>,
}

impl Outputs<'_> {
    /// A sentence if both are short, or else an excerpt of each and a close-up of where they part.
    pub fn show(&self, lang: Lang, problem: &Problem) -> String {
        if self.are_short() {
            return self.sentence(lang);
        }
        let difference = problem.difference(self.expected, self.got);
        let offsets = difference.map_or([0, 0], |it| [it.expected, it.got]);
        let mut text = excerpt(
            lang,
            lang.pick("expected", "정답"),
            self.expected,
            offsets[0],
        );
        text += &excerpt(lang, lang.pick("got", "출력"), self.got, offsets[1]);
        if let Some(CloseUp { title, picture }) = self.close_up(lang, problem) {
            text += &section(&title, &picture);
        }
        text.extend(self.ending.iter().map(|ending| format!("\n{ending}\n")));
        text
    }

    /// Where they first differ. An output that was cut off, or is empty, needs no pointing at.
    pub fn close_up(&self, lang: Lang, problem: &Problem) -> Option<CloseUp> {
        if self.ending.is_some() || self.got.trim_ascii().is_empty() || self.are_short() {
            return None;
        }
        let difference = problem.difference(self.expected, self.got)?;
        Some(CloseUp::new(lang, self.expected, self.got, &difference))
    }

    fn are_short(&self) -> bool {
        let is_short = |text: &str| text.len() < SHORT && !text.trim_ascii_end().contains('\n');
        is_short(self.expected) && is_short(self.got)
    }

    fn sentence(&self, lang: Lang) -> String {
        let shown = |output: &str| match output.trim_ascii_end() {
            "" => nothing(lang),
            line => revealed(&with_spaces_marked(line).collect::<String>()),
        };
        let expected = paint(GOOD, shown(self.expected));
        let got = paint(BAD, shown(self.got));
        match &self.ending {
            None => say!(
                lang,
                "\nexpected {expected}, got {got}\n",
                "\n정답 {expected}, 출력 {got}\n"
            ),
            Some(ending) => say!(
                lang,
                "\nexpected {expected}, but {ending}\n",
                "\n정답은 {expected}인데, {ending}\n"
            ),
        }
    }
}

/// The lines of an output around the byte at `offset`, under a title.
fn excerpt(lang: Lang, title: &str, output: &str, offset: usize) -> String {
    if output.trim_ascii().is_empty() {
        return section(title, &nothing(lang));
    }
    let first = Place::new(output, offset)
        .line
        .saturating_sub(MOST_LINES / 2);
    let title = match first + 1 {
        1 => title.into(),
        line => say!(
            lang,
            "{title}, from line {line}",
            "{title} ({line}번째 줄부터)"
        ),
    };
    section(&title, &excerpt::output(output, first, MOST_LINES))
}

fn nothing(lang: Lang) -> String {
    say!(lang, "nothing", "(없음)")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(expected: &str, got: &str) -> String {
        let outputs = Outputs {
            expected,
            got,
            ending: None,
        };
        anstream::adapter::strip_str(&outputs.show(Lang::En, &Problem::default())).to_string()
    }

    #[test]
    fn short_outputs_that_look_alike_are_told_apart() {
        assert_eq!(shown("1 2\n", " 1 2\n"), "\nexpected 1 2, got ␣1 2\n");
        assert_eq!(shown("1\n", "1\u{A0}\n"), "\nexpected 1, got 1\\u{a0}\n");
    }

    #[test]
    fn long_outputs_are_shown_around_their_difference() {
        let expected: String = (1..=999).map(|number| format!("{number}\n")).collect();
        let text = shown(&expected, &expected.replace("500", "5O0"));
        for part in ["got, from line 495\n  …\n  495\n", "line 500, column 2\n"] {
            assert!(text.contains(part), "{text}");
        }
    }
}
