//! With nobody to know the answers, programs are compared with each other. That shows where they
//! split, and never who is right.

use std::time::Duration;

use banrye_infer::guess;
use banrye_runner::Ending;
use banrye_shape::{Shrinker, Value};

use super::{Event, Listener, Request, check, leftovers};
use crate::error::{CheckError, tolerated};
use crate::execute::{Context, Worker};
use crate::inputs::{
    self, Case, Ceiling, Expected, Feedback, Proposal, Rounds, Strategy, Worst, generated,
};
use crate::oracle::Answer;
use crate::oracle::sides::{self, Vote};
use crate::prepared::PreparedProblem;
use crate::report::{GeneratorSize, Origin, Poll, Side, Split, Tried, Verdict};
use crate::trial::{Pace, Trial};

/// A program that takes longer has no say on an input.
const PATIENCE: Duration = Duration::from_secs(1);
/// Each warm host is a process that stays, so only so many programs get one.
const MOST_WARM: usize = 32;
/// The worst cases may add one part in so many to the budget.
const WORST_SHARE: u32 = 2;
const SHRINKING: Duration = Duration::from_secs(15);
/// Smaller random inputs to try once the passes have stalled.
const SECOND_HUNT: u64 = 150;

/// The programs that take part. They run on one thread, as each other would need hosts of its own.
struct Voters<'a> {
    prepared: &'a PreparedProblem,
    trials: Vec<Trial<'a>>,
    worker: Worker,
    listener: Listener<'a>,
    tried: Tried,
}

/// None where fewer than two programs build and pass the samples, or no input can be made.
pub fn run(
    requests: &[Request],
    context: &Context,
    listener: Listener,
) -> Result<Option<Poll>, CheckError> {
    let Some(first) = requests.first() else {
        return Ok(None);
    };
    let mut voters = Voters {
        prepared: &first.problem,
        trials: Vec::new(),
        worker: context.worker(),
        listener,
        tried: Tried::default(),
    };
    listener(Event::Building);
    for request in requests {
        tolerated(voters.admit(request, context))?;
    }
    if voters.trials.len() < 2 {
        return Ok(None);
    }
    let split = match voters.search(requests, context)? {
        Some(first) => Some(voters.shrink(first, context)?),
        None => None,
    };
    let inputs = voters.tried.cases() + voters.tried.samples;
    Ok((inputs > 0).then_some(Poll {
        programs: voters.trials.len(),
        inputs,
        split,
    }))
}

impl<'a> Voters<'a> {
    fn admit(&mut self, request: &Request, context: &'a Context) -> Result<(), CheckError> {
        let problem = &self.prepared.problem;
        let program = context.build(&request.code, &check::recipe(request), None)?;
        let is_warm = !request.settings.cold && self.trials.len() < MOST_WARM;
        let mut trial = Trial::new(self.prepared, context, program, is_warm, self.listener);
        leftovers::settle(&mut trial, &mut self.worker, None)?;
        for sample in inputs::samples(problem) {
            let case = sample.fill(problem, &mut self.worker)?;
            if let Expected::Stored(answer) = &case.expected {
                let answer = Answer::Known(answer.clone());
                let judged = trial.judge(&mut self.worker, &case, answer, Pace::Measured)?;
                if judged.verdict != Verdict::Pass {
                    return Ok(());
                }
            }
        }
        self.trials.push(trial);
        Ok(())
    }

