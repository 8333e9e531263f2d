//! Shrinks a failing input with the program itself as the test.

use std::time::{Duration, Instant};

use banrye_runner::Runner;
use banrye_shape::{Shape, Shrinker, Value};

use super::case::Case;
use super::report::{Event, Note, Verdict};
use super::trial::{Judged, Pace, Tested, Trial};
use super::{Listener, Session, telling};
use crate::guess;
use crate::kit::CheckError;

/// How long shrinking may take.
const SHRINK_TIME: Duration = Duration::from_secs(15);
/// Where every failing run costs its whole limit, shrinking gets this long, and each run this long.
const SLOW_SHRINK: (Duration, Duration) = (Duration::from_secs(6), Duration::from_millis(400));
/// Smaller random inputs to try once the passes have stalled.
const SECOND_HUNT: u64 = 150;

/// Tests the candidates of a shrinker, and remembers the last that failed.
struct Prober<'p> {
    trial: &'p Trial<'p>,
    runner: &'p mut Runner,
    listener: Listener<'p>,
    verdict: Verdict,
    pace: Pace,
    best: &'p mut Case,
}

impl Prober<'_> {
    /// Only a valid input that fails in the same way counts. CheckError with the problem's own programs on an
    /// input of our making is no reason to stop.
    fn still_fails(&mut self, value: Option<&Value>, text: &str) -> bool {
        let builtin = self.trial.kit.problem.builtin;
        if builtin
            .zip(value)
            .is_some_and(|(builtin, value)| builtin.objection(value).is_some())
        {
            return false;
        }
        let case = Case {
            input: text.into(),
            value: value.cloned(),
            expected: None,
            origin: self.best.origin.clone(),
            flags: self.best.flags.clone(),
            ..*self.best
        };
        match self.trial.test(self.runner, &case, self.pace) {
            Ok(Tested::Judged(judged)) if judged.verdict == self.verdict => {
                (self.listener)(Event::Shrinking(case.numbers()));
                *self.best = case;
                true
            }
            _ => false,
        }
    }
}

impl Session<'_> {
    /// A smaller input that fails in the same way, if one is found.
    pub(super) fn shrink(
        &mut self,
        case: &Case,
        judged: &Judged,
    ) -> Result<Option<Case>, CheckError> {
        let (kit, verdict) = (self.checker.kit, judged.verdict);
        let lacks_rules = kit.problem.description.is_none() && !kit.has_validator();
        if lacks_rules || !kit.can_answer() {
            self.report.note(if lacks_rules {
                Note::UnshrunkWithoutValidator
            } else {
                Note::UnshrunkWithoutReference
            });
            return Ok(None);
        }
        let is_slow = verdict == Verdict::TimeLimit;
        let (time, each) = if is_slow {
            SLOW_SHRINK
        } else {
            (SHRINK_TIME, Duration::from_secs(1) + 2 * judged.outcome.cpu)
        };
        let (mut deadline, pace) = (Instant::now() + time, Pace::Hurried(each));
        if self.is_timed() {
            // What is left must hold the last probe and a confirmation, and for a slow small input a second one.
            let kept = self.trial.wall(Pace::Full) * (1 + u32::from(is_slow && case.is_small()))
                + self.trial.wall(pace);
            deadline = deadline.min(self.deadline.checked_sub(kept).unwrap_or(deadline));
        }
        (self.listener)(Event::Shrinking(case.numbers()));

        let mut best = case.clone();
        let is_finished = match &kit.problem.description {
            Some(description) => {
                self.shrink_described(&description.shape, &mut best, verdict, pace, deadline)?
            }
            None => {
                let mut prober = self.prober(&mut best, verdict, pace);
                guess::shrink(&case.input, deadline, &mut |text| {
                    prober.still_fails(None, text)
                })
            }
        };
        if !is_finished && !is_slow {
            self.report.note(Note::ShrinkCutShort(time));
        }
        Ok(Some(best).filter(|best| best.input != case.input))
    }

    /// Runs the passes, names the mistake if it is a known one, and hunts again below the present size. The
    /// rules of a named mistake run in this process, so they can try far more inputs than the program could.
    fn shrink_described(
        &mut self,
        shape: &Shape,
        best: &mut Case,
        verdict: Verdict,
        pace: Pace,
        deadline: Instant,
    ) -> Result<bool, CheckError> {
        let is_finished = self.with_shrinker(shape, best, verdict, pace, |shrinker| {
            shrinker.until(deadline).shrink()
        });
        let (paused, value) = (
            Instant::now(),
            best.value.clone().expect("a described input has values"),
        );
        if let Some(builtin) = self
            .checker
            .kit
            .problem
            .builtin
            .filter(|_| verdict != Verdict::TimeLimit)
        {
            self.report.mistake = self.likely_mistake(builtin, &value, verdict)?;
            if let Some(name) = self.report.mistake {
                let smallest = telling::smallest(builtin, shape, name, value.clone());
                if smallest == value
                    || self.with_shrinker(shape, best, verdict, pace, |mut shrinker| {
                        shrinker.suggest(smallest)
                    })
                {
                    return Ok(true);
                }
            }
        }
        let deadline = if self.has_time(Pace::Full) {
            deadline + paused.elapsed()
        } else {
            deadline
        };
        Ok(is_finished
            && self.with_shrinker(shape, best, verdict, pace, |shrinker| {
                shrinker.until(deadline).hunt(SECOND_HUNT)
            }))
    }

    fn with_shrinker(
        &mut self,
        shape: &Shape,
        best: &mut Case,
        verdict: Verdict,
        pace: Pace,
        work: impl FnOnce(Shrinker) -> bool,
    ) -> bool {
        let start = best.value.clone().expect("a described input has values");
        let mut prober = self.prober(best, verdict, pace);
        work(Shrinker::new(shape, start, &mut |value, text| {
            prober.still_fails(Some(value), text)
        }))
    }

    fn prober<'p>(&'p mut self, best: &'p mut Case, verdict: Verdict, pace: Pace) -> Prober<'p> {
        Prober {
            trial: &self.trial,
            runner: &mut self.runners[0],
            listener: self.listener,
            verdict,
            pace,
            best,
        }
    }
}
