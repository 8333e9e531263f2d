//! Turns a source into a program, through the cache. Compilers are contained as programs are.

mod command;
mod java;
mod native;
mod script;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;
use std::{fs, io};

use banrye_text::signature::Signature;

use crate::cache::Cache;
use crate::language::Language;
use crate::program::{self, Program};
use crate::protocol::{Command, Ending, Limits};
use crate::runner::{self, Runner};
use crate::source::{Source, pattern};
use crate::toolchain::{Tool, Toolchain};

const COMPILER_LIMITS: Limits = Limits {
    cpu: Duration::from_secs(60),
    wall: Duration::from_secs(65),
    memory: 3 << 30,
    stack: 64 << 20,
    output: 1 << 20,
};
const LARGEST_SOURCE: u64 = 16 << 20;
/// How much of the start of a compiler's messages is kept.
const MESSAGES_KEPT: u64 = 16 << 10;

/// What a build is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Purpose {
    /// As the judge builds it.
    #[default]
    Judged,
    /// A generator, a validator or a checker: built quickly, and left as it is written.
    Tool,
    /// C or C++ with sanitizers.
    Sanitized,
}

/// How to build a source.
#[derive(Clone, Debug, Default)]
pub struct Recipe {
    /// What it is for.
    pub purpose: Purpose,
    /// Whether Python runs on PyPy.
    pub pypy: bool,
    /// The standard of C or C++, such as `c++20`. One for the other language is ignored.
    pub standard: Option<String>,
    /// The function to call, for a problem that is not on standard input.
    pub function: Option<Signature>,
    /// The problem's memory limit, before the language's allowance.
    pub megabytes: u64,
    /// The folder that holds `testlib.h`.
    pub testlib: Option<PathBuf>,
}

/// Why there is no program.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum BuildError {
    #[error("the compiler refused it:\n{0}")]
    Refused(String),
    #[error("it has no function called {0}")]
    NoFunction(String),
    #[error("it cannot be read: {0}")]
    Unreadable(io::ErrorKind),
    #[error("its language is unknown")]
    UnknownLanguage,
    #[error("{} is not installed", .0.commands()[0])]
    Missing(Tool),
    #[error("there is no harness for a function in {}", .0.name())]
    NoHarness(Language),
    #[error("the compiler does not know the standard {0}")]
    UnknownStandard(String),
    #[error("it includes testlib.h, which was not found")]
    NoTestlib,
    #[error("the command {0} was not found")]
    NoCommand(String),
    #[error(transparent)]
    System(#[from] io::Error),
}

/// Builds programs. Several threads may use one.
#[derive(Default)]
pub struct Workshop {
    /// Opened by the first build, so that work which builds nothing creates no folder.
    cache: OnceLock<Cache>,
    toolchains: [OnceLock<Option<Toolchain>>; Language::ALL.len()],
}

/// One build in progress.
struct Job<'a> {
    cache: &'a Cache,
    toolchain: &'a Toolchain,
    recipe: &'a Recipe,
    language: Language,
    path: &'a Path,
    source: Source,
    megabytes: u64,
}

impl Workshop {
    /// Its cache.
    pub fn cache(&self) -> io::Result<&Cache> {
        match self.cache.get() {
            Some(cache) => Ok(cache),
            None => Cache::open().map(|opened| self.cache.get_or_init(|| opened)),
        }
    }

    /// A tool of this machine, which is looked for once.
    pub fn toolchain(&self, tool: Tool) -> Option<&Toolchain> {
        self.toolchains[tool as usize].get_or_init(|| tool.find()).as_ref()
    }

