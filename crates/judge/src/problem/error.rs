//! Why a problem cannot be used, and why an input is not one of its inputs.

use std::io;
use std::path::PathBuf;

use banrye_catalog::Words;
use banrye_infer::Unreadable;
use banrye_shape::{Invalid, ShapeError};
use banrye_text::Place;

/// Why a problem cannot be used.
#[derive(Clone, Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum ProblemError {
    #[error("there is no problem called {name}")]
    Unknown {
        name: String,
        nearest: Option<&'static str>,
    },
    #[error("{} is neither a problem folder nor a description", path.display())]
    NotAProblem { path: PathBuf },
    #[error("cannot read {}: {kind}", path.display())]
    Unreadable { path: PathBuf, kind: io::ErrorKind },
    #[error("{file}: {reason}")]
    Settings {
        file: String,
        place: Option<Box<Place>>,
        reason: String,
    },
    #[error("{file} has format {format}, which is newer than this release")]
    NewerFormat { file: String, format: i64 },
    #[error("{file}: {error}")]
    Description { file: String, error: ShapeError },
    #[error("{}: {why}", path.display())]
    Statement { path: PathBuf, why: Unreadable },
    #[error("{file}: {kind} is not supported")]
    Unsupported { file: String, kind: String },
    #[error("{problem} has several right answers, and no checker")]
    NoChecker { problem: String },
    #[error("problem {name} is not in the clone at {clone:?}")]
    NotInClone {
        name: String,
        clone: Option<PathBuf>,
    },
    #[error("Programmers {number} is not in the catalogue")]
    NotInCatalogue { number: u32 },
    #[error("{problem} has no description of its input")]
    Undescribed { problem: String },
}

/// Why an input is not valid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Objection {
    /// It breaks the description.
    #[error(transparent)]
    Description(#[from] Invalid),
    /// A maze has no route.
    #[error("the exit cannot be reached")]
    NoRoute,
    /// It breaks this promise of a catalogued problem's statement.
    #[error("the statement promises that {}", .0.english)]
    Statement(Words),
    /// Its right answer breaks the promise that has these words.
    #[error("its answer breaks the promise {0}")]
    Promise(String),
    /// A validator program refuses it, with these words.
    #[error("{0}")]
    Validator(String),
}
