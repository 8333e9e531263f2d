//! The runs and the figures of a check that can only give notes.

use std::sync::atomic::Ordering::Relaxed;

use banrye_runner::{Call, Ending, Remark};

use super::Session;
use super::case::Case;
use super::feed::{Feed, Order};
use super::report::{Note, Origin, Report, Usage, Verdict};
use super::trial::Pace;
use crate::builtin::Builtin;
use crate::compare::Match;
use crate::kit::CheckError;

/// Use of more than this share of the time limit, in a hundred, is a near miss.
const NEAR_TIME: u32 = 70;
/// And of the memory limit, which varies less between machines.
const NEAR_MEMORY: u64 = 90;

impl Session<'_> {
    /// A source may name a file only for when it is not on the judge. One that is right without
    /// its files gets none, and one that needs them gets a note.
    pub(super) fn settle_files(&mut self) -> Result<(), CheckError> {
        let (trial, problem, runner) =
            (&self.trial, self.checker.kit.problem, &mut self.runners[0]);
        let names = trial.program.profile().leftover_files;
        if names.is_empty() {
            return Ok(());
        }
        let given = self.checker.given.clone().map(Order::Ready);
        let order = given
            .or(problem.samples.first().map(Order::Sample))
            .or_else(|| Feed::exactly(problem, 0, 1).next());
        let Some(Ok(case)) = order.map(|order| order.fill(problem, runner)) else {
            return Ok(());
        };
        let expected = trial.expected(runner, &case, true)?.unwrap_or_default();
        let call = Call::new(
            case.input.as_bytes(),
            trial.limits(Pace::Measured, &expected),
        );
        let lenient = runner.run(&trial.program, call)?;
        let strict = runner.run(
            &trial.program,
            Call {
                is_strict: true,
                ..call
            },
        )?;
        let is_right = strict.ending == Ending::Exited(0)
            && trial.compare(runner, &case, &expected, &strict.output)?.0 != Match::Different;
        if is_right {
            self.trial.is_strict = true;
        } else if (lenient.ending, lenient.output) != (strict.ending, strict.output) {
            self.report.note(Note::Files(names));
        }
        Ok(())
    }

    /// Tries them on a program whose answers were right as far as they went.
    pub(super) fn try_open_corners(&mut self) -> Result<(), CheckError> {
        let (problem, Report { verdict, tried, .. }) = (self.checker.kit.problem, &self.report);
        let is_only_slow = *verdict == Verdict::TimeLimit && tried.cases() + tried.samples > 1;
        if self.checker.given.is_some() || !(*verdict == Verdict::Pass || is_only_slow) {
            return Ok(());
        }
        let mut corners = problem.builtin.into_iter().flat_map(Builtin::open_corners);
        corners.try_for_each(|value| self.try_open_corner(&Case::of(problem, Origin::Given, value)))
    }

    pub(super) fn try_open_corner(&mut self, case: &Case) -> Result<(), CheckError> {
        let native = case.natively(self.checker.kit.problem, |builtin, value| {
            (builtin.open_corner(value), builtin.answer(value))
        });
        let Some((Some(corner), expected)) = native else {
            return Ok(());
        };
        let is_about_it = |note: &Note| matches!(note, Note::OpenCorner { corner: noted, .. } if *noted == corner);
        if self.report.notes.iter().any(is_about_it) || !self.has_time(Pace::Measured) {
            return Ok(());
        }
        let judged = self
            .trial
            .judge(&mut self.runners[0], case, expected, Pace::Measured)?;
        if judged.verdict != Verdict::Pass {
            let has_answered = judged.outcome.ending == Ending::Exited(0);
            let got = has_answered.then(|| judged.outcome.text().chars().take(200).collect());
            self.report.note(Note::OpenCorner {
                corner,
                input: case.input.clone(),
                expected: judged.expected,
                got,
            });
        }
        Ok(())
    }

    /// The report, with the notes that only the whole check can show.
    pub(super) fn conclude(self) -> Report {
        let Self {
            trial, mut report, ..
        } = self;
        let has_passed = report.verdict == Verdict::Pass;
        let Usage { time, memory } = report.used.filter(|_| has_passed).unwrap_or_default();
        let ceiling = trial.ceiling.load(Relaxed);
        let (problem, can_answer) = (trial.kit.problem, trial.kit.can_answer());
        let has_others =
            problem.has_standing_inputs() || (can_answer && problem.description.is_some());
        let notes = [
            (
                has_passed && !has_others && report.tried.cases() == 0,
                Note::SamplesOnly,
            ),
            (trial.has_other_breaks.load(Relaxed), Note::OtherBreaks),
            (
                time > report.allowed.time * NEAR_TIME / 100,
                Note::NearTimeLimit(time),
            ),
            (
                memory > (report.allowed.megabytes << 20) / 100 * NEAR_MEMORY,
                Note::NearMemoryLimit(memory),
            ),
            (
                ceiling < usize::MAX && has_passed,
                Note::SlowReference(ceiling),
            ),
        ];
        report
            .notes
            .retain(|note| !has_passed || *note != Note::Source(Remark::NarrowLong));
        report.notes.extend(
            notes
                .into_iter()
                .filter_map(|(holds, note)| holds.then_some(note)),
        );
        report
    }
}
