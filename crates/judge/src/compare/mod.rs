//! Whether an output is the expected one.

mod difference;
mod number;
mod results;
pub(crate) mod unordered;
mod words;

pub use self::difference::Difference;
use self::number::Tolerance;
pub use self::words::Words;

/// The tolerance for a function that returns decimals, where the problem states none.
const FUNCTION_TOLERANCE: f64 = 1e-6;

/// How outputs are compared.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Comparison {
    /// Line by line, ignoring spaces at the end of a line and blank lines at the end.
    #[default]
    Lines,
    /// Word by word, ignoring all white space.
    Tokens,
    /// ICPC's default output validator: word by word in any case, unless its flags say otherwise.
    Icpc,
    /// Word by word, with numbers within this absolute or relative error.
    #[serde(skip)]
    Tolerance(f64),
}

/// How an output compares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Match {
    /// It is right.
    Same,
    /// It has line breaks for spaces or spaces for line breaks, on which judges disagree.
    OtherBreaks,
    /// It is wrong.
    Different,
}

impl From<bool> for Match {
    fn from(is_same: bool) -> Self {
        if is_same { Self::Same } else { Self::Different }
    }
}

impl Comparison {
    /// Compares standard output. `flags` are those of an ICPC test case.
    pub fn text(self, flags: &[String], expected: &[u8], got: &[u8]) -> Match {
        match self {
            Self::Lines => lines(expected, got),
            _ => self.text_difference(flags, expected, got).is_none().into(),
        }
    }

    /// Compares a function's results, as the values that their JSON stands for. An integer must be
    /// exact, in whatever type it comes, unless there is a tolerance.
    pub fn results(self, has_decimals: bool, expected: &[u8], got: &[u8]) -> Match {
        match results::difference(self.tolerance(has_decimals), expected, got) {
            Ok(difference) => difference.is_none().into(),
            Err(_) => lines(expected, got),
        }
    }

    /// The first difference that matters to [`Self::text`].
    pub fn text_difference(
        self,
        flags: &[String],
        expected: &[u8],
        got: &[u8],
    ) -> Option<Difference> {
        let words = match self {
            Self::Lines => return line_difference(expected, got),
            Self::Tokens => Words::default(),
            Self::Tolerance(error) => Words::within(error),
            Self::Icpc => Words::icpc(flags).unwrap_or_default(),
        };
        words.difference(expected, got)
    }

    /// The first difference that matters to [`Self::results`].
    pub fn result_difference(
        self,
        has_decimals: bool,
        expected: &[u8],
        got: &[u8],
    ) -> Option<Difference> {
        results::difference(self.tolerance(has_decimals), expected, got)
            .unwrap_or_else(|_| line_difference(expected, got))
    }

    fn tolerance(self, has_decimals: bool) -> Tolerance {
        match self {
            Self::Tolerance(error) => Tolerance::either(error),
            _ if has_decimals => Tolerance::either(FUNCTION_TOLERANCE),
            _ => Tolerance::default(),
        }
    }
}

/// The lines of an output, without the white space at their ends and at its end.
pub(crate) fn trimmed(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.trim_ascii_end()
        .split(|&byte| byte == b'\n')
        .map(<[u8]>::trim_ascii_end)
}

/// The first line, from 0, in which two outputs differ.
pub(crate) fn first_difference(expected: &[u8], got: &[u8]) -> usize {
    trimmed(expected)
        .zip(trimmed(got))
        .take_while(|(expected, got)| expected == got)
        .count()
}

fn lines(expected: &[u8], got: &[u8]) -> Match {
    fn joined(text: &[u8]) -> impl Iterator<Item = &u8> {
        trimmed(text).flat_map(|line| line.iter().chain(b" "))
    }
    match trimmed(expected).eq(trimmed(got)) {
        false if joined(expected).eq(joined(got)) => Match::OtherBreaks,
        is_same => is_same.into(),
    }
}

fn line_difference(expected: &[u8], got: &[u8]) -> Option<Difference> {
    Difference::among([expected, got], trimmed, |expected, got| expected == got)
}

#[cfg(test)]
mod tests {
    use super::Match::{Different, OtherBreaks, Same};
    use super::*;

    fn compare(comparison: Comparison, flags: &str, expected: &str, got: &str) -> Match {
        let flags: Vec<String> = flags.split_whitespace().map(Into::into).collect();
        comparison.text(&flags, expected.as_bytes(), got.as_bytes())
    }

