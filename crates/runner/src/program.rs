//! A source that has been built.

use std::path::PathBuf;
use std::time::Duration;

use banrye_text::signature::Signature;

use crate::cache::Entry;
use crate::judge::Allowance;
use crate::language::Language;
use crate::protocol::{Command, Limits};
use crate::remark::Remark;
use crate::scan::is_device;

/// A program that is ready to run.
#[derive(Default)]
pub struct Program {
    /// None for a command that the user gave.
    pub(crate) language: Option<Language>,
    /// What the real judge would take otherwise.
    pub(crate) remarks: Vec<Remark>,
    /// Files that it may open in place of standard input.
    pub(crate) input_files: Vec<String>,
    /// Files that it may write in place of standard output.
    pub(crate) output_files: Vec<String>,
    pub(crate) command: Command,
    /// The command of a warm host, if one can run it as a fresh process would.
    pub(crate) host: Option<Command>,
    /// Set where its harness takes a function's arguments as tokens, not as JSON.
    pub(crate) tokens: Option<Signature>,
    /// What it may use, with its language's allowance.
    pub(crate) allowed: Allowance,
    /// The path under which messages speak of the source, and the user's own name for it.
    pub(crate) alias: Option<(PathBuf, String)>,
    /// Keeps its files in the cache.
    pub(crate) _entries: Vec<Entry>,
}

/// What there is to know of a program without running it.
#[derive(Clone, Debug, Default)]
pub struct Profile {
    /// None for a command that the user gave.
    pub language: Option<Language>,
    /// What it may use, with its language's allowance.
    pub allowed: Allowance,
    /// What the real judge would take otherwise.
    pub remarks: Vec<Remark>,
    /// The files that it may use, and that the judge would not give it.
    pub leftover_files: Vec<String>,
    /// Whether a warm host can run it.
    pub can_run_warm: bool,
}

impl Program {
    /// What there is to know of it.
    pub fn profile(&self) -> Profile {
        let files = self.input_files.iter().chain(&self.output_files);
        Profile {
            language: self.language,
            allowed: self.allowed,
            remarks: self.remarks.clone(),
            leftover_files: files.filter(|name| !is_device(name)).cloned().collect(),
            can_run_warm: self.host.is_some(),
        }
    }
}

impl Profile {
    /// The limits of one run. Java and Node are held to their heap, and their resident memory gets slack:
    /// a collector that is in no hurry is not the program's fault.
    pub fn limits(&self, cpu: Duration, output: u64) -> Limits {
        let megabytes = self.allowed.megabytes;
        let (memory, stack) = match self.language {
            Some(Language::Java) => (megabytes + 1024, 8),
            Some(Language::JavaScript) => (megabytes * 5 / 4 + 128, megabytes.max(128)),
            _ => (megabytes, megabytes),
        };
        let wall = cpu
            + cpu
                .min(Duration::from_secs(2))
                .max(Duration::from_millis(500));
        Limits {
            cpu,
            wall,
            memory: memory << 20,
            stack: stack << 20,
            output,
        }
    }
}

/// A tool's messages as text, with the user's name for their source in place of its copy's.
pub fn reworded(messages: &[u8], alias: Option<&(PathBuf, String)>) -> String {
    let text = String::from_utf8_lossy(messages).replace("\r\n", "\n");
    let Some((copy, name)) = alias else {
        return text;
    };
    let file = copy.file_name().unwrap_or_default().to_string_lossy();
    // A Java stack trace gives the bare file name in brackets.
    text.replace(&*copy.to_string_lossy(), name)
        .replace(&format!("({file}:"), &format!("({name}:"))
}
