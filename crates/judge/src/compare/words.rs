//! Compares outputs word by word.

use super::Difference;
use super::number::{Tolerance, decimal};

/// The rules for comparing words.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Words {
    ignores_case: bool,
    minds_spaces: bool,
    tolerance: Tolerance,
}

impl Words {
    pub(super) fn within(error: f64) -> Self {
        Self {
            tolerance: Tolerance::either(error),
            ..Self::default()
        }
    }

    /// Reads the flags of ICPC's default output validator, or gives the one that it does not know.
    pub fn icpc(flags: &[String]) -> Result<Self, &str> {
        let mut words = Self {
            ignores_case: true,
            ..Self::default()
        };
        let mut flags = flags.iter();
        while let Some(flag) = flags.next() {
            let mut error = || {
                let error = flags.next().and_then(|error| decimal(error.as_bytes()));
                error.ok_or(flag.as_str())
            };
            match flag.as_str() {
                "case_sensitive" => words.ignores_case = false,
                "space_change_sensitive" => words.minds_spaces = true,
                "float_absolute_tolerance" => words.tolerance.absolute = Some(error()?),
                "float_relative_tolerance" => words.tolerance.relative = Some(error()?),
                "float_tolerance" => words.tolerance = Tolerance::either(error()?),
                unknown => return Err(unknown),
            }
        }
        Ok(words)
    }

    pub(super) fn difference<'a>(self, expected: &'a [u8], got: &'a [u8]) -> Option<Difference> {
        let words = |text: &'a [u8]| {
            text.chunk_by(|a, b| is_space(a) == is_space(b))
                .filter(move |run| self.minds_spaces || !is_space(&run[0]))
        };
        Difference::among([expected, got], words, |a, b| self.are_alike(a, b))
    }

    fn are_alike(self, expected: &[u8], got: &[u8]) -> bool {
        expected == got
            || (self.ignores_case && expected.eq_ignore_ascii_case(got))
            || (self.tolerance.is_given() && self.tolerance.accepts(expected, got))
    }
}

fn is_space(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r')
}
