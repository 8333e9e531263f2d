//! Whether an output is the expected one.

use serde_json::Value;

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
    /// ICPC's default output validator: word by word and ignoring case, unless its flags say otherwise.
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

/// The rules for comparing words.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Words {
    ignores_case: bool,
    minds_spaces: bool,
    absolute: Option<f64>,
    relative: Option<f64>,
}

impl Comparison {
    /// Compares standard output. `flags` are those of an ICPC test case.
    pub fn text(self, flags: &[String], expected: &[u8], got: &[u8]) -> Match {
        let words = match self {
            Self::Lines => return lines(expected, got),
            Self::Tokens => Words::default(),
            Self::Tolerance(error) => Words::within(error),
            Self::Icpc => Words::icpc(flags).unwrap_or_default(),
        };
        words.agree(expected, got).into()
    }

    /// Compares a function's results, as the values that their JSON stands for.
    pub fn results(self, has_decimals: bool, expected: &[u8], got: &[u8]) -> Match {
        let error = match self {
            Self::Tolerance(error) => error,
            _ if has_decimals => FUNCTION_TOLERANCE,
            _ => 0.0,
        };
        match (
            serde_json::from_slice(expected),
            serde_json::from_slice(got),
        ) {
            (Ok(expected), Ok(got)) => same_value(&expected, &got, Words::within(error)).into(),
            _ => lines(expected, got),
        }
    }
}

fn is_space(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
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

impl Words {
    fn within(error: f64) -> Self {
        Self {
            absolute: Some(error),
            relative: Some(error),
            ..Self::default()
        }
    }

    /// Reads the flags of ICPC's default output validator, or gives the one that it does not know.
    pub fn icpc(flags: &[String]) -> Result<Self, &str> {
        let (mut words, mut flags) = (
            Self {
                ignores_case: true,
                ..Self::default()
            },
            flags.iter(),
        );
        while let Some(flag) = flags.next() {
            let mut error = || {
                flags
                    .next()
                    .and_then(|error| number(error.as_bytes()))
                    .map(Some)
                    .ok_or(flag.as_str())
            };
            match flag.as_str() {
                "case_sensitive" => words.ignores_case = false,
                "space_change_sensitive" => words.minds_spaces = true,
                "float_absolute_tolerance" => words.absolute = error()?,
                "float_relative_tolerance" => words.relative = error()?,
                "float_tolerance" => [words.absolute, words.relative] = [error()?; 2],
                unknown => return Err(unknown),
            }
        }
        Ok(words)
    }

    fn agree(self, expected: &[u8], got: &[u8]) -> bool {
        let [mut expected, mut got] = [expected, got].map(|text| {
            text.chunk_by(|a, b| is_space(a) == is_space(b))
                .filter(move |run| self.minds_spaces || !is_space(&run[0]))
        });
        expected.all(|word| got.next().is_some_and(|other| self.same_word(word, other)))
            && got.next().is_none()
    }

    fn same_word(self, expected: &[u8], got: &[u8]) -> bool {
        match self
            .absolute
            .or(self.relative)
            .and_then(|_| number(expected))
        {
            Some(expected) => number(got).is_some_and(|got| self.is_near(expected, got)),
            None => expected == got || (self.ignores_case && expected.eq_ignore_ascii_case(got)),
        }
    }

    fn is_near(self, expected: f64, got: f64) -> bool {
        let errors = [
            self.absolute,
            self.relative.map(|error| error * expected.abs()),
        ];
        // 0.3 and 0.4 are within 0.1, though their nearest doubles are not.
        let rounding = 4.0 * f64::EPSILON * expected.abs().max(got.abs());
        errors
            .into_iter()
            .flatten()
            .any(|error| (expected - got).abs() <= error + rounding.min(error))
    }
}

/// A finite decimal number, with or without an exponent.
fn number(word: &[u8]) -> Option<f64> {
    str::from_utf8(word)
        .ok()?
        .parse()
        .ok()
        .filter(|number: &f64| number.is_finite())
}

/// Python and JavaScript do not tell 5 from 5.0, nor 1 from true, and their judges accept either.
fn same_value(expected: &Value, got: &Value, words: Words) -> bool {
    let as_number = |value: &Value| value.as_f64().or(value.as_bool().map(f64::from));
    match (expected, got) {
        (Value::Array(expected), Value::Array(got)) => {
            expected.len() == got.len()
                && expected
                    .iter()
                    .zip(got)
                    .all(|(expected, got)| same_value(expected, got, words))
        }
        _ if expected.is_i64() && got.is_i64() => expected == got,
        _ => as_number(expected)
            .zip(as_number(got))
            .map_or(expected == got, |(expected, got)| {
                words.is_near(expected, got)
            }),
    }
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
}
