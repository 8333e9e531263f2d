//! Times a program on smaller copies of one input.
//!
//! Only a narrow band of sizes tells anything: below it the program's start hides its work, and
//! above it a run costs too much. The band is found by bisecting on a scale of magnitudes, and then
//! filled by doubling and halving.

use std::collections::BTreeMap;
use std::time::Duration;

use banrye_runner::Ending;
use banrye_shape::{Axis, Shape};

use super::fit::{Curve, Point};
use crate::error::{CheckError, tolerated};
use crate::execute::Worker;
use crate::inputs::Case;
use crate::oracle::Answer;
use crate::report::Verdict;
use crate::trial::{Pace, Tested, Trial};

/// The band, in seconds beyond the program's start.
const SHORTEST: f64 = 0.03;
const LONGEST: f64 = 1.0;
/// For a program that is slow to start, it reaches to so many times its start.
const WIDEST_START: f64 = 8.0;
/// No larger size is needed once one takes this long.
const LONG_ENOUGH: f64 = 0.4;
/// A shorter run is made twice, since noise only ever adds time.
const NOISY: f64 = 0.25;
/// No smaller size is needed once so many are in the band.
const ENOUGH_POINTS: usize = 4;
/// A size is not worth timing unless it is this factor away from its neighbours.
const FINEST: f64 = 1.03;
/// The longest that one rung takes.
pub const PACE: Pace = Pace::Timed(Duration::from_millis(1500));

/// One size.
pub struct Rung {
    pub case: Case,
    /// None if the program was cut short.
    pub seconds: Option<f64>,
}

pub struct Ladder<'a> {
    trial: &'a Trial<'a>,
    shape: &'a Shape,
    /// The input that is scaled down.
    pub top: &'a Case,
    /// What is scaled. Sizes are those of the first.
    pub axes: Vec<Axis>,
    pub rungs: BTreeMap<u64, Rung>,
    /// The inputs on which the program failed, or was cut short.
    pub suspects: Vec<Case>,
    /// The seconds beyond its start after which a run is cut short.
    patience: f64,
}

impl<'a> Ladder<'a> {
    pub fn new(trial: &'a Trial, shape: &'a Shape, top: &'a Case, axes: Vec<Axis>) -> Self {
        Self {
            trial,
            shape,
            top,
            axes,
            rungs: BTreeMap::new(),
            suspects: Vec::new(),
            patience: LONGEST,
        }
    }

    /// For a top on which the program is known to take so many seconds.
    pub fn finishing_in(mut self, seconds: f64) -> Self {
        let top = Rung {
            case: self.top.clone(),
            seconds: Some(seconds),
        };
        self.rungs.insert(self.axes[0].extent, top);
        self.patience = LONGEST.max(seconds);
        self
    }

    /// Times sizes until there are enough or the clock reads `end`, and fits a curve to them.
    pub fn climb(
        &mut self,
        worker: &mut Worker,
        end: Duration,
    ) -> Result<Option<Curve>, CheckError> {
        while let Some(size) = self.next_size()
            && self.trial.context.now() < end
            && self.add_near(worker, size)?
        {}
        Ok(Curve::through(&self.points()))
    }

    /// The smallest input that could be made.
    pub fn foot(&self) -> Option<&Rung> {
        let mut below_top = self.rungs.range(..self.axes[0].extent);
        below_top.next().map(|(_, rung)| rung)
    }

    /// The time that the program takes on next to nothing.
    pub fn start(&self) -> Option<f64> {
        self.foot()?.seconds
    }

    /// The start varies from run to run, so the work must take at least as long.
    fn shortest(&self) -> f64 {
        SHORTEST.max(self.start().unwrap_or_default())
    }

    /// The rungs in the band, above the last that is too quick to tell anything.
    pub fn points(&self) -> Vec<Point> {
        let start = self.start().unwrap_or_default();
        let point = |(&size, rung): (&u64, &Rung)| {
            let seconds = rung.seconds? - start;
            Some(Point { size, seconds })
        };
        let mut points: Vec<Point> = self.rungs.iter().map_while(point).collect();
        let is_too_quick = |it: &Point| it.seconds < self.shortest();
        let last_quick = points.iter().rposition(is_too_quick);
        points.split_off(last_quick.map_or(0, |at| at + 1))
    }

