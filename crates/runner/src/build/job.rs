//! One build in progress, and how it calls a compiler. Compilers are contained as programs are.

use std::ffi::OsString;
use std::fs;
use std::path::Path;
use std::time::Duration;

use super::{BuildError, Recipe};
use crate::cache::{Cache, Entry};
use crate::cancel::Cancel;
use crate::language::Language;
use crate::program::reworded;
use crate::protocol::{Command, Ending, Limits};
use crate::sandbox::Sandbox;
use crate::scan::{Scan, pattern};
use crate::toolchain::Toolchain;

/// Without it, a JVM on Linux cannot name a file for a class with a Korean name.
pub const UTF8_LOCALE: &[(&str, &str)] = if cfg!(target_os = "linux") {
    &[("LC_ALL", "C.UTF-8")]
} else {
    &[]
};

const COMPILER_LIMITS: Limits = Limits {
    cpu: Duration::from_secs(60),
    wall: Duration::from_secs(65),
    memory: 3 << 30,
    stack: 64 << 20,
    output: 1 << 20,
};
/// How much of the start of a compiler's messages is kept.
const MESSAGES_KEPT: u64 = 16 << 10;

/// Names and texts. The first stands for the user's source.
pub type Files<'a> = &'a [(&'a str, &'a str)];

pub struct Job<'a> {
    pub cache: &'a Cache,
    pub toolchain: &'a Toolchain,
    pub recipe: &'a Recipe,
    pub language: Language,
    pub path: &'a Path,
    pub folder: Option<&'a Path>,
    pub cancel: &'a Cancel,
    pub source: Scan,
    /// What the program may use.
    pub megabytes: u64,
}

impl Job<'_> {
    /// The user's own name for the source.
    pub fn name(&self) -> String {
        self.path.display().to_string()
    }

    /// Whether the source's code, without its comments and strings, matches a pattern.
    pub fn mentions(&self, words: &str) -> bool {
        pattern(words).is_match(&self.source.code())
    }

    /// What the toolchain makes of `files` with these arguments, from the cache if it has been made before.
    pub fn cached(&self, files: Files, arguments: &[&str]) -> Result<Entry, BuildError> {
        let identity = self.toolchain.identity();
        let texts = files.iter().flat_map(|&(name, text)| [name, text]);
        let key: Vec<&str> = [identity.as_str()]
            .into_iter()
            .chain(arguments.iter().copied())
            .chain(texts)
            .collect();
        self.cache.entry(&key, self.cancel, |folder| {
            self.compile(files, self.toolchain.command(arguments), folder)
        })
    }

    /// Writes `files` into a scratch folder, runs a compiler there, and moves all that is then there into
    /// `folder`.
    pub fn compile(
        &self,
        files: Files,
        words: Vec<OsString>,
        folder: &Path,
    ) -> Result<(), BuildError> {
        let mut sandbox = Sandbox::open(self.cancel)?;
        for (path, text) in files
            .iter()
            .map(|(name, text)| (sandbox.scratch().join(name), text))
        {
            path.parent()
                .map_or(Ok(()), fs::create_dir_all)
                .and_then(|()| fs::write(&path, text))?;
        }
        match sandbox
            .run(
                Command::new(words).with(UTF8_LOCALE),
                COMPILER_LIMITS,
                false,
            )?
            .ending
        {
            Ending::Exited(0) => {}
            Ending::Exited(_) => {
                return Err(BuildError::Refused(
                    self.messages(&mut sandbox, files[0].0)?,
                ));
            }
            _ => return Err(BuildError::Unfinished),
        }
        for entry in sandbox.scratch().read_dir()? {
            let (from, to) = entry.map(|entry| (entry.path(), folder.join(entry.file_name())))?;
            if from.is_file() && fs::rename(&from, &to).is_err() {
                fs::copy(from, to)?;
            }
        }
        Ok(())
    }

    /// What the compiler said, with the user's name for the file `copy`.
    fn messages(&self, sandbox: &mut Sandbox, copy: &str) -> Result<String, BuildError> {
        let messages = [
            sandbox.output(MESSAGES_KEPT)?,
            sandbox.first_errors(MESSAGES_KEPT)?,
        ]
        .concat();
        let messages = reworded(
            &messages,
            Some(&(sandbox.scratch().join(copy), self.name())),
        );
        let bare_name = pattern(&format!(
            r#"(?m)(^|File "|--> ){}"#,
            regex_lite::escape(copy)
        ));
        let rename = |found: &regex_lite::Captures| format!("{}{}", &found[1], self.name());
        Ok(bare_name.replace_all(&messages, rename).into_owned())
    }
}
