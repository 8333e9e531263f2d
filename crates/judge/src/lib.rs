//! A problem from any origin, and the hunt for the smallest input that breaks a program.
//!
//! This crate is internal to banrye and may change in any release. It knows no terminal and no
//! wording. A check starts at [`engine::Engine`].

pub mod builtin;
pub mod compare;
pub mod config;
pub mod cores;
pub mod editors;
pub mod engine;
pub mod error;
pub mod execute;
mod failure;
mod growth;
pub mod hint;
pub mod identify;
mod inputs;
mod oracle;
pub mod paths;
pub mod prepared;
pub mod problem;
pub mod replay;
pub mod report;
pub mod saving;
mod settings;
pub mod solving;
pub mod sources;
pub mod stamps;
mod trial;

use std::sync::{Mutex, MutexGuard, PoisonError};

/// A panic in one check must not stop the others, so a poisoned lock is taken all the same.
fn lock<T: ?Sized>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
