//! Turns a source into a program, through the cache.

mod command;
mod job;

use std::io;
use std::path::PathBuf;
use std::sync::OnceLock;

use banrye_syntax::{Leftovers, Syntax, is_device};
use banrye_text::signature::Signature;

pub(crate) use self::job::{Files, Job, UTF8_LOCALE};
use crate::cache::Cache;
use crate::cancel::{Cancel, Cancelled};
use crate::error::RunError;
use crate::judge::{Allowance, Judge};
use crate::language::Language;
use crate::machine::Machine;
use crate::program::Program;
use crate::source::Source;
use crate::toolchain::{self, Silence, Toolchain};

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
    /// To run as any of many variants, each of which is named by a [file](crate::VARIANT_FILE).
    Variants,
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
    #[error("{} is not installed", .0.command())]
    Missing(Language),
    #[error("{} did not answer when it was asked for its version", .0.display())]
    Unresponsive(PathBuf),
    #[error("it needs the package {0}, which is not installed")]
    MissingPackage(String),
    #[error("there is no harness for a function in {}", .0.name())]
    NoHarness(Language),
    #[error("its function cannot be called in C without this prototype, if any would do: {0:?}")]
    Prototype(Option<String>),
    #[error("the compiler does not know the standard {0}")]
    UnknownStandard(String),
    #[error("the compiler lacks what the judge's has: {0}")]
    Shortfall(String),
    #[error("it includes testlib.h, which was not found")]
    NoTestlib,
    #[error("the command {0} was not found")]
    NoCommand(String),
    #[error(transparent)]
    Run(#[from] RunError),
}

impl BuildError {
    /// A refusal is no verdict if `missing` finds in its messages a package that is not installed.
    pub(crate) fn or_missing_package(self, missing: impl Fn(&str) -> Option<String>) -> Self {
        match &self {
            Self::Refused(messages) => missing(messages).map_or(self, Self::MissingPackage),
            _ => self,
        }
    }

    /// A harness that does not build is no fault of the source.
    pub(crate) fn in_own_code(self) -> Self {
        match self {
            Self::Run(_) => self,
            _ => io::Error::other(self.to_string()).into(),
        }
    }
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
    toolchains: [OnceLock<Result<Toolchain, Silence>>; Language::ALL.len()],
}

impl Builder {
    /// Its cache.
    pub fn cache(&self) -> io::Result<&Cache> {
        match self.cache.get() {
            Some(cache) => Ok(cache),
            None => Cache::open().map(|opened| self.cache.get_or_init(|| opened)),
        }
    }

    /// The toolchain of a language, which is looked for once.
    pub fn toolchain(&self, language: Language, cancel: &Cancel) -> Result<&Toolchain, BuildError> {
        let known = &self.toolchains[language as usize];
        // The search is outside the lock, where waiting for another thread could outlast a cancel.
        let answer = match known.get() {
            Some(answer) => answer,
            None => {
                let answer = toolchain::search(language, self.cache().ok(), cancel);
                cancel.check()?;
                known.get_or_init(|| answer)
            }
        };
        answer.as_ref().map_err(|silence| match silence {
            Silence::TimedOut(path) => BuildError::Unresponsive(path.clone()),
            Silence::Failed | Silence::Cancelled => absence(language),
        })
    }

    /// Builds a source.
    pub fn build(
        &self,
        source: &Source,
        recipe: &Recipe,
        cancel: &Cancel,
    ) -> Result<Program, BuildError> {
        let language = match Language::of(&source.name).ok_or(BuildError::UnknownLanguage)? {
            Language::Python if recipe.pypy => Language::PyPy,
            language => language,
        };
        let toolchain = self.toolchain(language, cancel)?;
        if recipe.function.is_some() && !language.has_harness() {
            return Err(BuildError::NoHarness(language));
        }
        let syntax = without_trial_calls(source, language, recipe, cancel)?;
        let leftovers = match recipe.purpose {
            Purpose::Tool => Leftovers::default(),
            Purpose::Judged | Purpose::Sanitized | Purpose::Variants => {
                syntax.leftovers(std::env::consts::OS)
            }
        };
        let allowed = recipe.allowance(language);
        let job = Job {
            builder: self,
            cache: self.cache()?,
            toolchain,
            cancel,
            recipe,
            language,
            source,
            syntax: &syntax,
            edits: &leftovers.edits,
            megabytes: allowed.megabytes,
        };
        let program = match language.support().build(&job) {
            // The compiler's verdict is on the source as it was written.
            Err(BuildError::Refused(_)) if !job.edits.is_empty() => {
                language.support().build(&Job { edits: &[], ..job })
            }
            built => built,
        }?;
        let mut files = leftovers.inputs.iter().chain(&leftovers.outputs);
        // A host is given no files.
        let needs_files = files.any(|name| is_device(name));
        Ok(Program {
            language: Some(language),
            allowed,
            host: program.host.filter(|_| !needs_files),
            input_files: leftovers.inputs,
            output_files: leftovers.outputs,
            ..program
        })
    }
}

impl Recipe {
    fn allowance(&self, language: Language) -> Allowance {
        let mut allowed = self
            .judge
            .unwrap_or_default()
            .allowance(language, self.limits);
        if self.purpose == Purpose::Sanitized {
            allowed.megabytes = 3 * self.limits.megabytes + 256;
        }
        allowed
    }
}

/// Why a toolchain gave no answer: it is not installed, or a limit of the machine kept it from
/// starting.
fn absence(language: Language) -> BuildError {
    let mut commands = language.facts().commands.iter();
    let is_installed = commands.any(|name| which::which(name).is_ok());
    match Machine::this().blame_silence() {
        Some(limit) if is_installed => BuildError::Run(limit.into()),
        _ => BuildError::Missing(language),
    }
}

/// Parses a source, less the statements that only try its function out.
fn without_trial_calls(
    source: &Source,
    language: Language,
    recipe: &Recipe,
    cancel: &Cancel,
) -> Result<Syntax, Cancelled> {
    let mut syntax = job::parse(&source.text, language, cancel);
    let function = recipe.function.as_ref();
    let edits = function.map_or(Vec::new(), |it| syntax.drop_trial_calls(&it.name));
    if !edits.is_empty() {
        syntax = job::parse(&syntax.edited(edits), language, cancel);
    }
    cancel.check().map(|()| syntax)
}
