//! A problem's own programs, built and ready: its reference, validators, checker and generators. They run
//! under the same containment as a learner's.

mod inputs;
mod outputs;
mod trouble;

use std::io;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use banrye_runner::{BuildError, Call, Ending, Outcome, Program, Purpose, Recipe, Runner, Workshop};

pub use self::trouble::{Role, Trouble};
use crate::compare::Match;
use crate::problem::{Helper, Problem};

const TOOL_TIME: Duration = Duration::from_secs(30);
const TOOL_MEGABYTES: u64 = 2048;
/// The most that a reference or a generator may print.
const MOST_OUTPUT: u64 = 80 << 20;

/// One of a problem's programs.
pub(crate) struct Built<'a> {
    pub helper: &'a Helper,
    pub program: Program,
    role: Role,
}

/// A problem with those of its programs that have been built.
pub struct Kit<'a> {
    /// The problem.
    pub problem: &'a Problem,
    workshop: &'a Workshop,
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

impl Built<'_> {
    pub fn broke(&self, input: &str, outcome: Outcome) -> Trouble {
        Trouble::Broke {
            path: self.helper.path.clone(),
            role: self.role,
            input: input.into(),
            outcome: outcome.into(),
        }
    }

    fn run(
        &self,
        runner: &mut Runner,
        input: &[u8],
        arguments: &[&str],
        files: &[(&str, &[u8])],
    ) -> io::Result<Outcome> {
        runner.run(
            &self.program,
            Call { arguments, files, ..Call::new(input, self.program.limits(TOOL_TIME, MOST_OUTPUT)) },
        )
    }

    /// What a generator prints.
    pub fn generate(&self, runner: &mut Runner, seed: Option<u64>) -> Result<String, Trouble> {
        let seed = seed.map(|seed| seed.to_string());
        let outcome = self.run(runner, b"", seed.as_deref().as_slice(), &[])?;
        if outcome.ending != Ending::Exited(0) {
            return Err(self.broke(&seed.unwrap_or_default(), outcome));
        }
        Ok(String::from_utf8_lossy(&outcome.output).replace("\r\n", "\n"))
    }
}

impl<'a> Kit<'a> {
    /// Builds the problem's programs that have one of `roles`. A reference must then pass the samples.
    pub fn build(problem: &'a Problem, workshop: &'a Workshop, roles: &[Role]) -> Result<Self, Trouble> {
        let helpers = &problem.helpers;
        let groups = [
            (Role::Reference, &helpers.references[..helpers.references.len().min(1)]),
            (Role::Validator, &helpers.validators),
            (Role::Checker, helpers.checker.as_slice()),
            (Role::Generator, &helpers.generators),
            (Role::Generator, &helpers.fixed_generators),
        ];
        let mut kit = Self {
            problem,
            workshop,
            reference: None,
            validators: Vec::new(),
            checker: None,
            generators: Vec::new(),
            fixed_generators: Vec::new(),
            left_out: Vec::new(),
            is_reference_warm: AtomicBool::new(true),
        };
        let [first_reference, validators, checker, generators, fixed_generators] =
            std::thread::scope(|scope| {
                let kit = &kit;
                let start = |(role, group): (Role, &'a [Helper])| {
                    let wanted = group.iter().filter(|_| roles.contains(&role));
                    wanted.map(|helper| scope.spawn(move || kit.make(helper, role))).collect::<Vec<_>>()
                };
                groups.map(start).map(|builds| {
                    builds
                        .into_iter()
                        .map(|build| build.join().expect("building does not panic"))
                        .collect::<Vec<_>>()
                })
            });
        kit.validators = validators.into_iter().collect::<Result<_, _>>()?;
        kit.checker = checker.into_iter().next().transpose()?;
        for (builds, kept) in
            [(generators, &mut kit.generators), (fixed_generators, &mut kit.fixed_generators)]
        {
            for built in builds {
                match built {
                    Err(Trouble::Build {
                        path,
                        error: BuildError::Missing(_) | BuildError::UnknownLanguage,
                        ..
                    }) => kit.left_out.push(path),
                    built => kept.push(built?),
                }
            }
        }
        if let Some(first) = first_reference.into_iter().next() {
            let mut chosen = first.and_then(|reference| kit.vet(reference));
            for spare in &helpers.references[1..] {
                chosen = chosen.or_else(|trouble| {
                    kit.make(spare, Role::Reference).and_then(|it| kit.vet(it)).or(Err(trouble))
                });
            }
            kit.reference = Some(chosen?);
        }
        Ok(kit)
    }

