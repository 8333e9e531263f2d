//! One piece of work's view of the machine that it shares with others.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use banrye_runner::{BuildError, Call, Cancel, Outcome, Profile, Recipe, RunError, Runner};

use super::scheduler::Scheduler;
use super::{Code, Executable, Executor};
use crate::error::{CheckError, Role};
use crate::lock;

/// More threads than this would let outputs near their limit add up to too much memory.
const MOST_WORKERS: usize = 12;

/// What every check of an engine shares.
pub(crate) struct Machine {
    executor: Arc<dyn Executor>,
    scheduler: Scheduler,
    /// How long runs have had it to themselves, in all.
    time_alone: Mutex<Duration>,
}

impl Machine {
    pub fn new(executor: Arc<dyn Executor>, cores: usize) -> Self {
        Self {
            executor,
            scheduler: Scheduler::new(cores),
            time_alone: Mutex::default(),
        }
    }
}

/// How a run is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    /// In a warm host if there is one, and else as `Fresh`.
    Warm,
    /// In a fresh process.
    Fresh,
    /// In a fresh process whose time and memory will be shown.
    Measured,
    /// As `Measured`, while nothing else is built or run.
    Alone,
}

/// A built program, with what errors should say of it.
pub(crate) struct Program {
    pub path: PathBuf,
    pub role: Option<Role>,
    pub profile: Profile,
    executable: Box<dyn Executable>,
}

/// What a run did, and how it was really made.
#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub outcome: Outcome,
    pub mode: Mode,
}

/// The machine, a cancel token, and a clock, for one check or one preparation.
#[derive(Clone)]
pub(crate) struct Context {
    machine: Arc<Machine>,
    pub cancel: Cancel,
    /// The part of the machine's `time_alone` that was this work's own.
    own_time_alone: Arc<Mutex<Duration>>,
}

impl Context {
    pub fn new(machine: &Arc<Machine>, cancel: &Cancel) -> Self {
        Self {
            machine: machine.clone(),
            cancel: cancel.clone(),
            own_time_alone: Arc::default(),
        }
    }

    /// The same work, for a part of it that has a token of its own.
    pub fn under(&self, cancel: &Cancel) -> Self {
        Self {
            cancel: cancel.clone(),
            ..self.clone()
        }
    }

    /// How many threads one piece of work may keep busy.
    pub fn cores(&self) -> usize {
        self.machine.scheduler.cores.min(MOST_WORKERS)
    }

    /// The time on a clock that leaves out the runs of other checks that had the machine to
    /// themselves. One check's long time-outs thus use up none of another's budget.
    pub fn now(&self) -> Duration {
        let all = lock(&self.machine.time_alone);
        let of_others = *all - *lock(&self.own_time_alone);
        self.machine.executor.now().saturating_sub(of_others)
    }

    pub fn build(
        &self,
        code: &Code,
        recipe: &Recipe,
        role: Option<Role>,
    ) -> Result<Program, CheckError> {
        let _lease = self.machine.scheduler.lease(1, &self.cancel)?;
        let path = code.name().to_owned();
        let built = self.machine.executor.build(code, recipe, &self.cancel);
        self.cancel.check()?;
        match built {
            Ok(executable) => Ok(Program {
                path,
                role,
                profile: executable.profile(),
                executable,
            }),
            Err(BuildError::Run(error)) => Err(CheckError::Run {
                path,
                role,
                error: error.into(),
            }),
            Err(error) => Err(CheckError::Build {
                path,
                role,
                error: error.into(),
            }),
        }
    }

    pub fn worker(&self) -> Worker {
        Worker {
            context: self.clone(),
            runner: Runner::new(&self.cancel),
        }
    }

    /// A worker for each core.
    pub fn workers(&self) -> Vec<Worker> {
        (0..self.cores()).map(|_| self.worker()).collect()
    }

    fn count_time_alone(&self, time: Duration) {
        let mut all = lock(&self.machine.time_alone);
        *all += time;
        *lock(&self.own_time_alone) += time;
    }
}

/// One thread's place to run programs.
pub struct Worker {
    context: Context,
    runner: Runner,
}

impl Worker {
    pub(crate) fn context(&self) -> &Context {
        &self.context
    }

    /// Runs a program once there are cores for it. An error is never the program's fault.
    pub(crate) fn run(
        &mut self,
        program: &Program,
        call: Call,
        mode: Mode,
    ) -> Result<Run, CheckError> {
        let Self { context, runner } = self;
        let Machine {
            executor,
            scheduler,
            ..
        } = &*context.machine;
        let cores = if mode == Mode::Alone {
            scheduler.cores
        } else {
            1
        };
        let _lease = scheduler.lease(cores, &context.cancel)?;
        let started = executor.now();
        let run = execute(&*program.executable, runner, call, mode);
        if mode == Mode::Alone {
            context.count_time_alone(executor.now() - started);
        }
        context.cancel.check()?;
        run.map_err(|error| CheckError::Run {
            path: program.path.clone(),
            role: program.role,
            error: error.into(),
        })
    }
}

fn execute(
    program: &dyn Executable,
    runner: &mut Runner,
    call: Call,
    mode: Mode,
) -> Result<Run, RunError> {
    if mode == Mode::Warm {
        return match program.run_warm(runner, call)? {
            Some(outcome) => Ok(Run { outcome, mode }),
            None => execute(program, runner, call, Mode::Fresh),
        };
    }
    let is_measured = mode != Mode::Fresh;
    let outcome = program.run(
        runner,
        Call {
            is_measured,
            ..call
        },
    )?;
    Ok(Run { outcome, mode })
}
