//! Windows: a job object for each run. The size of the stack is set when a program is linked.

use std::fs::File;
use std::io;
use std::os::windows::io::{AsHandle, AsRawHandle, FromRawHandle, OwnedHandle};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::ptr;
use std::time::Duration;

use windows_sys::Win32::Foundation::WAIT_FAILED;
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectBasicAccountingInformation,
    JobObjectExtendedLimitInformation, QueryInformationJobObject, SetInformationJobObject,
    TerminateJobObject,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    GetCurrentProcess, INFINITE, TerminateProcess, WaitForSingleObject,
};

use super::Usage;
use crate::machine::Resource;
use crate::protocol::{Containment, Ending, Limits, Measured};

// Windows has nothing like `ulimit`.
pub const LARGEST_FILE: u64 = u64::MAX;

pub fn hard_limit(_resource: Resource) -> Option<u64> {
    None
}

pub fn raise_soft_limits() {}

pub fn survive_large_files() {}

/// With no limit on it, none is counted.
pub fn own_cpu() -> Duration {
    Duration::ZERO
}

/// No room is set aside here.
pub fn reserve(_file: &File, _bytes: u64) {}

pub fn own_executable() -> io::Result<PathBuf> {
    std::env::current_exe()
}

/// A supervisor stays on the console, because that is how Ctrl-C reaches it.
pub fn apart_from_terminal(command: &mut Command) -> &mut Command {
    command
}

/// Its job ends what it runs.
pub fn stop(supervisor: &mut Child) {
    let _ = supervisor.kill();
}

/// A process keeps its parent's number here. A supervisor learns that banrye has gone when its pipe closes.
pub fn parent() -> u32 {
    0
}

/// Standard output without its line buffer, which would split a message at each byte 10.
pub fn unbuffered_stdout() -> io::Result<File> {
    Ok(io::stdout().as_handle().try_clone_to_owned()?.into())
}

fn succeeded(result: i32) -> io::Result<()> {
    if result == 0 {
        Err(io::Error::last_os_error())
    } else {
        Ok(())
    }
}

/// A job whose processes end when its last handle closes, and show no dialog when they crash.
fn job() -> io::Result<OwnedHandle> {
    // SAFETY: null asks for the default security, and for no name.
    let handle = unsafe { CreateJobObjectW(ptr::null(), ptr::null()) };
    succeeded((!handle.is_null()).into())?;
    // SAFETY: the handle is open, and nothing else owns it.
    let job = unsafe { OwnedHandle::from_raw_handle(handle) };
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    // SAFETY: the class names the struct that the pointer and the size are of.
    succeeded(unsafe {
        SetInformationJobObject(
            handle,
            JobObjectExtendedLimitInformation,
            (&raw const limits).cast(),
            size_of_val(&limits) as u32,
        )
    })?;
    Ok(job)
}

/// Puts this process in a job, so that all that it starts ends with it, however it ends.
pub fn confine(_folder: &Path) -> io::Result<Containment> {
    let job = job()?;
    // SAFETY: both handles are open, and the error mode is plain flags, which children inherit.
    let is_assigned = unsafe {
        SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
        AssignProcessToJobObject(job.as_raw_handle(), GetCurrentProcess()) != 0
    };
    // Closing it would end this process too.
    std::mem::forget(job);
    Ok(Containment {
        detached: is_assigned,
        ..Containment::default()
    })
}

/// The child joins its own job a moment after it starts. What it began in that moment is still in ours.
pub fn spawn(command: &mut Command, _limits: &Limits, _exact: bool) -> io::Result<(Child, Group)> {
    let (job, child) = (job()?, command.spawn()?);
    // SAFETY: both handles are open. It fails for a process that has ended already, which needs no job.
    unsafe { AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle()) };
    let first = child.as_handle().try_clone_to_owned()?;
    Ok((child, Group { job, first }))
}

pub fn wait(child: &Child) -> io::Result<()> {
    // SAFETY: the handle is open.
    succeeded(
        (unsafe { WaitForSingleObject(child.as_raw_handle(), INFINITE) } != WAIT_FAILED).into(),
    )
}

pub struct Group {
    job: OwnedHandle,
    first: OwnedHandle,
}

impl Group {
    fn account(&self) -> JOBOBJECT_BASIC_ACCOUNTING_INFORMATION {
        let mut account = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        let (class, size) = (
            JobObjectBasicAccountingInformation,
            size_of_val(&account) as u32,
        );
        // SAFETY: the class names the struct that the pointer and the size are of. A failure leaves it zero.
        unsafe {
            QueryInformationJobObject(
                self.job.as_raw_handle(),
                class,
                (&raw mut account).cast(),
                size,
                ptr::null_mut(),
            )
        };
        account
    }

    /// The time of all its processes, and the peak working set of the first. The job's own figure for memory
    /// is what was committed, which would count a large array that is never touched.
    pub fn usage(&self, _of_all: bool) -> Usage {
        let (account, mut memory) = (self.account(), PROCESS_MEMORY_COUNTERS::default());
        let size = size_of_val(&memory) as u32;
        // SAFETY: the handle is open, and the size is the struct's. A failure leaves it zero.
        unsafe { K32GetProcessMemoryInfo(self.first.as_raw_handle(), &mut memory, size) };
        let hundreds_of_nanoseconds = (account.TotalUserTime + account.TotalKernelTime) as u64;
        Usage {
            cpu: Duration::from_nanos(100 * hundreds_of_nanoseconds),
            memory: memory.PeakWorkingSetSize as u64,
        }
    }

    pub fn kill(&self) {
        // SAFETY: both handles are open. The first process may be in no job.
        unsafe {
            TerminateJobObject(self.job.as_raw_handle(), 1);
            TerminateProcess(self.first.as_raw_handle(), 1);
        }
    }

    /// Kills every process that is left, and waits a second at most until they are gone.
    pub fn end_all(&self) {
        self.kill();
        for _ in (0..1000).take_while(|_| self.account().ActiveProcesses > 0) {
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    pub fn finish(self, mut child: Child) -> io::Result<Measured> {
        self.end_all();
        let (status, Usage { cpu, memory }) = (child.wait()?, self.usage(true));
        Ok(Measured {
            ending: Ending::Exited(status.code().unwrap_or(-1)),
            cpu,
            memory,
        })
    }
}
