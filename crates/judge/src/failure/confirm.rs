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
use crate::growth;
use crate::inputs::Case;
use crate::oracle::{Answer, Patience, overflow};
use crate::report::{Growth, Note, Verdict};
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

/// What explains a failure.
#[derive(Default)]
pub struct Diagnosis {
    pub mistake: Option<Mistake>,
    pub growth: Option<Growth>,
}

/// What became of a suspect.
pub enum Ruling {
    /// The smallest failure that stands, and what explains it.
    Upheld(Box<Failure>, Box<Diagnosis>),
    /// The program passed it in this run.
    Dismissed(Box<Judged>),
}

enum State {
    /// A run that may mislead has failed on it.
    Suspected,
    /// It has run out of time, in a run that is no proof. The full limit is long, so it is spent
    /// only once the input is as small as it gets.
    Hanging,
    /// It was hanging, and no smaller input does.
    HangingAtItsSmallest,
    /// This run of it is proof.
    Confirmed(Judged),
    /// The reductions that are left are tried in turn. With it is the proof, if there is one yet.
    Reducing(Option<Judged>),
    /// A smaller input has failed in runs that may mislead. With it is the proof on the original,
    /// if there is one yet.
    Shrunk(Box<Case>, Option<Judged>),
    /// A warm run failed on it, and then this fresh one passed.
    Contradicted(Judged),
    Settled(Ruling),
}

/// A way to a smaller input.
#[derive(Clone, Copy)]
enum Reduction {
    /// Editing it while it fails. For a time-out the runs are short, which suits a loop without end.
    Shrink,
    /// Finding how time grows, and the size at which that passes the limit.
    Scale,
}

/// The work on one suspect.
pub struct Inquiry<'a> {
    trial: &'a Trial<'a>,
    workers: &'a mut [Worker],
    deadline: Deadline,
    suspect: &'a Failure,
    reductions: &'static [Reduction],
    diagnosis: Diagnosis,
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
            reductions: &[],
            diagnosis: Diagnosis::default(),
        }
    }

    pub fn settle(mut self) -> Result<Ruling, CheckError> {
        let mut state = self.first_state();
        loop {
            state = match state {
                State::Suspected => self.retry()?,
                State::Hanging => self.plan_reductions(None),
                State::HangingAtItsSmallest => match self.retry()? {
                    State::Confirmed(proof) if proof.verdict == Verdict::TimeLimit => {
                        self.uphold(self.suspect.case.clone(), proof)?
                    }
                    other => other,
                },
                State::Confirmed(proof) => self.plan_reductions(Some(proof)),
                State::Reducing(proof) => self.reduce(proof)?,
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
            // A busy machine can slow even a run that is alone, so a large input needs a second one.
            Mode::Alone
                if is_slow && !case.is_small() && self.deadline.allows(self.trial, Pace::Full) =>
            {
                match growth::editable(self.trial.prepared) {
                    Some(_) => State::Hanging,
                    None => State::Suspected,
                }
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
        let mut judged = self.trial.judge(worker, case, answer, Pace::Full)?;
        if self.shows_invalid(case, &judged) {
            judged.verdict = Verdict::Pass;
        }
        Ok(judged)
    }

    /// A reference that had no time for the input before may dispute it now, and one that was
    /// believed may since have overflowed.
    fn shows_invalid(&self, case: &Case, judged: &Judged) -> bool {
        matches!(judged.answer, Answer::Disputed(_)) || self.trial.is_past_overflow(case, judged)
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
        if self.shows_invalid(case, &again) {
            return Ok(State::Settled(Ruling::Dismissed(again.into())));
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
        State::Settled(Ruling::Upheld(
            Failure { case, judged }.into(),
            Box::default(),
        ))
    }

    fn plan_reductions(&mut self, proof: Option<Judged>) -> State {
        use Reduction::{Scale, Shrink};
        self.reductions = match proof.as_ref().unwrap_or(&self.suspect.judged).verdict {
            Verdict::TimeLimit if self.suspect.case.is_small() => &[Shrink, Scale],
            Verdict::TimeLimit => &[Scale, Shrink],
            _ => &[Shrink],
        };
        self.diagnosis = Diagnosis::default();
        State::Reducing(proof)
    }

    fn reduce(&mut self, proof: Option<Judged>) -> Result<State, CheckError> {
        let smaller = match self.reductions.split_off_first() {
            Some(Reduction::Shrink) => self.shrink(proof.as_ref())?,
            Some(Reduction::Scale) => self.scale()?,
            None => {
                return match proof {
                    Some(proof) => self.uphold(self.suspect.case.clone(), proof),
                    None => Ok(State::HangingAtItsSmallest),
                };
            }
        };
        Ok(match smaller {
            Some(smaller) => State::Shrunk(smaller.into(), proof),
            None => State::Reducing(proof),
        })
    }

    fn shrink(&mut self, proof: Option<&Judged>) -> Result<Option<Case>, CheckError> {
        let Failure { case, judged } = self.suspect;
        let judged = proof.unwrap_or(judged);
        let Shrunk { smaller, mistake } =
            shrink::shrink(self.trial, self.workers, self.deadline, case, judged)?;
        self.diagnosis.mistake = mistake;
        Ok(smaller)
    }

    fn scale(&mut self) -> Result<Option<Case>, CheckError> {
        let worker = &mut self.workers[0];
        let study = growth::of_time_out(self.trial, worker, self.deadline, &self.suspect.case)?;
        Ok(study.and_then(|study| {
            // Short runs would only lead to a size that the program can finish.
            self.reductions = &[];
            self.diagnosis.growth = Some(study.growth);
            study.smaller
        }))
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
            proof => Ok(State::Reducing(proof)),
        }
    }

    fn uphold(&mut self, case: Case, judged: Judged) -> Result<State, CheckError> {
        // Far past an overflow the answers may have nothing in common, but shrinking leads to its edge.
        if overflow::is_evident(self.trial.prepared, &case, &judged) {
            self.trial.note(Note::ReferenceOverflows);
        }
        if self.trial.is_past_overflow(&case, &judged) {
            return Ok(State::Suspected);
        }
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
            std::mem::take(&mut self.diagnosis).into(),
        )))
    }
}
