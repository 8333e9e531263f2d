//! Judges the program on one input.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::time::Duration;

use banrye_runner::{Call, Ending, Limits, Outcome, Program, Runner};
use banrye_shape::Value;

use super::report::{Origin, Verdict};
use crate::compare::Match;
use crate::kit::{Kit, Trouble};
use crate::problem::{Flags, Problem};

/// A run that takes longer than this on a small input is suspected of taking too long.
const PROBE: Duration = Duration::from_secs(2);
/// How long a reference may take on a random input before smaller ones are tried instead.
const REFERENCE_PROBE: Duration = Duration::from_secs(1);
/// Output may be this much longer than twice the expected one.
const SPARE_OUTPUT: u64 = 4 << 20;
/// Clocks differ between machines, so a run fails only when it is this much over its limit, in a hundred.
const MARGIN: u32 = 15;
/// An input of up to so many bytes is no excuse for taking long.
const SMALL_INPUT: usize = 400;

/// One input.
#[derive(Clone, Debug)]
pub struct Case {
    pub origin: Origin,
    pub input: String,
    pub value: Option<Value>,
    /// The right output, where it came with the input.
    pub expected: Option<String>,
    pub flags: Flags,
    /// Whether it breaks a bound that holds for generation only.
    pub is_unusual: bool,
}

impl Case {
    pub fn new(origin: Origin, input: String, value: Option<Value>) -> Self {
        Self { origin, input, value, expected: None, flags: Flags::default(), is_unusual: false }
    }

    pub fn of(problem: &Problem, origin: Origin, value: Value) -> Self {
        let input = problem.description.as_ref().map(|description| description.shape.print(&value));
        Self::new(origin, input.unwrap_or_default(), Some(value))
    }

    /// An input in the form that the description prints, if there is one.
    pub fn read(problem: &Problem, origin: Origin, name: &str, text: &str) -> Result<Self, Trouble> {
        let Some(description) = &problem.description else { return Ok(Self::new(origin, text.into(), None)) };
        let reading = problem
            .validate(description, text)
            .map_err(|objection| Trouble::Invalid { name: name.into(), objection })?;
        Ok(Self { is_unusual: !reading.unusual.is_empty(), ..Self::of(problem, origin, reading.input) })
    }

    pub fn numbers(&self) -> usize {
        self.value.as_ref().map_or_else(|| self.input.split_ascii_whitespace().count(), Value::count)
    }

    pub fn is_small(&self) -> bool {
        self.input.len() <= SMALL_INPUT
    }
}

/// How a run is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Warm where that is possible, and cut short at the probe.
    Quick,
    /// Like `Quick`, and cut short after this long. A run that was cut short proves nothing.
    Hurried(Duration),
    /// In a fresh process that is measured, and cut short at the probe.
    Measured,
    /// A problem's own input, which runs whatever the time: `Quick` if it is small, and else measured with
    /// the full limit.
    Standing,
    /// In a fresh process that is measured, alone, with the full limit.
    Full,
}

/// What a run showed.
#[derive(Clone, Debug)]
pub struct Judged {
    pub verdict: Verdict,
    pub expected: String,
    pub outcome: Outcome,
    pub checker_says: String,
    pub is_warm: bool,
    pub is_measured: bool,
}

/// What became of an input.
pub enum Tested {
    Judged(Judged),
    /// A validator refused it.
    Invalid,
    /// The reference did not finish.
    Unanswered,
}

pub struct Trial<'a> {
    pub kit: &'a Kit<'a>,
    pub program: Program,
    /// The time limit, with the language's allowance.
    pub limit: Duration,
    /// The probe, in milliseconds. It grows for a program that proves slow but right.
    probe: AtomicU64,
    /// Cleared once a warm run has disagreed with a fresh process.
    pub is_warm: AtomicBool,
    pub has_other_breaks: AtomicBool,
    /// The fewest numbers in an input that the reference did not finish.
    pub ceiling: Arc<AtomicUsize>,
}

impl<'a> Trial<'a> {
    pub fn new(kit: &'a Kit<'a>, program: Program, limit: Duration, may_run_warm: bool) -> Self {
        kit.is_reference_warm.fetch_and(may_run_warm, Relaxed);
        Self {
            kit,
            limit,
            probe: AtomicU64::new(PROBE.as_millis() as u64),
            is_warm: AtomicBool::new(may_run_warm && program.can_run_warm()),
            program,
            has_other_breaks: AtomicBool::new(false),
            ceiling: Arc::new(AtomicUsize::new(usize::MAX)),
        }
    }

    pub fn limits(&self, pace: Pace, expected: &str) -> Limits {
        let full = self.limit * (100 + MARGIN) / 100;
        let cpu = match pace {
            Pace::Quick | Pace::Measured => Duration::from_millis(self.probe.load(Relaxed)),
            Pace::Hurried(time) => time,
            Pace::Standing | Pace::Full => full,
        };
        self.program.limits(cpu.min(full), SPARE_OUTPUT + 2 * expected.len() as u64)
    }

