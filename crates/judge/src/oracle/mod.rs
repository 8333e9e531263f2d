//! Who knows the right answer: the input's own file, native code, a reference, or nobody.

mod reference;

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

pub(crate) use self::reference::Reference;
use crate::error::CheckError;
use crate::execute::{Mode, Worker};
use crate::inputs::{Case, Expected};
use crate::prepared::PreparedProblem;

/// What is known of the right output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Known(String),
    /// The reference could not finish the input.
    TooSlow,
    /// The problem has no way to know.
    Unknown,
}

impl Answer {
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Known(text) => Some(text),
            Self::TooSlow | Self::Unknown => None,
        }
    }
}

/// How long an answer is worth waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Patience {
    /// Another input will do as well, and the reference may run warm.
    Brief,
    /// This input matters, and the reference runs in a fresh process.
    Full,
}

/// Asks, for one check, whoever knows best.
pub struct Oracle<'a> {
    prepared: &'a PreparedProblem,
    /// Cleared once a warm run has disagreed with a fresh process.
    is_warm: AtomicBool,
}

impl<'a> Oracle<'a> {
    pub fn new(prepared: &'a PreparedProblem, may_run_warm: bool) -> Self {
        let has_host = prepared
            .reference
            .as_ref()
            .is_some_and(Reference::can_run_warm);
        Self {
            prepared,
            is_warm: AtomicBool::new(may_run_warm && has_host),
        }
    }

    /// Gives up warm runs, and tells whether there were any.
    pub fn cool(&self) -> bool {
        self.is_warm.swap(false, Relaxed)
    }

    pub fn answer(
        &self,
        worker: &mut Worker,
        case: &Case,
        patience: Patience,
    ) -> Result<Answer, CheckError> {
        let native = case.native_answer(&self.prepared.problem);
        let otherwise = match (&case.expected, &self.prepared.reference) {
            (Expected::Stored(text), _) => Answer::Known(text.clone()),
            (_, None) => Answer::Unknown,
            (Expected::BeyondReference, _) => Answer::TooSlow,
            (Expected::ToBeAsked, Some(reference)) => {
                let is_warm = patience == Patience::Brief && self.is_warm.load(Relaxed);
                let mode = if is_warm { Mode::Warm } else { Mode::Fresh };
                let answer = reference.answer(worker, &case.input, patience, mode)?;
                if let Some((native, got)) = native.as_ref().zip(answer.text()) {
                    reference.hold_to(self.prepared, worker, case, native, got)?;
                }
                answer
            }
        };
        Ok(native.map_or(otherwise, Answer::Known))
    }
}
