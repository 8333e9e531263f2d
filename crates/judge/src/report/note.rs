//! What is worth knowing, and changes no verdict.

use std::path::PathBuf;
use std::time::Duration;

use banrye_runner::{Finding, Remark};

use super::{Origin, Split, Verdict};
use crate::editors::Editor;
use crate::problem::{Problem, Words};

/// Something worth knowing that changes no verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// The real judge would take the source otherwise.
    Source(Remark),
    /// It works only with these files, which the judge does not give it.
    Files(Vec<String>),
    /// It has line breaks for spaces, or spaces for line breaks.
    OtherBreaks,
    /// Its wrong answer may be no fault.
    Doubt(Doubt),
    /// It differs on a corner that the statement leaves open.
    OpenCorner {
        /// The corner.
        corner: Words,
        /// An input that shows it.
        input: String,
        /// banrye's answer.
        expected: String,
        /// The program's, unless it did not finish.
        got: Option<String>,
    },
    /// It ran short of time or memory where no stated bound says that it must not.
    BeyondStatedBounds,
    /// It fails only on a large input, which is valid and may be harder than any of the judge's.
    OnlyAtBounds,
    /// It passed a limit of time or memory that the statement does not give.
    AssumedLimit,
    /// It took nearly all of its time, or a little more.
    NearTimeLimit(Duration),
    /// It took nearly all of its memory.
    NearMemoryLimit(u64),
    /// Its time grows much faster than the reference's, as the report's growth shows.
    FasterGrowth,
    /// Python ran out of time, on a judge that offers PyPy too.
    TryPyPy,
    /// It does not always do the same on the same input.
    Varies,
    /// It failed once on this input, in a warm host, and never again.
    FailedOnce(Verdict, String),
    /// Sanitizers found this on the counterexample.
    Undefined(Finding),
    /// Sanitizers found this on an input that it passed.
    UndefinedButRight(Finding, Origin),
    /// Shrinking stopped after this long.
    ShrinkCutShort(Duration),
    /// With no description and no validator, no smaller input is known to be valid.
    UnshrunkWithoutValidator,
    /// With a generator and no validator, only the generator's inputs are known to be valid.
    OnlyGenerated,
    /// With no reference, no smaller input has a known answer.
    UnshrunkWithoutReference,
    /// It passed the samples, and there is no way to make any other input.
    SamplesOnly,
    /// Nothing knows the answers to so many inputs, so they could show only a crash or a limit.
    NotCompared(u64),
    /// Time allowed only so many random inputs, which is fewer than a pass usually rests on.
    FewInputs(u64),
    /// Time ran out before every input had been tried.
    CutShort,
    /// The reference did not finish some inputs, so only smaller ones were compared.
    SlowReference {
        /// The fewest numbers in one of them.
        numbers: usize,
        /// The value that made it slow, such as `N = 5000`, where that is known.
        cause: Option<String>,
    },
    /// On an input that the reference did not finish either, the program ended like this.
    BothUnfinished(Verdict),
    /// The problem's validator refused so many inputs.
    Refused(u64),
    /// The reference crashed on so many inputs, which were taken to break a promise.
    ReferenceCrashed(u64),
    /// The reference overflows where a promise is broken, so the program's answer decided that.
    ReferenceOverflows,
    /// The references disagreed or crashed on so many inputs, which were dropped.
    Dropped(u64),
    /// This one of several references is not listened to.
    SetAside(PathBuf, Fault),
    /// The references are these sources of the library.
    Library(Vec<PathBuf>),
    /// The problem's validator cannot run or refuses a sample, so its own data was taken as valid.
    UntrustedValidator,
    /// The description still has bounds that were guessed.
    Guesses,
    /// Sentences of the statement that may restrict the input were not understood.
    Unread,
    /// A number of the statement, such as `109`, was read as the power that pasting flattened.
    Raised,
    /// This machine cannot build this generator.
    LeftOut(PathBuf),
    /// This file of an editor's tests cannot be read.
    EditorFile(PathBuf),
    /// The editor's test with this number is not a valid input.
    EditorTest(Editor, usize),
}

/// Why one of several references is set aside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It does not build, or this machine cannot run it.
    CannotRun,
    /// It crashes on a sample, or gives another answer.
    FailsSample,
    /// It has crashed on every input.
    Crashes,
    /// It alone differs here, from two or more others.
    Outvoted(Box<Split>),
}

/// How a wrong answer is nearly the right one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// Its decimals agree to six places.
    Decimals,
    /// It has the same words, spaced otherwise.
    Spacing,
    /// It has the same words in another order.
    Order,
}

impl Note {
    /// What is uncertain in a problem's description.
    pub fn on_description(problem: &Problem) -> impl Iterator<Item = Self> + use<> {
        let caveats = problem.caveats();
        let notes = [
            caveats
                .iter()
                .any(|it| !it.is_guess)
                .then_some(Self::Unread),
            caveats
                .iter()
                .any(|it| it.is_guess)
                .then_some(Self::Guesses),
            (!problem.raised.is_empty()).then_some(Self::Raised),
        ];
        notes.into_iter().flatten()
    }

    /// Its stable name in JSON.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Source(remark) => remark.code(),
            Self::Files(_) => "leftover-files",
            Self::OtherBreaks => "other-line-breaks",
            Self::Doubt(Doubt::Decimals) => "close-decimals",
            Self::Doubt(Doubt::Spacing) => "other-spacing",
            Self::Doubt(Doubt::Order) => "other-order",
            Self::OpenCorner { .. } => "open-corner",
            Self::BeyondStatedBounds => "beyond-stated-bounds",
            Self::OnlyAtBounds => "only-at-bounds",
            Self::AssumedLimit => "assumed-limit",
            Self::NearTimeLimit(_) => "near-time-limit",
            Self::NearMemoryLimit(_) => "near-memory-limit",
            Self::FasterGrowth => "faster-growth",
            Self::TryPyPy => "try-pypy",
            Self::Varies => "varies",
            Self::FailedOnce(..) => "failed-once",
            Self::Undefined(_) | Self::UndefinedButRight(..) => "undefined-behaviour",
            Self::ShrinkCutShort(_) => "shrinking-cut-short",
            Self::UnshrunkWithoutValidator | Self::OnlyGenerated => "unshrunk-without-validator",
            Self::UnshrunkWithoutReference => "unshrunk-without-reference",
            Self::SamplesOnly => "samples-only",
            Self::NotCompared(_) => "not-compared",
            Self::FewInputs(_) => "few-inputs",
            Self::CutShort => "cut-short",
            Self::SlowReference { .. } => "slow-reference",
            Self::BothUnfinished(_) => "both-unfinished",
            Self::Refused(_) => "refused-inputs",
            Self::ReferenceCrashed(_) => "reference-crashed",
            Self::ReferenceOverflows => "reference-overflows",
            Self::Dropped(_) => "dropped-inputs",
            Self::SetAside(..) => "reference-set-aside",
            Self::Library(_) => "library-references",
            Self::UntrustedValidator => "untrusted-validator",
            Self::Guesses => "guessed-bounds",
            Self::Unread => "unread-sentences",
            Self::Raised => "flattened-power",
            Self::LeftOut(_) => "generator-left-out",
            Self::EditorFile(_) | Self::EditorTest(..) => "editor-test-left-out",
        }
    }
}
