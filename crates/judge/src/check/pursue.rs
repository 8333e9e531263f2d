//! From a suspect input to a counterexample: shrinks it, and confirms it in a fresh process.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::Session;
use super::case::Case;
use super::report::{Counterexample, Event, Note, Verdict};
use super::trial::{Judged, Pace};
use crate::kit::CheckError;

/// Fresh processes that a counterexample is given, if they are quick, to see whether they agree.
const CONFIRMATIONS: usize = 3;

impl Session<'_> {
    /// Sets the report's counterexample, unless the suspicion comes to nothing.
    pub(super) fn pursue(
        &mut self,
        case: Case,
        mut judged: Judged,
        pace: Pace,
    ) -> Result<(), CheckError> {
        *self.report.tried.of(&case.origin) += 1;
        // A warm run, a warm reference or a time-out on a large input may mislead, and is settled first.
        let is_slow = judged.verdict == Verdict::TimeLimit;
        let mut is_settled =
            pace == Pace::Full || (!is_slow && !judged.is_warm && !self.trial.kit.has_reference());
        let needs_retry = match is_slow {
            true => !case.is_small() && (!is_settled || self.has_time(Pace::Full)),
            false => !is_settled,
        };
        if needs_retry {
            let Some(fresh) = self.retry(&case, &judged)? else {
                return Ok(());
            };
            (judged, is_settled) = (fresh, true);
        }
        if judged.verdict == Verdict::TimeLimit && case.is_unusual {
            self.report.note(Note::SlowBeyondLimits);
            return Ok(());
        }

        let (smallest, judged) = match self.shrink_and_confirm(&case, &judged)? {
            Some(found) => found,
            None if is_settled && judged.verdict == Verdict::TimeLimit => (case.clone(), judged),
            None => match self.retry(&case, &judged)? {
                Some(fresh) => (case.clone(), fresh),
                None if is_settled => (case.clone(), judged),
                None => return Ok(()),
            },
        };
        self.compare_runs(&smallest, &judged)?;
        self.report.measure(&judged);
        self.report.verdict = judged.verdict;
        self.report.counterexample = Some(Counterexample {
            numbers_before: case.numbers(),
            numbers: smallest.numbers(),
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

    /// A smaller input on which a fresh process fails in the same way. Where a fresh process does not fail on
    /// what a warm one has led to, the shrinking is done again cold.
    fn shrink_and_confirm(
        &mut self,
        case: &Case,
        judged: &Judged,
    ) -> Result<Option<(Case, Judged)>, CheckError> {
        while let Some(smaller) = self.shrink(case, judged)? {
            if let Some(fresh) = self
                .confirm(&smaller)?
                .filter(|fresh| fresh.verdict == judged.verdict)
            {
                return Ok(Some((smaller, fresh)));
            }
            if judged.verdict == Verdict::TimeLimit || !self.cool() {
                break;
            }
        }
        Ok(None)
    }

    /// Gives up warm runs, and tells whether there were any.
    fn cool(&self) -> bool {
        let has_warm_reference = self
            .trial
            .kit
            .reference
            .as_ref()
            .is_some_and(|it| it.program.profile().can_run_warm);
        self.trial.is_warm.swap(false, Relaxed)
            | (has_warm_reference && self.trial.kit.is_reference_warm.swap(false, Relaxed))
    }

    /// Runs an input alone, in fresh processes, with the full limits, if there is time for that.
    fn confirm(&mut self, case: &Case) -> Result<Option<Judged>, CheckError> {
        if !self.has_time(Pace::Full) {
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
    fn retry(&mut self, case: &Case, first: &Judged) -> Result<Option<Judged>, CheckError> {
        let is_proof = !first.is_warm && first.verdict != Verdict::TimeLimit;
        let fresh = match self.confirm(case)? {
            Some(fresh) if fresh.verdict != Verdict::Pass => return Ok(Some(fresh)),
            Some(fresh) => fresh,
            None if is_proof && !self.trial.kit.has_reference() => return Ok(Some(first.clone())),
            None => {
                self.report.note(Note::CutShort);
                return Ok(None);
            }
        };
        self.report.measure(&fresh);
        if first.verdict == Verdict::TimeLimit {
            self.trial.tolerate(
                fresh
                    .outcome
                    .cpu
                    .max(self.trial.limits(Pace::Quick, "").cpu),
            );
        } else if is_proof
            && (first.expected == fresh.expected || first.verdict != Verdict::WrongAnswer)
        {
            // A fresh process did fail on this valid input, and that it passes another time does not undo it.
            self.report.note(Note::Varies);
            return Ok(Some(first.clone()));
        } else {
            self.cool();
        }
        Ok(None)
    }

    fn compare_runs(&mut self, case: &Case, judged: &Judged) -> Result<(), CheckError> {
        let is_quick = judged.outcome.cpu < Duration::from_millis(300)
            && matches!(judged.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
        for _ in (1..CONFIRMATIONS).filter(|_| is_quick) {
            let again = self.trial.judge(
                &mut self.runners[0],
                case,
                judged.expected.clone(),
                Pace::Measured,
            )?;
            if again.verdict != Verdict::TimeLimit
                && (again.verdict, &again.outcome.output)
                    != (judged.verdict, &judged.outcome.output)
            {
                self.report.note(Note::Varies);
            }
        }
        Ok(())
    }
}
