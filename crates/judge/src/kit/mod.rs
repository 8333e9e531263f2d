//! A problem's own programs, built and ready: its reference, validators, checker and generators. They run
//! under the same containment as a learner's.

mod built;
mod inputs;
mod outputs;
mod reference;
mod trouble;

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::thread;

use banrye_runner::{BuildError, Builder, Purpose, Recipe};

pub(crate) use self::built::{Built, MOST_OUTPUT};
pub use self::trouble::{CheckError, Mismatch, Role};
use crate::problem::{Helper, Problem};

const TOOL_MEGABYTES: u64 = 2048;

type Made<'a> = Result<Built<'a>, CheckError>;

/// A problem with those of its programs that have been built.
pub struct Kit<'a> {
    /// The problem.
    pub problem: &'a Problem,
    pub(crate) builder: &'a Builder,
    pub(crate) reference: Option<Built<'a>>,
    validators: Vec<Built<'a>>,
    checker: Option<Built<'a>>,
    pub(crate) generators: Vec<Built<'a>>,
    pub(crate) fixed_generators: Vec<Built<'a>>,
    /// Generators that this machine cannot build, and so leaves out.
    pub(crate) left_out: Vec<PathBuf>,
    /// Cleared once the reference's warm host has disagreed with a fresh process.
    pub(crate) is_reference_warm: AtomicBool,
}

impl<'a> Kit<'a> {
    /// Builds the problem's programs that have one of `roles`. A reference must then pass the samples.
    pub fn build(
        problem: &'a Problem,
        builder: &'a Builder,
        roles: &[Role],
    ) -> Result<Self, CheckError> {
        let helpers = &problem.helpers;
        let groups = [
            (
                Role::Reference,
                &helpers.references[..helpers.references.len().min(1)],
            ),
            (Role::Validator, &helpers.validators),
            (Role::Checker, helpers.checker.as_slice()),
            (Role::Generator, &helpers.generators),
            (Role::Generator, &helpers.fixed_generators),
        ];
        let mut kit = Self {
            problem,
            builder,
            reference: None,
            validators: Vec::new(),
            checker: None,
            generators: Vec::new(),
            fixed_generators: Vec::new(),
            left_out: Vec::new(),
            is_reference_warm: AtomicBool::new(true),
        };
        let [
            first_reference,
            validators,
            checker,
            generators,
            fixed_generators,
        ] = kit.make_all(groups, roles);
        kit.validators = validators.into_iter().collect::<Result<_, _>>()?;
        kit.checker = checker.into_iter().next().transpose()?;
        kit.generators = kit.those_that_run(generators)?;
        kit.fixed_generators = kit.those_that_run(fixed_generators)?;
        kit.reference = first_reference
            .into_iter()
            .next()
            .map(|first| kit.choose_reference(first))
            .transpose()?;
        Ok(kit)
    }

    /// Builds the groups that have one of `roles`, all at the same time.
    fn make_all<const N: usize>(
        &self,
        groups: [(Role, &'a [Helper]); N],
        roles: &[Role],
    ) -> [Vec<Made<'a>>; N] {
        thread::scope(|scope| {
            let started: [Vec<_>; N] = groups.map(|(role, group)| {
                let wanted = group.iter().filter(|_| roles.contains(&role));
                wanted
                    .map(|helper| scope.spawn(move || self.make(helper, role)))
                    .collect()
            });
            started.map(|builds| {
                builds
                    .into_iter()
                    .map(|build| build.join().expect("building does not panic"))
                    .collect()
            })
        })
    }

    /// Leaves out the generators whose language this machine lacks.
    fn those_that_run(&mut self, generators: Vec<Made<'a>>) -> Result<Vec<Built<'a>>, CheckError> {
        let mut kept = Vec::new();
        for made in generators {
            match made {
                Err(CheckError::Build {
                    path,
                    error: BuildError::Missing(_) | BuildError::UnknownLanguage,
                    ..
                }) => self.left_out.push(path),
                made => kept.push(made?),
            }
        }
        Ok(kept)
    }

    fn make(&self, helper: &'a Helper, role: Role) -> Made<'a> {
        let recipe = Recipe {
            pypy: helper.pypy,
            standard: helper.standard.clone(),
            ..self.recipe()
        };
        let recipe = match role {
            Role::Reference => Recipe {
                limits: banrye_runner::Allowance {
                    megabytes: recipe.limits.megabytes.max(TOOL_MEGABYTES / 2),
                    ..recipe.limits
                },
                ..recipe
            },
            _ => Recipe {
                purpose: Purpose::Tool,
                function: None,
                limits: banrye_runner::Allowance {
                    megabytes: TOOL_MEGABYTES,
                    ..recipe.limits
                },
                ..recipe
            },
        };
        let program = match self.build_file(&helper.path, &recipe) {
            Err(BuildError::Missing(_)) if recipe.pypy => self.build_file(
                &helper.path,
                &Recipe {
                    pypy: false,
                    ..recipe
                },
            ),
            built => built,
        };
        Ok(Built {
            helper,
            role,
            program: program.map_err(|error| CheckError::Build {
                path: helper.path.clone(),
                role: Some(role),
                error,
            })?,
        })
    }

    pub(crate) fn build_file(
        &self,
        path: &std::path::Path,
        recipe: &Recipe,
    ) -> Result<banrye_runner::Program, BuildError> {
        let source = banrye_runner::Source::read(path)
            .map_err(|error| BuildError::Unreadable(error.kind()))?;
        self.builder
            .build(&source, recipe, &banrye_runner::Cancel::default())
    }

    /// How a solution to this problem is built.
    pub(crate) fn recipe(&self) -> Recipe {
        let Problem { helpers, .. } = self.problem;
        let function = self.problem.signature().cloned();
        Recipe {
            function,
            limits: self.problem.limits(),
            judge: self.problem.judge,
            testlib: helpers.testlib.clone(),
            ..Recipe::default()
        }
    }

    /// Whether it has a validator.
    pub(crate) fn has_validator(&self) -> bool {
        !self.validators.is_empty()
    }
}
