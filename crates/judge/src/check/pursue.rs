//! From a suspect input to a counterexample: shrinks it, and confirms it in a fresh process.

use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use banrye_runner::Runner;
use banrye_shape::{Shape, Shrinker, Trial as Says, Value};

use super::report::{Counterexample, Event, Note, Verdict};
use super::trial::{Case, Judged, Pace, Tested, Trial};
use super::{Listener, Session};
use crate::kit::Trouble;

/// How long shrinking may take.
pub const SHRINK_TIME: Duration = Duration::from_secs(15);
/// Where every failing run costs its whole limit, shrinking gets this long, and each run this long.
const SLOW_SHRINK: (Duration, Duration) = (Duration::from_secs(6), Duration::from_millis(400));
/// Smaller random inputs to try once the passes have stalled.
const SECOND_HUNT: u64 = 150;
/// Fresh processes that a counterexample is given, if they are quick, to see whether they agree.
const CONFIRMATIONS: usize = 3;

/// Tests the candidates of a shrinker, and remembers the last that failed.
pub struct Prober<'p> {
    trial: &'p Trial<'p>,
    runner: &'p mut Runner,
    listener: Listener<'p>,
    verdict: Verdict,
    pace: Pace,
    pub best: Case,
}

impl Prober<'_> {
    /// Only a valid input that fails in the same way counts. Trouble with the problem's own programs on an
    /// input of our making is no reason to stop.
    pub fn probe(&mut self, value: Option<&Value>, text: &str) -> Says {
        let builtin = self.trial.kit.problem.builtin;
        if builtin.zip(value).is_some_and(|(builtin, value)| builtin.objection(value).is_some()) {
            return Says::Passes;
        }
        let case = Case {
            input: text.into(),
            value: value.cloned(),
            expected: None,
            origin: self.best.origin.clone(),
            flags: self.best.flags.clone(),
            ..self.best
        };
        match self.trial.test(self.runner, &case, self.pace) {
            Ok(Tested::Judged(judged)) if judged.verdict == self.verdict => {
                (self.listener)(Event::Shrinking(case.numbers()));
                self.best = case;
                Says::Fails
            }
            _ => Says::Passes,
        }
    }
}

impl Session<'_, '_> {
    /// Sets the report's counterexample, unless the suspicion comes to nothing.
    pub(super) fn pursue(&mut self, case: Case, mut judged: Judged, pace: Pace) -> Result<(), Trouble> {
        *self.report.tried.of(&case.origin) += 1;
        // A warm run, a warm reference or a time-out on a large input may mislead, and is settled first.
        let is_slow = judged.verdict == Verdict::TimeLimit;
        let mut is_settled =
            pace == Pace::Full || (!is_slow && !judged.is_warm && !self.trial.kit.has_reference());
        if (!is_settled && !is_slow)
            || (is_slow && !case.is_small() && (!is_settled || self.has_time(Pace::Full)))
        {
            let Some(fresh) = self.retry(&case, &judged)? else { return Ok(()) };
            (judged, is_settled) = (fresh, true);
        }
        if judged.verdict == Verdict::TimeLimit && case.is_unusual {
            self.note(Note::SlowBeyondLimits);
            return Ok(());
        }

        let mut found = None;
        while found.is_none()
            && let Some(smaller) = self.shrink(&case, &judged)?
        {
            found = self
                .confirm(&smaller)?
                .filter(|fresh| fresh.verdict == judged.verdict)
                .map(|fresh| (smaller, fresh));
            let may_be_warmth = judged.verdict != Verdict::TimeLimit && found.is_none();
            if !(may_be_warmth && self.cool()) {
                break;
            }
        }
        let (smallest, judged) = match found {
            Some(found) => found,
            None if is_settled && judged.verdict == Verdict::TimeLimit => (case.clone(), judged),
            None => match self.retry(&case, &judged)? {
                Some(fresh) => (case.clone(), fresh),
                None => return Ok(()),
            },
        };
        self.compare_runs(&smallest, &judged)?;
        self.report.measure(&judged);
        self.report.verdict = judged.verdict;
        self.report.counterexample = Some(Counterexample {
            numbers: (case.numbers(), smallest.numbers()),
            is_shrunk: smallest.input != case.input,
            origin: case.origin,
            input: smallest.input,
            value: smallest.value,
            expected: judged.expected,
            outcome: judged.outcome,
            checker_says: judged.checker_says,
            finding: None,
        });
        Ok(())
    }

    /// Gives up warm runs, and tells whether there were any.
    fn cool(&self) -> bool {
        let has_warm_reference =
            self.trial.kit.reference.as_ref().is_some_and(|it| it.program.can_run_warm());
        self.trial.is_warm.swap(false, Relaxed)
            | (has_warm_reference && self.trial.kit.is_reference_warm.swap(false, Relaxed))
    }

    /// Runs an input alone, in fresh processes, with the full limits, if there is time for that.
    fn confirm(&mut self, case: &Case) -> Result<Option<Judged>, Trouble> {
        if !self.has_time(Pace::Full)
            && self.checker.settings.cases.is_none()
            && !self.checker.kit.problem.has_standing_inputs()
        {
            return Ok(None);
        }
        (self.listener)(Event::Confirming);
        let runner = &mut self.runners[0];
        self.trial
            .expected(runner, case, false)?
            .map(|expected| self.trial.judge(runner, case, expected, Pace::Full))
            .transpose()
    }