    /// Builds the source at `path`.
    pub fn build(&self, path: &Path, recipe: &Recipe) -> Result<Program, BuildError> {
        let length = path.metadata().map_err(|error| BuildError::Unreadable(error.kind()))?.len();
        let language = match Language::of(path).ok_or(BuildError::UnknownLanguage)? {
            Language::Python if recipe.pypy => Language::PyPy,
            language => language,
        };
        let read =
            if length > LARGEST_SOURCE { Err(io::ErrorKind::FileTooLarge.into()) } else { fs::read(path) };
        let mut source = Source::new(&read.map_err(|error| BuildError::Unreadable(error.kind()))?, language);
        let toolchain = self.toolchain(Tool::of(language)).ok_or(BuildError::Missing(Tool::of(language)))?;
        if let Some(function) = &recipe.function {
            if matches!(language, Language::C | Language::Rust) {
                return Err(BuildError::NoHarness(language));
            }
            if !source
                .code()
                .split(|c: char| !c.is_alphanumeric() && c != '_')
                .any(|word| word == function.name)
            {
                return Err(BuildError::NoFunction(function.name.clone()));
            }
            if matches!(language, Language::Python | Language::PyPy | Language::JavaScript) {
                source.drop_trial_calls(&function.name);
            }
        }
        let leftovers =
            if recipe.purpose == Purpose::Tool { Default::default() } else { source.take_leftovers() };
        let megabytes = match recipe.purpose {
            Purpose::Sanitized => 3 * recipe.megabytes + 256,
            _ => language.megabytes(recipe.megabytes),
        };
        let job = Job { cache: self.cache()?, toolchain, recipe, language, path, source, megabytes };
        let program = match language {
            Language::C | Language::Cpp => native::c_family(&job),
            Language::Rust => native::rust(&job),
            Language::Java => java::build(job),
            Language::Python | Language::PyPy => script::python(job),
            Language::JavaScript => script::javascript(&job),
        }?;
        let host = program.host.filter(|_| leftovers == Default::default());
        Ok(Program {
            language: Some(language),
            megabytes,
            host,
            input_files: leftovers.inputs,
            output_files: leftovers.outputs,
            ..program
        })
    }
}

impl Job<'_> {
    /// The user's own name for the source.
    fn name(&self) -> String {
        self.path.display().to_string()
    }

    fn mentions(&self, words: &str) -> bool {
        pattern(words).is_match(&self.source.code())
    }

    /// Writes `files` into a scratch folder, runs a compiler there, and moves all that is then there into
    /// `folder`. Messages speak of the first file under the user's name for it.
    fn compile(&self, files: &[(&str, &str)], words: Vec<OsString>, folder: &Path) -> Result<(), BuildError> {
        let mut runner = Runner::default();
        let cell = runner.cell()?;
        for (path, text) in files.iter().map(|(name, text)| (cell.scratch().join(name), text)) {
            path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, text))?;
        }
        let command = Command { words, environment: utf8_locale() };
        let ending = runner::execute(cell, command, COMPILER_LIMITS, false)?.ending;
        if ending != Ending::Exited(0) {
            let messages = [cell.output(MESSAGES_KEPT)?, cell.first_errors(MESSAGES_KEPT)?].concat();
            let own_copy = files.first().map(|(name, _)| (cell.scratch().join(name), self.name()));
            let messages = program::reworded(&messages, own_copy.as_ref());
            let at_line_start = files
                .first()
                .map(|(name, _)| pattern(&format!(r#"(?m)(^|File "|--> ){}"#, regex_lite::escape(name))));
            let rename = |found: &regex_lite::Captures| format!("{}{}", &found[1], self.name());
            let messages =
                at_line_start.map_or(messages.clone(), |it| it.replace_all(&messages, rename).into_owned());
            return Err(BuildError::Refused(match ending {
                Ending::Exited(_) => messages,
                other => format!("{messages}({other:?})"),
            }));
        }
        for entry in cell.scratch().read_dir()? {
            let (from, to) = entry.map(|entry| (entry.path(), folder.join(entry.file_name())))?;
            if from.is_file() && fs::rename(&from, &to).is_err() {
                fs::copy(from, to)?;
            }
        }
        Ok(())
    }
}

/// Without it, a JVM on Linux cannot name a file for a class with a Korean name.
fn utf8_locale() -> Vec<(String, OsString)> {
    if cfg!(target_os = "linux") { vec![("LC_ALL".into(), "C.UTF-8".into())] } else { Vec::new() }
}