    /// Tries what a check would, but for the inputs whose answers are known.
    fn search(
        &mut self,
        requests: &[Request],
        context: &Context,
    ) -> Result<Option<(Case, Vec<Side>)>, CheckError> {
        let (prepared, settings) = (self.prepared, &requests[0].settings);
        let (problem, seed) = (&prepared.problem, settings.seed);
        if let Some((name, text)) = &settings.input {
            let given = Case::admitted(prepared, &mut self.worker, Origin::Given, name, text)?;
            return self.try_while(&mut [Proposal::Ready(given)].into_iter(), &|| true);
        }
        let codes = requests.iter().map(|request| &request.code);
        let lexicon = inputs::lexicon(problem, codes, &context.cancel);
        let ceiling = Ceiling::new(problem);
        let shape = problem.description.as_ref().map(|it| &it.shape);
        let count = settings.cases.unwrap_or(u64::MAX);
        let (mut random, mut worst): (Box<dyn Strategy>, Box<dyn Strategy>) =
            match (&prepared.sized_generator, shape) {
                (Some(generator), _) => (
                    Box::new(
                        generated::of_size(generator, seed, GeneratorSize::Small)
                            .take(count as usize),
                    ),
                    Box::new(generated::largest(generator, seed)),
                ),
                (None, Some(shape)) => (
                    match settings.cases {
                        Some(count) => Box::new(inputs::small(problem, seed, count)),
                        None => Box::new(Rounds::new(
                            (problem, shape),
                            &lexicon,
                            context,
                            &ceiling,
                            seed,
                            settings.budget,
                        )),
                    },
                    Box::new(Worst::new(problem, &ceiling, seed)),
                ),
                (None, None) => (
                    Box::new(inputs::seeded(prepared, 0..).take(count as usize)),
                    Box::new(inputs::standing(prepared)),
                ),
            };
        let mut own = inputs::samples(problem).chain(inputs::corners(problem));
        let end = context.now() + settings.budget;
        let is_counted = settings.cases.is_some();
        let stages: [(&mut dyn Strategy, &dyn Fn() -> bool); 3] = [
            (&mut own, &|| true),
            (&mut *random, &|| is_counted || context.now() < end),
            (&mut *worst, &|| {
                !is_counted && context.now() < end + settings.budget / WORST_SHARE
            }),
        ];
        for (inputs, wants_more) in stages {
            if let Some(found) = self.try_while(inputs, wants_more)? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    fn try_while<'s>(
        &mut self,
        inputs: &mut dyn Strategy<'s>,
        wants_more: &dyn Fn() -> bool,
    ) -> Result<Option<(Case, Vec<Side>)>, CheckError> {
        while wants_more() {
            let Some(proposal) = inputs.propose() else {
                if inputs.start_round() {
                    continue;
                }
                break;
            };
            let case = proposal.fill(&self.prepared.problem, &mut self.worker)?;
            if matches!(case.expected, Expected::Stored(_)) {
                continue;
            }
            let (sides, feedback) = self.vote(&case, Pace::Hurried(PATIENCE))?;
            inputs.observe(&case, feedback);
            if !sides.is_empty() {
                self.tried.add(&case.origin);
                (self.listener)(Event::Trying(self.tried));
            }
            if sides.len() > 1
                && let Some(sides) = self.confirm(&case)?
            {
                return Ok(Some((case, sides)));
            }
        }
        Ok(None)
    }

    /// Only fresh processes show a split. Where they agree, the warm hosts have misled.
    fn confirm(&mut self, case: &Case) -> Result<Option<Vec<Side>>, CheckError> {
        (self.listener)(Event::Confirming);
        let (sides, _) = self.vote(case, Pace::Measured)?;
        if sides.len() <= 1 {
            self.trials.iter().for_each(|trial| _ = trial.cool());
        }
        Ok(Some(sides).filter(|sides| sides.len() > 1))
    }

    /// An input that is not valid has no sides. Nor has one on which any answer breaks a promise,
    /// since that answer may be the right one.
    fn vote(&mut self, case: &Case, pace: Pace) -> Result<(Vec<Side>, Feedback), CheckError> {
        let problem = &self.prepared.problem;
        if !self.prepared.validators.accept(&mut self.worker, case)? {
            return Ok((Vec::new(), Feedback::Refused));
        }
        let mut votes: Vec<Vote> = Vec::new();
        let mut feedback = Feedback::Judged;
        for trial in &self.trials {
            let outcome = trial
                .judge(&mut self.worker, case, Answer::Unknown, pace)?
                .outcome;
            let answer = (outcome.ending == Ending::Exited(0)).then(|| outcome.text());
            if answer
                .as_ref()
                .is_some_and(|it| problem.broken_promise(it).is_some())
            {
                return Ok((Vec::new(), Feedback::Refused));
            }
            match Verdict::of(outcome.ending).depends_on_size() {
                true => feedback = Feedback::SlowProgram,
                false => votes.push((&trial.program.path, answer)),
            }
        }
        let sides = sides::divide(self.prepared, &mut self.worker, case, votes)?;
        Ok((sides, feedback))
    }

    /// As in a check, a smaller input must be known to be valid.
    fn shrink(
        &mut self,
        (first, sides): (Case, Vec<Side>),
        context: &Context,
    ) -> Result<Split, CheckError> {
        let prepared = self.prepared;
        let problem = &prepared.problem;
        let end = context.now() + SHRINKING;
        let is_late = || context.cancel.check().is_err() || context.now() > end;
        let mut best = first.clone();
        let mut still_splits = |value: Option<&Value>, text: &str| {
            let case = best.with_input(problem, text, value);
            let voted = self.vote(&case, Pace::Hurried(PATIENCE));
            let splits = voted.is_ok_and(|(sides, _)| sides.len() > 1);
            if splits {
                let numbers = case.numbers();
                (self.listener)(Event::Shrinking { numbers });
                best = case;
            }
            splits
        };
        let has_validator = !prepared.validators.is_empty();
        match problem.description.as_ref().zip(first.value.clone()) {
            Some((description, value)) if has_validator || prepared.sized_generator.is_none() => {
                let mut test = |value: &Value, text: &str| still_splits(Some(value), text);
                let mut shrinker =
                    Shrinker::new(&description.shape, value, &mut test).until(&is_late);
                _ = shrinker.shrink() && shrinker.hunt(SECOND_HUNT);
            }
            None if has_validator => {
                guess::shrink(&first.input, &is_late, &mut |text| still_splits(None, text));
            }
            _ => {}
        }
        Ok(match self.confirm(&best)? {
            Some(sides) => Split::on(&best, sides),
            None => Split::on(&first, sides),
        })
    }
}
