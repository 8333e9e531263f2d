//! Budgets and progress for the two searches that can take exponential time.

use std::fmt;

/// How much a search may spend, and who hears of its progress.
///
/// Budgets count work and bytes, never time, so an input is solved or refused alike on every machine.
///
/// ```
/// use banrye_solvers::castle::{self, Board};
/// use banrye_solvers::{Options, Refusal};
///
/// let board = Board::new(40, 40, 5, 3, (0..1600).map(|cell| cell % 7 == 0).collect())?;
/// let refused = castle::solve_with(&board, &Options::new().steps(10));
/// assert_eq!(refused, Err(Refusal::Steps { budget: 10 }));
/// # Ok::<(), castle::BoardError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Options<'a> {
    pub(crate) memory: usize,
    pub(crate) steps: u64,
    listener: Option<&'a (dyn Fn(Progress) + Sync)>,
}

impl<'a> Options<'a> {
    /// The default budgets, 256 MiB and 10⁹ steps, and no listener.
    pub fn new() -> Self {
        Self {
            memory: 256 << 20,
            steps: 1_000_000_000,
            listener: None,
        }
    }

    /// Sets the bytes that a search's tables may take, beyond what is proportional to the input.
    #[must_use]
    pub fn memory(self, bytes: usize) -> Self {
        Self {
            memory: bytes,
            ..self
        }
    }

    /// Sets the steps that a castle search may take. A step is one look along a diagonal of the board.
    #[must_use]
    pub fn steps(self, steps: u64) -> Self {
        Self { steps, ..self }
    }

    /// Calls `listener` now and then during a long search.
    #[must_use]
    pub fn on_progress(self, listener: &'a (dyn Fn(Progress) + Sync)) -> Self {
        Self {
            listener: Some(listener),
            ..self
        }
    }

    pub(crate) fn report(&self, explored: u64, budget_spent: f64) {
        if let Some(listener) = self.listener {
            listener(Progress {
                explored,
                budget_spent,
            });
        }
    }
}

impl Default for Options<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Options<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Options")
            .field("memory", &self.memory)
            .field("steps", &self.steps)
            .finish_non_exhaustive()
    }
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// Placements played, or states of the maze found.
    pub explored: u64,
    /// The share of the budget that is gone, from 0 to 1.
    pub budget_spent: f64,
}

/// Why a search gave no answer. A solver never returns an answer that it has not proved best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The proof needs more memory than [`Options::memory`] allows.
    #[error("proving the best answer needs more than {budget} bytes")]
    Memory {
        /// The budget in force.
        budget: usize,
    },
    /// The proof needs more steps than [`Options::steps`] allows.
    #[error("proving the best answer needs more than {budget} steps")]
    Steps {
        /// The budget in force.
        budget: u64,
    },
    /// The cheapest route costs more than [`maze::MAX_COST`](crate::maze::MAX_COST).
    #[error("the cheapest route's cost does not fit in 64 bits")]
    Overflow,
}
