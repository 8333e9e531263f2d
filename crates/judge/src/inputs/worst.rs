//! Inputs at the limits of a description.

use std::collections::VecDeque;

use banrye_shape::{Size, Value};

use super::case::OPEN_REACH;
use super::{Case, Ceiling, Expected, Feedback, Proposal, Strategy};
use crate::oracle::Patience;
use crate::problem::Problem;
use crate::report::Origin;

const SIZES: [Size; 6] = [
    Size::Max,
    Size::Max,
    Size::Large,
    Size::Large,
    Size::Large,
    Size::Large,
];
/// How many of those a built-in problem gets, after its own.
const FOR_BUILTIN: usize = 3;
/// And how many are made once more with the open bounds left open, to have their answers judged.
const LEFT_OPEN: usize = 2;

enum Plan {
    /// A built-in problem's own, named for what it breaks.
    Named(&'static str, Value),
    /// A random one, with every open bound closed, so that its time and memory can be judged.
    Closed(u64, Size),
    /// A random one, as the description has it.
    Described(u64, Size),
}

pub struct Worst<'a> {
    problem: &'a Problem,
    plans: VecDeque<Plan>,
    reference_ceiling: &'a Ceiling<'a>,
}

impl<'a> Worst<'a> {
    pub fn new(problem: &'a Problem, reference_ceiling: &'a Ceiling, seed: u64) -> Self {
        let random = || (0..).map(|step| seed.wrapping_add(step)).zip(SIZES);
        let described = |count| {
            random()
                .take(count)
                .map(|(seed, size)| Plan::Described(seed, size))
        };
        let shape = problem.description.as_ref().map(|it| &it.shape);
        let plans = match (shape, problem.builtin) {
            (None, _) => VecDeque::new(),
            (Some(shape), Some(builtin)) => {
                let named = builtin.worst_cases(shape).into_iter();
                named
                    .map(|(name, value)| Plan::Named(name, value))
                    .chain(described(FOR_BUILTIN))
                    .collect()
            }
            (Some(shape), None) if shape.open_lines().is_empty() => {
                described(SIZES.len()).collect()
            }
            (Some(_), None) => {
                let closed = random().map(|(seed, size)| Plan::Closed(seed, size));
                closed
                    .take(SIZES.len() - LEFT_OPEN)
                    .chain(described(LEFT_OPEN))
                    .collect()
            }
        };
        Self {
            problem,
            plans,
            reference_ceiling,
        }
    }
}

impl<'a> Strategy<'a> for Worst<'a> {
    fn propose(&mut self) -> Option<Proposal<'a>> {
        let (name, value) = match self.plans.pop_front()? {
            Plan::Named(name, value) => (name, Ok(value)),
            Plan::Described(seed, size) => ("largest", self.problem.generate(seed, size)),
            Plan::Closed(seed, size) => {
                let closed = self
                    .problem
                    .description
                    .as_ref()?
                    .shape
                    .closed(0, OPEN_REACH);
                // Its conditions may need more room than closing has left.
                let made = closed
                    .generate(seed, size)
                    .or_else(|_| self.problem.generate(seed, size));
                ("largest", made)
            }
        };
        let made = value.map(|value| {
            let mut case = Case::of_value(self.problem, Origin::Worst(name), value);
            if self.reference_ceiling.is_below(&case, Patience::Full) {
                case.expected = Expected::BeyondReference;
            }
            case
        });
        Some(made.into())
    }

    fn observe(&mut self, case: &Case, feedback: Feedback) {
        match feedback {
            Feedback::SlowReference => self.reference_ceiling.unfinished(case, Patience::Full),
            // Waiting for the program on another such input would show nothing more.
            Feedback::SlowProgram => self
                .plans
                .retain(|plan| !matches!(plan, Plan::Described(..))),
            Feedback::Judged | Feedback::Refused => {}
        }
    }
}
