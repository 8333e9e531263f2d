//! Whether a program that passes grows much faster than the reference.

use std::time::Duration;

use banrye_runner::Language;

use super::fit::{Curve, Point, power_between};
use super::ladder::{self, Ladder};
use super::{TIME, causes, editable, measured, reference_time};
use crate::engine::Event;
use crate::error::CheckError;
use crate::execute::Worker;
use crate::inputs::Case;
use crate::report::{Growth, Timing};
use crate::trial::{Deadline, Trial};

/// A quicker program passes any efficiency test.
const NOTICEABLE: f64 = 0.25;
/// Nothing is measured unless the program takes so many times as long as the reference.
const SUSPICIOUS: f64 = 5.0;
/// One power of the size is clearly above another by this much.
const CLEARLY_STEEPER: f64 = 0.7;
/// Where the reference is too quick for its growth to be seen, a lead of so many times stands for
/// it: between equals, and where the program's language may be the slower.
const LEAD_BETWEEN_EQUALS: f64 = 15.0;
const LEAD_OVER_SLOWER_LANGUAGE: f64 = 500.0;
/// Seconds that are lost in the noise of any run.
const NOISE: f64 = 0.002;

/// What timing a program that has passed has shown.
#[derive(Default)]
pub struct Comparison {
    /// Its growth, if that is much faster than the reference's.
    pub growth: Option<Growth>,
    /// Inputs that were made on the way, and on which it may fail after all.
    pub suspects: Vec<Case>,
}

/// Compares the reference with a program that took `time` on `slowest`.
pub fn beside_reference(
    trial: &Trial,
    worker: &mut Worker,
    deadline: Deadline,
    slowest: &Case,
    time: Duration,
) -> Result<Comparison, CheckError> {
    let mut comparison = Comparison::default();
    let seconds = time.as_secs_f64();
    let end = (trial.context.now() + TIME).min(deadline.last_start(trial, ladder::PACE));
    let is_due = seconds >= NOTICEABLE && trial.context.now() < end;
    let Some(shape) = editable(trial.prepared).filter(|_| is_due) else {
        return Ok(comparison);
    };
    let reference = reference_time(trial, worker, slowest)?;
    if reference.is_none_or(|reference| seconds < SUSPICIOUS * reference) {
        return Ok(comparison);
    }
    for axes in causes(shape, slowest) {
        trial.tell(Event::Timing);
        let mut ladder = Ladder::new(trial, shape, slowest, axes).finishing_in(seconds);
        let curve = ladder.climb(worker, end)?;
        comparison.suspects.append(&mut ladder.suspects);
        if let Some((curve, foot)) = curve.zip(ladder.foot()) {
            let growth = measured(trial, worker, &ladder, curve)?;
            let contrast = Contrast {
                ladder: &ladder,
                curve,
                timings: &growth.timings,
                reference_start: reference_time(trial, worker, &foot.case)?,
            };
            let is_stark = contrast.is_stark(lead_needed(trial)) == Some(true);
            comparison.growth = is_stark.then_some(growth);
            break;
        }
    }
    Ok(comparison)
}

fn lead_needed(trial: &Trial) -> f64 {
    let own = trial.program.profile.language;
    let references = trial
        .prepared
        .reference()
        .and_then(|it| it.profile.language);
    let is_native = matches!(own, Some(Language::C | Language::Cpp | Language::Rust));
    match is_native || own == references {
        true => LEAD_BETWEEN_EQUALS,
        false => LEAD_OVER_SLOWER_LANGUAGE,
    }
}

struct Contrast<'a> {
    ladder: &'a Ladder<'a>,
    curve: Curve,
    timings: &'a [Timing],
    reference_start: Option<f64>,
}

impl Contrast<'_> {
    /// None where one of the reference's times is missing.
    fn is_stark(&self, lead_needed: f64) -> Option<bool> {
        let start = self.reference_start?;
        let noise = NOISE.max(start / 2.0);
        let work = |timing: &Timing| {
            let seconds = timing.reference? - start;
            Some(Point {
                size: timing.size,
                seconds,
            })
        };
        let top = self.timings.last()?;
        let low = work(self.timings.first()?)?;
        let high = work(top)?;
        let is_above = |power: f64| self.curve.steepness() >= power + CLEARLY_STEEPER;
        // No program can grow more slowly than its input, whatever a noisy clock says.
        let reading = |size: u64| Point {
            size,
            seconds: self.ladder.rungs[&size].case.numbers() as f64,
        };
        let of_input = power_between(reading(low.size), reading(high.size));
        if low.seconds.min(high.seconds) > noise {
            return Some(is_above(power_between(low, high).max(of_input)));
        }
        let lead = (top.seconds - self.ladder.start()?) / high.seconds.max(noise);
        Some(is_above(of_input) && lead >= lead_needed)
    }
}