    #[test]
    fn lines_ignore_only_the_white_space_at_their_ends() {
        let cases = [
            ("1 2 \r\n3\r\n\r\n", Same),
            ("1 2\n3", Same),
            ("1\n2 3 ", OtherBreaks),
            (" 1 2\n3", Different),
            ("1  2\n3", Different),
            ("1 2\n\n3", Different),
            ("1 2", Different),
        ];
        for (got, result) in cases {
            assert_eq!(
                compare(Comparison::Lines, "", "1 2\n3\n", got),
                result,
                "{got:?}"
            );
        }
    }

    #[test]
    fn words_follow_their_flags() {
        use Comparison::{Icpc, Tokens, Tolerance};
        let cases = [
            (Tokens, "", "a 1", " a\n\n1", Same),
            (Tokens, "", "a 1", "A 1", Different),
            (Tokens, "", "a 1", "a 1 1", Different),
            (Tolerance(0.1), "", "x 0.3 1000", "x 0.4 1.05e3", Same),
            (Tolerance(0.1), "", "0.3", "0.41", Different),
            (Tolerance(0.1), "", "0.3", "nan", Different),
            (
                Tolerance(0.0),
                "",
                "9007199254740993",
                "9007199254740992",
                Different,
            ),
            (Tolerance(0.0), "", "7 0.50", "+07.0 .5", Same),
            (Icpc, "", "Yes 1", "yES\n1", Same),
            (Icpc, "", "1.0", "1", Different),
            (Icpc, "case_sensitive", "Yes", "yes", Different),
            (Icpc, "space_change_sensitive", "a b\n", "a b", Different),
            (
                Icpc,
                "float_absolute_tolerance 0.5",
                "100",
                "101",
                Different,
            ),
            (Icpc, "float_relative_tolerance 0.5", "100", "101", Same),
        ];
        for (comparison, flags, expected, got, result) in cases {
            assert_eq!(
                compare(comparison, flags, expected, got),
                result,
                "{flags} {expected:?} {got:?}"
            );
        }
    }

    #[test]
    fn results_are_compared_as_values() {
        let cases = [
            (false, "[1, 2]", "[1.0,2]", Same),
            (false, "true", "1", Same),
            (false, "5", "\"5\"", Different),
            (false, "[1]", "[1, 1]", Different),
            (false, "9007199254740993", "9007199254740992", Different),
            (false, "5", "Infinity", Different),
            (false, "\"가\"", "\"\\uac00\"", Same),
            (false, "\"1\"", "1", Different),
            (false, "[\"a\"]", "[]", Different),
            (false, "0", "null", Different),
            (false, "0", "-0.0", Same),
            (false, "1", "1.0000001", Different),
            (false, "-5", "5.0", Different),
            (false, "499999998500000001", "4.999999985e+17", Different),
            (false, "4.999999985e+17", "499999998500000001", Different),
            (false, "1801439850948199", "1801439850948199.0", Same),
            (false, "1152921504606846976", "1.152921504606847e+18", Same),
            (
                false,
                "18446744073709551615",
                "18446744073709551614",
                Different,
            ),
            (
                false,
                "[-100000000000000000001]",
                "[-100000000000000000002]",
                Different,
            ),
            (true, "499999998500000001", "4.999999985e+17", Same),
            (true, "0.3", "0.30000000000000004", Same),
            (true, "0.3", "0.301", Different),
        ];
        for (has_decimals, expected, got, result) in cases {
            assert_eq!(
                Comparison::Lines.results(has_decimals, expected.as_bytes(), got.as_bytes()),
                result,
                "{got}"
            );
        }
    }

    #[test]
    fn an_integer_too_large_for_a_double_is_still_compared() {
        let [one, two] = ["1", "2"].map(|last| format!("[{}{last}]", "9".repeat(400)));
        let compare = |got: &str| Comparison::Lines.results(false, one.as_bytes(), got.as_bytes());
        assert_eq!(compare(&one.replace('[', "[ ")), Same);
        assert_eq!(compare(&two), Different);
    }

    #[test]
    fn a_difference_is_the_first_that_matters() {
        let place = |found: Option<Difference>| found.map(|it| (it.expected, it.got, it.indices));
        let near = Comparison::Tolerance(0.1).text_difference(&[], b"0.5 27", b"0.501\n20");
        assert_eq!(place(near), Some((5, 7, vec![])));
        let result = |got| Comparison::Lines.result_difference(false, b"[[1], [2, 3]]", got);
        assert_eq!(place(result(b"[[1.0],[2,4]]")), Some((10, 10, vec![1, 1])));
        assert_eq!(place(result(b"[[1]]")), Some((6, 4, vec![1])));
        assert_eq!(place(result(b"[[1],[2,3]]")), None);
    }
}
