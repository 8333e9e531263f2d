//! A problem with its own programs: its reference, validators, checker and generators. They run
//! under the same containment as a learner's.
//!
//! No verdict can be given without the reference and the checker, so those are built at once. The
//! others wait until they are needed: a package's validator is not, unless something fails.

mod checker;
mod inputs;
mod references;
mod tool;
mod validators;

use std::path::Path;

use banrye_runner::Recipe;
use banrye_shape::Shape;

pub use self::inputs::Generated;
use self::references::References;
pub(crate) use self::tool::{MOST_OUTPUT, Tool};
pub(crate) use self::validators::Validators;
use crate::cores;
use crate::error::{CheckError, Role, tolerated};
use crate::execute::Context;
use crate::failure::ProbePool;
use crate::oracle::Reference;
use crate::problem::{Helper, Problem};

/// A problem that is ready for checks. Any number of them may share it.
pub struct PreparedProblem {
    /// The problem.
    pub problem: Problem,
    pub(crate) references: References,
    pub(crate) validators: Validators,
    checker: Option<Tool>,
    generators: Vec<Tool>,
    fixed_generators: Vec<Tool>,
    /// Where there is one, it makes every input, since a description of it may be too loose.
    pub(crate) sized_generator: Option<Tool>,
    pub(crate) probes: ProbePool,
}

impl PreparedProblem {
    /// Takes the problem's programs that have one of `roles`. A reference must pass the samples.
    pub(crate) fn new(
        problem: Problem,
        roles: &[Role],
        context: &Context,
    ) -> Result<Self, CheckError> {
        let helpers = &problem.helpers;
        // A promise is a part of validity that only the reference can decide.
        let needs_answers = problem.has_promises() && roles.contains(&Role::Validator);
        let is_wanted = |role: Role| {
            roles.contains(&role)
                || (needs_answers && matches!(role, Role::Reference | Role::Checker))
        };
        let tools = |role: Role, group: &[Helper]| -> Vec<Tool> {
            let wanted = group.iter().filter(|_| is_wanted(role));
            wanted.map(|it| Tool::new(&problem, it, role)).collect()
        };
        let references = tools(Role::Reference, &helpers.references);
        let seats = helpers.provenance.seats();
        let mut prepared = Self {
            references: References::default(),
            validators: Validators::new(tools(Role::Validator, &helpers.validators)),
            checker: tools(Role::Checker, helpers.checker.as_slice()).pop(),
            generators: tools(Role::Generator, &helpers.generators),
            fixed_generators: tools(Role::Generator, &helpers.fixed_generators),
            sized_generator: tools(Role::Generator, helpers.sized_generator.as_slice()).pop(),
            probes: ProbePool::default(),
            problem,
        };
        let first_needed = references.iter().take(seats).chain(&prepared.checker);
        build_all(first_needed, context.cores(), context)?;
        if let Some(checker) = &prepared.checker {
            checker.program(context)?;
        }
        prepared.references = References::choose(references, &prepared, context)?;
        Ok(prepared)
    }

    /// The reference that is asked where one is enough.
    pub(crate) fn reference(&self) -> Option<&Reference> {
        self.references.seated.first()
    }

    /// Builds what a hunt needs beyond the samples, on so many threads. A generator must build,
    /// unless it is a package's and this machine lacks its language.
    pub(crate) fn build_for_hunt(
        &self,
        threads: usize,
        context: &Context,
    ) -> Result<(), CheckError> {
        let makes_inputs = self.problem.description.is_some() || self.sized_generator.is_some();
        let validators = self.validators.tools().filter(|_| makes_inputs);
        let generators = self.all_generators().chain(&self.sized_generator);
        build_all(generators.chain(validators), threads, context)?;
        let mut needed = (self.generators())
            .chain(self.fixed_generators())
            .chain(&self.sized_generator);
        needed.try_for_each(|generator| generator.program(context).map(drop))
    }

    fn all_generators(&self) -> impl Iterator<Item = &Tool> {
        self.generators.iter().chain(&self.fixed_generators)
    }

    /// A package's generators that take a seed.
    pub(crate) fn generators(&self) -> impl Iterator<Item = &Tool> + Clone {
        self.generators.iter().filter(|it| !it.is_foreign())
    }

    /// And those that print one input each.
    pub(crate) fn fixed_generators(&self) -> impl Iterator<Item = &Tool> {
        self.fixed_generators.iter().filter(|it| !it.is_foreign())
    }

    /// The generators that this machine has proved unable to build.
    pub(crate) fn left_out(&self) -> impl Iterator<Item = &Path> {
        let foreign = self.all_generators().filter(|it| it.is_foreign());
        foreign.map(|generator| generator.helper.path.as_path())
    }

    /// Whether the right output of any valid input can be found.
    pub fn can_answer(&self) -> bool {
        self.problem.is_native() || self.reference().is_some()
    }

    /// The description, if an input that is made under it can be known to be valid. One that makes a
    /// promise needs a reference for that.
    pub(crate) fn decidable(&self) -> Option<&Shape> {
        let is_decidable = self.can_answer() || !self.problem.has_promises();
        let description = self.problem.description.as_ref();
        description.filter(|_| is_decidable).map(|it| &it.shape)
    }

    /// Whether there is a way to make further inputs.
    pub(crate) fn can_generate(&self) -> bool {
        self.decidable().is_some()
            || self.sized_generator.is_some()
            || self.generators().next().is_some()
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

/// Builds tools side by side. What is wrong with one is told to whoever asks for its program.
fn build_all<'a>(
    tools: impl Iterator<Item = &'a Tool> + Send,
    threads: usize,
    context: &Context,
) -> Result<(), CheckError> {
    let build = |(): &mut (), tool: &Tool| tolerated(tool.program(context).map(drop));
    cores::in_order(&mut vec![(); threads], tools, build, |built| {
        built.map(drop)
    })
}
