//! What `check` reports: in the terminal, as a table, and as JSON.

mod json;
mod mistakes;
mod notes;
mod terminal;
pub(crate) mod words;

use std::path::PathBuf;

use banrye_judge::check::Report;
use banrye_judge::problem::Problem;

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

/// A source that was checked, or the name of one that could not be and why.
pub type Row<'a> = Result<Checked<'a>, (String, crate::Diagnostic)>;
