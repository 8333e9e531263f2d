//! A compiler or an interpreter of this machine.

mod probe;
mod search;

use std::ffi::OsString;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

pub(crate) use self::probe::{Probe, Silence};
pub(crate) use self::search::search;

/// A tool that was found, and answers.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Toolchain {
    /// The program itself, not a version manager's shim, which can cost more than the program.
    pub path: PathBuf,
    /// What it says of its version.
    pub version: String,
}

impl Toolchain {
    /// An interpreter that these arguments make print its own path, and then its version.
    pub(crate) fn as_it_reports(probe: Probe, arguments: &[&str]) -> Result<Self, Silence> {
        match probe.ask(arguments)?.as_slice() {
            [path, version, ..] => Ok(Self {
                path: path.into(),
                version: version.clone(),
            }),
            _ => Err(Silence::Failed),
        }
    }

    /// What tells builds by this tool from those by another.
    pub(crate) fn identity(&self) -> String {
        format!("{} {}", self.path.display(), self.version)
    }

    pub(crate) fn command(&self, arguments: &[&str]) -> Vec<OsString> {
        [self.path.clone().into()]
            .into_iter()
            .chain(arguments.iter().map(Into::into))
            .collect()
    }
}

/// A program's file name on this system.
pub(crate) fn executable(name: &str) -> String {
    format!("{name}{}", std::env::consts::EXE_SUFFIX)
}
