//! Judges a strategy's inputs on every core, with the result that one core would have had.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::Event;
use super::evidence::Evidence;
use crate::error::CheckError;
use crate::execute::Worker;
use crate::failure::{Diagnosis, Failure, Inquiry, Ruling};
use crate::hint::{Archive, Known};
use crate::inputs::{Case, Proposal, Strategy};
use crate::report::Note;
use crate::trial::{Deadline, Pace, Tested, Trial};
use crate::{cores, lock};

/// A failure that stands.
pub struct Found {
    /// The input on which it first showed.
    pub first: Case,
    pub smallest: Failure,
    pub diagnosis: Diagnosis,
}

/// Why a stage ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// Its strategy had no more inputs.
    Exhausted,
    /// Its goal wanted no more.
    Satisfied,
    /// The program has failed.
    Failed,
}

/// Tells, before each input, whether another is wanted.
pub type Goal<'a> = &'a (dyn Fn(&Evidence) -> bool + Sync);

/// What the stages of one check add to.
pub struct Hunt<'a> {
    pub trial: &'a Trial<'a>,
    /// One for each thread. The first also runs what must run alone.
    pub workers: Vec<Worker>,
    pub deadline: Deadline,
    pub evidence: Evidence,
    pub found: Option<Found>,
    /// The inputs that the program has passed, where they will be needed again.
    pub passed: Option<Archive>,
    /// Where this is set, the first suspect ends the hunt as it is, and so does this moment.
    pub brief_until: Option<Duration>,
    /// When the last suspect showed.
    pub suspected_at: Duration,
}

impl<'a> Hunt<'a> {
    pub fn new(trial: &'a Trial, workers: Vec<Worker>) -> Self {
        Self {
            trial,
            workers,
            deadline: Deadline::NONE,
            evidence: Evidence::default(),
            found: None,
            passed: None,
            brief_until: None,
            suspected_at: Duration::ZERO,
        }
    }

    /// Judges all of a strategy's inputs, or as many as the deadline allows.
    pub fn try_all<'s>(
        &mut self,
        mut inputs: impl Strategy<'s>,
        pace: Pace,
    ) -> Result<(), CheckError> {
        self.try_all_of(&mut inputs, pace)
    }

    /// [`Self::try_all`], for a strategy of any type.
    pub fn try_all_of<'s>(
        &mut self,
        inputs: &mut dyn Strategy<'s>,
        pace: Pace,
    ) -> Result<(), CheckError> {
        let Self {
            trial, deadline, ..
        } = *self;
        let is_in_time = |_: &Evidence| trial.context.now() <= deadline.last_start(trial, pace);
        if self.try_while(inputs, pace, &is_in_time)? == End::Satisfied
            && inputs.propose().is_some()
        {
            trial.note(Note::CutShort);
        }
        Ok(())
    }

    /// Judges inputs while `goal` wants more. Once a failure stands, it does nothing.
    pub fn try_while<'s>(
        &mut self,
        inputs: &mut dyn Strategy<'s>,
        pace: Pace,
        goal: Goal,
    ) -> Result<End, CheckError> {
        // A brief hunt gives no verdict, so it needs no fresh processes and no runs alone.
        let pace = match pace {
            Pace::Measured | Pace::Full if self.brief_until.is_some() => Pace::Standing,
            pace => pace,
        };
        while self.found.is_none() {
            self.trial.tell(Event::Trying(self.evidence.tried));
            let (suspects, end) = self.sweep(inputs, pace, goal)?;
            if suspects.is_empty() && !(end == End::Exhausted && inputs.start_round()) {
                return Ok(end);
            }
            for suspect in suspects {
                if self.found.is_none() {
                    self.settle(suspect)?;
                }
            }
        }
        Ok(End::Failed)
    }

    fn settle(&mut self, suspect: Failure) -> Result<(), CheckError> {
        let problem = &self.trial.prepared.problem;
        self.suspected_at = self.trial.context.now();
        if self.brief_until.is_some() {
            self.found = Some(Found {
                first: suspect.case.clone(),
                smallest: suspect,
                diagnosis: Diagnosis::default(),
            });
            return Ok(());
        }
        match Inquiry::new(self.trial, &mut self.workers, self.deadline, &suspect).settle()? {
            Ruling::Dismissed(judged) => self.evidence.add(problem, &suspect.case, &judged),
            Ruling::Upheld(smallest, diagnosis) => {
                self.evidence.add(problem, &smallest.case, &smallest.judged);
                self.found = Some(Found {
                    first: suspect.case,
                    smallest: *smallest,
                    diagnosis: *diagnosis,
                });
            }
        }
        Ok(())
    }

    /// Judges inputs until some are suspect. Gives those, the earliest first, and counts no input
    /// after the first of them.
    fn sweep<'s>(
        &mut self,
        inputs: &mut dyn Strategy<'s>,
        pace: Pace,
        goal: Goal,
    ) -> Result<(Vec<Failure>, End), CheckError> {
        let trial = self.trial;
        let problem = &trial.prepared.problem;
        let shared = Mutex::new((inputs, &mut self.evidence));
        let passed = &mut self.passed;
        let is_over = || {
            self.brief_until
                .is_some_and(|end| trial.context.now() > end)
        };
        let has_suspect = AtomicBool::new(false);
        let mut suspects = Vec::new();
        let mut end = End::Satisfied;

        let proposals = std::iter::from_fn(|| {
            let (inputs, evidence) = &mut *lock(&shared);
            if has_suspect.load(Relaxed) || !goal(evidence) || is_over() {
                return None;
            }
            let proposal = inputs.propose();
            if proposal.is_none() {
                end = End::Exhausted;
            }
            proposal
        });
        let test = |worker: &mut Worker, proposal: Proposal| {
            let result = proposal
                .fill(problem, worker)
                .and_then(|case| Ok((trial.test(worker, &case, pace)?, case)));
            has_suspect.fetch_or(
                matches!(result, Ok((Tested::Failed(_), _)) | Err(_)),
                Relaxed,
            );
            result
        };
        let deliver = |result: Result<(Tested, Case), CheckError>| {
            match result {
                Ok((Tested::Failed(judged), case)) => suspects.push(Failure { case, judged }),
                _ if !suspects.is_empty() => {}
                Err(error) => return Err(error),
                Ok((tested, case)) => {
                    let (inputs, evidence) = &mut *lock(&shared);
                    if let Tested::Passed(judged) = &tested {
                        inputs.observe_pass(&case, judged);
                        if let Some(passed) = passed {
                            passed.keep(Known::new(&case, judged));
                        }
                    }
                    inputs.observe(&case, evidence.record(problem, &case, tested));
                    trial.tell(Event::Trying(evidence.tried));
                }
            }
            Ok(())
        };
        let threads = if pace == Pace::Full {
            1
        } else {
            self.workers.len()
        };
        cores::in_order(&mut self.workers[..threads], proposals, test, deliver)?;
        Ok((suspects, end))
    }
}
