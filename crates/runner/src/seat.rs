//! One core for all who take part in a warm run.
//!
//! A worker, its supervisor, its host and the host's child each wait for the next, so only one of
//! them is ever busy. Left alone, the kernel wakes each on whichever core is idle, and waking a core
//! costs as much as a small run. So for the length of a run they share the core that the worker was
//! on. Between runs the worker is free, and the kernel can still move it off a busy core.

use std::sync::Mutex;

use crate::lock;
use crate::os::affinity::{self, Affinity};

/// The cores on which warm runs of this process are under way.
static TAKEN: Mutex<Vec<usize>> = Mutex::new(Vec::new());

/// Keeps the calling thread on a core until it is dropped.
pub struct Seat {
    pub core: usize,
    before: Affinity,
}

impl Seat {
    /// None where every core is taken, or the system cannot be told.
    pub fn take() -> Option<Self> {
        let before = Affinity::own()?;
        let mut taken = lock(&TAKEN);
        let core = before.nearest_first().find(|core| !taken.contains(core))?;
        taken.push(core);
        drop(taken);
        affinity::pin(None, core);
        Some(Self { core, before })
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        self.before.restore();
        lock(&TAKEN).retain(|&core| core != self.core);
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_thread_has_one_core_while_it_is_seated_and_all_of_them_afterwards() {
        let cores = || BTreeSet::from_iter(Affinity::own().unwrap().nearest_first());
        let before = cores();
        let seat = Seat::take().unwrap();
        assert_eq!(cores(), BTreeSet::from([seat.core]));
        assert!(Seat::take().is_none());
        drop(seat);
        assert_eq!(cores(), before);
    }
}
