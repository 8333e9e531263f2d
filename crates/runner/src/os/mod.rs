//! What differs between systems. Each gives the same functions, and a `Group`: a program with every
//! process that it starts.
#![allow(unsafe_code, reason = "system calls")]

use std::time::Duration;

#[cfg(target_os = "linux")]
mod linux;
#[cfg(unix)]
mod unix;

#[cfg(unix)]
pub use unix::*;

/// What a running program has used.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// Resident bytes.
    pub memory: u64,
}
