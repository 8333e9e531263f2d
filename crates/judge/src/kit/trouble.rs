//! Why work with a problem's programs could not be done.

use std::path::PathBuf;

use banrye_runner::{BuildError, Outcome};

use crate::problem::{Objection, ProblemError};

/// Why a check, or other work with a problem's programs, could not be done. None is a learner's fault.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum CheckError {
    #[error(transparent)]
    Problem(#[from] ProblemError),
    #[error("{}: {error}", path.display())]
    Build {
        path: PathBuf,
        role: Option<Role>,
        error: BuildError,
    },
    #[error("{} ended with {:?}", path.display(), outcome.ending)]
    Broke {
        path: PathBuf,
        role: Role,
        input: String,
        outcome: Box<Outcome>,
    },
    #[error("the reference {} gives a wrong answer", path.display())]
    WrongReference {
        path: PathBuf,
        mismatch: Box<Mismatch>,
    },
    #[error("{problem} has no reference")]
    NoReference { problem: String },
    #[error("{problem} gave no input that could be judged")]
    NothingToTry { problem: String },
    #[error("{name} is not valid: {objection}")]
    Invalid { name: String, objection: Objection },
    #[error("the check was called off")]
    CalledOff,
    #[error("programs cannot be run: {0}")]
    System(#[from] banrye_runner::RunError),
}

/// An input on which a reference is wrong.
#[derive(Debug)]
pub struct Mismatch {
    /// The name of the sample, if it is one.
    pub sample: Option<String>,
    /// The input.
    pub input: String,
    /// The right output.
    pub expected: String,
    /// The reference's.
    pub got: String,
}

/// The job of one of a problem's programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Role {
    Reference,
    Validator,
    Checker,
    Generator,
}