    pub fn wall(&self, pace: Pace) -> Duration {
        self.limits(pace, "").wall
    }

    /// Stops suspecting runs that take as long as one that has passed.
    pub fn tolerate(&self, time: Duration) {
        self.probe.fetch_max(2 * time.as_millis() as u64, Relaxed);
    }

    /// Judges an input that is not yet known to be valid. A problem's own inputs are trusted until one fails.
    pub fn test(&self, runner: &mut Runner, case: &Case, pace: Pace) -> Result<Tested, Trouble> {
        let is_trusted = matches!(case.origin, Origin::Sample(_) | Origin::Generator(..))
            && !matches!(pace, Pace::Hurried(_));
        let is_invalid = |runner: &mut Runner| {
            self.kit.refusal(runner, &case.input, &case.flags).map(|words| words.is_some())
        };
        if !is_trusted && is_invalid(runner)? {
            return Ok(Tested::Invalid);
        }
        let tested = self.test_valid(runner, case, pace);
        let has_passed = matches!(&tested, Ok(Tested::Judged(judged)) if judged.verdict == Verdict::Pass);
        if is_trusted && !has_passed && is_invalid(runner)? { Ok(Tested::Invalid) } else { tested }
    }

    fn test_valid(&self, runner: &mut Runner, case: &Case, pace: Pace) -> Result<Tested, Trouble> {
        let (is_quick, pace) = match pace {
            Pace::Standing if case.is_small() => (false, Pace::Quick),
            pace => (matches!(pace, Pace::Quick | Pace::Hurried(_)), pace),
        };
        let Some(expected) = self.expected(runner, case, is_quick)? else {
            self.ceiling.fetch_min(case.numbers(), Relaxed);
            return Ok(Tested::Unanswered);
        };
        self.judge(runner, case, expected, pace).map(Tested::Judged)
    }

    /// The right output, unless the reference cannot finish.
    pub fn expected(
        &self,
        runner: &mut Runner,
        case: &Case,
        is_quick: bool,
    ) -> Result<Option<String>, Trouble> {
        let native =
            self.kit.problem.builtin.zip(case.value.as_ref()).map(|(builtin, value)| builtin.answer(value));
        let Some(reference) = self.kit.reference.as_ref().filter(|_| case.expected.is_none()) else {
            return Ok(native.or_else(|| case.expected.clone()));
        };
        let got = self.kit.ask_reference(
            runner,
            &case.input,
            if is_quick { REFERENCE_PROBE } else { Duration::MAX },
            is_quick,
        )?;
        match (native, got) {
            (Some(expected), Some(got))
                if self.kit.compare(runner, &case.input, &case.flags, &expected, got.as_bytes())?.0
                    == Match::Different =>
            {
                Err(Trouble::WrongReference {
                    path: reference.helper.path.clone(),
                    name: None,
                    input_expected_got: [case.input.clone(), expected, got].into(),
                })
            }
            (native, got) => Ok(native.or(got)),
        }
    }

    pub fn judge(
        &self,
        runner: &mut Runner,
        case: &Case,
        expected: String,
        pace: Pace,
    ) -> Result<Judged, Trouble> {
        let (limits, input) = (self.limits(pace, &expected), case.input.as_bytes());
        let is_measured = !matches!(pace, Pace::Quick | Pace::Hurried(_));
        let served = if !is_measured && self.is_warm.load(Relaxed) {
            runner.run_warm(&self.program, input, limits)?
        } else {
            None
        };
        let is_warm = served.is_some();
        let outcome = served.map_or_else(
            || runner.run(&self.program, Call { is_measured, ..Call::new(input, limits) }),
            Ok,
        )?;
        let (verdict, checker_says) = match outcome.ending {
            Ending::Exited(0) => {
                let (result, says) =
                    self.kit.compare(runner, &case.input, &case.flags, &expected, &outcome.output)?;
                self.has_other_breaks.fetch_or(result == Match::OtherBreaks, Relaxed);
                (if result == Match::Different { Verdict::WrongAnswer } else { Verdict::Pass }, says)
            }
            ending => (verdict_of(ending), String::new()),
        };
        Ok(Judged { verdict, expected, outcome, checker_says, is_warm, is_measured })
    }
}

/// The verdict on a run whose output does not matter.
pub fn verdict_of(ending: Ending) -> Verdict {
    match ending {
        Ending::Exited(0) => Verdict::Pass,
        Ending::Exited(_) | Ending::Signalled(_) => Verdict::RuntimeError,
        Ending::OutOfTime | Ending::Stalled => Verdict::TimeLimit,
        Ending::OutOfMemory => Verdict::MemoryLimit,
        Ending::Flooded => Verdict::OutputLimit,
    }
}
