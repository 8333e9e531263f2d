//! Who knows the right answer: the input's own file, native code, references, or nobody.

pub mod overflow;
mod panel;
mod reference;
pub mod sides;

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use self::panel::Panel;
pub(crate) use self::reference::Reference;
use crate::error::CheckError;
use crate::execute::{Mode, Worker};
use crate::inputs::{Case, Expected};
use crate::prepared::PreparedProblem;
use crate::report::{Note, Split};

/// So many disputes among warm runs are heard again in fresh processes, to see if those agree.
const SECOND_HEARINGS: u32 = 3;

/// What is known of the right output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Known(String),
    /// The reference could not finish the input.
    TooSlow,
    /// The references disagree on it or crash, so it is probably not valid.
    Disputed(Box<Split>),
    /// The problem has no way to know.
    Unknown,
}

impl Answer {
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Known(text) => Some(text),
            Self::TooSlow | Self::Disputed(_) | Self::Unknown => None,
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
    panel: Panel<'a>,
    disputes: AtomicU32,
}

impl<'a> Oracle<'a> {
    pub fn new(prepared: &'a PreparedProblem, may_run_warm: bool) -> Self {
        let has_host = prepared
            .references
            .seated
            .iter()
            .any(Reference::can_run_warm);
        Self {
            prepared,
            is_warm: AtomicBool::new(may_run_warm && has_host),
            panel: Panel::new(prepared),
            disputes: AtomicU32::new(0),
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
        let otherwise = match (&case.expected, self.prepared.reference()) {
            (Expected::Stored(text), _) => Answer::Known(text.clone()),
            (_, None) => Answer::Unknown,
            (Expected::BeyondReference, _) => Answer::TooSlow,
            (Expected::ToBeAsked, Some(reference)) => {
                let answer = match self.prepared.references.seated.len() {
                    1 => reference.answer(worker, &case.input, patience, self.mode(patience))?,
                    _ => self.of_panel(worker, case, patience)?,
                };
                if let Some((native, got)) = native.as_ref().zip(answer.text()) {
                    let reference = self.panel.chair().unwrap_or(reference);
                    reference.hold_to(self.prepared, worker, case, native, got)?;
                }
                answer
            }
        };
        Ok(native.map_or(otherwise, Answer::Known))
    }

    fn mode(&self, patience: Patience) -> Mode {
        let is_warm = patience == Patience::Brief && self.is_warm.load(Relaxed);
        if is_warm { Mode::Warm } else { Mode::Fresh }
    }

    /// No reference is set aside on the word of a warm run.
    fn of_panel(
        &self,
        worker: &mut Worker,
        case: &Case,
        patience: Patience,
    ) -> Result<Answer, CheckError> {
        let mode = self.mode(patience);
        let mut sides = self.panel.hear(worker, case, patience, mode)?;
        let is_in_doubt = mode == Mode::Warm
            && sides.len() > 1
            && (panel::outvoted(&sides).is_some()
                || self.disputes.fetch_add(1, Relaxed) < SECOND_HEARINGS);
        if is_in_doubt {
            let before = sides.len();
            sides = self.panel.hear(worker, case, patience, Mode::Fresh)?;
            if sides.len() < before {
                self.cool();
            }
        }
        Ok(self.panel.rule(case, sides))
    }

    /// Which references were taken, and which set aside.
    pub fn notes(&self) -> impl Iterator<Item = Note> {
        let on_choosing = self.prepared.references.notes.iter().cloned();
        on_choosing.chain(self.panel.notes())
    }
}
