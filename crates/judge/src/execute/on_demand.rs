//! A program that is built when something first needs it.

use std::sync::OnceLock;

use super::scheduler::Scheduler;
use super::{Context, Program};
use crate::error::CheckError;

/// Any number of threads and checks may ask for it. One builds it, and the others wait.
pub struct OnDemand {
    built: OnceLock<Result<Program, CheckError>>,
    /// A lock whose waiters can be cancelled.
    turn: Scheduler,
}

impl Default for OnDemand {
    fn default() -> Self {
        Self {
            built: OnceLock::new(),
            turn: Scheduler::new(1),
        }
    }
}

impl OnDemand {
    /// The program, or why there is none. A build that was cancelled is left to the next to ask.
    pub fn get(
        &self,
        context: &Context,
        build: impl FnOnce() -> Result<Program, CheckError>,
    ) -> Result<&Program, CheckError> {
        if self.built.get().is_none() {
            let _turn = self.turn.lease(1, &context.cancel)?;
            if self.built.get().is_none() {
                let built = build();
                context.cancel.check()?;
                self.built.get_or_init(|| built);
            }
        }
        self.built.wait().as_ref().map_err(Clone::clone)
    }

    /// Why it could not be built, once that has been tried.
    pub fn error(&self) -> Option<&CheckError> {
        self.built.get()?.as_ref().err()
    }
}
