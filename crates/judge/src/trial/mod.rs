//! Judges one program on one input. Every part of a check does that through a [`Trial`].

mod deadline;
mod pace;

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use banrye_runner::{Call, Ending, Limits, Outcome};

pub use self::deadline::Deadline;
pub use self::pace::Pace;
use crate::compare::Match;
use crate::engine::{Event, Listener};
use crate::error::{Breach, CheckError, Refusal, Shortfall, tolerated};
use crate::execute::{Context, Mode, Program, Worker};
use crate::inputs::{Case, Standing};
use crate::lock;
use crate::oracle::{Answer, Oracle, overflow};
use crate::prepared::{MOST_OUTPUT, PreparedProblem};
use crate::problem::Objection;
use crate::report::{Note, Origin, Verdict};

/// A run that takes longer than this on a small input is suspected of taking too long.
const PROBE: Duration = Duration::from_secs(2);
/// Output may be this much longer than twice the expected one.
const SPARE_OUTPUT: u64 = 4 << 20;
/// Clocks differ between machines, so a run fails only this much over its limit, in a hundred.
const MARGIN: u32 = 15;

/// What a run showed.
#[derive(Clone, Debug)]
pub struct Judged {
    pub verdict: Verdict,
    pub answer: Answer,
    pub outcome: Outcome,
    pub mode: Mode,
    pub checker_says: String,
}

/// What became of an input.
#[derive(Debug)]
pub enum Tested {
    Passed(Judged),
    /// The program failed in this run, which is yet to be confirmed.
    Failed(Judged),
    Refused(Refusal),
    /// The reference's answer breaks a promise, or the references crash or disagree as they would
    /// where one is broken.
    Unpromised(Breach),
    /// The reference did not finish.
    Unanswered,
    /// The program ran short of time or memory, and no stated bound says that it must not.
    Excused,
}

/// One program and one problem, shared by the threads of a check.
pub struct Trial<'a> {
    pub prepared: &'a PreparedProblem,
    pub context: &'a Context,
    pub program: Program,
    pub oracle: Oracle<'a>,
    /// Whether the files that the program names are withheld, as they are at the judge.
    pub withholds_files: bool,
    listener: Listener<'a>,
    /// It grows for a program that proves slow but right.
    probe: Mutex<Duration>,
    /// Cleared once a warm run has disagreed with a fresh process.
    is_warm: AtomicBool,
    notes: Mutex<Vec<Note>>,
}

impl<'a> Trial<'a> {
    pub fn new(
        prepared: &'a PreparedProblem,
        context: &'a Context,
        program: Program,
        may_run_warm: bool,
        listener: Listener<'a>,
    ) -> Self {
        Self {
            prepared,
            context,
            oracle: Oracle::new(prepared, may_run_warm),
            withholds_files: false,
            listener,
            probe: Mutex::new(PROBE),
            is_warm: AtomicBool::new(may_run_warm && program.profile.can_run_warm),
            notes: Mutex::default(),
            program,
        }
    }

    pub fn tell(&self, event: Event) {
        (self.listener)(event);
    }

    /// Adds a note to the report, unless it is there already.
    pub fn note(&self, note: Note) {
        let mut notes = lock(&self.notes);
        if !notes.contains(&note) {
            notes.push(note);
        }
    }

    pub fn notes(&self) -> Vec<Note> {
        lock(&self.notes).clone()
    }

    /// Whether a run's answer shows that its input is not valid. That takes a reference which has
    /// been seen to overflow, as its own answer is otherwise the one to believe.
    pub fn is_past_overflow(&self, case: &Case, judged: &Judged) -> bool {
        lock(&self.notes).contains(&Note::ReferenceOverflows)
            && overflow::is_possible(self.prepared, case, judged)
    }

    /// Gives up warm runs, the reference's too, and tells whether there were any.
    pub fn cool(&self) -> bool {
        self.is_warm.swap(false, Relaxed) | self.oracle.cool()
    }

    /// Stops suspecting runs that take as long as one that has passed.
    pub fn tolerate(&self, time: Duration) {
        let mut probe = lock(&self.probe);
        *probe = 2 * time.max(*probe);
    }

    fn limits(&self, pace: Pace, answer: &Answer) -> Limits {
        let profile = &self.program.profile;
        let full = profile.allowed.time * (100 + MARGIN) / 100;
        let cpu = match pace {
            Pace::Quick | Pace::Measured => *lock(&self.probe),
            Pace::Hurried(time) | Pace::Timed(time) => time,
            Pace::Standing | Pace::Full => full,
        };
        let output = answer.text().map_or(MOST_OUTPUT, |expected| {
            SPARE_OUTPUT + 2 * expected.len() as u64
        });
        profile.limits(cpu.min(full), output)
    }

    /// The longest that a run at this pace takes on the clock.
    pub fn wall(&self, pace: Pace) -> Duration {
        self.limits(pace, &Answer::Unknown).wall
    }

