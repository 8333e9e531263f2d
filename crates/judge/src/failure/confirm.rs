//! Decides whether a suspect input is a counterexample.
//!
//! A failure is reported only from a fresh process, and a time-out only from one that ran alone
//! with the full limit. A suspect is always settled, however late it comes: dropping one would let
//! a wrong program pass.

use std::time::Duration;

use super::shrink::{self, Shrunk};
use crate::builtin::Mistake;
use crate::engine::Event;
use crate::error::CheckError;
use crate::execute::{Mode, Worker};
use crate::inputs::Case;
use crate::oracle::Patience;
use crate::report::{Note, Verdict};
use crate::trial::{Deadline, Judged, Pace, Trial};

/// A counterexample is run so many more times, to see whether the runs agree.
const SECOND_LOOKS: usize = 2;
/// Only if one run of it takes less than this.
const QUICK: Duration = Duration::from_millis(300);
/// A failure that comes and goes is looked for in so many fresh processes, for at most so long.
const REPEATS: (usize, Duration) = (30, Duration::from_secs(3));

/// A run that failed, and its input.
#[derive(Clone, Debug)]
pub struct Failure {
    pub case: Case,
    pub judged: Judged,
}

/// What became of a suspect.
pub enum Ruling {
    /// The smallest failure that stands, and the known mistake that explains it.
    Upheld(Box<Failure>, Option<Mistake>),
    /// The program passed it in this run.
    Dismissed(Box<Judged>),
}

enum State {
    /// A run that may mislead has failed on it.
    Suspected,
    /// A small input has run past the probe. The full limit is long, so it is spent only once the
    /// input is as small as it gets.
    Hanging,
    /// It was hanging, and no smaller input does.
    HangingAtItsSmallest,
    /// This run of it is proof.
    Confirmed(Judged),
    /// A smaller input has failed in runs that may mislead. With it is the proof on the original,
    /// if there is one yet.
    Shrunk(Box<Case>, Option<Judged>),
    /// A warm run failed on it, and then this fresh one passed.
    Contradicted(Judged),
    Settled(Ruling),
}

/// The work on one suspect.
pub struct Inquiry<'a> {
    trial: &'a Trial<'a>,
    workers: &'a mut [Worker],
    deadline: Deadline,
    suspect: &'a Failure,
    mistake: Option<Mistake>,
}

impl<'a> Inquiry<'a> {
    pub fn new(
        trial: &'a Trial,
        workers: &'a mut [Worker],
        deadline: Deadline,
        suspect: &'a Failure,
    ) -> Self {
        Self {
            trial,
            workers,
            deadline,
            suspect,
            mistake: None,
        }
    }

    pub fn settle(mut self) -> Result<Ruling, CheckError> {
        let mut state = self.first_state();
        loop {
            state = match state {
                State::Suspected => self.retry()?,
                State::Hanging => self.shrink(None)?,
                State::HangingAtItsSmallest => match self.retry()? {
                    State::Confirmed(proof) if proof.verdict == Verdict::TimeLimit => {
                        self.uphold(self.suspect.case.clone(), proof)?
                    }
                    other => other,
                },
                State::Confirmed(proof) => self.shrink(Some(proof))?,
                State::Shrunk(smaller, proof) => self.confirm_smaller(*smaller, proof)?,
                State::Contradicted(passed) => self.look_again(passed)?,
                State::Settled(ruling) => return Ok(ruling),
            }
        }
    }

    fn first_state(&self) -> State {
        let Failure { case, judged } = self.suspect;
        let is_slow = judged.verdict == Verdict::TimeLimit;
        match judged.mode {
            // A busy machine can slow even a run that is alone, so a large input gets a second one.
            Mode::Alone
                if is_slow && !case.is_small() && self.deadline.allows(self.trial, Pace::Full) =>
            {
                State::Suspected
            }
            Mode::Alone => State::Confirmed(judged.clone()),
            _ if is_slow && case.is_small() => State::Hanging,
            _ => State::Suspected,
        }
    }

    /// Runs an input alone, in fresh processes, with the full limits.
    fn run_alone(&mut self, case: &Case) -> Result<Judged, CheckError> {
        self.trial.tell(Event::Confirming);
        let worker = &mut self.workers[0];
        let answer = self.trial.oracle.answer(worker, case, Patience::Full)?;
        self.trial.judge(worker, case, answer, Pace::Full)
    }

