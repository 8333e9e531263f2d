//! Linux: Landlock, the subreaper and `/proc`.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use landlock::{
    ABI, Access, AccessFs, AccessNet, LandlockStatus, RestrictionStatus, Ruleset, RulesetAttr,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};
use rustix::fs::FallocateFlags;
use rustix::process::{self, Pid};

use super::Usage;
use crate::protocol::Containment;

pub const MAXRSS_UNIT: u64 = 1024;

/// This still names the running executable after an upgrade has replaced its file.
pub fn own_executable() -> io::Result<PathBuf> {
    Some(PathBuf::from("/proc/self/exe"))
        .filter(|path| path.exists())
        .map_or_else(std::env::current_exe, Ok)
}

pub fn reserve(file: &fs::File, bytes: u64) {
    // Not every file system can.
    let _ = rustix::fs::fallocate(file, FallocateFlags::KEEP_SIZE, 0, bytes);
}

pub fn confine(folder: &Path) -> io::Result<Containment> {
    let detached = process::set_child_subreaper(Some(process::getpid())).is_ok();
    let abi = match landlock(folder).map(|status| status.landlock) {
        Ok(LandlockStatus::Available { effective_abi, .. }) => effective_abi,
        _ => ABI::Unsupported,
    };
    Ok(Containment {
        writes: abi >= ABI::V1,
        network: abi >= ABI::V4,
        detached,
    })
}

/// Each right that the running kernel does not know is left out.
fn landlock(folder: &Path) -> Result<RestrictionStatus, RulesetError> {
    let writes = AccessFs::from_write(ABI::V6);
    Ruleset::default()
        .handle_access(writes)?
        .handle_access(AccessNet::from_all(ABI::V6))?
        .scope(Scope::from_all(ABI::V6))?
        .create()?
        .add_rules(path_beneath_rules([folder, Path::new("/dev/null")], writes))?
        .restrict_self()
}

/// The fields of `/proc/PID/stat` from the fourth on, which is the parent. See proc_pid_stat(5).
fn stat(pid: Pid) -> Option<Vec<u64>> {
    let text = fs::read(format!("/proc/{}/stat", pid.as_raw_pid())).ok()?;
    let after_name = str::from_utf8(text.rsplit(|&byte| byte == b')').next()?).ok()?;
    Some(
        after_name
            .split_whitespace()
            .skip(1)
            .map(|field| field.parse().unwrap_or(0))
            .collect(),
    )
}

pub fn usage(pid: Pid) -> Option<Usage> {
    let fields = stat(pid)?;
    let ticks: u64 = fields.get(10..14)?.iter().sum();
    let cpu = Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second());
    Some(Usage {
        cpu,
        memory: fields.get(20)? * rustix::param::page_size() as u64,
    })
}

/// Every process under this one, whatever its group.
pub fn descendants(_group: Pid) -> Vec<Pid> {
    let mut children: HashMap<u64, Vec<Pid>> = HashMap::new();
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    for pid in entries.filter_map(|entry| Pid::from_raw(entry.file_name().to_str()?.parse().ok()?))
    {
        if let Some(&parent) = stat(pid).as_ref().and_then(|fields| fields.first()) {
            children.entry(parent).or_default().push(pid);
        }
    }
    let (mut found, mut parents) = (Vec::new(), vec![process::getpid()]);
    while let Some(parent) = parents.pop() {
        let next = children
            .remove(&(parent.as_raw_pid() as u64))
            .unwrap_or_default();
        found.extend(&next);
        parents.extend(next);
    }
    found
}
