//! What differs between systems. Each gives the same functions, and a `Group`: a program with every
//! process that it starts.
#![allow(unsafe_code, reason = "system calls")]

use std::time::Duration;

pub mod affinity;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(unix)]
mod rlimit;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use rlimit::{LARGEST_FILE, hard_limit, own_cpu, raise_soft_limits, survive_large_files};
#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

/// What a running program has used.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    /// Resident bytes.
    pub memory: u64,
}