    /// Judges an input that is not yet known to be valid.
    pub fn test(&self, worker: &mut Worker, case: &Case, pace: Pace) -> Result<Tested, CheckError> {
        if case.standing == Standing::Unproven {
            return match self
                .prepared
                .validators
                .refusal(worker, &case.input, &case.flags)
            {
                Ok(None) => self.test_valid(worker, case, pace),
                Ok(Some(refusal)) => Ok(Tested::Refused(refusal)),
                Err(cancelled @ CheckError::Cancelled(_)) => Err(cancelled),
                Err(error) => Err(Shortfall::BrokenValidator(error).into()),
            };
        }
        let tested = self.test_valid(worker, case, pace);
        if !matches!(tested, Ok(Tested::Passed(_)))
            && let Some(refusal) = self.refusal_of_own(worker, case)?
        {
            return Ok(Tested::Refused(refusal));
        }
        tested
    }

    /// Judges an input that was edited under the description. None if the problem's native code
    /// finds it invalid, or in an open corner.
    pub fn test_edited(
        &self,
        worker: &mut Worker,
        case: &Case,
        pace: Pace,
    ) -> Result<Option<Tested>, CheckError> {
        let is_allowed = case.is_fair(&self.prepared.problem);
        is_allowed
            .then(|| self.test(worker, case, pace))
            .transpose()
    }

    /// A refusal of the problem's own data counts only from validators that accept its samples.
    fn refusal_of_own(
        &self,
        worker: &mut Worker,
        case: &Case,
    ) -> Result<Option<Refusal>, CheckError> {
        let validators = &self.prepared.validators;
        match tolerated(validators.refusal(worker, &case.input, &case.flags))? {
            Some(None) => return Ok(None),
            Some(refusal)
                if case.standing == Standing::Packaged
                    && validators.are_trusted(self.prepared, worker)? =>
            {
                return Ok(refusal);
            }
            _ => self.note(Note::UntrustedValidator),
        }
        Ok(None)
    }

    fn test_valid(
        &self,
        worker: &mut Worker,
        case: &Case,
        pace: Pace,
    ) -> Result<Tested, CheckError> {
        let problem = &self.prepared.problem;
        let is_unproven = case.standing == Standing::Unproven;
        let is_in_doubt = problem.has_promises() && is_unproven;
        let may_be_invalid = || is_in_doubt || (is_unproven && problem.may_hide_promises());
        let answer = match self.oracle.answer(worker, case, pace.patience()) {
            Err(crash @ CheckError::Crashed { .. }) if may_be_invalid() => {
                return Ok(Tested::Unpromised(Breach::Crash(crash)));
            }
            Ok(Answer::Disputed(split)) => return Ok(Tested::Unpromised(Breach::Dispute(split))),
            Ok(Answer::TooSlow) if is_in_doubt => return Ok(Tested::Unanswered),
            answer => answer?,
        };
        if let Some(promise) = answer.text().and_then(|it| problem.broken_promise(it)) {
            return match &case.origin {
                Origin::Sample(name) if !is_in_doubt => Err(CheckError::Invalid {
                    name: (problem.samples.iter().find(|it| it.name == *name))
                        .map_or(name, |it| &it.file)
                        .clone(),
                    objection: Objection::Promise(promise.into()),
                }),
                _ => Ok(Tested::Unpromised(Breach::Answer(promise.into()))),
            };
        }
        let is_unanswered = answer == Answer::TooSlow;
        // Where this very input matters, a crash on it is still worth finding.
        if is_unanswered && pace != Pace::Full && !case.is_beyond_reference() {
            return Ok(Tested::Unanswered);
        }
        let judged = self.judge(worker, case, answer, pace.on(case))?;
        Ok(match judged.verdict {
            Verdict::Pass if is_unanswered => Tested::Unanswered,
            Verdict::Pass => Tested::Passed(judged),
            Verdict::WrongAnswer if self.is_past_overflow(case, &judged) => {
                let promise = problem.broken_promise(&judged.outcome.text());
                Tested::Unpromised(Breach::Answer(promise.unwrap_or_default().into()))
            }
            verdict if !verdict.depends_on_size() => Tested::Failed(judged),
            _ if case.is_beyond_stated_bounds(problem) => Tested::Excused,
            verdict if is_unanswered => {
                if pace == Pace::Full {
                    self.note(Note::BothUnfinished(verdict));
                }
                Tested::Unanswered
            }
            _ => Tested::Failed(judged),
        })
    }

    /// Runs the program on a valid input, and compares its output if the answer is known.
    pub fn judge(
        &self,
        worker: &mut Worker,
        case: &Case,
        answer: Answer,
        pace: Pace,
    ) -> Result<Judged, CheckError> {
        let call = Call {
            is_strict: self.withholds_files,
            ..Call::new(case.input.as_bytes(), self.limits(pace, &answer))
        };
        let run = worker.run(&self.program, call, pace.mode(self.is_warm.load(Relaxed)))?;
        let outcome = run.outcome;
        for remark in &outcome.remarks {
            self.note(Note::Source(remark.clone()));
        }
        let (result, checker_says) = match answer.text() {
            Some(expected) if outcome.ending == Ending::Exited(0) => {
                self.prepared
                    .compare(worker, case, expected, &outcome.output)?
            }
            _ => (Match::Same, String::new()),
        };
        if result == Match::OtherBreaks {
            self.note(Note::OtherBreaks);
        }
        let verdict = match result {
            Match::Different => Verdict::WrongAnswer,
            Match::Same | Match::OtherBreaks => Verdict::of(outcome.ending),
        };
        Ok(Judged {
            verdict,
            answer,
            outcome,
            mode: run.mode,
            checker_says,
        })
    }
}
