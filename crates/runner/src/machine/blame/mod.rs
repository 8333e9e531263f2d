//! Whether a run's failure could have come from a limit of this machine.
//!
//! A limit is blamed only if it is lower than the program may need, and the failure is of the kind
//! that it causes. So a failed assertion or a syntax error keeps its verdict on a tight machine.

use std::path::Path;

use super::{Machine, MachineLimit, PLENTY_OF_PROCESSES, Resource};
use crate::os;
use crate::protocol::{Ending, Limits, Measured};

// Linux and macOS agree on these numbers, and no run on Windows ends by a signal.
const SIGFPE: i32 = 8;
const SIGKILL: i32 = 9;
const SIGSEGV: i32 = 11;
const SIGXFSZ: i32 = 25;

/// What a runtime may reserve and never touch. Each thread of a JVM takes 512 MB for its stack.
pub const RESERVED: u64 = 32 << 30;
/// What even a small process maps beside its own data: libraries, and the arenas of `malloc`.
const MAPPED: u64 = 256 << 20;
/// A run that only waits is blamed on the limit on processes if that is below this.
pub const FEW_PROCESSES: u64 = 512;
pub const PLENTY_OF_FILES: u64 = 1024;
/// macOS always limits the stack, to a little under 64 MB, and builds there allow for that.
const STACK_ON_MACOS: u64 = 60 << 20;

// What compilers and runtimes say when they are refused something, in lower case.
const NO_MEMORY: &[&str] = &[
    "\nmemoryerror",
    "bad_alloc",
    "cannot allocate",
    "can't allocate",
    "could not allocate",
    "could not reserve",
    "failed to allocate",
    "failed to map",
    "failed to reserve",
    "fatal process oom",
    "insufficient memory",
    "memory allocation",
    "memory exhausted",
    "out of memory",
];
const NO_THREAD: &[&str] = &[
    "can't start new thread",
    "cannot create worker",
    "error occurred during initialization of vm",
    "failed to spawn",
    "pthread_create",
    "resource temporarily unavailable",
    "unable to create native thread",
    "unable to create new native thread",
    "uv_thread_create",
];
const NO_STACK: &[&str] = &[
    "has overflowed its stack",
    "recursionerror: stack overflow",
    "segmentation fault",
    "sigsegv",
    "stack-overflow",
];
const NO_SPACE: &[&str] = &[
    "disk quota exceeded",
    "no space left on device",
    "not enough space on the disk",
    // A linker that maps its output into memory, as GCC and clang report its end.
    "signal 7 [bus error]",
    "unable to execute command: bus error",
];
const TOO_LARGE: &[&str] = &["file size limit exceeded", "file too large", "sigxfsz"];
const NO_FILES: &[&str] = &["emfile", "error 24", "too many open files"];
/// GCC's driver, of a compiler or a linker that was killed.
const KILLED: &[&str] = &["killed signal terminated", "signal 9 [killed]"];

/// What is known of a run that has ended.
pub struct Evidence<'a> {
    pub executable: &'a Path,
    pub limits: Limits,
    pub measured: Measured,
    /// What it and its runtime said, in lower case.
    pub messages: &'a str,
    /// The length of its standard output or its standard error, whichever is longer.
    pub longest_stream: u64,
}

impl Evidence<'_> {
    fn says(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.messages.contains(phrase))
    }

    fn got(&self, signal: i32) -> bool {
        self.measured.ending == Ending::Signalled(signal)
    }

    /// Whether it failed as a program may that is given a null pointer for its memory.
    fn failed_without_a_reason(&self) -> bool {
        match self.measured.ending {
            Ending::Signalled(signal) => signal != SIGFPE && !self.says(&["assert", "what():"]),
            Ending::Exited(status) => status != 0 && self.messages.trim().is_empty(),
            _ => false,
        }
    }

    /// Node waits for ever for a thread that it could not start.
    fn only_waited(&self) -> bool {
        self.measured.ending == Ending::Stalled && self.measured.cpu < self.limits.cpu / 2
    }

    /// PyPy lowers its recursion limit to fit the stack that it is given.
    fn is_pypy_out_of_stack(&self) -> bool {
        let name = self.executable.file_name().unwrap_or_default();
        name.as_encoded_bytes().starts_with(b"pypy") && self.says(&["recursionerror"])
    }
}

impl Machine {
    /// The limit that may have changed what a run did. A status of 0 does not rule that out, since
    /// a thread can die alone and a failed write can go unnoticed.
    pub fn blame_run(&self, run: &Evidence) -> Option<MachineLimit> {
        if matches!(run.measured.ending, Ending::OutOfMemory | Ending::Flooded) {
            // The machine did give it all that it was allowed.
            return None;
        }
        let causes = [
            Self::blame_time,
            Self::blame_files,
            Self::blame_threads,
            Self::blame_stack,
            Self::blame_memory,
        ];
        let killed = (run.got(SIGKILL) || run.says(KILLED)).then_some(MachineLimit::Killed);
        causes.iter().find_map(|cause| cause(self, run)).or(killed)
    }

    fn blame_time(&self, run: &Evidence) -> Option<MachineLimit> {
        let has_failed = match run.measured.ending {
            Ending::Exited(status) => status != 0,
            _ => run.got(SIGKILL),
        };
        // The kernel enforces the limit by a coarser clock than the one that it reports. On a shared
        // core that clock can run far ahead, so a kill may come at any reported time.
        let charged = match run.got(SIGKILL) {
            true => run.limits.cpu,
            false => run.measured.cpu * 5 / 4,
        };
        let reached = charged.min(run.limits.cpu).as_secs();
        self.below(Resource::CpuTime, reached + 1)
            .filter(|_| has_failed)
    }

    fn blame_files(&self, run: &Evidence) -> Option<MachineLimit> {
        if run.says(NO_SPACE) {
            Some(MachineLimit::Disk)
        } else if run.says(NO_FILES) {
            self.below(Resource::OpenFiles, PLENTY_OF_FILES)
        } else if run.got(SIGXFSZ) || run.says(TOO_LARGE) {
            self.below(Resource::FileSize, os::LARGEST_FILE)
        } else {
            self.below(Resource::FileSize, run.longest_stream + 1)
        }
    }

    fn blame_threads(&self, run: &Evidence) -> Option<MachineLimit> {
        if run.says(NO_THREAD) {
            self.below(Resource::Processes, PLENTY_OF_PROCESSES)
        } else {
            self.below(Resource::Processes, FEW_PROCESSES)
                .filter(|_| run.only_waited())
        }
    }

    fn blame_stack(&self, run: &Evidence) -> Option<MachineLimit> {
        let needed = match cfg!(target_os = "macos") {
            true => run.limits.stack.min(STACK_ON_MACOS),
            false => run.limits.stack,
        };
        self.below(Resource::Stack, needed)
            .filter(|_| run.got(SIGSEGV) || run.says(NO_STACK) || run.is_pypy_out_of_stack())
    }

    fn blame_memory(&self, run: &Evidence) -> Option<MachineLimit> {
        if run.says(NO_MEMORY) || run.says(NO_THREAD) || run.only_waited() {
            self.memory_below(run.limits.memory + RESERVED)
        } else {
            self.memory_below(run.limits.memory + MAPPED)
                .filter(|_| run.failed_without_a_reason())
        }
    }
}

#[cfg(test)]
mod tests;
