//! One build in progress, and how it calls a compiler. Compilers are contained as programs are.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use banrye_syntax::{Edit, Syntax};
use regex_lite::Regex;

use super::{BuildError, Builder, Purpose, Recipe};
use crate::cache::{Cache, Entry};
use crate::cancel::Cancel;
use crate::form::Conventions;
use crate::judge::Habits;
use crate::language::Language;
use crate::machine::MachineLimit;
use crate::program::reworded;
use crate::protocol::{Command, Ending, Limits, Measured};
use crate::sandbox::Sandbox;
use crate::source::Source;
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
/// A compiler that waits for a pipe which the source includes takes less CPU time than this.
const SOME_WORK: Duration = Duration::from_secs(2);
/// How much of the start of a compiler's messages is kept.
const MESSAGES_KEPT: u64 = 16 << 10;
/// And of those on many variants, each of which may have an error.
const MESSAGES_ON_VARIANTS: u64 = 2 << 20;

/// Names and texts. The first stands for the user's source.
pub type Files<'a> = &'a [(&'a str, &'a str)];

pub struct Job<'a> {
    pub builder: &'a Builder,
    pub cache: &'a Cache,
    pub toolchain: &'a Toolchain,
    pub cancel: &'a Cancel,
    pub recipe: &'a Recipe,
    pub language: Language,
    /// As the user wrote it.
    pub source: &'a Source,
    /// The source without its trial calls.
    pub syntax: &'a Syntax,
    /// What leads its leftover files into the scratch folder.
    pub edits: &'a [Edit],
    /// What the program may use.
    pub megabytes: u64,
}

impl Job<'_> {
    /// The user's own name for the source.
    pub fn name(&self) -> String {
        self.source.name.display().to_string()
    }

    pub fn has_variants(&self) -> bool {
        self.recipe.purpose == Purpose::Variants
    }

    pub fn habits(&self) -> &'static Habits {
        self.recipe.judge.unwrap_or_default().habits()
    }

    /// What the judge expects of the function, if there is one to call.
    pub fn conventions(&self) -> Option<Conventions> {
        let function = self.recipe.function.as_ref()?;
        Some(Conventions::new(self.recipe.judge, self.language, function))
    }

    /// The text to build, with a language's own edits of `syntax`.
    pub fn text(&self, edits: impl IntoIterator<Item = Edit>) -> String {
        self.syntax.edited(self.edits.iter().cloned().chain(edits))
    }

    /// Parses another text in the same language.
    pub fn parse(&self, text: &str) -> Syntax {
        parse(text, self.language, self.cancel)
    }

    /// Fails if there is a function to call, and it is certain that neither the source nor any
    /// file that it draws on has that name.
    pub fn require_function<'s>(
        &self,
        others: impl IntoIterator<Item = &'s Syntax>,
    ) -> Result<(), BuildError> {
        let Some(function) = &self.recipe.function else {
            return Ok(());
        };
        let may_have = |it: &Syntax| !it.is_understood() || it.may_mention(&function.name);
        match may_have(self.syntax) || others.into_iter().any(may_have) {
            true => Ok(()),
            false => Err(BuildError::NoFunction(function.name.clone())),
        }
    }

    /// What the toolchain makes of `files` with these arguments, from the cache if it has been made
    /// before.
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

    /// Writes `files` into a scratch folder, runs a compiler there, and moves all that is then
    /// there into `folder`.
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
        let command = Command::new(words).with(UTF8_LOCALE);
        let measured = sandbox.run(command, COMPILER_LIMITS, false)?;
        match measured.ending {
            Ending::Exited(0) => {}
            Ending::Exited(_) => {
                return Err(BuildError::Refused(
                    self.messages(&mut sandbox, files[0].0)?,
                ));
            }
            _ => return Err(unfinished(measured)),
        }
        Ok(move_contents(&sandbox.scratch(), folder)?)
    }

    /// What the compiler said, with the user's name for the file `copy`.
    fn messages(&self, sandbox: &mut Sandbox, copy: &str) -> Result<String, BuildError> {
        let kept = match self.has_variants() {
            true => MESSAGES_ON_VARIANTS,
            false => MESSAGES_KEPT,
        };
        let messages = [sandbox.output(kept)?, sandbox.first_errors(kept)?].concat();
        let messages = reworded(
            &messages,
            Some(&(sandbox.scratch().join(copy), self.name())),
        );
        let bare_name = format!(r#"(?m)(^|File "|--> ){}"#, regex_lite::escape(copy));
        let bare_name = Regex::new(&bare_name).expect("the pattern is valid");
        let rename = |found: &regex_lite::Captures| format!("{}{}", &found[1], self.name());
        Ok(bare_name.replace_all(&messages, rename).into_owned())
    }
}

/// A compiler never rests between its steps. So one that has worked, and ran out of time only on the
/// clock, was kept from the processors.
fn unfinished(measured: Measured) -> BuildError {
    match measured.ending {
        Ending::Stalled if measured.cpu >= SOME_WORK => BuildError::Run(MachineLimit::Busy.into()),
        _ => BuildError::Unfinished,
    }
}

/// Parses a text, and gives up on a cancel.
pub fn parse(text: &str, language: Language, cancel: &Cancel) -> Syntax {
    Syntax::parse_until(text, language.facts().grammar, &|| cancel.check().is_err())
}

/// The two folders may be on different file systems.
fn move_contents(from: &Path, to: &Path) -> io::Result<()> {
    for entry in from.read_dir()? {
        let entry = entry?;
        let target = to.join(entry.file_name());
        if entry.file_type()?.is_dir() {
            fs::create_dir_all(&target)?;
            move_contents(&entry.path(), &target)?;
        } else if entry.path().is_file() && fs::rename(entry.path(), &target).is_err() {
            fs::copy(entry.path(), target)?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_compiler_that_was_starved_is_the_fault_of_the_machine() {
        for (ending, seconds, is_machines) in [
            (Ending::Stalled, 9, true),
            (Ending::Stalled, 0, false),
            (Ending::OutOfTime, 61, false),
            (Ending::OutOfMemory, 9, false),
        ] {
            let error = unfinished(Measured {
                ending,
                cpu: Duration::from_secs(seconds),
                memory: 0,
            });
            assert_eq!(matches!(error, BuildError::Run(_)), is_machines, "{error}");
        }
    }
}
