//! Runs a program under sanitizers, to find the line at fault.

use std::time::Duration;

use banrye_runner::{Call, Finding, Language, Purpose, Recipe};

use crate::error::{CheckError, tolerated};
use crate::execute::{Code, Context, Mode, OnDemand, Program, Worker};
use crate::inputs::{Case, Strategy};
use crate::prepared::MOST_OUTPUT;
use crate::report::{Note, Verdict};
use crate::trial::{Deadline, Pace, Trial};

const TIME: Duration = Duration::from_secs(2);
/// With a smaller stack, a recursion without end is found at once. On an input of so few bytes, one
/// that is merely deep still fits.
const SMALL_STACK: u64 = 32 << 20;
const TINY_INPUT: usize = 1000;

/// The build of the checked source that has sanitizers.
pub struct Sanitized<'a> {
    code: &'a Code,
    recipe: Recipe,
    program: OnDemand,
}

impl<'a> Sanitized<'a> {
    pub fn new(code: &'a Code, judged: &Recipe) -> Self {
        Self {
            code,
            recipe: Recipe {
                purpose: Purpose::Sanitized,
                ..judged.clone()
            },
            program: OnDemand::default(),
        }
    }

    /// None where the language or its compiler has no sanitizers.
    pub fn program(&self, context: &Context) -> Result<Option<&Program>, CheckError> {
        if !self.code.language().is_some_and(Language::has_sanitizers) {
            return Ok(None);
        }
        let build = || context.build(self.code, &self.recipe, None);
        tolerated(self.program.get(context, build))
    }
}

/// Runs that build.
pub struct Sanitizer<'a> {
    pub trial: &'a Trial<'a>,
    pub program: &'a Program,
    pub deadline: Deadline,
}

impl Sanitizer<'_> {
    /// Notes the first thing that it finds on inputs that the program has passed.
    pub fn search<'s>(
        &self,
        worker: &mut Worker,
        inputs: &mut dyn Strategy<'s>,
    ) -> Result<(), CheckError> {
        let prepared = self.trial.prepared;
        while let Some(proposal) = inputs.propose() {
            let case = proposal.fill(&prepared.problem, worker)?;
            // Asking the validators last spares their build where nothing is found.
            if let Some(finding) = self.find(worker, &case, Verdict::Pass)?
                && prepared.accepts(worker, &case)?
            {
                self.trial
                    .note(Note::UndefinedButRight(finding, case.origin));
                break;
            }
        }
        Ok(())
    }

    /// What it finds on an input on which the program got `verdict`. A machine that cannot run
    /// sanitizers finds nothing.
    pub fn find(
        &self,
        worker: &mut Worker,
        case: &Case,
        verdict: Verdict,
    ) -> Result<Option<Finding>, CheckError> {
        let name = self.program.path.display().to_string();
        Ok(Finding::in_report(
            &self.errors(worker, case, verdict)?,
            &name,
        ))
    }

    /// The standard error of such a run.
    pub fn errors(
        &self,
        worker: &mut Worker,
        case: &Case,
        verdict: Verdict,
    ) -> Result<String, CheckError> {
        if !self.deadline.allows(self.trial, Pace::Hurried(TIME)) {
            return Ok(String::new());
        }
        let mut limits = self.program.profile.limits(TIME, MOST_OUTPUT);
        let may_be_endless = matches!(verdict, Verdict::MemoryLimit | Verdict::RuntimeError);
        if may_be_endless && case.input.len() < TINY_INPUT {
            limits.stack = SMALL_STACK;
        }
        let call = Call::new(case.input.as_bytes(), limits);
        let run = tolerated(worker.run(self.program, call, Mode::Fresh))?;
        Ok(run.map(|run| run.outcome.errors).unwrap_or_default())
    }
}
