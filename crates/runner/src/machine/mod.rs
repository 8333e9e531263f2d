//! The limits of this machine, which must never become a verdict on a program.

mod blame;

use std::sync::{OnceLock, RwLock};
use std::time::Duration;
use std::{io, thread};

pub use self::blame::Evidence;
use crate::error::RunError;
use crate::os;

/// The CPU time that banrye keeps for itself, to report that it has no more.
const LAST_WORDS: Duration = Duration::from_millis(300);
/// Every system limits a user's processes. Above this, the limit is not what stopped a program.
const PLENTY_OF_PROCESSES: u64 = 8192;
/// Fewer threads than this are too few for banrye, a supervisor and a runtime to start at all.
const FEWEST_THREADS: usize = 16;

/// What `ulimit` can limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resource {
    /// Bytes of virtual memory.
    AddressSpace,
    /// Bytes of memory that can be written.
    Data,
    /// Bytes of stack.
    Stack,
    /// Seconds of CPU time for each process.
    CpuTime,
    /// Bytes in one file.
    FileSize,
    /// Files that one process has open.
    OpenFiles,
    /// The user's processes, and on Linux their threads.
    Processes,
}

impl Resource {
    pub(crate) const ALL: [Self; 7] = [
        Self::AddressSpace,
        Self::Data,
        Self::Stack,
        Self::CpuTime,
        Self::FileSize,
        Self::OpenFiles,
        Self::Processes,
    ];
}

/// A limit of this machine that may have stopped a program, or banrye itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MachineLimit {
    /// A hard limit, with its value.
    #[error("this machine limits {0:?} to {1}")]
    Ulimit(Resource, u64),
    /// There is no room in the temporary folder, or in the cache.
    #[error("the disk is full")]
    Disk,
    /// The system killed a process, as it does when it is short of memory.
    #[error("the system killed it")]
    Killed,
    /// Other work left a compiler too little of the processors to finish.
    #[error("the machine is too busy")]
    Busy,
}

/// Fails where so few threads can be started that a check would panic or hang. The user's other
/// processes count against the limit too, so only trying can tell.
pub fn check_machine() -> Result<(), RunError> {
    let machine = Machine::this();
    if machine
        .below(Resource::Processes, PLENTY_OF_PROCESSES)
        .is_none()
    {
        return Ok(());
    }
    let gate = RwLock::new(());
    thread::scope(|scope| {
        let _closed = gate.write();
        for _ in 0..FEWEST_THREADS {
            thread::Builder::new().spawn_scoped(scope, || drop(gate.read()))?;
        }
        Ok(())
    })
}

/// The hard limits under which banrye and its programs run.
#[derive(Clone, Copy, Debug, Default)]
pub struct Machine([Option<u64>; Resource::ALL.len()]);

impl Machine {
    pub fn this() -> &'static Self {
        static THIS: OnceLock<Machine> = OnceLock::new();
        THIS.get_or_init(|| Self(Resource::ALL.map(os::hard_limit)))
    }

    /// The limit on a resource, if it is less than `needed`.
    fn below(&self, resource: Resource, needed: u64) -> Option<MachineLimit> {
        let most = self.0[resource as usize].filter(|&most| most < needed)?;
        Some(MachineLimit::Ulimit(resource, most))
    }

    /// The limit on either kind of memory, if it is less than `needed`.
    fn memory_below(&self, needed: u64) -> Option<MachineLimit> {
        self.below(Resource::AddressSpace, needed)
            .or(self.below(Resource::Data, needed))
    }

    /// Fails when banrye itself is about to be killed for its CPU time.
    pub fn check_own_time(&self) -> Result<(), MachineLimit> {
        match self.0[Resource::CpuTime as usize] {
            Some(most) if os::own_cpu() + LAST_WORDS > Duration::from_secs(most) => {
                Err(MachineLimit::Ulimit(Resource::CpuTime, most))
            }
            _ => Ok(()),
        }
    }

    /// The limit that may be why a tool which is installed does not answer.
    pub fn blame_silence(&self) -> Option<MachineLimit> {
        self.memory_below(blame::RESERVED)
            .or(self.below(Resource::Processes, blame::FEW_PROCESSES))
            .or(self.below(Resource::OpenFiles, blame::PLENTY_OF_FILES))
    }

    /// The limit behind the failure of one of banrye's own system calls.
    pub fn blame_error(&self, error: &io::Error) -> Option<MachineLimit> {
        /// `EMFILE` has no `ErrorKind`. Windows has no such limit, so its own 24 is never blamed.
        const TOO_MANY_OPEN_FILES: i32 = 24;
        match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Some(MachineLimit::Disk),
            io::ErrorKind::FileTooLarge => self.below(Resource::FileSize, u64::MAX),
            io::ErrorKind::OutOfMemory => self.memory_below(u64::MAX),
            // A thread is refused in the same words for want of a stack as for want of a process.
            io::ErrorKind::WouldBlock => self
                .below(Resource::Processes, PLENTY_OF_PROCESSES)
                .or(self.memory_below(u64::MAX)),
            _ if error.raw_os_error() == Some(TOO_MANY_OPEN_FILES) => {
                self.below(Resource::OpenFiles, u64::MAX)
            }
            _ => None,
        }
    }
}
