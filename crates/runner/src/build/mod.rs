//! Turns a source into a program, through the cache.

mod command;
mod java;
mod job;
mod native;
mod script;

use std::io;
use std::path::PathBuf;
use std::sync::OnceLock;

use banrye_text::signature::Signature;

use self::job::Job;
use crate::cache::Cache;
use crate::cancel::{Cancel, Cancelled};
use crate::error::RunError;
use crate::judge::{Allowance, Judge};
use crate::language::Language;
use crate::machine::Machine;
use crate::program::Program;
use crate::scan::{Leftovers, Scan};
use crate::source::Source;
use crate::toolchain::{Tool, Toolchain};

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
    /// The problem's limits, before the language's allowance.
    pub limits: Allowance,
    /// The judge whose habits hold, if one was named.
    pub judge: Option<Judge>,
    /// The folder that holds `testlib.h`.
    pub testlib: Option<PathBuf>,
}

/// Why there is no program.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum BuildError {
    #[error("the compiler refused it:\n{0}")]
    Refused(String),
    #[error("the compiler did not finish")]
    Unfinished,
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
    Run(#[from] RunError),
}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> Self {
        Self::Run(error.into())
    }
}

impl From<Cancelled> for BuildError {
    fn from(cancelled: Cancelled) -> Self {
        Self::Run(cancelled.into())
    }
}

/// Builds programs. Several threads may use one.
#[derive(Default)]
pub struct Builder {
    /// Opened by the first build, so that work which builds nothing creates no folder.
    cache: OnceLock<Cache>,
    toolchains: [OnceLock<Option<Toolchain>>; Language::ALL.len()],
}

impl Builder {
    /// Its cache.
    pub fn cache(&self) -> io::Result<&Cache> {
        match self.cache.get() {
            Some(cache) => Ok(cache),
            None => Cache::open().map(|opened| self.cache.get_or_init(|| opened)),
        }
    }

    /// A tool of this machine, which is looked for once.
    pub fn toolchain(&self, tool: Tool) -> Option<&Toolchain> {
        self.toolchains[tool as usize]
            .get_or_init(|| tool.find())
            .as_ref()
    }

    /// Builds a source.
    pub fn build(
        &self,
        given: &Source,
        recipe: &Recipe,
        cancel: &Cancel,
    ) -> Result<Program, BuildError> {
        let language = match Language::of(&given.name).ok_or(BuildError::UnknownLanguage)? {
            Language::Python if recipe.pypy => Language::PyPy,
            language => language,
        };
        let (tool, mut source) = (Tool::of(language), Scan::new(&given.text, language));
        let toolchain = self.toolchain(tool).ok_or_else(|| absence(tool))?;
        if let Some(Signature { name, .. }) = &recipe.function {
            match language {
                Language::C | Language::Rust => return Err(BuildError::NoHarness(language)),
                _ if !source.names(name) => return Err(BuildError::NoFunction(name.clone())),
                Language::Python | Language::PyPy | Language::JavaScript => {
                    source.drop_trial_calls(name)
                }
                Language::Cpp | Language::Java => {}
            }
        }
        let leftovers = if recipe.purpose == Purpose::Tool {
            Leftovers::default()
        } else {
            source.take_leftovers(std::env::consts::OS)
        };
        let mut allowed = recipe
            .judge
            .unwrap_or_default()
            .allowance(language, recipe.limits);
        if recipe.purpose == Purpose::Sanitized {
            allowed.megabytes = 3 * recipe.limits.megabytes + 256;
        }
        let job = Job {
            cache: self.cache()?,
            toolchain,
            recipe,
            language,
            path: &given.name,
            folder: given.folder.as_deref(),
            cancel,
            source,
            megabytes: allowed.megabytes,
        };
        let program = match language {
            Language::C | Language::Cpp => native::c::build(&job),
            Language::Rust => native::rust::build(&job),
            Language::Java => java::build(job),
            Language::Python | Language::PyPy => script::python(job),
            Language::JavaScript => script::javascript(&job),
        }?;
        Ok(Program {
            language: Some(language),
            allowed,
            host: program.host.filter(|_| leftovers.is_empty()),
            input_files: leftovers.inputs,
            output_files: leftovers.outputs,
            ..program
        })
    }
}

/// Why a tool gave no answer: it is not installed, or a limit of the machine kept it from starting.
fn absence(tool: Tool) -> BuildError {
    let is_installed = tool
        .commands()
        .iter()
        .any(|name| which::which(name).is_ok());
    match Machine::this().blame_silence() {
        Some(limit) if is_installed => BuildError::Run(limit.into()),
        _ => BuildError::Missing(tool),
    }
}
