//! The stages of a check, from the samples to the worst cases.

use std::time::Instant;

use super::case::Case;
use super::feed::{self, Feed, Order};
use super::report::{Origin, Tried};
use super::trial::Pace;
use super::{Checker, Session};
use crate::builtin::Builtin;
use crate::kit::CheckError;

/// Every generator of a problem runs with the seeds below this, whatever the budget.
const STANDING_SEEDS: u64 = 100;

impl<'a> Session<'a> {
    /// Goes through the stages until one finds a counterexample.
    pub(super) fn hunt(&mut self, previous: Option<&str>) -> Result<(), CheckError> {
        let Checker {
            kit,
            settings,
            given,
            ..
        } = self.checker;
        if let Some(given) = given {
            self.try_given(given)?;
        } else {
            let previous =
                previous.and_then(|text| Case::checked(kit, Origin::Previous, "", text).ok());
            self.stage(previous.into_iter().map(Order::Ready), Pace::Measured)?;
            self.stage(feed::samples(kit.problem, true), Pace::Measured)?;
            match settings.cases {
                Some(count) => self.try_exactly(count)?,
                None => self.try_own().and_then(|()| self.try_random())?,
            }
        }
        if self.report.tried == Tried::default() && settings.cases != Some(0) {
            return Err(CheckError::NothingToTry {
                problem: kit.problem.name.clone(),
            });
        }
        Ok(())
    }

    /// A given input may lie where the statement is silent, and then it fails nobody.
    fn try_given(&mut self, given: &Case) -> Result<(), CheckError> {
        if given
            .natively(self.checker.kit.problem, Builtin::open_corner)
            .flatten()
            .is_some()
        {
            self.report.tried.given += 1;
            return self.try_open_corner(given);
        }
        self.stage([Order::Ready(given.clone())].into_iter(), Pace::Full)
    }

    fn try_exactly(&mut self, count: u64) -> Result<(), CheckError> {
        let Checker { kit, settings, .. } = self.checker;
        match kit.problem.description {
            _ if !kit.can_answer() => Ok(()),
            Some(_) => self.stage(
                Feed::exactly(kit.problem, settings.seed, count),
                Pace::Quick,
            ),
            None => self.stage(
                feed::seeded(&kit.generators, 0..).take(count as usize),
                Pace::Quick,
            ),
        }
    }

    /// The inputs that came with the problem, which run whatever the budget.
    fn try_own(&mut self) -> Result<(), CheckError> {
        let kit = self.checker.kit;
        self.stage(feed::samples(kit.problem, false), Pace::Standing)?;
        if kit.can_answer() {
            self.stage(
                feed::seeded(&kit.generators, 0..STANDING_SEEDS),
                Pace::Standing,
            )?;
        }
        let fixed = kit
            .fixed_generators
            .iter()
            .filter(|it| kit.can_answer() || it.helper.answer.is_some());
        self.stage(
            fixed.map(|generator| Order::Generator(generator, None)),
            Pace::Standing,
        )
    }

    /// Corner cases and random inputs for as long as the budget lasts, and then the worst cases.
    fn try_random(&mut self) -> Result<(), CheckError> {
        let Checker { kit, settings, .. } = self.checker;
        if !kit.can_answer() {
            return Ok(());
        }
        let (problem, end) = (kit.problem, Instant::now() + settings.budget);
        self.stage(problem.corners.iter().map(Order::Corner), Pace::Measured)?;
        if problem.description.is_some() {
            self.stage(
                Feed::until(problem, settings.seed, end, self.trial.ceiling.clone()),
                Pace::Quick,
            )?;
            self.stage(feed::worst_cases(problem, settings.seed), Pace::Full)
        } else {
            let seeds = STANDING_SEEDS + settings.seed % (1 << 40) * 1000..;
            self.stage(
                feed::seeded(&kit.generators, seeds).take_while(|_| Instant::now() < end),
                Pace::Quick,
            )
        }
    }

    /// Judges inputs until they run out or one is confirmed to fail. After that, it does nothing.
    fn stage(
        &mut self,
        orders: impl Iterator<Item = Order<'a>> + Send,
        pace: Pace,
    ) -> Result<(), CheckError> {
        let mut orders = orders.fuse();
        while self.report.counterexample.is_none() {
            let suspects = self.sweep(&mut orders, pace)?;
            if suspects.is_empty() {
                break;
            }
            for (case, judged) in suspects {
                if self.report.counterexample.is_none() {
                    self.pursue(case, judged, pace)?;
                }
            }
        }
        Ok(())
    }
}
