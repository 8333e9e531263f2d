//! What the engine is asked, and what it tells on the way.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::Duration;

use crate::error::Role;
use crate::execute::Code;
use crate::prepared::PreparedProblem;
use crate::report::Tried;

/// One check. It owns all that it needs, so it can be sent to any thread.
#[derive(Clone)]
pub struct Request {
    /// The problem.
    pub problem: Arc<PreparedProblem>,
    /// The program to check.
    pub code: Code,
    /// How to check it.
    pub settings: Settings,
    /// Earlier counterexamples, the latest first. Those that are still valid are tried first.
    pub previous: Vec<String>,
}

/// How to check.
#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// The seed of the random inputs.
    pub seed: u64,
    /// How long to try corner cases and random inputs.
    pub budget: Duration,
    /// Exactly this many small random inputs, in place of the budget, the corners and the worst
    /// cases.
    pub cases: Option<u64>,
    /// The name and the text of the one input to try.
    pub input: Option<(String, String)>,
    /// Whether every input gets a fresh process.
    pub cold: bool,
    /// Whether Python runs on PyPy.
    pub pypy: bool,
    /// The standard of C or C++.
    pub standard: Option<String>,
    /// Whether to look for the guilty line after a failure.
    pub hint: Option<Wanted>,
}

/// How much of a hint is to be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// Only the line.
    Line,
    /// The change too.
    Fix,
}

impl Settings {
    /// The programs of a problem that such a check needs.
    pub fn roles(&self) -> &'static [Role] {
        match self.input {
            Some(_) if self.hint.is_none() => &[Role::Reference, Role::Validator, Role::Checker],
            _ => &[
                Role::Reference,
                Role::Validator,
                Role::Checker,
                Role::Generator,
            ],
        }
    }
}

/// A seed for a run that was given none, short enough to type again.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000
}

/// Is told what a check is doing, from any of its threads.
pub type Listener<'a> = &'a (dyn Fn(Event) + Sync);

/// What a check is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum Event {
    /// Building the source.
    Building,
    /// Judging inputs.
    Trying(Tried),
    /// Shrinking an input.
    Shrinking {
        /// How many numbers it has now.
        numbers: usize,
    },
    /// Running an input alone, with the full limits.
    Confirming,
    /// Timing the program at several sizes.
    Timing,
    /// Comparing the program with known mistakes.
    Naming,
    /// Running under sanitizers.
    Sanitizing,
    /// Trying inputs around the counterexample.
    Surveying,
    /// Trying small changes of the source.
    Changing {
        /// How many so far.
        tried: usize,
        /// Of how many at most.
        planned: usize,
    },
    /// Checking a change afresh.
    Proving,
}
