//! The engine: a request goes in, and events and a report come out.
//!
//! ```no_run
//! use banrye_judge::engine::{Engine, Request, Settings};
//! use banrye_judge::execute::Code;
//! use banrye_judge::problem::Problem;
//! use banrye_runner::{Cancel, Source};
//!
//! banrye_runner::initialise();
//! let engine = Engine::default();
//! let cancel = Cancel::default();
//! let settings = Settings::default();
//! let problem = Problem::find("ring".as_ref())?;
//! let request = Request {
//!     problem: engine.prepare(problem, settings.roles(), &cancel)?,
//!     code: Code::Text(Source::from_text("mine.py", "print(1)")),
//!     settings,
//!     previous: Vec::new(),
//! };
//! let report = engine.check(request, &cancel, &|event| eprintln!("{event:?}"))?;
//! println!("{}", report.verdict.name());
//! # Ok::<(), banrye_judge::error::CheckError>(())
//! ```

mod check;
mod editor_tests;
mod evidence;
mod hunt;
mod kinship;
mod leftovers;
mod once;
mod open_corners;
mod poll;
mod recheck;
mod request;
mod slowness;
mod stages;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use banrye_runner::Cancel;

pub use self::evidence::ENOUGH;
pub(crate) use self::hunt::Found;
pub(crate) use self::recheck::{Recheck, recheck};
pub use self::request::{Event, Listener, Request, Settings, Wanted, fresh_seed};
use crate::cores;
use crate::error::{CheckError, Role};
use crate::execute::{Context, Executor, Machine, Processes, Worker};
use crate::prepared::PreparedProblem;
use crate::problem::Problem;
use crate::report::{Poll, Ran, Report};

/// Checks programs. Its clones are the same engine: all that runs on it shares the cores.
#[derive(Clone)]
pub struct Engine(Arc<Machine>);

impl Default for Engine {
    fn default() -> Self {
        Self::on(Arc::new(Processes::default()), cores::count())
    }
}

impl Engine {
    fn on(executor: Arc<dyn Executor>, cores: usize) -> Self {
        Self(Machine::new(executor, cores).into())
    }

    /// Gets ready to run those of a problem's programs that have one of `roles`.
    pub fn prepare(
        &self,
        problem: Problem,
        roles: &[Role],
        cancel: &Cancel,
    ) -> Result<Arc<PreparedProblem>, CheckError> {
        PreparedProblem::new(problem, roles, &Context::new(&self.0, cancel)).map(Arc::new)
    }

    /// Checks one program, and blocks until that is done or `cancel` ends it.
    pub fn check(
        &self,
        request: Request,
        cancel: &Cancel,
        listener: Listener,
    ) -> Result<Report, CheckError> {
        check::run(&request, &Context::new(&self.0, cancel), listener)
    }

    /// Runs a program once, on a valid input that is given with its name.
    pub fn run_once(
        &self,
        request: &Request,
        input: (&str, &str),
        cancel: &Cancel,
        listener: Listener,
    ) -> Result<Ran, CheckError> {
        once::run(request, input, &Context::new(&self.0, cancel), listener)
    }

    /// Compares programs with each other, on the problem and with the settings of the first. Those
    /// that do not build or fail a sample take no part. None if there was nothing to compare.
    pub fn poll(
        &self,
        requests: &[Request],
        cancel: &Cancel,
        listener: Listener,
    ) -> Result<Option<Poll>, CheckError> {
        poll::run(requests, &Context::new(&self.0, cancel), listener)
    }

    /// Groups the programs of one problem that fail on the same inputs: each other's
    /// counterexamples, and some random ones. A group is two or more of their names.
    pub fn group<'r>(
        &self,
        checked: impl IntoIterator<Item = (&'r str, Request, &'r Report)>,
        cancel: &Cancel,
    ) -> Result<Vec<Vec<String>>, CheckError> {
        kinship::groups(checked, &Context::new(&self.0, cancel))
    }

    /// A place to run a prepared problem's programs outside a check.
    pub fn worker(&self, cancel: &Cancel) -> Worker {
        Context::new(&self.0, cancel).worker()
    }
}
