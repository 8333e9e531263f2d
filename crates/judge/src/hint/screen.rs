//! Drops the changes that fail on a few quick inputs. Nearly all fail on the first.
//!
//! A change gets a few times as long as the unchanged program takes on the same input, so one that
//! loops without end costs a few hundredths of a second.

use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use banrye_runner::Ending;
use banrye_syntax::ChangeKind;

use super::variants::{Variant, Variants};
use super::{Known, Patient};
use crate::compare::Match;
use crate::error::{CheckError, tolerated};
use crate::execute::{Mode, Worker};
use crate::lock;
use crate::report::Verdict;

const MOST_INPUTS: usize = 150;
const LEAST_TIME: Duration = Duration::from_millis(20);
const SLOWDOWN: u32 = 3;
/// A larger constant may well be the bound of a loop.
const SLOWDOWN_OF_LARGER: u32 = 15;
/// An input that takes longer, and has failed no change yet, is left to the proof.
const SLOW: Duration = Duration::from_millis(30);
/// An input with a larger share of the time limit than one in so many is too costly to be timed.
const TIMED_SHARE: u32 = 3;

struct Test {
    known: Known,
    /// Whether it is tried however slow it is.
    is_vital: bool,
    /// How long the unchanged program takes on it.
    time: OnceLock<Duration>,
}

pub struct Screen<'a> {
    patient: &'a Patient<'a>,
    variants: &'a Variants<'a>,
    counterexample: Arc<Test>,
    /// The one that has last failed a change comes first.
    others: Mutex<Vec<Arc<Test>>>,
}

impl<'a> Screen<'a> {
    pub fn new(patient: &'a Patient, variants: &'a Variants, inputs: &[Known]) -> Self {
        let failure = &patient.found.smallest;
        let counterexample = Test::new(Known::new(&failure.case, &failure.judged), true);
        if failure.judged.verdict == Verdict::TimeLimit {
            let share = patient.trial.program.profile.allowed.time / TIMED_SHARE / SLOWDOWN;
            let time = if failure.case.is_small() {
                SLOW / SLOWDOWN
            } else {
                share
            };
            counterexample.time.get_or_init(|| time);
        }
        let small = inputs
            .iter()
            .filter(|it| it.case.is_small() && it.case.input != failure.case.input);
        let others = small
            .take(MOST_INPUTS)
            .map(|it| Test::new(it.clone(), false));
        Self {
            patient,
            variants,
            counterexample,
            others: Mutex::new(others.collect()),
        }
    }

    /// Takes in an input on which a change has failed its proof.
    pub fn learn(&self, known: Known) {
        lock(&self.others).insert(0, Test::new(known, true));
    }

    /// Whether a program with no change still fails, as the judge's build of it does.
    pub fn is_faithful(&self, worker: &mut Worker, variant: &Variant) -> Result<bool, CheckError> {
        let unchanged = variant.unchanged();
        let name = self.variants.name(&unchanged);
        Ok(!self.passes_one(worker, &unchanged, &name, &self.counterexample)?)
    }

    /// Whether a variant passes the counterexample, and the first `most` of the other inputs.
    pub fn passes(
        &self,
        worker: &mut Worker,
        variant: &Variant,
        most: usize,
    ) -> Result<bool, CheckError> {
        let name = self.variants.name(variant);
        let mut tests = Vec::from_iter(lock(&self.others).iter().take(most).cloned());
        let is_slow = self.time(worker, variant, &self.counterexample)? > SLOW;
        let place = if is_slow { tests.len().min(8) } else { 0 };
        tests.insert(place, self.counterexample.clone());
        for test in tests {
            if !self.passes_one(worker, variant, &name, &test)? {
                let mut others = lock(&self.others);
                if let Some(at) = others.iter().position(|it| Arc::ptr_eq(it, &test)) {
                    others[..=at].rotate_right(1);
                }
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn passes_one(
        &self,
        worker: &mut Worker,
        variant: &Variant,
        name: &str,
        test: &Test,
    ) -> Result<bool, CheckError> {
        let usual = self.time(worker, variant, test)?;
        if usual > SLOW && !test.is_vital {
            return Ok(true);
        }
        let slowdown = match variant.change.map(|it| it.kind) {
            Some(ChangeKind::Larger) => SLOWDOWN_OF_LARGER,
            _ => SLOWDOWN,
        };
        let trial = self.patient.trial;
        let time = (LEAST_TIME + slowdown * usual).min(trial.program.profile.allowed.time);
        let Known { case, answer } = &test.known;
        let outcome = self.variants.run(
            worker,
            (&variant.program, name),
            &test.known,
            time,
            self.mode(),
        )?;
        let Some(outcome) = outcome.filter(|it| it.ending == Ending::Exited(0)) else {
            return Ok(false);
        };
        let Some(expected) = answer.text() else {
            return Ok(true);
        };
        let compared = tolerated(
            trial
                .prepared
                .compare(worker, case, expected, &outcome.output),
        )?;
        Ok(compared.is_some_and(|(result, _)| result != Match::Different))
    }

    /// A long first run may have been the start of a host, so it is made again.
    fn time(
        &self,
        worker: &mut Worker,
        variant: &Variant,
        test: &Test,
    ) -> Result<Duration, CheckError> {
        if let Some(time) = test.time.get() {
            return Ok(*time);
        }
        let trial = self.patient.trial;
        let most = match test.is_vital {
            true => trial.program.profile.allowed.time / TIMED_SHARE,
            false => 2 * SLOW,
        };
        let name = self.variants.name(&variant.unchanged());
        let mut measure = || {
            let started = trial.context.now();
            self.variants.run(
                worker,
                (&variant.program, &name),
                &test.known,
                most,
                self.mode(),
            )?;
            Ok::<_, CheckError>(trial.context.now().saturating_sub(started))
        };
        let mut time = measure()?;
        if time > LEAST_TIME / 4 {
            time = time.min(measure()?);
        }
        Ok(*test.time.get_or_init(|| time))
    }

    fn mode(&self) -> Mode {
        match self.patient.request.settings.cold {
            true => Mode::Fresh,
            false => Mode::Warm,
        }
    }
}

impl Test {
    fn new(known: Known, is_vital: bool) -> Arc<Self> {
        let time = OnceLock::new();
        Arc::new(Self {
            known,
            is_vital,
            time,
        })
    }
}
