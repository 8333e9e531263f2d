//! The executor that starts processes, and reads the system's clock.

use std::time::{Duration, Instant};

use banrye_runner::{
    BuildError, Builder, Call, Cancel, Outcome, Profile, Program, Recipe, RunError, Runner, Source,
};

use super::{Code, Executable, Executor};

pub struct Processes {
    builder: Builder,
    started: Instant,
}

impl Default for Processes {
    fn default() -> Self {
        Self {
            builder: Builder::default(),
            started: Instant::now(),
        }
    }
}

impl Executor for Processes {
    fn build(
        &self,
        code: &Code,
        recipe: &Recipe,
        cancel: &Cancel,
    ) -> Result<Box<dyn Executable>, BuildError> {
        let program = match code {
            Code::File(path) => {
                let source =
                    Source::read(path).map_err(|error| BuildError::Unreadable(error.kind()))?;
                self.builder.build(&source, recipe, cancel)
            }
            Code::Text(source) => self.builder.build(source, recipe, cancel),
            Code::Command(line, source) => {
                Program::from_command(line, source.as_deref(), recipe.limits)
            }
        };
        Ok(Box::new(program?))
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }
}

impl Executable for Program {
    fn profile(&self) -> Profile {
        Program::profile(self)
    }

    fn run(&self, runner: &mut Runner, call: Call) -> Result<Outcome, RunError> {
        runner.run(self, call)
    }

    fn run_warm(&self, runner: &mut Runner, call: Call) -> Result<Option<Outcome>, RunError> {
        if self.names_files() && !call.is_strict {
            return Ok(None);
        }
        runner.call_warm(self, call)
    }
}
