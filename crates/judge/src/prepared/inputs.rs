//! Single inputs, outside a hunt: admitting a user's, making one, and answering one.

use banrye_shape::{Random, Reading, Value};

use super::PreparedProblem;
use crate::error::CheckError;
use crate::execute::Worker;
use crate::inputs::{Case, Proposal};
use crate::problem::{Objection, tidy};
use crate::report::{GeneratorSize, Tried};

/// `gen` gives up once the validators have refused so many inputs in a row.
const MOST_REFUSALS: usize = 500;

/// A valid input.
pub struct Generated {
    /// Its text.
    pub input: String,
    /// Its right output, if the problem was prepared with a way to know it.
    pub output: Option<String>,
}

impl PreparedProblem {
    /// Holds an input from the user to the description and the validators. Gives it as programs
    /// should see it, with what the description read in it.
    pub fn admit(
        &self,
        worker: &mut Worker,
        text: &str,
    ) -> Result<Result<(String, Option<Reading>), Objection>, CheckError> {
        let (input, reading) = match self.problem.clean_input(text) {
            Ok(cleaned) => cleaned,
            Err(objection) => return Ok(Err(objection)),
        };
        let mut refusal = |input: &str| self.validators.refusal(worker, input, &self.problem.flags);
        // A strict validator may want the very white space that tidying would take away.
        let is_kept = reading.is_some()
            || (!self.validators.is_empty() && tidy(&input) != input && refusal(&input)?.is_none());
        let input = if is_kept { input } else { tidy(&input) };
        if let Some(refusal) = refusal(&input)? {
            return Ok(Err(Objection::Validator(refusal.words)));
        }
        Ok(match self.broken_promise(worker, &input)? {
            Some(promise) => Err(Objection::Promise(promise.into())),
            None => Ok((input, reading)),
        })
    }

    /// The promise that the reference's answer breaks, if there is a reference to ask.
    fn broken_promise(&self, worker: &mut Worker, input: &str) -> Result<Option<&str>, CheckError> {
        if !self.problem.has_promises() || self.reference().is_none() {
            return Ok(None);
        }
        Ok(self.problem.broken_promise(&self.answer(worker, input)?))
    }

    /// A reference need not survive an input that breaks a promise.
    fn keeps_promises(&self, worker: &mut Worker, input: &str) -> Result<bool, CheckError> {
        match self.broken_promise(worker, input) {
            Err(CheckError::Crashed { .. }) => Ok(false),
            broken => Ok(broken?.is_none()),
        }
    }

    /// Whether an input that keeps the description is known to be valid.
    pub(crate) fn accepts(&self, worker: &mut Worker, case: &Case) -> Result<bool, CheckError> {
        Ok(case.is_fair(&self.problem)
            && self.validators.accept(worker, case)?
            && self.keeps_promises(worker, &case.input)?)
    }

    /// An input that the validators accept, from an own generator, the description or a package's
    /// generator. Its output is found only if `is_answered`.
    pub fn generate(
        &self,
        worker: &mut Worker,
        seed: u64,
        size: GeneratorSize,
        is_answered: bool,
    ) -> Result<Generated, CheckError> {
        let problem = &self.problem;
        let mut random = Random::new(seed);
        let further_seeds = std::iter::repeat_with(|| random.bits() >> 33);
        for seed in std::iter::once(seed)
            .chain(further_seeds)
            .take(MOST_REFUSALS)
        {
            let (input, value) = self.make(worker, seed, size)?;
            if self
                .validators
                .refusal(worker, &input, &problem.flags)?
                .is_none()
                && self.keeps_promises(worker, &input)?
            {
                let output = (is_answered && self.can_answer())
                    .then(|| self.right_output(worker, &input, value.as_ref()))
                    .transpose()?;
                return Ok(Generated { input, output });
            }
        }
        Err(CheckError::NothingToTry {
            problem: problem.name.clone(),
        })
    }

    fn make(
        &self,
        worker: &mut Worker,
        seed: u64,
        size: GeneratorSize,
    ) -> Result<(String, Option<Value>), CheckError> {
        let problem = &self.problem;
        if let Some(generator) = &self.sized_generator {
            let case = Proposal::Sized(generator, seed, size).fill(problem, worker)?;
            return Ok((case.input, case.value));
        }
        for generator in self.generators().filter(|_| problem.description.is_none()) {
            match generator.generate(worker, &[&seed.to_string()]) {
                Err(_) if generator.is_foreign() => {}
                printed => return Ok((printed?, None)),
            }
        }
        let value = problem.generate(seed, size.into())?;
        Ok((problem.described()?.shape.print(&value), Some(value)))
    }

    /// The right output of a valid input, from native code or else from the reference.
    pub fn right_output(
        &self,
        worker: &mut Worker,
        input: &str,
        value: Option<&Value>,
    ) -> Result<String, CheckError> {
        let native = value.and_then(|value| self.problem.native_answer(input, value));
        native.map_or_else(|| self.answer(worker, input), Ok)
    }

    /// The reference's output, however slow it is.
    fn answer(&self, worker: &mut Worker, input: &str) -> Result<String, CheckError> {
        match self.reference() {
            Some(reference) => reference.answer_at_length(worker, input),
            None => Err(CheckError::NoReference {
                problem: self.problem.name.clone(),
                tried: Tried::default(),
            }),
        }
    }
}
