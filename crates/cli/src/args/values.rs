//! The values that flags take, and what each means to the other crates.

use banrye_judge::compare::Comparison;
use banrye_judge::engine::Wanted;
use banrye_judge::problem;
use banrye_runner::Judge;
use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};

#[derive(Clone, Copy, ValueEnum)]
pub enum Compare {
    Lines,
    Tokens,
    Icpc,
}

impl From<Compare> for Comparison {
    fn from(value: Compare) -> Self {
        match value {
            Compare::Lines => Self::Lines,
            Compare::Tokens => Self::Tokens,
            Compare::Icpc => Self::Icpc,
        }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Convention {
    Testlib,
    Icpc,
}

impl From<Convention> for problem::Convention {
    fn from(value: Convention) -> Self {
        match value {
            Convention::Testlib => Self::Testlib,
            Convention::Icpc => Self::Icpc,
        }
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Size {
    Small,
    Medium,
    Max,
}

impl From<Size> for banrye_judge::report::GeneratorSize {
    fn from(value: Size) -> Self {
        match value {
            Size::Small => Self::Small,
            Size::Medium => Self::Medium,
            Size::Max => Self::Max,
        }
    }
}

/// Reads the name of a judge.
pub fn judge() -> impl TypedValueParser<Value = Judge> {
    PossibleValuesParser::new(Judge::ALL.map(Judge::name)).try_map(|name| {
        let named = Judge::ALL.into_iter().find(|judge| judge.name() == name);
        named.ok_or("not a judge")
    })
}

/// A number from `least` to a million. `banrye_view::usage` words the error.
pub fn amount(text: &str, least: f64) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|amount| (least..=1e6).contains(amount))
        .ok_or("out of range")
}

/// `c++20`, `gnu++20`, `c99`, or `20` for `c++20`.
pub fn standard(text: &str) -> Result<String, &'static str> {
    let text = text.to_lowercase();
    let year = ["c++", "gnu++", "c", "gnu", ""]
        .iter()
        .find_map(|prefix| text.strip_prefix(prefix))
        .unwrap_or_default();
    let is_year = year.len() == 2
        && year.starts_with(|c: char| c.is_ascii_digit())
        && year.chars().all(char::is_alphanumeric);
    is_year
        .then(|| {
            format!(
                "c{}{year}",
                if text.contains("++") || text == year {
                    "++"
                } else {
                    ""
                }
            )
        })
        .ok_or("not a standard")
}

/// What the command line calls a value.
pub fn name_of(value: impl ValueEnum) -> String {
    value
        .to_possible_value()
        .map(|value| value.get_name().to_owned())
        .unwrap_or_default()
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Hint {
    Line,
    Fix,
}

impl From<Hint> for Wanted {
    fn from(hint: Hint) -> Self {
        match hint {
            Hint::Line => Self::Line,
            Hint::Fix => Self::Fix,
        }
    }
}