    /// Confirms a suspect, and gives the failure that stands, if one does.
    fn retry(&mut self, case: &Case, first: &Judged) -> Result<Option<Judged>, Trouble> {
        let is_proof = !first.is_warm && first.verdict != Verdict::TimeLimit;
        let fresh = match self.confirm(case)? {
            Some(fresh) if fresh.verdict != Verdict::Pass => return Ok(Some(fresh)),
            Some(fresh) => fresh,
            None if is_proof && !self.trial.kit.has_reference() => return Ok(Some(first.clone())),
            None => {
                self.note(Note::CutShort);
                return Ok(None);
            }
        };
        self.report.measure(&fresh);
        if first.verdict == Verdict::TimeLimit {
            self.trial.tolerate(fresh.outcome.cpu.max(self.trial.limits(Pace::Quick, "").cpu));
        } else if is_proof && (first.expected == fresh.expected || first.verdict != Verdict::WrongAnswer) {
            // A fresh process did fail on this valid input, and that it passes another time does not undo it.
            self.note(Note::Varies);
            return Ok(Some(first.clone()));
        } else {
            self.cool();
        }
        Ok(None)
    }

    fn compare_runs(&mut self, case: &Case, judged: &Judged) -> Result<(), Trouble> {
        let is_quick = judged.outcome.cpu < Duration::from_millis(300)
            && matches!(judged.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
        for _ in (1..CONFIRMATIONS).filter(|_| is_quick) {
            let again =
                self.trial.judge(&mut self.runners[0], case, judged.expected.clone(), Pace::Measured)?;
            if again.verdict != Verdict::TimeLimit
                && (again.verdict, &again.outcome.output) != (judged.verdict, &judged.outcome.output)
            {
                self.note(Note::Varies);
            }
        }
        Ok(())
    }

    /// A smaller input that fails in the same way, if one is found.
    fn shrink(&mut self, case: &Case, judged: &Judged) -> Result<Option<Case>, Trouble> {
        let (kit, is_slow) = (self.checker.kit, judged.verdict == Verdict::TimeLimit);
        let problem = kit.problem;
        if problem.builtin.is_none() && !kit.has_reference()
            || problem.description.is_none() && !kit.has_validator()
        {
            let lacks_rules = problem.description.is_none() && !kit.has_validator();
            self.note(if lacks_rules {
                Note::UnshrunkWithoutValidator
            } else {
                Note::UnshrunkWithoutReference
            });
            return Ok(None);
        }
        let (time, each) = if is_slow {
            SLOW_SHRINK
        } else {
            (SHRINK_TIME, Duration::from_secs(1) + 2 * judged.outcome.cpu)
        };
        let mut deadline = Instant::now() + time;
        if self.checker.settings.cases.is_none() && !problem.has_standing_inputs() {
            // What is left must hold the last probe and a confirmation, and for a slow small input a second one.
            let kept = self.trial.wall(Pace::Full) * (1 + u32::from(is_slow && case.is_small()))
                + self.trial.wall(Pace::Hurried(each));
            deadline = deadline.min(self.deadline.checked_sub(kept).unwrap_or(deadline));
        }
        (self.listener)(Event::Shrinking(case.numbers()));
        let mut prober = Prober {
            trial: &self.trial,
            runner: &mut self.runners[0],
            listener: self.listener,
            verdict: judged.verdict,
            pace: Pace::Hurried(each),
            best: case.clone(),
        };
        let is_finished = match problem.description.as_ref().zip(case.value.clone()) {
            Some((description, value)) => by_description(&mut prober, &description.shape, value, deadline),
            None => crate::guess::shrink(&case.input, deadline, &mut |text| prober.probe(None, text)),
        };
        let best = prober.best;
        if !is_finished && !is_slow {
            self.note(Note::ShrinkCutShort(time));
        }
        let best = if is_slow { best } else { self.name_mistake(best, judged.verdict)? };
        Ok(Some(best).filter(|best| best.input != case.input))
    }

    /// Names the program's mistake, if it has a known one. The mistaken rules run in this process, so they
    /// can then search far more inputs for a smaller one than the program could.
    fn name_mistake(&mut self, best: Case, verdict: Verdict) -> Result<Case, Trouble> {
        let problem = self.checker.kit.problem;
        let (Some(builtin), Some(description), Some(value)) =
            (problem.builtin, &problem.description, best.value.clone())
        else {
            return Ok(best);
        };
        self.report.mistake = self.likely_mistake(builtin, &value, verdict)?;
        let Some(mistake) = self.report.mistake else { return Ok(best) };
        let smallest = super::mistake::smallest_telling(builtin, &description.shape, mistake, value.clone());
        let pace = Pace::Hurried(Duration::from_secs(1));
        let mut prober = Prober {
            trial: &self.trial,
            runner: &mut self.runners[0],
            listener: self.listener,
            verdict,
            pace,
            best,
        };
        if smallest != value {
            prober.probe(Some(&smallest), &description.shape.print(&smallest));
        }
        Ok(prober.best)
    }
}

fn by_description(prober: &mut Prober, shape: &Shape, value: Value, deadline: Instant) -> bool {
    let mut test = |value: &Value, text: &str| prober.probe(Some(value), text);
    let mut shrinker = Shrinker::new(shape, value, &mut test).until(deadline);
    shrinker.shrink() && shrinker.hunt(SECOND_HUNT)
}
