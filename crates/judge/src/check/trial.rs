//! Judges the program on one input.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::time::Duration;

use banrye_runner::{Call, Ending, Limits, Outcome, Program, Runner};

use super::case::Case;
use super::report::{Origin, Verdict};
use crate::builtin::Builtin;
use crate::compare::Match;
use crate::kit::{CheckError, Kit, Mismatch};

/// A run that takes longer than this on a small input is suspected of taking too long.
const PROBE: Duration = Duration::from_secs(2);
/// How long a reference may take on a random input before smaller ones are tried instead.
const REFERENCE_PROBE: Duration = Duration::from_secs(1);
/// Output may be this much longer than twice the expected one.
const SPARE_OUTPUT: u64 = 4 << 20;
/// Clocks differ between machines, so a run fails only when it is this much over its limit, in a hundred.
const MARGIN: u32 = 15;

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
    pub is_strict: bool,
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
            is_strict: false,
            probe: AtomicU64::new(PROBE.as_millis() as u64),
            is_warm: AtomicBool::new(may_run_warm && program.profile().can_run_warm),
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
        self.program
            .profile()
            .limits(cpu.min(full), SPARE_OUTPUT + 2 * expected.len() as u64)
    }

    pub fn wall(&self, pace: Pace) -> Duration {
        self.limits(pace, "").wall
    }

    /// Stops suspecting runs that take as long as one that has passed.
    pub fn tolerate(&self, time: Duration) {
        self.probe.fetch_max(2 * time.as_millis() as u64, Relaxed);
    }

    /// Judges an input that is not yet known to be valid. A problem's own inputs are trusted until one fails.
    pub fn test(&self, runner: &mut Runner, case: &Case, pace: Pace) -> Result<Tested, CheckError> {
        let is_trusted = matches!(case.origin, Origin::Sample(_) | Origin::Generator(..))
            && !matches!(pace, Pace::Hurried(_));
        if !is_trusted && !self.is_valid(runner, case)? {
            return Ok(Tested::Invalid);
        }
        let tested = self.test_valid(runner, case, pace);
        let has_passed =
            matches!(&tested, Ok(Tested::Judged(judged)) if judged.verdict == Verdict::Pass);
        if is_trusted && !has_passed && !self.is_valid(runner, case)? {
            Ok(Tested::Invalid)
        } else {
            tested
        }
    }

    fn test_valid(
        &self,
        runner: &mut Runner,
        case: &Case,
        pace: Pace,
    ) -> Result<Tested, CheckError> {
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
    ) -> Result<Option<String>, CheckError> {
        let native = case.natively(self.kit.problem, Builtin::answer);
        let Some(reference) = self
            .kit
            .reference
            .as_ref()
            .filter(|_| case.expected.is_none())
        else {
            return Ok(native.or_else(|| case.expected.clone()));
        };
        match (
            native,
            self.kit.ask(
                reference,
                runner,
                &case.input,
                is_quick.then_some(REFERENCE_PROBE),
            )?,
        ) {
            (Some(expected), Some(got))
                if self.compare(runner, case, &expected, got.as_bytes())?.0 == Match::Different =>
            {
                Err(reference.is_wrong(Mismatch {
                    sample: None,
                    input: case.input.clone(),
                    expected,
                    got,
                }))
            }
            (native, got) => Ok(native.or(got)),
        }
    }

    pub fn is_valid(&self, runner: &mut Runner, case: &Case) -> Result<bool, CheckError> {
        Ok(self
            .kit
            .refusal(runner, &case.input, &case.flags)?
            .is_none())
    }

    pub fn compare(
        &self,
        runner: &mut Runner,
        case: &Case,
        expected: &str,
        got: &[u8],
    ) -> Result<(Match, String), CheckError> {
        self.kit
            .compare(runner, &case.input, &case.flags, expected, got)
    }

    pub fn judge(
        &self,
        runner: &mut Runner,
        case: &Case,
        expected: String,
        pace: Pace,
    ) -> Result<Judged, CheckError> {
        let (limits, input) = (self.limits(pace, &expected), case.input.as_bytes());
        let is_measured = !matches!(pace, Pace::Quick | Pace::Hurried(_));
        let served = if !is_measured && self.is_warm.load(Relaxed) {
            runner.run_warm(&self.program, input, limits)?
        } else {
            None
        };
        let is_warm = served.is_some();
        let outcome = match served {
            Some(outcome) => outcome,
            None => runner.run(
                &self.program,
                Call {
                    is_measured,
                    is_strict: self.is_strict,
                    ..Call::new(input, limits)
                },
            )?,
        };
        let (verdict, checker_says) = match outcome.ending {
            Ending::Exited(0) => {
                let (result, says) = self.compare(runner, case, &expected, &outcome.output)?;
                self.has_other_breaks
                    .fetch_or(result == Match::OtherBreaks, Relaxed);
                (
                    if result == Match::Different {
                        Verdict::WrongAnswer
                    } else {
                        Verdict::Pass
                    },
                    says,
                )
            }
            ending => (verdict_of(ending), String::new()),
        };
        Ok(Judged {
            verdict,
            expected,
            outcome,
            checker_says,
            is_warm,
            is_measured,
        })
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