    fn make(&self, helper: &'a Helper, role: Role) -> Result<Built<'a>, Trouble> {
        let recipe = Recipe { pypy: helper.pypy, standard: helper.standard.clone(), ..self.recipe() };
        let recipe = match role {
            Role::Reference => Recipe { megabytes: recipe.megabytes.max(TOOL_MEGABYTES / 2), ..recipe },
            _ => Recipe { purpose: Purpose::Tool, function: None, megabytes: TOOL_MEGABYTES, ..recipe },
        };
        let program = match self.workshop.build(&helper.path, &recipe) {
            Err(BuildError::Missing(_)) if recipe.pypy => {
                self.workshop.build(&helper.path, &Recipe { pypy: false, ..recipe })
            }
            built => built,
        };
        Ok(Built {
            helper,
            role,
            program: program.map_err(|error| Trouble::Build {
                path: helper.path.clone(),
                role: Some(role),
                error,
            })?,
        })
    }

    /// How a solution to this problem is built.
    pub(crate) fn recipe(&self) -> Recipe {
        let Problem { description, limits, helpers, .. } = self.problem;
        let function = description.as_ref().and_then(|description| description.shape.signature()).cloned();
        Recipe {
            function,
            megabytes: limits.megabytes,
            testlib: helpers.testlib.clone(),
            ..Recipe::default()
        }
    }

    pub(crate) fn workshop(&self) -> &'a Workshop {
        self.workshop
    }

    /// Holds a reference to the samples that it can finish.
    fn vet(&self, reference: Built<'a>) -> Result<Built<'a>, Trouble> {
        let mut runner = Runner::default();
        for sample in self.problem.samples.iter().filter(|sample| sample.is_public) {
            let (input, Some(expected)) = self.problem.load(sample)? else { continue };
            let Some(got) = ask(&reference, &mut runner, &input, self.reference_time(&reference), false)?
            else {
                continue;
            };
            if self.compare(&mut runner, &input, &sample.flags, &expected, got.as_bytes())?.0
                == Match::Different
            {
                let (path, name) = (reference.helper.path.clone(), Some(sample.name.clone()));
                return Err(Trouble::WrongReference {
                    path,
                    name,
                    input_expected_got: [input, expected, got].into(),
                });
            }
        }
        Ok(reference)
    }

    /// The longest that a reference is waited for.
    pub(crate) fn reference_time(&self, reference: &Built) -> Duration {
        let base = self.problem.limits.time;
        reference
            .program
            .language
            .map_or(base, |language| language.time(base))
            .saturating_mul(2)
            .min(base + Duration::from_secs(10))
    }

    /// The reference's output, unless it needs more time or memory than it has.
    pub(crate) fn ask_reference(
        &self,
        runner: &mut Runner,
        input: &str,
        time: Duration,
        warm: bool,
    ) -> Result<Option<String>, Trouble> {
        let reference = self
            .reference
            .as_ref()
            .ok_or_else(|| Trouble::NoReference { problem: self.problem.name.clone() })?;
        ask(
            reference,
            runner,
            input,
            time.min(self.reference_time(reference)),
            warm && self.is_reference_warm.load(Ordering::Relaxed),
        )
    }

    /// The reference's output, with all the time that a tool has.
    pub fn answer(&self, runner: &mut Runner, input: &str) -> Result<String, Trouble> {
        let reference = self
            .reference
            .as_ref()
            .ok_or_else(|| Trouble::NoReference { problem: self.problem.name.clone() })?;
        match reference.run(runner, input.as_bytes(), &[], &[])? {
            Outcome { ending: Ending::Exited(0), output, .. } => {
                Ok(String::from_utf8_lossy(&output).into_owned())
            }
            outcome => Err(reference.broke(input, outcome)),
        }
    }

    /// Whether it has a reference.
    pub fn has_reference(&self) -> bool {
        self.reference.is_some()
    }

    /// Whether it has a validator.
    pub fn has_validator(&self) -> bool {
        !self.validators.is_empty()
    }
}

fn ask(
    reference: &Built,
    runner: &mut Runner,
    input: &str,
    time: Duration,
    warm: bool,
) -> Result<Option<String>, Trouble> {
    let limits = reference.program.limits(time, MOST_OUTPUT);
    let served = if warm { runner.run_warm(&reference.program, input.as_bytes(), limits)? } else { None };
    let outcome = match served.filter(|outcome| outcome.ending == Ending::Exited(0)) {
        Some(outcome) => outcome,
        None => runner.run(&reference.program, Call::new(input.as_bytes(), limits))?,
    };
    match outcome.ending {
        Ending::Exited(0) => Ok(Some(String::from_utf8_lossy(&outcome.output).into_owned())),
        Ending::OutOfTime | Ending::Stalled | Ending::OutOfMemory | Ending::Flooded => Ok(None),
        _ => Err(reference.broke(input, outcome)),
    }
}