    fn retry(&mut self) -> Result<State, CheckError> {
        let Failure {
            case,
            judged: first,
        } = self.suspect;
        let again = self.run_alone(case)?;
        if again.verdict != Verdict::Pass {
            return Ok(State::Confirmed(again));
        }
        if first.verdict == Verdict::TimeLimit {
            self.trial.tolerate(again.outcome.cpu);
        } else if first.verdict == Verdict::WrongAnswer && first.answer != again.answer {
            // It was the reference's warm run that misled.
            self.trial.cool();
        } else if first.mode == Mode::Warm {
            return Ok(State::Contradicted(again));
        } else {
            return Ok(self.uphold_varying(first.clone()));
        }
        Ok(State::Settled(Ruling::Dismissed(again.into())))
    }

    /// Either the warm host is unlike a fresh process, and fails each time, or the program fails
    /// at random. In both cases the hunt goes on in fresh processes, whose failures are proof.
    fn look_again(&mut self, passed: Judged) -> Result<State, CheckError> {
        let Self {
            trial,
            suspect: Failure {
                case,
                judged: first,
            },
            ..
        } = *self;
        let mut run = || {
            trial.judge(
                &mut self.workers[0],
                case,
                passed.answer.clone(),
                Pace::Quick,
            )
        };
        let is_hosts_fault = run()?.verdict != Verdict::Pass && run()?.verdict != Verdict::Pass;
        trial.cool();
        let (repeats, time) = REPEATS;
        let end = trial.context.now() + time;
        for _ in (0..repeats).take_while(|_| trial.context.now() < end) {
            let fresh = run()?;
            if fresh.verdict == first.verdict {
                return Ok(self.uphold_varying(fresh));
            }
        }
        if !is_hosts_fault {
            trial.note(Note::FailedOnce(first.verdict, case.input.clone()));
        }
        Ok(State::Settled(Ruling::Dismissed(passed.into())))
    }

    /// A fresh process did fail on a valid input, and that another passes does not undo it. With no
    /// run to rely on, it cannot be shrunk.
    fn uphold_varying(&self, judged: Judged) -> State {
        self.trial.note(Note::Varies);
        let case = self.suspect.case.clone();
        State::Settled(Ruling::Upheld(Failure { case, judged }.into(), None))
    }

    fn shrink(&mut self, proof: Option<Judged>) -> Result<State, CheckError> {
        let case = &self.suspect.case;
        let judged = proof.as_ref().unwrap_or(&self.suspect.judged);
        let Shrunk { smaller, mistake } =
            shrink::shrink(self.trial, self.workers, self.deadline, case, judged)?;
        self.mistake = mistake;
        match (smaller, proof) {
            (Some(smaller), proof) => Ok(State::Shrunk(smaller.into(), proof)),
            (None, Some(proof)) => self.uphold(case.clone(), proof),
            (None, None) => Ok(State::HangingAtItsSmallest),
        }
    }

    fn confirm_smaller(
        &mut self,
        smaller: Case,
        proof: Option<Judged>,
    ) -> Result<State, CheckError> {
        let wanted = proof.as_ref().unwrap_or(&self.suspect.judged).verdict;
        let fresh = self.run_alone(&smaller)?;
        match proof {
            _ if fresh.verdict == wanted => self.uphold(smaller, fresh),
            // Warm runs may have led the shrinker astray, so it starts again without them.
            Some(proof) if wanted != Verdict::TimeLimit && self.trial.cool() => {
                Ok(State::Confirmed(proof))
            }
            Some(proof) => self.uphold(self.suspect.case.clone(), proof),
            None => Ok(State::HangingAtItsSmallest),
        }
    }

    fn uphold(&mut self, case: Case, judged: Judged) -> Result<State, CheckError> {
        if judged.outcome.cpu < QUICK && !judged.verdict.depends_on_size() {
            for _ in 0..SECOND_LOOKS {
                let again = self.trial.judge(
                    &mut self.workers[0],
                    &case,
                    judged.answer.clone(),
                    Pace::Measured,
                )?;
                let differs = again.verdict != judged.verdict
                    || again.outcome.output != judged.outcome.output;
                if differs && again.verdict != Verdict::TimeLimit {
                    self.trial.note(Note::Varies);
                }
            }
        }
        Ok(State::Settled(Ruling::Upheld(
            Failure { case, judged }.into(),
            self.mistake,
        )))
    }
}
