//! Builds a source and runs it under limits.
//!
//! This crate is internal to banrye and may change in any release. It knows no problem and no answer.
//!
//! Nothing is started by the calling process itself. Each [`Runner`] has a supervisor: a second, small
//! copy of the executable that is confined to a scratch folder, measures what it starts, and ends all of
//! it afterwards. So `main` must call [`initialise`] before anything else.

mod arguments;
mod build;
mod cache;
mod cancel;
mod doctor;
mod error;
mod form;
mod judge;
mod language;
mod machine;
mod os;
mod own_files;
mod program;
mod protocol;
mod remark;
mod runner;
mod sandbox;
mod sanitizer;
mod seat;
mod source;
mod supervisor;
mod toolchain;
mod trace;
mod variant;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use banrye_syntax::Function;
pub use build::{BuildError, Builder, Purpose, Recipe};
pub use cache::Cache;
pub use cancel::{Cancel, Cancelled};
pub use doctor::Health;
pub use error::RunError;
pub use form::Form;
pub use judge::{Allowance, Judge};
pub use language::Language;
pub use machine::{MachineLimit, Resource, check_machine};
pub use own_files::own_files;
pub use program::{Profile, Program};
pub use protocol::{Containment, Ending, Limits};
pub use remark::Remark;
pub use runner::{Call, Outcome, Runner};
pub use sandbox::stop_on_interrupt;
pub use sanitizer::{Finding, Offence};
pub use source::{Outline, Source};
pub use supervisor::initialise;
pub use toolchain::Toolchain;
pub use trace::crash_line;
pub use variant::{VARIANT_FILE, refused_lines, time_by_line, variant_file};

/// Cleaning up must go on after another thread has panicked, so a poisoned lock is taken all the same.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
