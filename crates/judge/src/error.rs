//! Why a check gave no verdict.

use std::path::PathBuf;
use std::sync::Arc;

use banrye_runner::{BuildError, Cancelled, Outcome, RunError};

use crate::problem::{Objection, ProblemError};
use crate::report::{Split, Tried};

/// Why a check, or other work with a problem's programs, could not be done. None is a learner's
/// fault. A program with no role is the one that was being checked.
#[derive(Clone, Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum CheckError {
    #[error(transparent)]
    Problem(#[from] ProblemError),
    #[error("{} cannot be built: {error}", path.display())]
    Build {
        path: PathBuf,
        role: Option<Role>,
        error: Arc<BuildError>,
    },
    #[error("{} cannot be run: {error}", path.display())]
    Run {
        path: PathBuf,
        role: Option<Role>,
        error: Arc<RunError>,
    },
    #[error("{} ended with {:?}", path.display(), outcome.ending)]
    Crashed {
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
    #[error("{problem} has no reference, and nothing else went wrong in {tried:?}")]
    NoReference { problem: String, tried: Tried },
    #[error("{problem} gave no input that could be judged")]
    NothingToTry { problem: String },
    #[error("too few inputs were judged for a verdict: {0:?}")]
    TooLittleEvidence(Box<Shortfall>),
    #[error("{name} is not valid: {objection}")]
    Invalid { name: String, objection: Objection },
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

impl CheckError {
    /// Whether the program was tried as far as the problem allows, and that was not far enough.
    pub fn is_inconclusive(&self) -> bool {
        matches!(self, Self::NoReference { .. } | Self::TooLittleEvidence(_))
    }

    /// Whether this machine lacks the program's language or a package that it needs, or the problem
    /// a reference or a checker.
    pub fn lacks_means(&self) -> bool {
        match self {
            Self::Build { error, .. } => matches!(
                **error,
                BuildError::UnknownLanguage
                    | BuildError::Missing(_)
                    | BuildError::MissingPackage(_)
                    | BuildError::NoHarness(_)
            ),
            Self::Run { error, .. } => matches!(**error, RunError::MissingPackage(_)),
            other => matches!(
                other,
                Self::NoReference { .. } | Self::Problem(ProblemError::NoChecker { .. })
            ),
        }
    }

    /// Whether another program might still get a verdict on the same problem.
    pub fn spares_other_programs(&self) -> bool {
        self.is_inconclusive()
            || matches!(
                self,
                Self::Build { role: None, .. } | Self::Run { role: None, .. }
            )
    }
}

/// What kept a hunt from judging enough inputs.
#[derive(Clone, Debug)]
pub enum Shortfall {
    /// A validator cannot be built or run.
    BrokenValidator(CheckError),
    /// A validator refuses nearly every input.
    StrictValidator {
        /// The first of its refusals.
        refusal: Refusal,
        /// How many inputs it refused.
        refused: u64,
        /// How many random inputs were judged.
        accepted: u64,
    },
    /// Nearly every input breaks a promise about the answer.
    RarePromise {
        /// How the first of them did.
        breach: Breach,
        /// How many did.
        broken: u64,
        /// How many random inputs were judged.
        accepted: u64,
    },
    /// This generator prints one input, whatever its seed.
    ConstantGenerator(PathBuf),
    /// The reference finished no random input.
    SlowReference,
    /// The program left time for no random input.
    SlowProgram,
}

impl From<Shortfall> for CheckError {
    fn from(shortfall: Shortfall) -> Self {
        Self::TooLittleEvidence(shortfall.into())
    }
}

/// A validator's word that an input is not valid.
#[derive(Clone, Debug)]
pub struct Refusal {
    /// The validator.
    pub path: PathBuf,
    /// The input.
    pub input: String,
    /// What it printed.
    pub words: String,
}

/// How an input was found to break a promise about the answer.
#[derive(Clone, Debug)]
pub enum Breach {
    /// The reference's answer breaks the promise that has these words.
    Answer(String),
    /// The reference crashed, as one that counts on the promise may.
    Crash(CheckError),
    /// Several references disagree, or one of them crashed.
    Dispute(Box<Split>),
}

/// An input on which a reference is wrong.
#[derive(Clone, Debug)]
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

/// Takes the error out of a step that a check can do without. A cancel still ends the check.
pub(crate) fn tolerated<T>(result: Result<T, CheckError>) -> Result<Option<T>, CheckError> {
    match result {
        Err(cancelled @ CheckError::Cancelled(_)) => Err(cancelled),
        other => Ok(other.ok()),
    }
}
