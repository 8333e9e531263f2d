//! Valid inputs: telling them, and making them.

use banrye_runner::{Ending, Runner};
use banrye_shape::{Random, Reading, Size};

use super::{CheckError, Kit};
use crate::problem::{Convention, Flags, Objection, tidy};

/// `gen` gives up once the validators have refused so many inputs in a row.
const MOST_REFUSALS: usize = 500;

impl Kit<'_> {
    /// Holds an input from the user to the description and the validators. Gives it as programs should see
    /// it, with what the description read in it.
    pub fn admit(
        &self,
        text: &str,
    ) -> Result<Result<(String, Option<Reading>), Objection>, CheckError> {
        let (mut runner, problem) = (Runner::default(), self.problem);
        let (input, reading) = match problem
            .description
            .as_ref()
            .map(|it| (it, problem.validate(it, text)))
        {
            Some((description, Ok(reading))) => {
                (description.shape.print(&reading.input), Some(reading))
            }
            Some((_, Err(objection))) => return Ok(Err(objection)),
            // A strict validator may want the very white space that tidying would take away.
            None if self.has_validator()
                && tidy(text) != text
                && self.refusal(&mut runner, text, &problem.flags)?.is_none() =>
            {
                (text.into(), None)
            }
            None => (tidy(text), None),
        };
        Ok(self
            .refusal(&mut runner, &input, &problem.flags)?
            .map_or(Ok((input, reading)), |words| {
                Err(Objection::Validator(words))
            }))
    }

    /// An input that the validators accept, from the description or else from a generator, with its right
    /// output if `is_answered` and there is a way to know it.
    pub fn generate(
        &self,
        runner: &mut Runner,
        seed: u64,
        size: Size,
        is_answered: bool,
    ) -> Result<(String, Option<String>), CheckError> {
        let (problem, mut random) = (self.problem, Random::new(seed));
        let seeds = [seed]
            .into_iter()
            .chain(std::iter::repeat_with(|| random.bits() >> 33));
        for seed in seeds.take(MOST_REFUSALS) {
            let (input, value) = match self
                .generators
                .first()
                .filter(|_| problem.description.is_none())
            {
                Some(generator) => (generator.generate(runner, Some(seed))?, None),
                None => {
                    let value = problem.generate(seed, size)?;
                    (problem.described()?.shape.print(&value), Some(value))
                }
            };
            if self.refusal(runner, &input, &problem.flags)?.is_none() {
                let output = match problem.builtin.zip(value) {
                    _ if !is_answered || !self.can_answer() => None,
                    Some((builtin, value)) => Some(builtin.answer(&value)),
                    None => Some(self.answer(runner, &input)?),
                };
                return Ok((input, output));
            }
        }
        Err(CheckError::NothingToTry {
            problem: problem.name.clone(),
        })
    }

    /// The words of the first validator that refuses an input.
    pub(crate) fn refusal(
        &self,
        runner: &mut Runner,
        input: &str,
        flags: &Flags,
    ) -> Result<Option<String>, CheckError> {
        for validator in &self.validators {
            let name = validator.helper.name.as_str();
            let own = flags
                .validators
                .iter()
                .filter(|(only, _)| only.as_deref().is_none_or(|only| only == name));
            let arguments: Vec<&str> = own
                .flat_map(|(_, arguments)| arguments)
                .map(String::as_str)
                .collect();
            let outcome = validator.run(runner, input.as_bytes(), &arguments, &[])?;
            match (outcome.ending, validator.helper.convention) {
                (Ending::Exited(42), _) | (Ending::Exited(0), Convention::Testlib) => {}
                (Ending::Exited(_) | Ending::Signalled(_), _) => {
                    return Ok(Some(outcome.errors.clone() + &outcome.text()));
                }
                _ => return Err(validator.broke(input, outcome)),
            }
        }
        Ok(None)
    }
}
