//! Inputs at the limits of a description: random ones, and its corners.

use std::collections::VecDeque;

use banrye_shape::{Corner, Shape, Size, Value};

use super::case::OPEN_REACH;
use super::random::Seen;
use super::{Case, Ceiling, Expected, Feedback, Proposal, Strategy};
use crate::oracle::Patience;
use crate::problem::{Problem, ProblemError};
use crate::report::Origin;

const SIZES: [Size; 4] = [Size::Max, Size::Max, Size::Large, Size::Large];
/// How many of those a built-in problem gets, after its own.
const FOR_BUILTIN: usize = 3;
/// And how many are made once more with the open bounds left open, to have their answers judged.
const LEFT_OPEN: usize = 2;
/// A corner of a catalogued problem is made only if two of so many smaller ones are valid.
const TRIALS: u64 = 4;

enum Plan {
    /// A built-in problem's own, named for what it breaks.
    Named(&'static str, Value),
    /// A random one, with every open bound closed, so that its time and memory can be judged.
    Closed(u64, Size),
    /// A random one, as the description has it.
    Described(u64, Size),
    /// A corner, as the description has it.
    Pinned(u64, Corner),
}

pub struct Worst<'a> {
    problem: &'a Problem,
    plans: VecDeque<Plan>,
    /// The corners of a small problem often coincide.
    seen: Seen,
    reference_ceiling: &'a Ceiling<'a>,
}

impl<'a> Worst<'a> {
    /// Those that every check tries.
    pub fn new(problem: &'a Problem, reference_ceiling: &'a Ceiling, seed: u64) -> Self {
        let random = || (0..).map(|step| seed.wrapping_add(step)).zip(SIZES);
        let described = |count| {
            random()
                .take(count)
                .map(|(seed, size)| Plan::Described(seed, size))
        };
        let chief = |shape: &Shape| {
            shape
                .corners()
                .chief
                .into_iter()
                .map(|corner| Plan::Pinned(seed, corner))
        };
        let plans = match (shape(problem), problem.builtin) {
            (None, _) => VecDeque::new(),
            (Some(shape), Some(builtin)) => {
                let named = builtin.worst_cases(shape).into_iter();
                named
                    .map(|(name, value)| Plan::Named(name, value))
                    .chain(described(FOR_BUILTIN))
                    .collect()
            }
            (Some(shape), None) if shape.open_lines().is_empty() => {
                described(SIZES.len()).chain(chief(shape)).collect()
            }
            (Some(shape), None) => {
                let closed = random().map(|(seed, size)| Plan::Closed(seed, size));
                closed
                    .chain(described(LEFT_OPEN))
                    .chain(chief(shape))
                    .collect()
            }
        };
        Self {
            problem,
            plans,
            seen: Seen::default(),
            reference_ceiling,
        }
    }

    /// The further corners, for as long as there is time. A built-in problem has its own.
    pub fn further(problem: &'a Problem, reference_ceiling: &'a Ceiling, seed: u64) -> Self {
        let corners = shape(problem)
            .filter(|_| problem.builtin.is_none())
            .map(|shape| shape.corners().further);
        let plans = corners
            .into_iter()
            .flatten()
            .map(|corner| Plan::Pinned(seed, corner))
            .collect();
        Self {
            problem,
            plans,
            seen: Seen::default(),
            reference_ceiling,
        }
    }

    /// Conditions that are rare may be met only at a small size.
    fn largest(&self, seed: u64, size: Size) -> Result<Value, ProblemError> {
        self.problem
            .generate(seed, size)
            .or_else(|_| self.problem.generate(seed, Size::Small))
    }

    /// A catalogued problem's promises may refuse a corner at any size. That is far quicker to find
    /// out on a small input.
    fn is_promising(&self, shape: &Shape, corner: &Corner) -> bool {
        let is_fair = |seed: u64| {
            let value = shape.generate_at(corner, seed, Size::Medium);
            value.is_ok_and(|it| {
                Case::of_value(self.problem, Origin::Given, it).is_fair(self.problem)
            })
        };
        self.problem.catalogued.is_none()
            || (0..TRIALS).filter(|&seed| is_fair(seed)).nth(1).is_some()
    }

    /// None for a corner that cannot be reached.
    fn make(&self, plan: Plan) -> Option<(&'static str, Result<Value, ProblemError>)> {
        let shape = shape(self.problem)?;
        Some(match plan {
            Plan::Named(name, value) => (name, Ok(value)),
            Plan::Described(seed, size) => ("largest", self.largest(seed, size)),
            // Its conditions may need more room than closing has left.
            Plan::Closed(seed, size) => (
                "largest",
                shape
                    .closed(0, OPEN_REACH)
                    .generate(seed, size)
                    .or_else(|_| self.largest(seed, size)),
            ),
            Plan::Pinned(_, corner) if !self.is_promising(shape, &corner) => return None,
            Plan::Pinned(seed, corner) => (
                "extreme",
                Ok(shape.generate_at(&corner, seed, Size::Large).ok()?),
            ),
        })
    }
}

fn shape(problem: &Problem) -> Option<&Shape> {
    problem.description.as_ref().map(|it| &it.shape)
}

impl<'a> Strategy<'a> for Worst<'a> {
    fn propose(&mut self) -> Option<Proposal<'a>> {
        loop {
            let plan = self.plans.pop_front()?;
            let is_corner = matches!(plan, Plan::Pinned(..));
            let mut case = match self.make(plan) {
                Some((name, Ok(value))) => Case::of_value(self.problem, Origin::Worst(name), value),
                Some((_, Err(error))) => return Some(Proposal::Failed(error.into())),
                None => continue,
            };
            if is_corner && !case.is_fair(self.problem) {
                continue;
            }
            if self.reference_ceiling.is_below(&case, Patience::Full) {
                case.expected = Expected::BeyondReference;
            }
            if self.seen.is_new(&case.input) || !is_corner {
                return Some(Proposal::Ready(case));
            }
        }
    }

    fn observe(&mut self, case: &Case, feedback: Feedback) {
        match feedback {
            Feedback::SlowReference => self.reference_ceiling.unfinished(case, Patience::Full),
            // Waiting for the program on another such input would show nothing more.
            Feedback::SlowProgram => self
                .plans
                .retain(|plan| !matches!(plan, Plan::Described(..) | Plan::Pinned(..))),
            Feedback::Judged | Feedback::Refused => {}
        }
    }
}
