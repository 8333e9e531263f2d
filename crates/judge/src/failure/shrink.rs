//! Shrinks a failing input with the program itself as the test.

use std::time::Duration;

use banrye_infer::guess;
use banrye_shape::{Shape, Shrinker, Size, Value};

use super::{doubt, mistake, probes};
use crate::builtin::{Builtin, Mistake};
use crate::engine::Event;
use crate::error::CheckError;
use crate::execute::Worker;
use crate::inputs::{Case, generated};
use crate::prepared::Tool;
use crate::report::{GeneratorSize, Note, Origin, Verdict};
use crate::trial::{Deadline, Judged, Pace, Tested, Trial};

/// How long shrinking may take.
const TIME: Duration = Duration::from_secs(15);
/// Where every failing run costs its whole limit, shrinking gets this long.
const TIME_FOR_SLOW: Duration = Duration::from_secs(6);
/// And each run this long.
const PROBE_FOR_SLOW: Duration = Duration::from_millis(400);
/// Smaller random inputs to try once the passes have stalled.
const SECOND_HUNT: u64 = 150;
/// And to ask of a generator, where they can come from nowhere else.
const GENERATED: usize = 60;

#[derive(Default)]
pub struct Shrunk {
    /// A smaller input that fails in the same way, if one was found.
    pub smaller: Option<Case>,
    pub mistake: Option<Mistake>,
}

pub fn shrink(
    trial: &Trial,
    workers: &mut [Worker],
    deadline: Deadline,
    case: &Case,
    judged: &Judged,
) -> Result<Shrunk, CheckError> {
    let Some(method) = method(trial, &mut workers[0], case, judged.verdict)? else {
        return Ok(Shrunk::default());
    };
    let is_slow = judged.verdict == Verdict::TimeLimit;
    let (time, each) = match is_slow {
        true => (TIME_FOR_SLOW, PROBE_FOR_SLOW),
        false => (TIME, Duration::from_secs(1) + 2 * judged.outcome.cpu),
    };
    let pace = Pace::Hurried(each);
    // A slow input may need a second confirmation, of the original.
    let spare = if is_slow {
        trial.wall(Pace::Full)
    } else {
        Duration::ZERO
    };
    let latest = deadline.last_start(trial, pace).saturating_sub(spare);
    let mut search = Search {
        trial,
        workers,
        verdict: judged.verdict,
        may_be_doubtful: doubt(trial.prepared, judged).is_some(),
        pace,
        end: latest.min(trial.context.now() + time),
        latest,
        best: case.clone(),
        mistake: None,
    };
    trial.tell(Event::Shrinking {
        numbers: case.numbers(),
    });
    let is_finished = match method {
        Method::Described(shape) => search.described(shape, deadline)?,
        Method::Generated(generator) => search.generated(generator),
        Method::Guessed => guess::shrink(&case.input, &search.timer(), &mut |text| {
            search.still_fails(None, text)
        }),
    };
    trial.context.cancel.check()?;
    if !is_finished && !is_slow {
        trial.note(Note::ShrinkCutShort(time));
    }
    Ok(Shrunk {
        smaller: Some(search.best).filter(|best| best.input != case.input),
        mistake: search.mistake,
    })
}

/// Where smaller inputs come from.
enum Method<'a> {
    Described(&'a Shape),
    /// From a guess at the structure, with the validators to tell which are valid.
    Guessed,
    /// Only what this generator prints is known to be valid.
    Generated(&'a Tool),
}

/// A smaller input must be known to be valid, and for a wrong answer its answer must be known.
fn method<'a>(
    trial: &Trial<'a>,
    worker: &mut Worker,
    case: &Case,
    verdict: Verdict,
) -> Result<Option<Method<'a>>, CheckError> {
    let prepared = trial.prepared;
    // A sample is surely valid, and what a loose description would make of it is not.
    if matches!(case.origin, Origin::Sample(_)) && !prepared.problem.caveats().is_empty() {
        return Ok(None);
    }
    let method = match (&prepared.sized_generator, &prepared.problem.description) {
        (Some(generator), _) if prepared.validators.is_empty() => {
            Some(Method::Generated(generator))
        }
        (_, Some(description)) => Some(Method::Described(&description.shape)),
        (_, None) => (!prepared.validators.is_empty()).then_some(Method::Guessed),
    };
    let obstacle = if method.is_none() {
        Note::UnshrunkWithoutValidator
    } else if (verdict == Verdict::WrongAnswer || prepared.problem.has_promises())
        && !prepared.can_answer()
    {
        Note::UnshrunkWithoutReference
    } else if !prepared.validators.accept(worker, case)? {
        Note::UntrustedValidator
    } else {
        return Ok(method);
    };
    trial.note(obstacle);
    Ok(None)
}

