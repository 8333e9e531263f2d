//! A compiler or an interpreter of this machine.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// A tool that was found, and answers.
#[derive(Clone, Debug)]
pub struct Toolchain {
    /// The program itself, not a version manager's shim, which can cost more than the program.
    pub path: PathBuf,
    /// What it says of its version.
    pub version: String,
}

impl Toolchain {
    /// An interpreter that these arguments make print its own path, and then its version.
    pub(crate) fn as_it_reports(found: &Path, arguments: &[&str]) -> Option<Self> {
        let mut lines = ask(found, arguments)?.into_iter();
        Some(Self {
            path: lines.next()?.into(),
            version: lines.next()?,
        })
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

/// The lines that a tool prints on both of its streams, if it succeeds.
pub(crate) fn ask(tool: &Path, arguments: &[&str]) -> Option<Vec<String>> {
    let output = Command::new(tool)
        .args(arguments)
        .env("PYTHONUTF8", "1")
        .stdin(Stdio::null())
        .output()
        .ok()?;
    let bytes = [output.stdout, output.stderr].concat();
    let text = String::from_utf8_lossy(&bytes);
    let lines = text.lines().map(str::to_owned);
    output.status.success().then(|| lines.collect())
}

/// A program's file name on this system.
pub(crate) fn executable(name: &str) -> String {
    format!("{name}{}", std::env::consts::EXE_SUFFIX)
}
