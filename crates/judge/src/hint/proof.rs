//! Holds one change to everything that is known, and then to a fresh check. The changed source is
//! built and run as the judge would.

use std::time::Duration;

use banrye_syntax::Change;

use super::{Archive, Known, Parsed, Patient};
use crate::cores;
use crate::engine::{Recheck, Request, Settings, recheck};
use crate::error::{CheckError, tolerated};
use crate::execute::Worker;
use crate::report::Verdict;
use crate::trial::{Pace, Trial};

/// The least budget of a fresh check. A failure that was long in coming gets twice that long.
const BUDGET: Duration = Duration::from_millis(800);
const MOST_BUDGET: Duration = Duration::from_secs(10);
/// An input of more bytes gets a fresh process and the full limit.
const LARGEST_QUICK: usize = 64 << 10;

pub enum Proof {
    Passed,
    /// With the input that it fails on, if there is one.
    Failed(Option<Box<Known>>),
    /// The time was up.
    Unfinished,
}

pub struct Prover<'a> {
    patient: &'a Patient<'a>,
    parsed: &'a Parsed,
    /// What a change must pass. The inputs of a fresh check are added.
    pub archive: Archive,
    /// Whether it holds a whole fresh check.
    is_complete: bool,
    /// How many fresh checks there have been.
    checks: u64,
}

impl<'a> Prover<'a> {
    pub fn new(patient: &'a Patient, parsed: &'a Parsed, archive: Archive) -> Self {
        Self {
            patient,
            parsed,
            archive,
            is_complete: false,
            checks: 0,
        }
    }

    /// Once one change has passed, another is held to the same inputs.
    pub fn prove(&mut self, change: &Change, end: Duration) -> Result<Proof, CheckError> {
        let Patient {
            request,
            recipe,
            trial: original,
            hunted,
            ..
        } = *self.patient;
        let context = original.context;
        let code = self
            .parsed
            .with_text(self.parsed.syntax.edited([change.edit.clone()]));
        let Some(program) = tolerated(context.build(&code, recipe, None))? else {
            return Ok(Proof::Failed(None));
        };
        let mut trial = Trial::new(
            original.prepared,
            context,
            program,
            !request.settings.cold,
            &|_| {},
        );
        trial.withholds_files = original.withholds_files;
        let mut workers = context.workers();
        match self.replay(&trial, &mut workers, end)? {
            Proof::Passed if !self.is_complete => {}
            proof => return Ok(proof),
        }
        self.checks += 1;
        let settings = Settings {
            seed: request.settings.seed.wrapping_add(self.checks << 48),
            budget: (2 * hunted).clamp(BUDGET, MOST_BUDGET),
            cases: None,
            input: None,
            ..request.settings.clone()
        };
        let problem = request.problem.clone();
        let fresh = Request {
            problem,
            code,
            settings,
            previous: Vec::new(),
        };
        Ok(match tolerated(recheck(&trial, workers, &fresh, end))? {
            Some(Recheck::Passed(passed)) => {
                self.archive.extend(passed.inputs);
                self.is_complete = true;
                Proof::Passed
            }
            Some(Recheck::Failed(known)) => Proof::Failed(Some(known)),
            Some(Recheck::Unfinished) => Proof::Unfinished,
            None => Proof::Failed(None),
        })
    }

    fn replay(
        &self,
        trial: &Trial,
        workers: &mut [Worker],
        end: Duration,
    ) -> Result<Proof, CheckError> {
        let judge = |worker: &mut Worker, (index, known): (usize, &Known)| {
            if trial.context.now() > end {
                return Err(Ok(Proof::Unfinished));
            }
            let pace = match index {
                // The first is the counterexample.
                0 => Pace::Full,
                _ if known.case.input.len() <= LARGEST_QUICK => Pace::Quick,
                _ => Pace::Standing,
            };
            match tolerated(trial.judge(worker, &known.case, known.answer.clone(), pace)) {
                Ok(Some(judged)) if judged.verdict == Verdict::Pass => Ok(()),
                Ok(_) => Err(Ok(Proof::Failed(Some(known.clone().into())))),
                Err(cancelled) => Err(Err(cancelled)),
            }
        };
        let inputs = self.archive.inputs.iter().enumerate();
        let stopped = cores::in_order(workers, inputs, judge, |result| result).err();
        stopped.unwrap_or(Ok(Proof::Passed))
    }
}
