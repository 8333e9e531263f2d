//! Which parts of two outputs differ, by the problem's own way of comparing them.

use std::ops::Range;

use banrye_judge::compare::{Comparison, Difference};
use banrye_judge::problem::Problem;

use crate::page::marked::middles;

/// In a longer output, only the first difference is marked.
const LONGEST: usize = 100_000;

/// Ascending ranges of bytes in the expected output, and in the other.
pub type Marks = [Vec<Range<usize>>; 2];

/// A part of an output, and where it starts.
#[derive(Clone, Copy)]
struct Piece<'a> {
    start: usize,
    text: &'a str,
}

impl<'a> Piece<'a> {
    fn end(self) -> usize {
        self.start + self.text.len()
    }

    /// `part` must be a slice of its text.
    fn part(self, part: &'a str) -> Self {
        let start = self.start + part.as_ptr().addr() - self.text.as_ptr().addr();
        Self { start, text: part }
    }

    fn lines(self) -> Vec<Self> {
        let lines = self.text.split('\n');
        lines.map(|it| self.part(it.trim_ascii_end())).collect()
    }

    /// In a function's result, each bracket and comma is a word of its own.
    fn words(self, is_result: bool) -> Vec<Self> {
        let is_sign = move |letter| is_result && "[],".contains(letter);
        let words = (self.text.split_ascii_whitespace())
            .flat_map(|it| it.split_inclusive(is_sign))
            .flat_map(|it| <[&str; 2]>::from(it.split_at(it.trim_end_matches(is_sign).len())));
        words
            .filter(|it| !it.is_empty())
            .map(|it| self.part(it))
            .collect()
    }

    /// The character at an offset, or an empty range at the end.
    fn character(self, offset: usize) -> Range<usize> {
        let start = self.text.floor_char_boundary(offset);
        self.start + start..self.start + self.text.ceil_char_boundary(start + 1)
    }
}

/// `outputs` have no white space at their ends, and `first` is where they first differ.
pub fn marks(problem: &Problem, outputs: [&str; 2], first: &Difference) -> Marks {
    let wholes = outputs.map(|text| Piece { start: 0, text });
    if outputs.iter().any(|it| it.len() > LONGEST) {
        return at(wholes, first);
    }
    if problem.signature().is_some() || problem.comparison != Comparison::Lines {
        return within(problem, wholes);
    }
    let lines = wholes.map(Piece::lines);
    paired(
        wholes,
        &lines,
        |a, b| a.text == b.text,
        |pair| within(problem, pair),
    )
}

/// The words in which two lines or two whole outputs differ, or else the white space.
fn within(problem: &Problem, pieces: [Piece; 2]) -> Marks {
    let Some(first) = problem.difference(pieces[0].text, pieces[1].text) else {
        return Marks::default();
    };
    let words = pieces.map(|it| it.words(problem.signature().is_some()));
    let are_alike =
        |a: &Piece, b: &Piece| a.text == b.text || problem.difference(a.text, b.text).is_none();
    let whole = |pair: [Piece; 2]| pair.map(|it| Vec::from_iter(Some(it.start..it.end())));
    let marks = paired(pieces, &words, are_alike, whole);
    match marks[0].is_empty() {
        true => at(pieces, &first),
        false => marks,
    }
}

/// Where both sides have as many parts, each pair that differs is marked by `mark`. Otherwise all
/// is marked between the start and the end that they share.
fn paired(
    wholes: [Piece; 2],
    parts: &[Vec<Piece>; 2],
    are_alike: impl Fn(&Piece, &Piece) -> bool,
    mark: impl Fn([Piece; 2]) -> Marks,
) -> Marks {
    let mut marks = Marks::default();
    if parts[0].len() == parts[1].len() {
        let pairs = parts[0].iter().zip(&parts[1]);
        for (&expected, &got) in pairs.filter(|(a, b)| !are_alike(a, b)) {
            let [left, right] = mark([expected, got]);
            marks[0].extend(left);
            marks[1].extend(right);
        }
        return marks;
    }
    let middles = middles([&parts[0], &parts[1]], are_alike);
    for (side, middle) in middles.into_iter().enumerate() {
        let before = parts[side][..middle.start].last();
        let gap = before.map_or(wholes[side].start, |it| it.end());
        let parts = &parts[side][middle];
        marks[side].push(match parts.first().zip(parts.last()) {
            // A blank line is nothing but its line feed.
            Some((first, last)) if first.start == last.end() => wholes[side].character(first.start),
            Some((first, last)) => first.start..last.end(),
            None => gap..gap,
        });
    }
    marks
}

