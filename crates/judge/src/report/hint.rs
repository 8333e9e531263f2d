//! Where to look for a mistake.

use std::ops::Range;

/// What was learnt about a failure by experiment.
#[derive(Clone, Debug)]
pub struct Hint {
    /// Whether the change itself was asked for, and not only its line.
    pub shows_fix: bool,
    /// The text that the lines are of. Empty for a command.
    pub source: String,
    /// What came of trying small changes.
    pub search: Search,
    /// The line on which it crashed.
    pub crash_line: Option<usize>,
    /// Where the time of a time-out goes: lines and their shares in a hundred, the largest first.
    pub slow_lines: Vec<(usize, u64)>,
    /// The counterexample, if it has values that can be others, with the bytes of those.
    pub free_values: Option<(String, Vec<Range<usize>>)>,
    /// The input most like the counterexample that the program passes.
    pub nearest_pass: Option<String>,
}

impl Hint {
    /// The lines to look at: that of the change, or else those of the crash or of the time.
    pub fn lines(&self) -> Vec<usize> {
        let slow = self.slow_lines.iter().map(|&(line, _)| line);
        match self.fix() {
            Some(fix) => vec![fix.line],
            None => self.crash_line.into_iter().chain(slow).collect(),
        }
    }

    /// The change that mends the program, if one was found.
    pub fn fix(&self) -> Option<&Fix> {
        match &self.search {
            Search::Mended(fix) => Some(fix),
            _ => None,
        }
    }
}

/// What came of trying small changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Search {
    /// One passes everything.
    Mended(Fix),
    /// None of so many does.
    Fruitless(usize),
    /// The time was up after so many.
    CutShort(usize),
    /// The parser cannot follow the source.
    NotUnderstood,
    /// It is a command, or in a language for which there are no changes.
    Unsupported,
    /// The problem has too few inputs with known answers to test a change on.
    Untestable,
}

/// A small change with which a program passes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fix {
    /// Its first line, from 1.
    pub line: usize,
    /// The lines that it touches.
    pub before: String,
    /// Those lines with it made.
    pub after: String,
    /// How many different inputs the changed program has passed, the counterexample included.
    pub inputs_passed: u64,
    /// Lines on which another change passes the same inputs.
    pub other_lines: Vec<usize>,
}
