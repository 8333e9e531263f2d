//! A problem with its own programs built: its reference, validators, checker and generators. They
//! run under the same containment as a learner's.

mod checker;
mod inputs;
mod tool;
mod validators;

use std::path::PathBuf;
use std::thread;

use banrye_runner::{BuildError, Recipe};

pub use self::inputs::Generated;
pub(crate) use self::tool::{MOST_OUTPUT, Tool};
pub(crate) use self::validators::Validators;
use crate::error::{CheckError, Role, tolerated};
use crate::execute::Context;
use crate::failure::ProbePool;
use crate::oracle::Reference;
use crate::problem::{Helper, Problem};

type Built = Vec<Result<Tool, CheckError>>;

/// A problem that is ready for checks. Any number of them may share it.
pub struct PreparedProblem {
    /// The problem.
    pub problem: Problem,
    pub(crate) reference: Option<Reference>,
    pub(crate) validators: Validators,
    checker: Option<Tool>,
    pub(crate) generators: Vec<Tool>,
    pub(crate) fixed_generators: Vec<Tool>,
    /// Generators that this machine cannot build, and so leaves out.
    pub(crate) left_out: Vec<PathBuf>,
    pub(crate) probes: ProbePool,
}

impl PreparedProblem {
    /// Builds the problem's programs that have one of `roles`, side by side. A reference must then
    /// pass the samples.
    pub(crate) fn new(
        problem: Problem,
        roles: &[Role],
        context: &Context,
    ) -> Result<Self, CheckError> {
        let helpers = &problem.helpers;
        let first_reference = &helpers.references[..helpers.references.len().min(1)];
        let groups = [
            (Role::Reference, first_reference),
            (Role::Validator, &helpers.validators),
            (Role::Checker, helpers.checker.as_slice()),
            (Role::Generator, &helpers.generators),
            (Role::Generator, &helpers.fixed_generators),
        ];
        let groups =
            groups.map(|(role, group)| (role, if roles.contains(&role) { group } else { &[] }));
        let [reference, validators, checker, generators, fixed_generators] =
            build_all(&problem, groups, context);
        context.cancel.check()?;

        let mut left_out = Vec::new();
        let mut prepared = Self {
            reference: None,
            validators: Validators::new(validators),
            checker: checker.into_iter().next().transpose()?,
            generators: those_that_run(generators, &mut left_out)?,
            fixed_generators: those_that_run(fixed_generators, &mut left_out)?,
            left_out,
            probes: ProbePool::default(),
            problem,
        };
        if let Some(first) = reference.into_iter().next() {
            prepared.reference = Some(prepared.choose_reference(first, context)?);
        }
        Ok(prepared)
    }

    /// The first reference that builds and passes the samples, or else what is wrong with `first`.
    fn choose_reference(
        &self,
        first: Result<Tool, CheckError>,
        context: &Context,
    ) -> Result<Reference, CheckError> {
        let mut worker = context.worker();
        let mut vet =
            |built: Result<Tool, CheckError>| Reference::vetted(built?, self, &mut worker);
        let fault = match vet(first) {
            Ok(reference) => return Ok(reference),
            Err(fault) => fault,
        };
        for spare in &self.problem.helpers.references[1..] {
            let built = Tool::build(&self.problem, spare, Role::Reference, context);
            if let Some(reference) = tolerated(vet(built))? {
                return Ok(reference);
            }
        }
        Err(fault)
    }

    /// Whether the right output of any valid input can be found.
    pub fn can_answer(&self) -> bool {
        self.problem.builtin.is_some() || self.reference.is_some()
    }

    /// Whether there is a way to make further inputs.
    pub(crate) fn can_generate(&self) -> bool {
        self.problem.description.is_some() || !self.generators.is_empty()
    }
}

/// How a solution to a problem is built.
pub(crate) fn recipe(problem: &Problem) -> Recipe {
    Recipe {
        function: problem.signature().cloned(),
        limits: problem.limits(),
        judge: problem.judge,
        testlib: problem.helpers.testlib.clone(),
        ..Recipe::default()
    }
}

fn build_all<const N: usize>(
    problem: &Problem,
    groups: [(Role, &[Helper]); N],
    context: &Context,
) -> [Built; N] {
    thread::scope(|scope| {
        let started: [Vec<_>; N] = groups.map(|(role, group)| {
            let start = |helper| scope.spawn(move || Tool::build(problem, helper, role, context));
            group.iter().map(start).collect()
        });
        started.map(|builds| {
            let finished = builds.into_iter().map(|build| build.join());
            finished
                .map(|built| built.expect("building does not panic"))
                .collect()
        })
    })
}

/// Leaves out the generators whose language this machine lacks.
fn those_that_run(generators: Built, left_out: &mut Vec<PathBuf>) -> Result<Vec<Tool>, CheckError> {
    let mut kept = Vec::new();
    for built in generators {
        match built {
            Err(CheckError::Build { path, error, .. })
                if matches!(*error, BuildError::Missing(_) | BuildError::UnknownLanguage) =>
            {
                left_out.push(path)
            }
            built => kept.push(built?),
        }
    }
    Ok(kept)
}
