//! The input that breaks a program.

use banrye_runner::{Finding, Outcome};
use banrye_shape::Value;

use super::Origin;
use crate::builtin::Mistake;
use crate::compare::first_difference;
use crate::problem::{Caveat, Problem};
use crate::replay::Contrast;

/// A valid input on which a fresh process failed.
#[derive(Clone, Debug)]
pub struct Counterexample {
    /// Where the input that it was shrunk from came from.
    pub origin: Origin,
    /// How many numbers that input had.
    pub numbers_before: usize,
    /// How many this has.
    pub numbers: usize,
    /// Whether it differs from that input.
    pub is_shrunk: bool,
    /// The input.
    pub input: String,
    /// Its values, for a problem with a description.
    pub value: Option<Value>,
    /// A right output, unless nothing knows one.
    pub expected: Option<String>,
    /// What the program did.
    pub outcome: Outcome,
    /// What a checker program said.
    pub checker_says: String,
    /// What sanitizers found on it.
    pub finding: Option<Finding>,
}

impl Counterexample {
    /// What its input must keep to be valid, and was not held to. A sample is valid as it stands.
    pub fn conditions<'p>(&self, problem: &'p Problem) -> Vec<Caveat<'p>> {
        match self.origin {
            Origin::Sample(_) if !self.is_shrunk => Vec::new(),
            _ => problem.caveats(),
        }
    }

    /// The first line of the output that is not the expected one, from 0.
    pub fn first_wrong_line(&self) -> usize {
        let expected = self.expected.as_deref().unwrap_or_default();
        first_difference(expected.as_bytes(), &self.outcome.output)
    }

    /// The steps to its answer, beside those of a mistake if one is given. Only a built-in problem
    /// has any.
    pub fn contrast(&self, problem: &Problem, mistake: Option<Mistake>) -> Option<Contrast> {
        let builtin = problem.builtin?;
        Some(builtin.contrast(self.value.as_ref()?, mistake, self.first_wrong_line()))
    }
}
