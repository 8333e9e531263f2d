//! macOS: a process group, measured through libproc. It has no subreaper, and confines nothing.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rustix::process::Pid;

use super::Usage;
use crate::protocol::Containment;

pub const MAXRSS_UNIT: u64 = 1;

pub fn own_executable() -> io::Result<PathBuf> {
    std::env::current_exe()
}

/// No room is set aside here.
pub fn reserve(_file: &File, _bytes: u64) {}

pub fn confine(_folder: &Path) -> io::Result<Containment> {
    Ok(Containment::default())
}

pub fn usage(pid: Pid) -> Option<Usage> {
    // SAFETY: the struct is plain numbers, for which zero is valid.
    let mut info: libc::rusage_info_v2 = unsafe { std::mem::zeroed() };
    // SAFETY: the flavour names the struct that the pointer is to.
    let result = unsafe {
        libc::proc_pid_rusage(
            pid.as_raw_pid(),
            libc::RUSAGE_INFO_V2,
            (&raw mut info).cast(),
        )
    };
    let ticks = info.ri_user_time
        + info.ri_system_time
        + info.ri_child_user_time
        + info.ri_child_system_time;
    // The footprint counts pages that have been compressed, which the resident size does not.
    (result == 0).then(|| Usage {
        cpu: duration(ticks),
        memory: info.ri_phys_footprint,
    })
}

/// These times are in Mach ticks, which are nanoseconds on Intel only.
fn duration(ticks: u64) -> Duration {
    let mut base = mach2::mach_time::mach_timebase_info { numer: 1, denom: 1 };
    // SAFETY: the pointer is to a live struct of the right type.
    unsafe { mach2::mach_time::mach_timebase_info(&mut base) };
    Duration::from_nanos(ticks.saturating_mul(base.numer.into()) / u64::from(base.denom.max(1)))
}

/// The processes of a group.
pub fn descendants(group: Pid) -> Vec<Pid> {
    let mut pids: [libc::pid_t; 1024] = [0; 1024];
    // SAFETY: the size is the buffer's, in bytes. What is not written stays 0, which is no process.
    unsafe {
        libc::proc_listpgrppids(
            group.as_raw_pid(),
            pids.as_mut_ptr().cast(),
            size_of_val(&pids) as libc::c_int,
        )
    };
    pids.into_iter().filter_map(Pid::from_raw).collect()
}
