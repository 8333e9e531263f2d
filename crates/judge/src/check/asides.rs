//! The runs of a check that can only give notes.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use banrye_runner::{Call, Ending, Finding, Program};

use super::Session;
use super::feed::{self, Order};
use super::report::{Event, Note, Origin, Report, Tried, Verdict};
use super::trial::{Case, Pace};
use crate::compare::Match;
use crate::kit::Trouble;

/// Use of more than this share of a limit, in a hundred, is a near miss.
const NEAR: u32 = 70;
const SANITIZED_TIME: Duration = Duration::from_secs(2);
/// Inputs at the limits to run under sanitizers: that is where an array proves too short.
const SANITIZED_WORST_CASES: usize = 2;
const SANITIZED_SEEDS: u64 = 3;

impl Session<'_, '_> {
    pub(super) fn conclude(mut self) -> Result<Report, Trouble> {
        let Self { checker, .. } = self;
        let (problem, has_passed) = (checker.kit.problem, self.report.verdict == Verdict::Pass);
        if self.report.tried == Tried::default() && checker.settings.cases != Some(0) {
            return Err(Trouble::NothingToTry { problem: problem.name.clone() });
        }
        let may_linger = !matches!(self.report.verdict, Verdict::MemoryLimit | Verdict::OutputLimit)
            && self.report.tried.cases() + self.report.tried.samples > 1;
        if let Some(builtin) = problem.builtin.filter(|_| {
            checker.given.is_none() && (has_passed || may_linger && self.report.verdict == Verdict::TimeLimit)
        }) {
            for (name, value) in builtin.open_corners() {
                self.try_open_corner(name, Case::of(problem, Origin::Corner(name.into()), value))?;
            }
        }
        self.sanitize()?;

        let (time, memory) = self.report.used.filter(|_| has_passed).unwrap_or_default();
        let ceiling = self.trial.ceiling.load(Relaxed);
        let notes = [
            (self.trial.has_other_breaks.load(Relaxed), Note::OtherBreaks),
            (time > self.trial.limit * NEAR / 100, Note::NearTimeLimit(time)),
            (
                memory > (self.report.allowed.1 << 20) / 100 * u64::from(NEAR + 20),
                Note::NearMemoryLimit(memory),
            ),
            (ceiling < usize::MAX && has_passed, Note::SlowReference(ceiling)),
        ];
        self.report.notes.extend(notes.into_iter().filter_map(|(holds, note)| holds.then_some(note)));
        Ok(self.report)
    }

    pub(super) fn try_open_corner(&mut self, name: &'static str, case: Case) -> Result<(), Trouble> {
        let answer = self
            .checker
            .kit
            .problem
            .builtin
            .zip(case.value.as_ref())
            .map(|(builtin, value)| builtin.answer(value));
        let is_noted = self
            .report
            .notes
            .iter()
            .any(|note| matches!(note, Note::OpenCorner { name: noted, .. } if *noted == name));
        let Some(expected) = answer.filter(|_| !is_noted && self.has_time(Pace::Measured)) else {
            return Ok(());
        };
        let judged = self.trial.judge(&mut self.runners[0], &case, expected, Pace::Measured)?;
        if judged.verdict != Verdict::Pass {
            let got = String::from_utf8_lossy(&judged.outcome.output).chars().take(200).collect();
            let got = (judged.outcome.ending == Ending::Exited(0)).then_some(got);
            self.note(Note::OpenCorner { name, input: case.input, expected: judged.expected, got });
        }
        Ok(())
    }

    /// A source may name a file only for when it is not on the judge. One that is right without
    /// its files gets none, and one that needs them gets a note.
    pub(super) fn settle_files(&mut self) -> Result<(), Trouble> {
        let (trial, problem, runner) = (&self.trial, self.checker.kit.problem, &mut self.runners[0]);
        let names = [trial.program.input_files.as_slice(), &trial.program.output_files].concat();
        let first = || {
            problem.samples.first().map(Order::Sample).or_else(|| feed::Feed::exactly(problem, 0, 1).next())
        };
        let order = (!names.is_empty())
            .then(|| self.checker.given.clone().map(Order::Ready).or_else(first))
            .flatten();
        let Some(Ok(case)) = order.map(|order| order.fill(problem, runner)) else { return Ok(()) };
        let expected = trial.expected(runner, &case, true)?.unwrap_or_default();
        let call = Call::new(case.input.as_bytes(), trial.limits(Pace::Measured, &expected));
        let (lenient, strict) = (
            runner.run(&trial.program, call)?,
            runner.run(&trial.program, Call { is_strict: true, ..call })?,
        );
        let is_right = strict.ending == Ending::Exited(0)
            && trial.kit.compare(runner, &case.input, &case.flags, &expected, &strict.output)?.0
                != Match::Different;
        if is_right {
            self.trial.program.withhold_files();
        } else if (lenient.ending, lenient.output) != (strict.ending, strict.output) {
            self.note(Note::Files(names));
        }
        Ok(())
    }

    /// Looks for the line at fault: on the counterexample, or else on the samples, corners and worst cases.
    fn sanitize(&mut self) -> Result<(), Trouble> {
        (self.listener)(Event::Sanitizing);
        let Some(program) = self.sanitizing.take().and_then(|build| build.join().ok().flatten()) else {
            return Ok(());
        };
        if let Some(mut counterexample) = self.report.counterexample.take() {
            counterexample.finding = self.find(&program, &counterexample.input)?;
            self.report.counterexample = Some(counterexample);
            return Ok(());
        }
        let (problem, settings) = (self.checker.kit.problem, self.checker.settings);
        let worst =
            if settings.cases.is_none() && problem.description.is_some() { SANITIZED_WORST_CASES } else { 0 };
        let samples = problem.samples.iter().filter(|sample| sample.is_public).map(Order::Sample);
        let seeds = self
            .checker
            .kit
            .generators
            .iter()
            .flat_map(|it| (0..SANITIZED_SEEDS).map(move |seed| Order::Generator(it, Some(seed))));
        let standard = samples
            .chain(seeds)
            .chain(problem.corners.iter().map(Order::Corner))
            .chain(feed::worst_cases(problem, settings.seed).take(worst));
        for order in self
            .checker
            .given
            .iter()
            .cloned()
            .map(Order::Ready)
            .chain(standard.take_while(|_| settings.input.is_none()))
        {
            let case = order.fill(problem, &mut self.runners[0])?;
            let is_valid =
                self.checker.kit.refusal(&mut self.runners[0], &case.input, &case.flags)?.is_none();
            if is_valid && let Some(finding) = self.find(&program, &case.input)? {
                self.note(Note::Undefined(finding, case.origin));
                break;
            }
        }
        Ok(())
    }

    fn find(&mut self, sanitized: &Program, input: &str) -> Result<Option<Finding>, Trouble> {
        if !self.has_time(Pace::Hurried(SANITIZED_TIME)) {
            return Ok(None);
        }
        let mut limits = sanitized.limits(SANITIZED_TIME, 80 << 20);
        // With a smaller stack, a recursion without end is found at once. One that is merely deep is no fault.
        let is_endless =
            self.report.verdict == Verdict::MemoryLimit || self.report.verdict == Verdict::RuntimeError;
        limits.stack = if is_endless && input.len() < 1000 { 32 << 20 } else { limits.stack };
        let outcome = self.runners[0].run(sanitized, Call::new(input.as_bytes(), limits))?;
        Ok(Finding::in_report(&outcome.errors, &self.name))
    }
}
