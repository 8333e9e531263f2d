//! What a hunt does with the slowest input that a program has passed.

use std::time::Duration;

use super::hunt::Hunt;
use crate::error::CheckError;
use crate::growth;
use crate::inputs::{Case, Climb, Proposal};
use crate::report::Growth;
use crate::trial::Pace;

/// Climbing to costlier inputs may add one part in so many to the budget.
const CLIMBING_SHARE: u32 = 3;
/// It is not tried where the program would have to become more than so many times as slow.
const MOST_CLIMB: u32 = 100;

/// Looks for inputs that cost more than the slowest so far. A built-in problem has its own.
pub fn climb(hunt: &mut Hunt, budget: Duration) -> Result<(), CheckError> {
    let trial = hunt.trial;
    let shape =
        growth::editable(trial.prepared).filter(|_| trial.prepared.problem.builtin.is_none());
    let is_in_reach =
        |(_, taken): &&(Case, Duration)| *taken * MOST_CLIMB >= trial.program.profile.allowed.time;
    let start = hunt.evidence.slowest.as_ref().filter(is_in_reach);
    let Some((shape, (slowest, taken))) = shape.zip(start).filter(|_| hunt.found.is_none()) else {
        return Ok(());
    };
    let mut inputs = Climb::new(&trial.prepared.problem, shape, slowest.clone(), *taken);
    let end = (trial.context.now() + budget / CLIMBING_SHARE)
        .min(hunt.deadline.last_start(trial, Pace::Full));
    hunt.try_while(&mut inputs, Pace::Full, &|_| trial.context.now() < end)
        .map(drop)
}

/// The growth of a program that has passed, if it is much faster than the reference's.
pub fn faster_growth(hunt: &mut Hunt) -> Result<Option<Growth>, CheckError> {
    let (Some((slowest, time)), None) = (&hunt.evidence.slowest, &hunt.found) else {
        return Ok(None);
    };
    let worker = &mut hunt.workers[0];
    let comparison = growth::beside_reference(hunt.trial, worker, hunt.deadline, slowest, *time)?;
    hunt.try_all(
        comparison.suspects.into_iter().map(Proposal::Ready),
        Pace::Full,
    )?;
    Ok(comparison.growth)
}
