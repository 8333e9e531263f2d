//! Finds how a program's time grows, by timing it on smaller copies of an input that is slow.

mod contrast;
mod fit;
mod ladder;

use std::cmp::Reverse;
use std::time::Duration;

use banrye_shape::{Axis, Shape, Size};

pub use self::contrast::beside_reference;
use self::fit::Curve;
use self::ladder::{Ladder, rounded};
use crate::engine::Event;
use crate::error::{CheckError, tolerated};
use crate::execute::Worker;
use crate::inputs::Case;
use crate::prepared::PreparedProblem;
use crate::report::{Growth, Origin, Timing};
use crate::trial::{Deadline, Pace, Trial};

/// How long one study may take.
const TIME: Duration = Duration::from_secs(10);
/// A smaller variable leaves no room for several sizes.
const LEAST_EXTENT: u64 = 8;
/// So many values are tried as the cause, after the counts.
const MOST_VALUES: usize = 3;
/// A counterexample aims at this multiple of the limit, so that it fails on a faster machine too.
const OVERSHOOT: f64 = 2.0;

/// What is found out about a time-out.
pub struct Study {
    pub growth: Growth,
    /// A smaller input on which the program should run out of time too.
    pub smaller: Option<Case>,
}

/// The description under which a problem's inputs can be edited, and still be known to be valid.
pub fn editable(prepared: &PreparedProblem) -> Option<&Shape> {
    let is_too_loose = prepared.sized_generator.is_some() && prepared.validators.is_empty();
    prepared.decidable().filter(|_| !is_too_loose)
}

/// Looks for a law that explains why the program does not finish `slow`.
pub fn of_time_out(
    trial: &Trial,
    worker: &mut Worker,
    deadline: Deadline,
    slow: &Case,
) -> Result<Option<Study>, CheckError> {
    let Some(shape) = editable(trial.prepared) else {
        return Ok(None);
    };
    // If the smaller input is not confirmed, the original still has to be.
    let latest = deadline.last_start(trial, ladder::PACE);
    let end = (trial.context.now() + TIME).min(latest.saturating_sub(trial.wall(Pace::Full)));
    let limit = trial.program.profile.allowed.time.as_secs_f64();
    let mut reduced = None;
    for axes in causes(shape, slow) {
        trial.tell(Event::Timing);
        let top = reduced.as_ref().unwrap_or(slow);
        let extent = axes[0].extent;
        let mut ladder = Ladder::new(trial, shape, top, axes);
        let curve = ladder.climb(worker, end)?;
        if let Some(curve) = curve.filter(|it| it.seconds_at(extent) * OVERSHOOT > limit) {
            let enough = valid_at(trial, worker, &ladder, curve.size_for(OVERSHOOT * limit))?;
            let growth = Growth {
                estimate: Some(estimate(trial, worker, &ladder, curve)?),
                ..measured(trial, worker, &ladder, curve)?
            };
            let smaller = enough.or(reduced);
            return Ok(Some(Study { growth, smaller }));
        }
        // Counts that are not to blame stay at their least.
        let foot = ladder
            .foot()
            .filter(|foot| foot.seconds.is_none() && ladder.axes[0].is_count);
        reduced = foot.map(|foot| foot.case.clone()).or(reduced);
    }
    Ok(None)
}

/// What may make an input slow, the likeliest first: its large counts together, and then each of
/// its large values.
fn causes(shape: &Shape, case: &Case) -> Vec<Vec<Axis>> {
    let axes = case.value.iter().flat_map(|value| shape.axes(value));
    let (mut counts, mut values): (Vec<Axis>, Vec<Axis>) = axes
        .filter(|axis| axis.extent >= LEAST_EXTENT)
        .partition(|axis| axis.is_count);
    let largest = counts.iter().map(|axis| axis.extent).max().unwrap_or(0);
    counts.retain(|axis| axis.extent > largest.isqrt());
    values.sort_by_key(|axis| (axis.instances > 1, Reverse(axis.extent)));
    let each_value = values.into_iter().take(MOST_VALUES).map(|axis| vec![axis]);
    let together = Some(counts).filter(|counts| !counts.is_empty());
    together.into_iter().chain(each_value).collect()
}

/// The input at a round size near this one, if that is below the top and valid.
fn valid_at(
    trial: &Trial,
    worker: &mut Worker,
    ladder: &Ladder,
    size: u64,
) -> Result<Option<Case>, CheckError> {
    let size = rounded(size, 2);
    match (size < ladder.axes[0].extent)
        .then(|| ladder.scaled(size))
        .flatten()
    {
        Some(case) if trial.prepared.accepts(worker, &case)? => Ok(Some(case)),
        _ => Ok(None),
    }
}

/// The ladder's timings, beside the reference's on the same inputs.
fn measured(
    trial: &Trial,
    worker: &mut Worker,
    ladder: &Ladder,
    curve: Curve,
) -> Result<Growth, CheckError> {
    let mut timings = Vec::new();
    for point in ladder.points() {
        let rung = &ladder.rungs[&point.size];
        timings.push(Timing {
            size: point.size,
            seconds: rung.seconds.unwrap_or_default(),
            reference: reference_time(trial, worker, &rung.case)?,
        });
    }
    let mut names = ladder.axes.iter().map(|axis| axis.name.clone());
    Ok(Growth {
        variable: names.next().flatten(),
        along: names.flatten().collect(),
        law: curve.law,
        timings,
        estimate: None,
    })
}

/// The curve's time on a largest input. Where a bound is open, the input at hand is that.
fn estimate(
    trial: &Trial,
    worker: &mut Worker,
    ladder: &Ladder,
    curve: Curve,
) -> Result<Timing, CheckError> {
    let problem = &trial.prepared.problem;
    let is_closed = editable(trial.prepared).is_some_and(|shape| shape.open_lines().is_empty());
    let may_be_larger = is_closed && !matches!(ladder.top.origin, Origin::Worst(_));
    let generated = may_be_larger
        .then(|| problem.generate(0, Size::Max).ok())
        .flatten();
    let largest = generated.map(|value| Case::of_value(problem, ladder.top.origin.clone(), value));
    let extent = ladder.axes[0].extent;
    let (size, case) = (largest.as_ref())
        .and_then(|case| Some((ladder.size_of(case)?, case)))
        .filter(|&(size, _)| size > extent)
        .unwrap_or((extent, ladder.top));
    let limit = trial.program.profile.allowed.time.as_secs_f64();
    Ok(Timing {
        size,
        seconds: (ladder.start().unwrap_or_default() + curve.seconds_at(size)).max(limit),
        reference: reference_time(trial, worker, case)?,
    })
}

fn reference_time(
    trial: &Trial,
    worker: &mut Worker,
    case: &Case,
) -> Result<Option<f64>, CheckError> {
    let Some(reference) = trial.prepared.reference() else {
        let started = trial.context.now();
        let answer = (trial.prepared.problem.catalogued).map(|entry| entry.answer(&case.input));
        return Ok(answer.map(|_| trial.context.now().saturating_sub(started).as_secs_f64()));
    };
    let time = tolerated(reference.time_on(worker, &case.input))?;
    Ok(time.flatten().map(|time| time.as_secs_f64()))
}
