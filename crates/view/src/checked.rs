//! One source's result, as every form of a report is given it.

use std::path::PathBuf;

use banrye_judge::problem::Problem;
use banrye_judge::report::Report;

use crate::Diagnostic;

/// One source's result, with what its caller knows of it.
pub struct Checked<'a> {
    /// The problem.
    pub problem: &'a Problem,
    /// The source's path, or the command.
    pub source: String,
    /// What was found.
    pub report: Report,
    /// Where the counterexample was saved.
    pub saved: Option<Saved>,
    /// Where the check was asked for.
    pub medium: Medium,
}

/// Where the user works, and so whether advice names flags or a page's controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// `banrye check`
    CommandLine,
    /// The page of `banrye serve`.
    Workbench,
}

impl Medium {
    pub(crate) fn pick<T>(self, command_line: T, workbench: T) -> T {
        match self {
            Self::CommandLine => command_line,
            Self::Workbench => workbench,
        }
    }
}

impl Checked<'_> {
    /// Whether it fails on an input that may break an unread sentence, or a bound that was guessed.
    pub(crate) fn is_conditional(&self) -> bool {
        let found = self.report.counterexample.as_ref();
        found.is_some_and(|found| !found.conditions(self.problem).is_empty())
    }
}

/// A counterexample in a file.
pub struct Saved {
    /// The file.
    pub file: PathBuf,
    /// The command that runs the source on it.
    pub command: String,
}

/// A source that was checked, or the name of one that could not be and why.
pub type Row<'a> = Result<Checked<'a>, (String, Diagnostic)>;
