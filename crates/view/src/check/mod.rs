//! What `check` reports: in the terminal, as a table, and as JSON.

mod json;
pub(crate) mod mistakes;
pub(crate) mod notes;
pub(crate) mod terminal;
pub(crate) mod words;

use std::path::PathBuf;

use banrye_judge::check::Report;
use banrye_judge::problem::Problem;
use banrye_judge::replay::Contrast;

pub use self::json::{json, json_unchecked};
pub use self::notes::notes;
pub use self::terminal::{details, table};
pub use self::words::{no_sources, status, watching};

/// One source's result, with what the command line knows of it.
pub struct Checked<'a> {
    /// The problem.
    pub problem: &'a Problem,
    /// The source's path, or the command.
    pub source: String,
    /// What was found.
    pub report: Report,
    /// Where the counterexample was saved, and the command that repeats it.
    pub saved: Option<(PathBuf, String)>,
}

impl Checked<'_> {
    /// The steps to the answer of the counterexample, for a built-in problem.
    pub(crate) fn contrast(&self, mistake: Option<&str>) -> Option<Contrast> {
        let found = self.report.counterexample.as_ref()?;
        let line = crate::excerpt::first_difference(
            &found.expected,
            &String::from_utf8_lossy(&found.outcome.output),
        );
        Some(self.problem.builtin?.contrast(found.value.as_ref()?, mistake, line))
    }
}

/// A source that was checked, or the name of one that could not be and why.
pub type Row<'a> = Result<Checked<'a>, (String, crate::Diagnostic)>;
