//! What a check finds, as data.

use std::path::PathBuf;
use std::time::Duration;

use banrye_runner::{Finding, Language, Outcome, Remark};
use banrye_shape::Value;

use super::trial::Judged;
use crate::builtin::OpenCorner;
use crate::compare::first_difference;
use crate::problem::Problem;
use crate::replay::Contrast;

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
}

/// Where an input came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// `--input`.
    Given,
    /// The last check of the same source found it.
    Previous,
    /// A file that came with the problem.
    Sample(String),
    /// A corner case, by name.
    Corner(String),
    /// The random input with this number, from 1.
    Random(u64),
    /// A worst case, by name.
    Worst(&'static str),
    /// A generator of the problem's, with its seed if it takes one.
    Generator(String, Option<u64>),
}

/// How many inputs of each kind were judged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "each counts the origin of its name")]
pub struct Tried {
    pub given: u64,
    pub samples: u64,
    pub corners: u64,
    pub random: u64,
    pub worst: u64,
}

impl Tried {
    /// The inputs beyond the samples.
    pub fn cases(&self) -> u64 {
        self.given + self.corners + self.random + self.worst
    }

    pub(crate) fn of(&mut self, origin: &Origin) -> &mut u64 {
        match origin {
            Origin::Given | Origin::Previous => &mut self.given,
            Origin::Sample(_) => &mut self.samples,
            Origin::Corner(_) => &mut self.corners,
            Origin::Random(_) | Origin::Generator(_, Some(_)) => &mut self.random,
            Origin::Worst(_) | Origin::Generator(_, None) => &mut self.worst,
        }
    }
}

/// A valid input on which a fresh process failed.
#[derive(Clone, Debug)]
pub struct Counterexample {
    /// Where the input that it was shrunk from came from.
    pub origin: Origin,
    /// How many numbers that input had.
    pub numbers_before: usize,
    /// How many this has.
    pub numbers: usize,
    /// Whether it differs from that input.
    pub is_shrunk: bool,
    /// The input.
    pub input: String,
    /// Its values, for a problem with a description.
    pub value: Option<Value>,
    /// A right output.
    pub expected: String,
    /// What the program did.
    pub outcome: Outcome,
    /// What a checker program said.
    pub checker_says: String,
    /// What sanitizers found on it.
    pub finding: Option<Finding>,
}

impl Counterexample {
    /// The first line of the output that is not the expected one, from 0.
    pub fn first_wrong_line(&self) -> usize {
        first_difference(self.expected.as_bytes(), &self.outcome.output)
    }

    /// The steps to its answer, beside those of a mistake if one is given. Only a built-in problem has any.
    pub fn contrast(&self, problem: &Problem, mistake: Option<&str>) -> Option<Contrast> {
        Some(
            problem
                .builtin?
                .contrast(self.value.as_ref()?, mistake, self.first_wrong_line()),
        )
    }
}

/// Something worth knowing that changes no verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// The real judge would take the source otherwise.
    Source(Remark),
    /// It works only with these files, which the judge does not give it.
    Files(Vec<String>),
    /// It has line breaks for spaces, or spaces for line breaks.
    OtherBreaks,
    /// It differs on a corner that the statement leaves open.
    OpenCorner {
        /// The corner.
        corner: OpenCorner,
        /// An input that shows it.
        input: String,
        /// banrye's answer.
        expected: String,
        /// The program's, unless it did not finish.
        got: Option<String>,
    },
    /// It was too slow on an input that is larger than the problem means to allow.
    SlowBeyondLimits,
    /// It took nearly all of its time, or a little more.
    NearTimeLimit(Duration),
    /// It took nearly all of its memory.
    NearMemoryLimit(u64),
    /// It does not always do the same on the same input.
    Varies,
    /// Sanitizers found this on an input that it passed.
    Undefined(Finding, Origin),
    /// Shrinking stopped after this long.
    ShrinkCutShort(Duration),
    /// With no description and no validator, no smaller input is known to be valid.
    UnshrunkWithoutValidator,
    /// With no reference, no smaller input has a known answer.
    UnshrunkWithoutReference,
    /// It passed the samples, and there is no way to make or to judge any other input.
    SamplesOnly,
    /// Time ran out before every input had been tried.
    CutShort,
    /// The reference did not finish an input of so many numbers, so only smaller ones were compared.
    SlowReference(usize),
    /// On an input that the reference did not finish, the program ended like this.
    Uncompared(Verdict),
    /// The problem's validator refused so many of the problem's own inputs.
    Refused(u64),
    /// This description still has bounds that `new` guessed.
    Guesses(String),
    /// This machine cannot build this generator.
    LeftOut(PathBuf),
}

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
    /// The most CPU time and the most memory of any fresh process, where one was measured.
    pub used: Option<Usage>,
    /// Its limits, with its language's allowance.
    pub allowed: banrye_runner::Allowance,
    /// Why it did not compile.
    pub refusal: Option<Refusal>,
    /// What broke it.
    pub counterexample: Option<Counterexample>,
    /// The known mistake that it agrees with.
    pub mistake: Option<&'static str>,
    /// What else is worth knowing.
    pub notes: Vec<Note>,
}

impl Report {
    /// Adds a note, unless it is there already.
    pub(super) fn note(&mut self, note: Note) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    pub(super) fn count_refused(&mut self) {
        match self
            .notes
            .iter_mut()
            .find(|note| matches!(note, Note::Refused(_)))
        {
            Some(Note::Refused(count)) => *count += 1,
            _ => self.notes.push(Note::Refused(1)),
        }
    }

    pub(super) fn measure(&mut self, judged: &Judged) {
        if judged.is_measured {
            let Usage { time, memory } = self.used.unwrap_or_default();
            self.used = Some(Usage {
                time: time.max(judged.outcome.cpu),
                memory: memory.max(judged.outcome.memory),
            });
        }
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
pub enum Refusal {
    /// The compiler's messages.
    Compiler(String),
    /// The compiler ran past its own limits.
    Unfinished,
    /// It lacks the function of this name.
    NoFunction(String),
}

/// What a check is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Building the source.
    Building,
    /// Judging inputs.
    Trying(Tried),
    /// Shrinking an input that has so many numbers now.
    Shrinking(usize),
    /// Running an input alone, with the full limits.
    Confirming,
    /// Comparing the program with known mistakes.
    Naming,
    /// Running under sanitizers.
    Sanitizing,
}