struct Search<'a> {
    trial: &'a Trial<'a>,
    workers: &'a mut [Worker],
    verdict: Verdict,
    /// An answer that is plainly wrong must not shrink to one that may be no fault.
    may_be_doubtful: bool,
    pace: Pace,
    /// When to settle for the best so far, and how far that may be put off.
    end: Duration,
    latest: Duration,
    best: Case,
    mistake: Option<Mistake>,
}

impl<'a> Search<'a> {
    /// Tells whether it is time to stop.
    fn timer(&self) -> impl Fn() -> bool + use<'a> {
        let context = self.trial.context;
        let end = self.end;
        move || context.cancel.check().is_err() || context.now() > end
    }

    /// Only a valid input that fails in the same way counts. Trouble with the problem's own
    /// programs on an input of our making is no reason to stop.
    fn still_fails(&mut self, value: Option<&Value>, text: &str) -> bool {
        let prepared = self.trial.prepared;
        let case = self.best.with_input(&prepared.problem, text, value);
        let tested = self
            .trial
            .test_edited(&mut self.workers[0], &case, self.pace);
        let Ok(Some(Tested::Failed(judged))) = tested else {
            return false;
        };
        let is_alike = judged.verdict == self.verdict
            && (self.may_be_doubtful || doubt(prepared, &judged).is_none());
        if is_alike {
            self.trial.tell(Event::Shrinking {
                numbers: case.numbers(),
            });
            self.best = case;
        }
        is_alike
    }

    /// Keeps the shortest failing input among a generator's small ones. False if time ran out.
    fn generated(&mut self, generator: &Tool) -> bool {
        let problem = &self.trial.prepared.problem;
        let is_late = self.timer();
        let small = generated::of_size(generator, 0, GeneratorSize::Small).take(GENERATED);
        for proposal in small.take_while(|_| !is_late()) {
            if let Ok(case) = proposal.fill(problem, &mut self.workers[0])
                && case.input.len() < self.best.input.len()
            {
                self.still_fails(case.value.as_ref(), &case.input);
            }
        }
        self.trial.note(Note::OnlyGenerated);
        !is_late()
    }

    /// Runs the passes, names the mistake if it is a known one, and hunts again below the present
    /// size. False if time ran out.
    fn described(&mut self, shape: &Shape, deadline: Deadline) -> Result<bool, CheckError> {
        let is_finished = self.with_shrinker(shape, |shrinker| shrinker.shrink());
        self.trial.context.cancel.check()?;
        let builtin = self.trial.prepared.problem.builtin;
        if let Some(builtin) = builtin.filter(|_| self.verdict != Verdict::TimeLimit)
            && self.by_mistake(builtin, shape, deadline)?
        {
            return Ok(true);
        }
        Ok(is_finished
            && self.by_native_generator(shape)
            && self.with_shrinker(shape, |shrinker| shrinker.hunt(SECOND_HUNT)))
    }

    /// Where a catalogued problem's promises refuse most edits, its generator still makes small
    /// inputs. False if time ran out.
    fn by_native_generator(&mut self, shape: &Shape) -> bool {
        let Some(entry) = self.trial.prepared.problem.catalogued else {
            return true;
        };
        let is_late = self.timer();
        let before = self.best.numbers();
        for seed in (0..SECOND_HUNT).take_while(|_| !is_late()) {
            if let Ok(Some(value)) = entry.attempt(shape, seed, Size::Within(1 + seed % 3))
                && shape.numbers(&value) < self.best.numbers()
            {
                self.still_fails(Some(&value), &shape.print(&value));
            }
        }
        match self.best.numbers() < before {
            true => self.with_shrinker(shape, |shrinker| shrinker.shrink()),
            false => !is_late(),
        }
    }

    /// The rules of a named mistake run in this process, so they can try far more inputs than the
    /// program could. Tells whether the best input is now their smallest.
    fn by_mistake(
        &mut self,
        builtin: &dyn Builtin,
        shape: &Shape,
        deadline: Deadline,
    ) -> Result<bool, CheckError> {
        let context = self.trial.context;
        let paused = context.now();
        let value = self.best_value();
        self.mistake = mistake::likely(
            self.trial,
            self.workers,
            deadline,
            builtin,
            &value,
            self.verdict,
        )?;
        let smallest = self.mistake.map(|mistake| {
            probes::smallest(builtin, shape, mistake, value.clone(), &context.cancel)
        });
        // Naming has its own time.
        self.end = self
            .latest
            .min(self.end + context.now().saturating_sub(paused));
        Ok(smallest.is_some_and(|smallest| {
            smallest == value || self.with_shrinker(shape, |it| it.suggest(smallest))
        }))
    }

    fn best_value(&self) -> Value {
        self.best
            .value
            .clone()
            .expect("a described input has values")
    }

    fn with_shrinker(&mut self, shape: &Shape, work: impl FnOnce(&mut Shrinker) -> bool) -> bool {
        let start = self.best_value();
        let timer = self.timer();
        let mut test = |value: &Value, text: &str| self.still_fails(Some(value), text);
        work(&mut Shrinker::new(shape, start, &mut test).until(&timer))
    }
}
