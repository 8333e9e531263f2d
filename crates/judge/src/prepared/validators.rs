//! The programs that say whether an input is valid.

use std::sync::OnceLock;

use banrye_runner::{Call, Ending};

use super::{PreparedProblem, Tool};
use crate::error::{CheckError, Refusal, tolerated};
use crate::execute::Worker;
use crate::inputs::{self, Case};
use crate::problem::{Convention, Flags};

/// Where a problem has no samples, its validators must accept one of so many of its other inputs.
const WITNESSES: usize = 3;

pub(crate) struct Validators {
    /// One that does not build is an error only where it is needed.
    tools: Vec<Tool>,
    are_trusted: OnceLock<bool>,
}

impl Validators {
    pub fn new(tools: Vec<Tool>) -> Self {
        Self {
            tools,
            are_trusted: OnceLock::new(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.tools.is_empty()
    }

    pub fn tools(&self) -> impl Iterator<Item = &Tool> {
        self.tools.iter()
    }

    /// The word of the first validator that refuses an input.
    pub fn refusal(
        &self,
        worker: &mut Worker,
        input: &str,
        flags: &Flags,
    ) -> Result<Option<Refusal>, CheckError> {
        // If one cannot be built, the word of the others does not count either.
        for validator in &self.tools {
            validator.program(worker.context())?;
        }
        for validator in &self.tools {
            let arguments = arguments_for(&validator.helper.name, flags);
            let call = Call {
                arguments: &arguments,
                ..validator.call(worker, input.as_bytes())?
            };
            let outcome = validator.run(worker, call)?;
            match (outcome.ending, validator.helper.convention) {
                (Ending::Exited(42), _) | (Ending::Exited(0), Convention::Testlib) => {}
                (Ending::Exited(_) | Ending::Signalled(_), _) => {
                    return Ok(Some(Refusal {
                        path: validator.helper.path.clone(),
                        input: input.into(),
                        words: outcome.errors.clone() + &outcome.text(),
                    }));
                }
                _ => return Err(validator.crashed(input, outcome)),
            }
        }
        Ok(None)
    }

    /// Whether all of them run, and accept an input.
    pub fn accept(&self, worker: &mut Worker, case: &Case) -> Result<bool, CheckError> {
        let refusal = tolerated(self.refusal(worker, &case.input, &case.flags))?;
        Ok(matches!(refusal, Some(None)))
    }

    /// Whether their word counts against the problem's own data: only if they accept its samples.
    pub fn are_trusted(
        &self,
        prepared: &PreparedProblem,
        worker: &mut Worker,
    ) -> Result<bool, CheckError> {
        if let Some(&known) = self.are_trusted.get() {
            return Ok(known);
        }
        let mut accept_each = |proposals: &mut dyn Iterator<Item = inputs::Proposal>| {
            let accept = |proposal: inputs::Proposal| {
                let case = proposal.fill(&prepared.problem, worker)?;
                self.accept(worker, &case)
            };
            proposals
                .map(accept)
                .collect::<Result<Vec<bool>, CheckError>>()
        };
        let on_samples = accept_each(&mut inputs::samples(&prepared.problem))?;
        let are_trusted = match on_samples.is_empty() {
            true => accept_each(&mut inputs::standing(prepared).take(WITNESSES))?.contains(&true),
            false => !on_samples.contains(&false),
        };
        Ok(*self.are_trusted.get_or_init(|| are_trusted))
    }
}

fn arguments_for<'a>(validator: &str, flags: &'a Flags) -> Vec<&'a str> {
    let is_meant = |only: &Option<String>| only.as_deref().is_none_or(|only| only == validator);
    let own = flags.validators.iter().filter(|(only, _)| is_meant(only));
    own.flat_map(|(_, arguments)| arguments)
        .map(String::as_str)
        .collect()
}
