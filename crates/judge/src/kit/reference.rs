//! The right solution that a problem comes with: choosing it, and asking it.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use banrye_runner::{Call, Ending, Runner};

use super::{Built, CheckError, Kit, MOST_OUTPUT, Made, Mismatch, Role};
use crate::compare::Match;

impl<'a> Kit<'a> {
    /// Whether it has a reference.
    pub(crate) fn has_reference(&self) -> bool {
        self.reference.is_some()
    }

    /// Whether the right output of any valid input can be found.
    pub fn can_answer(&self) -> bool {
        self.problem.builtin.is_some() || self.has_reference()
    }

    /// The reference's output, with all the time that a tool has.
    pub fn answer(&self, runner: &mut Runner, input: &str) -> Result<String, CheckError> {
        let reference = self
            .reference
            .as_ref()
            .ok_or_else(|| CheckError::NoReference {
                problem: self.problem.name.clone(),
            })?;
        reference.printed(input, reference.run(runner, input.as_bytes(), &[], &[])?)
    }

    /// The first of the problem's references that builds and passes the samples, or else what is wrong with
    /// `first`, which is the first of them.
    pub(super) fn choose_reference(&self, first: Made<'a>) -> Made<'a> {
        first
            .and_then(|reference| self.vet(reference))
            .or_else(|trouble| {
                let mut spares = self.problem.helpers.references[1..].iter();
                spares
                    .find_map(|spare| self.vet(self.make(spare, Role::Reference).ok()?).ok())
                    .ok_or(trouble)
            })
    }

    /// Holds a reference to the samples that it can finish.
    fn vet(&self, reference: Built<'a>) -> Made<'a> {
        let mut runner = Runner::default();
        for sample in self
            .problem
            .samples
            .iter()
            .filter(|sample| sample.is_public)
        {
            let (input, Some(expected)) = sample.load()? else {
                continue;
            };
            let Some(got) = self.ask(&reference, &mut runner, &input, None)? else {
                continue;
            };
            if self
                .compare(
                    &mut runner,
                    &input,
                    &sample.flags,
                    &expected,
                    got.as_bytes(),
                )?
                .0
                == Match::Different
            {
                return Err(reference.is_wrong(Mismatch {
                    sample: Some(sample.name.clone()),
                    input,
                    expected,
                    got,
                }));
            }
        }
        Ok(reference)
    }

    /// The longest that a reference is waited for.
    pub(crate) fn reference_time(&self, reference: &Built) -> Duration {
        let base = self.problem.limits().time;
        reference
            .program
            .profile()
            .allowed
            .time
            .saturating_mul(2)
            .min(base + Duration::from_secs(10))
    }

    /// A reference's output, unless it needs more time or memory than it has. In a `hurry` it gets only that
    /// long, and may run warm.
    pub(crate) fn ask(
        &self,
        reference: &Built,
        runner: &mut Runner,
        input: &str,
        hurry: Option<Duration>,
    ) -> Result<Option<String>, CheckError> {
        let time = self
            .reference_time(reference)
            .min(hurry.unwrap_or(Duration::MAX));
        let limits = reference.program.profile().limits(time, MOST_OUTPUT);
        let is_warm = hurry.is_some() && self.is_reference_warm.load(Relaxed);
        let served = if is_warm {
            runner.run_warm(&reference.program, input.as_bytes(), limits)?
        } else {
            None
        };
        let outcome = match served.filter(|outcome| outcome.ending == Ending::Exited(0)) {
            Some(outcome) => outcome,
            None => runner.run(&reference.program, Call::new(input.as_bytes(), limits))?,
        };
        match outcome.ending {
            Ending::OutOfTime | Ending::Stalled | Ending::OutOfMemory | Ending::Flooded => Ok(None),
            _ => reference.printed(input, outcome).map(Some),
        }
    }
}
