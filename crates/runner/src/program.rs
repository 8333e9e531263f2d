//! A source that has been built.

use std::path::{Path, PathBuf};
use std::time::Duration;

use banrye_syntax::is_device;
use banrye_text::signature::Signature;

use crate::cache::Entry;
use crate::error::RunError;
use crate::judge::Allowance;
use crate::language::{Language, Memory};
use crate::protocol::{Command, Ending, Limits};
use crate::remark::Remark;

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

    /// Whether it may use files in place of its streams.
    pub fn names_files(&self) -> bool {
        !self.input_files.is_empty() || !self.output_files.is_empty()
    }

    pub(crate) fn has_one_thread(&self) -> bool {
        self.language
            .is_some_and(|it| it.support().has_one_thread())
    }

    /// A run's standard error, as it is shown.
    pub(crate) fn readable(&self, errors: &[u8]) -> String {
        let errors = reworded(errors, self.alias.as_ref());
        match self.language {
            Some(language) => language.support().shortened(errors),
            None => errors,
        }
    }

    /// How a run ended, in the light of what its runtime wrote to standard error.
    pub(crate) fn real_ending(&self, ending: Ending, errors: &str) -> Result<Ending, RunError> {
        let (Some(language), Ending::Exited(1..) | Ending::Signalled(_)) = (self.language, ending)
        else {
            return Ok(ending);
        };
        if let Some(name) = language.support().missing_package(errors) {
            Err(RunError::MissingPackage(name.into()))
        } else if language.support().ran_out_of_memory(errors) {
            Ok(Ending::OutOfMemory)
        } else {
            Ok(ending)
        }
    }

    /// What its harness has left word of in the scratch folder.
    pub(crate) fn remarks_of_run(&self, scratch: &Path) -> Vec<Remark> {
        self.language
            .map_or(Vec::new(), |language| language.support().remarks(scratch))
    }
}

impl Profile {
    /// The limits of one run.
    pub fn limits(&self, cpu: Duration, output: u64) -> Limits {
        let megabytes = self.allowed.megabytes;
        let Memory { resident, stack } = match self.language {
            Some(language) => language.support().memory(megabytes),
            None => Memory::all_of(megabytes),
        };
        let wall = cpu
            + cpu
                .min(Duration::from_secs(2))
                .max(Duration::from_millis(500));
        Limits {
            cpu,
            wall,
            memory: resident << 20,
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
    // A JVM's stack trace gives the bare file name in brackets, with or without a line.
    text.replace(&*copy.to_string_lossy(), name)
        .replace(&format!("({file}:"), &format!("({name}:"))
        .replace(&format!("({file})"), &format!("({name})"))
}
