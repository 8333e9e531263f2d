//! One of a problem's own programs, ready to run.

use std::time::Duration;

use banrye_runner::{BuildError, Call, Ending, Outcome, Purpose};

use super::recipe;
use crate::error::{CheckError, Role};
use crate::execute::{Code, Context, Mode, Program, Worker};
use crate::problem::{Helper, Problem};

const TIME: Duration = Duration::from_secs(30);
const MEGABYTES: u64 = 2048;
/// The most that a program may print where no expected output says how much is due.
pub(crate) const MOST_OUTPUT: u64 = 80 << 20;

pub(crate) struct Tool {
    pub helper: Helper,
    pub program: Program,
    role: Role,
}

impl Tool {
    pub fn build(
        problem: &Problem,
        helper: &Helper,
        role: Role,
        context: &Context,
    ) -> Result<Self, CheckError> {
        let mut recipe = recipe(problem);
        recipe.pypy = helper.pypy;
        recipe.standard = helper.standard.clone();
        if role == Role::Reference {
            recipe.limits.megabytes = recipe.limits.megabytes.max(MEGABYTES / 2);
        } else {
            recipe.purpose = Purpose::Tool;
            recipe.function = None;
            recipe.limits.megabytes = MEGABYTES;
        }
        let path = helper.path.clone();
        let code = match &helper.command {
            Some(line) => Code::Command(line.clone(), Some(path)),
            None => Code::File(path),
        };
        let program = match context.build(&code, &recipe, Some(role)) {
            Err(CheckError::Build { error, .. })
                if recipe.pypy && matches!(*error, BuildError::Missing(_)) =>
            {
                recipe.pypy = false;
                context.build(&code, &recipe, Some(role))
            }
            built => built,
        }?;
        Ok(Self {
            helper: helper.clone(),
            program,
            role,
        })
    }

    /// A call with all the time that a tool has.
    pub fn call<'a>(&self, input: &'a [u8]) -> Call<'a> {
        Call::new(input, self.program.profile.limits(TIME, MOST_OUTPUT))
    }

    pub fn run(&self, worker: &mut Worker, call: Call) -> Result<Outcome, CheckError> {
        Ok(worker.run(&self.program, call, Mode::Fresh)?.outcome)
    }

    pub fn crashed(&self, input: &str, outcome: Outcome) -> CheckError {
        CheckError::Crashed {
            path: self.helper.path.clone(),
            role: self.role,
            input: input.into(),
            outcome: outcome.into(),
        }
    }

    /// The output of a run that had to end well.
    pub fn printed(&self, input: &str, outcome: Outcome) -> Result<String, CheckError> {
        match outcome.ending {
            Ending::Exited(0) => Ok(outcome.text()),
            _ => Err(self.crashed(input, outcome)),
        }
    }

    /// What a generator prints.
    pub fn generate(&self, worker: &mut Worker, seed: Option<u64>) -> Result<String, CheckError> {
        let seed = seed.map(|seed| seed.to_string());
        let arguments = seed.as_deref();
        let call = Call {
            arguments: arguments.as_slice(),
            ..self.call(b"")
        };
        let outcome = self.run(worker, call)?;
        self.printed(arguments.unwrap_or_default(), outcome)
            .map(banrye_text::with_line_feeds)
    }
}
