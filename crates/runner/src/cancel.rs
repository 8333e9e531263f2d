//! Calls work off from another thread.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use crate::{lock, sandbox};

/// Work was called off before it was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it was cancelled")]
pub struct Cancelled;

/// A token that ends every build and run that it was given to. Its clones are the same token.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    is_cancelled: AtomicBool,
    /// The process numbers of the supervisors that work under it.
    supervisors: Mutex<Vec<u32>>,
}

impl Cancel {
    /// Ends the programs that run under it, and keeps others from starting. It does not wait.
    pub fn cancel(&self) {
        self.0.is_cancelled.store(true, Ordering::SeqCst);
        let supervisors = std::mem::take(&mut *lock(&self.0.supervisors));
        supervisors.into_iter().for_each(sandbox::stop);
    }

    /// Fails once it has been cancelled.
    pub fn check(&self) -> Result<(), Cancelled> {
        match self.0.is_cancelled.load(Ordering::SeqCst) {
            true => Err(Cancelled),
            false => Ok(()),
        }
    }

    /// Has a supervisor stopped when it is cancelled, or fails if that has happened already.
    pub(crate) fn enrol(&self, supervisor: u32) -> Result<(), Cancelled> {
        lock(&self.0.supervisors).push(supervisor);
        self.check()
    }

    /// Forgets a supervisor, before its number can go to another process.
    pub(crate) fn release(&self, supervisor: u32) {
        lock(&self.0.supervisors).retain(|&other| other != supervisor);
    }
}
