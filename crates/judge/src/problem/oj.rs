//! Pairs of `NAME.in` and `NAME.out`, as oj downloads them.

use super::files::Files;
use super::{Problem, ProblemError};

/// Where oj keeps them. A folder that has no such folder may hold them itself.
pub const TESTS: &str = "test";

pub fn open(files: &Files) -> Result<Problem, ProblemError> {
    let inner = if files.path(TESTS).exists() {
        TESTS
    } else {
        ""
    };
    let samples = files.samples(inner)?;
    if samples.is_empty() {
        return Err(ProblemError::NotAProblem {
            path: files.root().into(),
        });
    }
    Ok(Problem {
        samples,
        foreign_folder: Some(files.path(inner)),
        ..Problem::default()
    })
}
