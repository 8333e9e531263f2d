//! One of a problem's own programs. It is built when it is first needed.

use std::time::Duration;

use banrye_runner::{BuildError, Call, Ending, Outcome, Purpose, Recipe};

use super::recipe;
use crate::error::{CheckError, Role};
use crate::execute::{Code, Context, Mode, OnDemand, Program, Worker};
use crate::problem::{Helper, Problem};

const TIME: Duration = Duration::from_secs(30);
const MEGABYTES: u64 = 2048;
/// The most that a program may print where no expected output says how much is due.
pub(crate) const MOST_OUTPUT: u64 = 80 << 20;

pub(crate) struct Tool {
    pub helper: Helper,
    role: Role,
    recipe: Recipe,
    program: OnDemand,
}

impl Tool {
    pub fn new(problem: &Problem, helper: &Helper, role: Role) -> Self {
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
        Self {
            helper: helper.clone(),
            role,
            recipe,
            program: OnDemand::default(),
        }
    }

    pub fn program(&self, context: &Context) -> Result<&Program, CheckError> {
        self.program.get(context, || self.build(context))
    }

    fn build(&self, context: &Context) -> Result<Program, CheckError> {
        let path = self.helper.path.clone();
        let code = match (&self.helper.command, &self.helper.pasted) {
            (Some(line), _) => Code::Command(line.clone(), Some(path)),
            (None, Some(source)) => Code::Text(source.clone()),
            (None, None) => Code::File(path),
        };
        match context.build(&code, &self.recipe, Some(self.role)) {
            Err(CheckError::Build { error, .. })
                if self.recipe.pypy && matches!(*error, BuildError::Missing(_)) =>
            {
                let on_cpython = Recipe {
                    pypy: false,
                    ..self.recipe.clone()
                };
                context.build(&code, &on_cpython, Some(self.role))
            }
            built => built,
        }
    }

    /// Whether its build has shown that this machine lacks its language.
    pub fn is_foreign(&self) -> bool {
        matches!(
            self.program.error(),
            Some(CheckError::Build { error, .. })
                if matches!(**error, BuildError::Missing(_) | BuildError::UnknownLanguage)
        )
    }

    /// A call with all the time that a tool has.
    pub fn call<'a>(&self, worker: &Worker, input: &'a [u8]) -> Result<Call<'a>, CheckError> {
        let profile = &self.program(worker.context())?.profile;
        Ok(Call::new(input, profile.limits(TIME, MOST_OUTPUT)))
    }

    pub fn run(&self, worker: &mut Worker, call: Call) -> Result<Outcome, CheckError> {
        let program = self.program(worker.context())?;
        Ok(worker.run(program, call, Mode::Fresh)?.outcome)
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
    pub fn generate(&self, worker: &mut Worker, arguments: &[&str]) -> Result<String, CheckError> {
        let call = Call {
            arguments,
            ..self.call(worker, b"")?
        };
        let outcome = self.run(worker, call)?;
        self.printed(&arguments.join(" "), outcome)
            .map(banrye_text::with_line_feeds)
    }
}
