//! Builds and runs programs, each when the scheduler has cores for it.
//!
//! All that a check does outside its own process, and every look at the clock, goes through an
//! [`Executor`]. The real one starts processes. The tests of the policy use a scripted one.

mod context;
mod on_demand;
mod real;
mod scheduler;
#[cfg(test)]
pub(crate) mod scripted;

use std::path::{Path, PathBuf};
use std::time::Duration;

use banrye_runner::{
    BuildError, Call, Cancel, Language, Outcome, Profile, Recipe, RunError, Runner, Source,
};

pub use self::context::Worker;
pub(crate) use self::context::{Context, Machine, Mode, Program};
pub(crate) use self::on_demand::OnDemand;
pub(crate) use self::real::Processes;

/// What a program is made from.
#[derive(Clone, Debug)]
pub enum Code {
    /// A source on disk.
    File(PathBuf),
    /// A source that is at hand.
    Text(Source),
    /// A command line that runs in place of a build, with the source that `{}` stands for.
    Command(String, Option<PathBuf>),
}

impl Code {
    /// What messages call it.
    pub fn name(&self) -> &Path {
        match self {
            Self::File(path) | Self::Command(_, Some(path)) => path,
            Self::Text(source) => &source.name,
            Self::Command(line, None) => Path::new(line),
        }
    }

    /// Its source, if it has one that can be read.
    pub fn source(&self) -> Option<Source> {
        match self {
            Self::File(path) | Self::Command(_, Some(path)) => Source::read(path).ok(),
            Self::Text(source) => Some(source.clone()),
            Self::Command(_, None) => None,
        }
    }

    /// None for a command, and for a name that no language has.
    pub(crate) fn language(&self) -> Option<Language> {
        match self {
            Self::File(_) | Self::Text(_) => Language::of(self.name()),
            Self::Command(..) => None,
        }
    }
}

/// Makes programs, and tells the time.
pub(crate) trait Executor: Send + Sync {
    fn build(
        &self,
        code: &Code,
        recipe: &Recipe,
        cancel: &Cancel,
    ) -> Result<Box<dyn Executable>, BuildError>;

    /// The time since some fixed moment.
    fn now(&self) -> Duration;
}

/// A program that an executor has made.
pub(crate) trait Executable: Send + Sync {
    fn profile(&self) -> Profile;

    /// Runs it in a fresh process.
    fn run(&self, runner: &mut Runner, call: Call) -> Result<Outcome, RunError>;

    /// Runs it in a warm host, unless that cannot stand in for a fresh process on this input.
    fn run_warm(&self, runner: &mut Runner, call: Call) -> Result<Option<Outcome>, RunError>;
}
