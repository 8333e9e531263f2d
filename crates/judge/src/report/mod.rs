//! What a check finds, as data.

mod counterexample;
mod growth;
mod hint;
mod note;
mod split;
mod tried;

use std::time::Duration;

use banrye_runner::{Allowance, Ending, Language, Outcome};

pub use self::counterexample::Counterexample;
pub use self::growth::{Growth, Law, Timing};
pub use self::hint::{Fix, Hint, Search};
pub use self::note::{Doubt, Fault, Note};
pub use self::split::{Poll, Side, Split};
pub use self::tried::{GeneratorSize, Origin, Tried};
use crate::builtin::Mistake;

/// All that a check found.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// None for a command.
    pub language: Option<Language>,
    /// The word on the program.
    pub verdict: Verdict,
    /// The seed of its random inputs.
    pub seed: u64,
    /// What was judged, the failing input included.
    pub tried: Tried,
    /// The most CPU time and the most memory of any measured run.
    pub used: Option<Usage>,
    /// Its limits, with its language's allowance.
    pub allowed: Allowance,
    /// Why it did not compile.
    pub compile_error: Option<CompileError>,
    /// What broke it.
    pub counterexample: Option<Counterexample>,
    /// The known mistake that it agrees with.
    pub mistake: Option<Mistake>,
    /// How its time grows, if it is too slow or far slower than the reference.
    pub growth: Option<Growth>,
    /// Where to look, if that was asked for and it has a counterexample.
    pub hint: Option<Hint>,
    /// What else is worth knowing.
    pub notes: Vec<Note>,
}

impl Report {
    /// Whether the program fails on the first sample that it was given.
    pub(crate) fn fails_first_sample(&self) -> bool {
        let origin = self.counterexample.as_ref().map(|found| &found.origin);
        matches!(origin, Some(Origin::Sample(_))) && self.tried.samples <= 1
    }
}

/// What one run on an input of the user's has shown.
#[derive(Clone, Debug)]
pub struct Ran {
    /// The word on that run. With no expected output, a pass says only that it ended well.
    pub verdict: Verdict,
    /// A right output, unless nothing knows one.
    pub expected: Option<String>,
    /// What the program did.
    pub outcome: Outcome,
    /// Its limits.
    pub allowed: Allowance,
}

/// The word on a program.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names are the judges' own")]
pub enum Verdict {
    #[default]
    Pass,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl Verdict {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::WrongAnswer => "wrong-answer",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
            Self::RuntimeError => "runtime-error",
            Self::CompileError => "compile-error",
        }
    }

    /// The verdict on a run whose output does not matter.
    pub(crate) fn of(ending: Ending) -> Self {
        match ending {
            Ending::Exited(0) => Self::Pass,
            Ending::Exited(_) | Ending::Signalled(_) => Self::RuntimeError,
            Ending::OutOfTime | Ending::Stalled => Self::TimeLimit,
            Ending::OutOfMemory => Self::MemoryLimit,
            Ending::Flooded => Self::OutputLimit,
        }
    }

    /// Whether a right program would get it too, on an input that is large enough.
    pub(crate) fn depends_on_size(self) -> bool {
        matches!(
            self,
            Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit
        )
    }
}

/// What a program used.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    /// CPU time.
    pub time: Duration,
    /// Peak resident bytes.
    pub memory: u64,
}

/// Why a source did not compile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CompileError {
    /// The compiler's messages.
    Messages(String),
    /// The compiler ran past its own limits.
    Unfinished,
    /// It lacks the function of this name.
    NoFunction(String),
}