fn at(pieces: [Piece; 2], difference: &Difference) -> Marks {
    let offsets = [difference.expected, difference.got];
    [0, 1].map(|side| Vec::from_iter(Some(pieces[side].character(offsets[side]))))
}

#[cfg(test)]
mod tests {
    use banrye_judge::problem::Description;
    use banrye_shape::{Random, Shape};

    use super::*;
    use crate::page::marked::Marked;

    /// Both outputs, with each mark in angle quotes.
    fn shown(problem: &Problem, expected: &str, got: &str) -> [String; 2] {
        let first = problem.difference(expected, got).unwrap();
        let marks = marks(problem, [expected, got], &first);
        [(expected, &marks[0]), (got, &marks[1])].map(|(text, marks)| {
            let markup = Marked::new(text, 0..text.len(), marks).to_string();
            markup.replace("<mark>", "‹").replace("</mark>", "›")
        })
    }

    #[test]
    fn each_word_that_differs_is_marked() {
        let plain = |expected, got| shown(&Problem::default(), expected, got);
        assert_eq!(
            plain("1 20 3\n4\n가", "1 21 3 \n4\n각"),
            ["1 ‹20› 3\n4\n‹가›", "1 ‹21› 3 \n4\n‹각›"]
        );
        assert_eq!(plain("1 2 3", "1 3"), ["1 ‹2› 3", "1‹› 3"]);
        assert_eq!(plain("1\n2\n3", "1"), ["1\n‹2\n3›", "1‹›"]);
    }

    #[test]
    fn any_two_outputs_that_differ_get_a_mark() {
        let mut random = Random::new(1);
        for comparison in [Comparison::Lines, Comparison::Tokens] {
            let problem = Problem {
                comparison,
                ..Problem::default()
            };
            for _ in 0..3000 {
                let texts = [random.below(7), random.below(7)].map(|length| {
                    String::from_iter(
                        (0..length).map(|_| random.pick(&['1', '가', '각', ' ', '\n', '\r'])),
                    )
                });
                let [expected, got] = [texts[0].trim_ascii_end(), texts[1].trim_ascii_end()];
                if problem.difference(expected, got).is_some() {
                    assert!(
                        shown(&problem, expected, got)
                            .iter()
                            .all(|it| it.contains('‹')),
                        "{texts:?}"
                    );
                }
            }
        }
    }

    #[test]
    fn white_space_is_spelt_out_where_it_is_the_difference() {
        let plain = |expected, got| shown(&Problem::default(), expected, got);
        assert_eq!(plain("1 2", "1  2")[1], "1 ‹␣›2");
        assert_eq!(plain("1\n2", "1\n\n2"), ["1‹›\n2", "1\n‹↵\n›2"]);
    }

    #[test]
    fn what_the_comparison_accepts_is_not_marked() {
        let loose = Problem {
            comparison: Comparison::Tolerance(0.01),
            ..Problem::default()
        };
        assert_eq!(shown(&loose, "1.0\n2.0", "1.001 3")[1], "1.001 ‹3›");
        let shape = Shape::parse("function int[][] f(int n)\nn in 1..9").unwrap();
        let function = Problem {
            description: Some(Description {
                file: String::new(),
                shape,
            }),
            ..Problem::default()
        };
        assert_eq!(
            shown(&function, "[[1, 2], [3]]", "[[1,5],[3]]")[1],
            "[[1,‹5›],[3]]"
        );
    }
}
