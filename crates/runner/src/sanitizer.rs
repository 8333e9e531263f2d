//! Reads what AddressSanitizer, UndefinedBehaviorSanitizer and libstdc++'s assertions report.

use regex_lite::Regex;

/// What a program did that it must not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offence {
    /// It read or wrote outside an array.
    OutOfBounds,
    /// A signed integer overflowed.
    Overflow,
    /// It divided by zero.
    DivisionByZero,
    /// Its stack ran out.
    StackOverflow,
    /// Something else whose result is undefined.
    Undefined,
}

/// A sanitizer's find in the user's own source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// The line of the source.
    pub line: usize,
    /// The kind of fault.
    pub offence: Offence,
    /// The sanitizer's own words.
    pub detail: String,
}

impl Finding {
    /// The first find in a run's standard error that has a line in the source called `name`.
    pub fn in_report(errors: &str, name: &str) -> Option<Self> {
        let report = pattern(
            r"runtime error: (.*)|Assertion '(.*)' failed|ERROR: AddressSanitizer: ([\w-]+)",
        )
        .captures(errors)?;
        let detail = report.iter().skip(1).flatten().next()?.as_str();
        let line_start = errors[..report.get(0)?.start()]
            .rfind('\n')
            .map_or(0, |at| at + 1);
        let place = pattern(&format!(
            r"{}:(\d+)",
            regex_lite::escape(name.rsplit(['/', '\\']).next()?)
        ));
        let line = place.captures(&errors[line_start..])?[1].parse().ok()?;
        let kinds = [
            (&["stack-overflow"][..], Offence::StackOverflow),
            (
                &[
                    "out of bounds",
                    "insufficient space",
                    "buffer-",
                    "size()",
                    "empty()",
                ],
                Offence::OutOfBounds,
            ),
            (
                &["integer overflow", "cannot be represented"],
                Offence::Overflow,
            ),
            (&["division by zero", "FPE"], Offence::DivisionByZero),
        ];
        let offence = kinds
            .into_iter()
            .find(|(words, _)| words.iter().any(|word| detail.contains(word)));
        // An abort is the program's own assertion or exception, and its message has been shown already.
        (detail != "ABRT").then(|| Self {
            line,
            offence: offence.map_or(Offence::Undefined, |kind| kind.1),
            detail: detail.into(),
        })
    }
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}