    /// The input at about this size, which is not yet known to be valid.
    pub fn scaled(&self, size: u64) -> Option<Case> {
        let above = self.rungs.range(size + 1..).next();
        let (from, larger) = above.map_or((self.axes[0].extent, self.top), |(&size, rung)| {
            (size, &rung.case)
        });
        let factor = size as f64 / from as f64;
        let value = self
            .shape
            .scaled(larger.value.as_ref()?, &self.axes, factor);
        Some(self.top.with_input(
            &self.trial.prepared.problem,
            &self.shape.print(&value),
            Some(&value),
        ))
    }

    pub fn size_of(&self, case: &Case) -> Option<u64> {
        Some(self.shape.peaks(case.value.as_ref()?)[self.axes[0].position])
    }

    fn next_size(&self) -> Option<u64> {
        if self.foot().is_none() {
            return Some(1);
        }
        self.start()?;
        let mut cut_short = self.rungs.iter().filter(|(_, rung)| rung.seconds.is_none());
        let ceiling = cut_short
            .next()
            .map_or(self.axes[0].extent, |(&size, _)| size);
        let below = |size: u64| self.rungs.range(..size).next_back().map(|(&size, _)| size);
        let points = self.points();
        let (Some(lowest), Some(highest)) = (points.first(), points.last()) else {
            let is_quick_at_the_top = self
                .rungs
                .get(&ceiling)
                .is_some_and(|it| it.seconds.is_some());
            return between(below(ceiling)?, ceiling).filter(|_| !is_quick_at_the_top);
        };
        let up = || Some(between(highest.size, ceiling)?.min(highest.size.saturating_mul(2)));
        let down = || Some(between(below(lowest.size)?, lowest.size)?.max(lowest.size / 2));
        let inside = || (points.windows(2)).find_map(|pair| between(pair[0].size, pair[1].size));
        let is_at_the_bottom = lowest.seconds < 2.0 * self.shortest();
        match points.len() {
            _ if highest.seconds < LONG_ENOUGH && up().is_some() => up(),
            ENOUGH_POINTS.. => None,
            3 if is_at_the_bottom => None,
            _ if is_at_the_bottom => up().or_else(inside),
            _ => down().or_else(up).or_else(inside),
        }
    }

    /// Adds a rung at this size, or a little above if that gives no valid input. False if neither does.
    fn add_near(&mut self, worker: &mut Worker, size: u64) -> Result<bool, CheckError> {
        for size in [size, size + size / 8 + 1, size + size / 3 + 3] {
            if size < self.axes[0].extent
                && let Some(case) = self.scaled(size)
                && let Some(made) = self.size_of(&case)
                && made < self.axes[0].extent
                && !self.rungs.contains_key(&made)
                && let Some(rung) = self.time(worker, case)?
            {
                self.rungs.insert(made, rung);
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// None for an input that is not valid, and for a run that ends in some other failure.
    fn time(&mut self, worker: &mut Worker, case: Case) -> Result<Option<Rung>, CheckError> {
        let pace = match self.start() {
            Some(start) => Pace::Timed(Duration::from_secs_f64(
                start + self.patience.max(WIDEST_START * start),
            )),
            None => PACE,
        };
        let Some(Some(Tested::Passed(judged) | Tested::Failed(judged))) =
            tolerated(self.trial.test_edited(worker, &case, pace))?
        else {
            return Ok(None);
        };
        if judged.verdict != Verdict::Pass {
            self.suspects.push(case.clone());
        }
        let first = judged.outcome.cpu.as_secs_f64();
        let seconds = match judged.outcome.ending {
            Ending::Exited(0) if first < NOISY => {
                let again = self
                    .trial
                    .judge(worker, &case, Answer::Unknown, pace)?
                    .outcome;
                Some(first.min(again.cpu.as_secs_f64()))
            }
            Ending::Exited(0) => Some(first),
            _ if judged.verdict == Verdict::TimeLimit => None,
            _ => return Ok(None),
        };
        Ok(Some(Rung { case, seconds }))
    }
}

/// A round size near the geometric mean of two, if they leave room for one.
fn between(low: u64, high: u64) -> Option<u64> {
    let [from, to] = [low.max(1), high].map(|size| size as f64);
    let mean = (from * to).sqrt().round() as u64;
    let has_room = |&size: &u64| from * FINEST < size as f64 && size as f64 * FINEST < to;
    let digits = if to > 4.0 * from { 1 } else { 2 };
    Some(rounded(mean, digits)).filter(has_room)
}

/// The nearest size with so many significant digits.
pub fn rounded(size: u64, digits: u32) -> u64 {
    let unit = 10_u64.pow((size.max(1).ilog10() + 1).saturating_sub(digits));
    size.saturating_add(unit / 2) / unit * unit
}
