//! Runs a program under sanitizers, to find the line at fault.

use std::time::Duration;

use banrye_runner::{Call, Finding, Program};

use super::feed::{self, Order};
use super::report::{Note, Verdict};
use super::trial::Pace;
use super::{Checker, Session};
use crate::kit::{CheckError, MOST_OUTPUT};

const TIME: Duration = Duration::from_secs(2);
/// Inputs at the limits to run: that is where an array proves too short.
const WORST_CASES: usize = 2;
const SEEDS: u64 = 3;

impl<'a> Session<'a> {
    /// Looks on the counterexample if there is one, and else on inputs that the program has passed. `name` is
    /// what messages call its source.
    pub(super) fn sanitize(&mut self, program: &Program, name: &str) -> Result<(), CheckError> {
        if let Some(mut counterexample) = self.report.counterexample.take() {
            counterexample.finding = self.find(program, name, &counterexample.input)?;
            self.report.counterexample = Some(counterexample);
            return Ok(());
        }
        for order in self.passed_inputs() {
            let case = order.fill(self.checker.kit.problem, &mut self.runners[0])?;
            if self.trial.is_valid(&mut self.runners[0], &case)?
                && let Some(finding) = self.find(program, name, &case.input)?
            {
                self.report.note(Note::Undefined(finding, case.origin));
                break;
            }
        }
        Ok(())
    }

    /// The one that was given, or else a few of each kind.
    fn passed_inputs(&self) -> Box<dyn Iterator<Item = Order<'a>> + 'a> {
        let Checker {
            kit,
            settings,
            given,
            ..
        } = self.checker;
        if let Some(given) = given {
            return Box::new([Order::Ready(given.clone())].into_iter());
        }
        let has_worst_cases = settings.cases.is_none() && kit.problem.description.is_some();
        let orders = feed::samples(kit.problem, true)
            .chain(feed::seeded(&kit.generators, 0..SEEDS))
            .chain(kit.problem.corners.iter().map(Order::Corner))
            .chain(
                feed::worst_cases(kit.problem, settings.seed).take(if has_worst_cases {
                    WORST_CASES
                } else {
                    0
                }),
            );
        Box::new(orders)
    }

    fn find(
        &mut self,
        program: &Program,
        name: &str,
        input: &str,
    ) -> Result<Option<Finding>, CheckError> {
        if !self.has_time(Pace::Hurried(TIME)) {
            return Ok(None);
        }
        let mut limits = program.profile().limits(TIME, MOST_OUTPUT);
        // With a smaller stack, a recursion without end is found at once. One that is merely deep is no fault.
        if matches!(
            self.report.verdict,
            Verdict::MemoryLimit | Verdict::RuntimeError
        ) && input.len() < 1000
        {
            limits.stack = 32 << 20;
        }
        let outcome = self.runners[0].run(program, Call::new(input.as_bytes(), limits))?;
        Ok(Finding::in_report(&outcome.errors, name))
    }
}
