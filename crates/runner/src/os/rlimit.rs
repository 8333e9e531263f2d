//! The limits that `ulimit` sets. See getrlimit(2).

use std::io;
use std::time::Duration;

use rustix::process::{self, Rlimit};

use crate::machine::Resource;

/// No one file of a program's can grow past this, between two looks of the watchdog or in the
/// scratch folder.
pub const LARGEST_FILE: u64 = 512 << 20;
/// macOS refuses a much higher soft limit, and some runtimes walk through every descriptor.
const ENOUGH_OPEN_FILES: u64 = 4096;

fn native(resource: Resource) -> process::Resource {
    match resource {
        Resource::AddressSpace => process::Resource::As,
        Resource::Data => process::Resource::Data,
        Resource::Stack => process::Resource::Stack,
        Resource::CpuTime => process::Resource::Cpu,
        Resource::FileSize => process::Resource::Fsize,
        Resource::OpenFiles => process::Resource::Nofile,
        Resource::Processes => process::Resource::Nproc,
    }
}

/// The most of a resource that this process and its children can have, unless there is no limit.
pub fn hard_limit(resource: Resource) -> Option<u64> {
    process::getrlimit(native(resource)).maximum
}

/// Sets a soft limit to `wanted`, or as near to that as the hard limit allows.
pub fn set_soft_limit(resource: process::Resource, wanted: u64) -> io::Result<()> {
    let maximum = process::getrlimit(resource).maximum;
    let current = Some(maximum.map_or(wanted, |most| wanted.min(most)));
    Ok(process::setrlimit(resource, Rlimit { current, maximum })?)
}

/// Raises the soft limits of this process, and so of all that it starts, as far as it may.
pub fn raise_soft_limits() {
    for resource in Resource::ALL {
        let Rlimit { current, maximum } = process::getrlimit(native(resource));
        // A limit that cannot be raised stays as it was.
        match resource {
            // It is set for each run.
            Resource::Stack => {}
            Resource::OpenFiles if current.is_none_or(|it| it >= ENOUGH_OPEN_FILES) => {}
            Resource::OpenFiles => _ = set_soft_limit(native(resource), ENOUGH_OPEN_FILES),
            _ => {
                let current = maximum;
                _ = process::setrlimit(native(resource), Rlimit { current, maximum });
            }
        }
    }
}

/// Makes a write past the largest size of a file fail, where it would have killed this process.
pub fn survive_large_files() {
    // Programs would inherit an ignored signal. They do not inherit a handler.
    extern "C" fn do_nothing(_: libc::c_int) {}
    // SAFETY: a handler that does nothing is safe at any moment.
    unsafe { libc::signal(libc::SIGXFSZ, do_nothing as *const () as libc::sighandler_t) };
}

/// The CPU time of this process alone, which is what its limit counts.
pub fn own_cpu() -> Duration {
    // SAFETY: rusage is plain numbers, for which zero is valid.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: the pointer is to a live value of the type that getrusage writes.
    unsafe { libc::getrusage(libc::RUSAGE_SELF, &mut usage) };
    super::unix::cpu_of(&usage)
}
