//! A bound on the checks that run and wait.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::refusal::Refusal;

/// They share the cores, so more would only slow each other.
const MOST_RUNNING: usize = 4;
/// Those that run are counted too.
pub const MOST_ADMITTED: usize = 12;

pub struct Queue {
    places: Arc<Semaphore>,
    turns: Arc<Semaphore>,
}

/// A place in the queue, which is free again once this is dropped.
pub struct Place {
    _place: OwnedSemaphorePermit,
    turns: Arc<Semaphore>,
    turn: Option<OwnedSemaphorePermit>,
}

impl Default for Queue {
    fn default() -> Self {
        Self {
            places: Semaphore::new(MOST_ADMITTED).into(),
            turns: Semaphore::new(MOST_RUNNING).into(),
        }
    }
}

impl Queue {
    pub fn join(&self) -> Result<Place, Refusal> {
        let place = self.places.clone().try_acquire_owned();
        Ok(Place {
            _place: place.map_err(|_| Refusal::Busy)?,
            turns: self.turns.clone(),
            turn: self.turns.clone().try_acquire_owned().ok(),
        })
    }
}

impl Place {
    pub fn must_wait(&self) -> bool {
        self.turn.is_none()
    }

    pub async fn wait_for_turn(&mut self) {
        if self.must_wait() {
            self.turn = self.turns.clone().acquire_owned().await.ok();
        }
    }
}
