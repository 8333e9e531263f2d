//! What a check has seen so far, and whether that is enough for a pass.

use std::time::Duration;

use crate::error::{Breach, Refusal, Shortfall};
use crate::execute::Mode;
use crate::inputs::{Case, Feedback};
use crate::oracle::Answer;
use crate::problem::Problem;
use crate::report::{Note, Origin, Tried, Usage};
use crate::trial::{Judged, Tested};

/// The random inputs that a pass rests on, where so many exist.
pub const ENOUGH: u64 = 200;
/// A validator is given so many chances before its rate of refusing is held against it.
const REFUSALS_BEFORE_GIVING_UP: u64 = 300;
/// It refuses nearly everything if it refuses so many inputs for each that it accepts.
const NEARLY_EVERYTHING: u64 = 9;

#[derive(Default)]
pub struct Evidence {
    pub tried: Tried,
    /// The most of any measured run.
    pub used: Option<Usage>,
    /// The described input that took longest in a run alone, and how long.
    pub slowest: Option<(Case, Duration)>,
    /// How many of the judged inputs had no known answer.
    uncompared: u64,
    refused: u64,
    first_refusal: Option<Refusal>,
    /// How many inputs broke a promise, on how many of those the only reference crashed, and how
    /// many divided a panel.
    broken: u64,
    crashed: u64,
    disputed: u64,
    first_breach: Option<Breach>,
    /// The fewest numbers in an input that the reference did not finish.
    unanswered: Option<usize>,
    /// The value that made the reference slow, where that is known.
    pub slow_cause: Option<String>,
    has_excused: bool,
}

impl Evidence {
    /// Takes in what became of an input, and puts it as its strategy should hear it.
    pub fn record(&mut self, problem: &Problem, case: &Case, tested: Tested) -> Feedback {
        match tested {
            Tested::Passed(judged) | Tested::Failed(judged) => {
                self.add(problem, case, &judged);
                Feedback::Judged
            }
            Tested::Refused(refusal) => {
                self.refused += 1;
                self.first_refusal.get_or_insert(refusal);
                Feedback::Refused
            }
            Tested::Unpromised(breach) => {
                self.broken += 1;
                self.crashed += u64::from(matches!(breach, Breach::Crash(_)));
                self.disputed += u64::from(matches!(breach, Breach::Dispute(_)));
                self.first_breach.get_or_insert(breach);
                Feedback::Refused
            }
            Tested::Unanswered => {
                self.unanswered = Some(case.numbers().min(self.unanswered.unwrap_or(usize::MAX)));
                Feedback::SlowReference
            }
            Tested::Excused => {
                self.has_excused = true;
                self.tried.given += u64::from(case.origin == Origin::Given);
                Feedback::SlowProgram
            }
        }
    }

    /// Counts an input that was judged.
    pub fn add(&mut self, problem: &Problem, case: &Case, judged: &Judged) {
        self.tried.add(&case.origin);
        self.uncompared += u64::from(judged.answer == Answer::Unknown);
        let is_measured = matches!(judged.mode, Mode::Measured | Mode::Alone);
        if is_measured && !case.is_beyond_stated_bounds(problem) {
            let used = self.used.get_or_insert_default();
            used.time = used.time.max(judged.outcome.cpu);
            used.memory = used.memory.max(judged.outcome.memory);
            let time = judged.outcome.cpu;
            let is_slowest = self.slowest.as_ref().is_none_or(|(_, most)| time > *most);
            if is_slowest && judged.mode == Mode::Alone && case.value.is_some() {
                self.slowest = Some((case.clone(), time));
            }
        }
    }

    /// Whether no worst case has been judged, though the reference has finished every input.
    pub fn awaits_worst_case(&self) -> bool {
        self.tried.worst == 0 && self.unanswered.is_none()
    }

    pub fn is_enough(&self) -> bool {
        self.tried.random >= ENOUGH
    }

    /// Whether so many inputs are invalid that, at the rate of the time `spent`, there will not
    /// be enough in the time that is `left`.
    pub fn is_hopeless(&self, spent: Duration, left: Duration) -> bool {
        let missing = ENOUGH.saturating_sub(self.tried.random);
        let needed = spent.mul_f64(missing as f64 / (self.tried.random + 1) as f64);
        self.refused + self.broken >= REFUSALS_BEFORE_GIVING_UP && needed > left
    }

    /// What is to blame where there are not enough random inputs. `is_all` says that there are no
    /// others, or that no others were asked for.
    pub fn weigh(&self, is_all: bool) -> Result<Option<Note>, Shortfall> {
        let accepted = self.tried.random;
        if self.is_enough() || (is_all && accepted > 0) {
            return Ok(None);
        }
        match (&self.first_refusal, &self.first_breach) {
            (_, Some(breach)) if self.broken > self.refused.max(NEARLY_EVERYTHING * accepted) => {
                Err(Shortfall::RarePromise {
                    breach: breach.clone(),
                    broken: self.broken,
                    accepted,
                })
            }
            (Some(refusal), _) if self.refused > NEARLY_EVERYTHING * accepted => {
                Err(Shortfall::StrictValidator {
                    refusal: refusal.clone(),
                    refused: self.refused,
                    accepted,
                })
            }
            _ if accepted > 0 => Ok(Some(Note::FewInputs(accepted))),
            _ if self.unanswered.is_some() => Err(Shortfall::SlowReference),
            _ => Err(Shortfall::SlowProgram),
        }
    }

    /// What was left unjudged, and why.
    pub fn notes(&self, has_passed: bool) -> impl Iterator<Item = Note> {
        let slow_reference = |numbers| Note::SlowReference {
            numbers,
            cause: self.slow_cause.clone(),
        };
        let notes = [
            (self.refused > 0).then_some(Note::Refused(self.refused)),
            (self.crashed > 0).then_some(Note::ReferenceCrashed(self.crashed)),
            (self.disputed > 0).then_some(Note::Dropped(self.disputed)),
            (self.uncompared > 0).then_some(Note::NotCompared(self.uncompared)),
            self.has_excused.then_some(Note::BeyondStatedBounds),
            self.unanswered.filter(|_| has_passed).map(slow_reference),
        ];
        notes.into_iter().flatten()
    }
}
