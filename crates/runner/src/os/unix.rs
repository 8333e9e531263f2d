//! What Linux and macOS share: process groups, resource limits and `wait4`.

use std::fs::File;
use std::io;
use std::os::fd::AsFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use rustix::io::{Errno, retry_on_intr};
use rustix::process::{self, Pid, Resource, Signal, WaitId, WaitIdOptions, WaitOptions};

use super::Usage;
#[cfg(target_os = "linux")]
use super::linux as system;
#[cfg(target_os = "macos")]
use super::macos as system;
use super::rlimit::{LARGEST_FILE, set_soft_limit};
use crate::protocol::{Containment, Ending, Limits, Measured};

pub fn own_executable() -> io::Result<PathBuf> {
    system::own_executable()
}

/// Keeps the terminal's Ctrl-C from a supervisor: banrye passes it on.
pub fn apart_from_terminal(command: &mut Command) -> &mut Command {
    command.process_group(0)
}

/// The supervisor ends what it runs before it exits.
pub fn stop(supervisor: &mut Child) {
    let _ = process::kill_process(Pid::from_child(supervisor), Signal::TERM);
}

/// A number that changes when the parent process ends.
pub fn parent() -> u32 {
    std::os::unix::process::parent_id()
}

/// Standard output without its line buffer, which would split a message at each byte 10.
pub fn unbuffered_stdout() -> io::Result<File> {
    Ok(io::stdout().as_fd().try_clone_to_owned()?.into())
}

/// Sets room aside for the first bytes of an empty file, where the system can, so that they can be
/// written once the disk is full.
pub fn reserve(file: &File, bytes: u64) {
    system::reserve(file, bytes);
}

/// Confines this process, and all that it will start, to a folder.
pub fn confine(folder: &Path) -> io::Result<Containment> {
    set_soft_limit(Resource::Core, 0)?;
    set_soft_limit(Resource::Fsize, LARGEST_FILE)?;
    system::confine(folder)
}

pub fn spawn(command: &mut Command, limits: &Limits, exact: bool) -> io::Result<(Child, Group)> {
    // Setting it here and not in the child lets the standard library use posix_spawn, which is faster.
    // A system that refuses so large a stack keeps the one that it had.
    let _ = set_soft_limit(Resource::Stack, limits.stack);
    if exact {
        // A child from posix_spawn shares our pages until it execs, and the kernel counts them as its peak.
        // Any closure here makes it a fork instead.
        // SAFETY: the closure does nothing.
        unsafe { command.pre_exec(|| Ok(())) };
    }
    let child = command.process_group(0).spawn()?;
    let group = Group(Pid::from_child(&child));
    Ok((child, group))
}

/// Waits for a child to end, and leaves it unreaped so that its number cannot go to another process.
pub fn wait(child: &Child) -> io::Result<()> {
    retry_on_intr(|| {
        process::waitid(
            WaitId::Pid(Pid::from_child(child)),
            WaitIdOptions::EXITED | WaitIdOptions::NOWAIT,
        )
    })?;
    Ok(())
}

pub struct Group(Pid);

impl Group {
    /// What the first process has used, or with `of_all` what all of them have.
    pub fn usage(&self, of_all: bool) -> Usage {
        let processes = if of_all {
            system::descendants(self.0)
        } else {
            vec![self.0]
        };
        let add = |sum: Usage, one: Usage| Usage {
            cpu: sum.cpu + one.cpu,
            memory: sum.memory + one.memory,
        };
        processes
            .into_iter()
            .filter_map(system::usage)
            .fold(Usage::default(), add)
    }

    pub fn kill(&self) {
        // The first process may have left its own group.
        let _ = (
            process::kill_process_group(self.0, Signal::KILL),
            process::kill_process(self.0, Signal::KILL),
        );
    }

    /// Kills every process that is left, and waits until they are gone.
    pub fn end_all(&self) {
        self.kill();
        self.reap_strays();
    }

    /// On Linux every orphan becomes our child, so having no children means that none is left.
    fn reap_strays(&self) {
        loop {
            match process::wait(WaitOptions::NOHANG) {
                Ok(Some(_)) | Err(Errno::INTR) => {}
                Ok(None) => {
                    system::descendants(self.0)
                        .into_iter()
                        .for_each(|stray| _ = process::kill_process(stray, Signal::KILL));
                    std::thread::yield_now();
                }
                Err(_) => return,
            }
        }
    }

    pub fn finish(self, child: Child) -> io::Result<Measured> {
        self.kill();
        let mut status = 0;
        // SAFETY: rusage is plain numbers, for which zero is valid.
        let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
        // SAFETY: both pointers are to live values of the types that wait4 writes.
        while unsafe { libc::wait4(child.id() as libc::pid_t, &mut status, 0, &mut usage) } < 0 {
            let error = io::Error::last_os_error();
            if error.kind() != io::ErrorKind::Interrupted {
                return Err(error);
            }
        }
        self.reap_strays();
        let status = ExitStatus::from_raw(status);
        Ok(Measured {
            ending: status.signal().map_or(
                Ending::Exited(status.code().unwrap_or(-1)),
                Ending::Signalled,
            ),
            cpu: cpu_of(&usage),
            memory: usage.ru_maxrss as u64 * system::MAXRSS_UNIT,
        })
    }
}

pub(super) fn cpu_of(usage: &libc::rusage) -> Duration {
    let time = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    time(usage.ru_utime) + time(usage.ru_stime)
}
