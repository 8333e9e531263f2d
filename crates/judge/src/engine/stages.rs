//! The stages of a hunt, from the samples to the worst cases, and the time that each gets.

use std::time::Duration;

use banrye_shape::Lexicon;

use super::evidence::Evidence;
use super::hunt::{End, Hunt};
use super::{Request, Settings, editor_tests, open_corners, slowness};
use crate::error::{CheckError, Shortfall, tolerated};
use crate::inputs::{self, Case, Ceiling, Proposal, Rounds, Strategy, Worst, generated};
use crate::prepared::PreparedProblem;
use crate::report::{GeneratorSize, Origin, Tried};
use crate::trial::{Deadline, Pace, Trial};

/// How many of each generator's inputs, and of the worst cases, are run under sanitizers. It is at
/// the limits that an array proves too short.
const SANITIZED_SEEDS: u64 = 3;
const SANITIZED_WORST_CASES: usize = 2;
/// The further corners may add one part in so many to the budget.
const CORNERS_SHARE: u32 = 2;
/// Inputs near the samples may take one part in so many of the budget.
const NEAR_SHARE: u32 = 3;
/// How often worst cases are made, at most, until one keeps the problem's promises.
const ROUNDS_UNDER_PROMISES: u64 = 3;

/// Goes through the stages until one finds a failure. If none does, that must amount to a pass.
pub fn run(
    hunt: &mut Hunt,
    request: &Request,
    given: Option<&Case>,
    started: Duration,
) -> Result<(), CheckError> {
    let Request {
        problem: prepared,
        settings,
        ..
    } = request;
    let problem = &prepared.problem;
    if settings.cases.is_none() && !problem.has_standing_inputs() {
        hunt.deadline = Deadline::after(started + settings.budget, hunt.trial);
    }
    match (given, settings.cases) {
        (Some(given), _) => try_given(hunt, given)?,
        (None, Some(count)) => {
            try_known(hunt, request)?;
            if count > 0 {
                await_builds(hunt)?;
            }
            try_exactly(hunt, settings.seed, count)?;
        }
        (None, None) => {
            try_known(hunt, request)?;
            await_builds(hunt)?;
            hunt.try_all(inputs::standing(prepared), Pace::Standing)?;
            search(hunt, request)?;
        }
    }

    let tried = hunt.evidence.tried;
    let has_stored_answers =
        given.is_none() && problem.samples.iter().any(|it| it.output.is_some());
    let problem = problem.name.clone();
    match hunt.found {
        None if !prepared.can_answer() && !has_stored_answers => {
            Err(CheckError::NoReference { problem, tried })
        }
        None if tried == Tried::default() && settings.cases != Some(0) => {
            Err(CheckError::NothingToTry { problem })
        }
        _ => Ok(()),
    }
}

/// A given input may lie where the statement is silent, and then it fails nobody.
fn try_given(hunt: &mut Hunt, given: &Case) -> Result<(), CheckError> {
    if open_corners::try_one(hunt, given)? {
        hunt.evidence.tried.add(&given.origin);
        return Ok(());
    }
    hunt.try_all([Proposal::Ready(given.clone())].into_iter(), Pace::Full)?;
    match hunt.evidence.weigh(true) {
        Err(dropped @ Shortfall::RarePromise { .. }) => Err(dropped.into()),
        _ => Ok(()),
    }
}

/// Earlier counterexamples, the samples, and the tests of the learner's editor.
fn try_known(hunt: &mut Hunt, request: &Request) -> Result<(), CheckError> {
    let prepared = &request.problem;
    for (age, text) in request.previous.iter().enumerate() {
        let origin = Origin::Previous { is_last: age == 0 };
        let admitted = Case::admitted(prepared, &mut hunt.workers[0], origin, "", text);
        let previous =
            tolerated(admitted)?.filter(|it| it.open_corner(&prepared.problem).is_none());
        hunt.try_all(previous.into_iter().map(Proposal::Ready), Pace::Measured)?;
    }
    hunt.try_all(inputs::samples(&prepared.problem), Pace::Measured)?;
    editor_tests::try_all(hunt, &request.code)
}

/// What the samples did not need has been building beside them, and a failure needs it no more.
fn await_builds(hunt: &Hunt) -> Result<(), CheckError> {
    let Trial {
        prepared, context, ..
    } = hunt.trial;
    match hunt.found {
        Some(_) => Ok(()),
        None => prepared.build_for_hunt(context.cores(), context),
    }
}

fn try_exactly(hunt: &mut Hunt, seed: u64, count: u64) -> Result<(), CheckError> {
    let prepared = hunt.trial.prepared;
    if count == 0 || !prepared.can_generate() {
        return Ok(());
    }
    match (&prepared.sized_generator, &prepared.problem.description) {
        (Some(generator), _) => {
            let small = generated::of_size(generator, seed, GeneratorSize::Small);
            hunt.try_all(small.take(count as usize), Pace::Quick)
        }
        (None, Some(_)) => hunt.try_all(inputs::small(&prepared.problem, seed, count), Pace::Quick),
        (None, None) => {
            let seeded = inputs::seeded(prepared, 0..);
            hunt.try_all(seeded.take(count as usize), Pace::Quick)
        }
    }?;
    weigh(hunt, true)
}

/// Corner cases, random inputs for as long as the budget lasts, and the worst cases. Random inputs
/// that are still missing get half of the overtime before the worst cases, and the rest after them.
fn search(hunt: &mut Hunt, request: &Request) -> Result<(), CheckError> {
    let (trial, settings) = (hunt.trial, &request.settings);
    let prepared = trial.prepared;
    let problem = &prepared.problem;
    let started = trial.context.now();
    let budget_end = started + settings.budget;
    if problem.has_standing_inputs() {
        hunt.deadline = Deadline::after(budget_end, trial);
    }
    hunt.try_all(inputs::corners(problem), Pace::Measured)?;

    let ceiling = Ceiling::new(problem);
    let try_worst = |hunt: &mut Hunt| try_worst(hunt, &ceiling, settings.seed);
    if settings.budget.is_zero() || hunt.found.is_some() {
        return try_worst(hunt);
    }
    let lexicon = inputs::lexicon(problem, [&request.code], &trial.context.cancel);
    if !prepared.can_generate() {
        return try_guessed(hunt, &lexicon, settings.seed, budget_end);
    }
    try_near_samples(hunt, &lexicon, settings)?;
    let mut random: Box<dyn Strategy> = match (&prepared.sized_generator, &problem.description) {
        (Some(generator), _) => Box::new(generated::Mixed::new(generator, settings.seed)),
        (None, Some(description)) => Box::new(Rounds::new(
            (problem, &description.shape),
            &lexicon,
            trial.context,
            &ceiling,
            settings.seed,
            settings.budget,
        )),
        (None, None) => Box::new(inputs::seeded_beyond_standing(prepared, settings.seed)),
    };
    let deadline = hunt.deadline;
    let mut try_random = |hunt: &mut Hunt, until: Duration| {
        let wants_more = |evidence: &Evidence| {
            let now = trial.context.now();
            let left = deadline.last_start(trial, Pace::Quick).saturating_sub(now);
            let is_hopeless = || evidence.is_hopeless(now.saturating_sub(started), left);
            let needs_overtime = || !evidence.is_enough() && now < until && !is_hopeless();
            !left.is_zero() && (now < budget_end || needs_overtime())
        };
        hunt.try_while(&mut *random, Pace::Quick, &wants_more)
    };
    let halfway = budget_end + deadline.less(budget_end) / 2;
    let first_end = try_random(hunt, halfway)?;
    try_worst(hunt)?;
    try_further_corners(hunt, &ceiling, settings)?;
    slowness::climb(hunt, settings.budget)?;
    let end = match first_end {
        End::Satisfied => try_random(hunt, Duration::MAX)?,
        end => end,
    };
    hunt.evidence.slow_cause = ceiling.cause();
    weigh(hunt, end == End::Exhausted)
}

/// Under unread sentences or guessed bounds, these come before any input that is drawn afresh.
fn try_near_samples(
    hunt: &mut Hunt,
    lexicon: &Lexicon,
    settings: &Settings,
) -> Result<(), CheckError> {
    let Trial {
        prepared, context, ..
    } = hunt.trial;
    let problem = &prepared.problem;
    let is_due = prepared.sized_generator.is_none() && !problem.caveats().is_empty();
    let Some(shape) = prepared.decidable().filter(|_| is_due) else {
        return Ok(());
    };
    let mut mutants = inputs::near_samples((problem, shape), lexicon, settings.seed);
    let end = context.now() + settings.budget / NEAR_SHARE;
    hunt.try_while(&mut mutants, Pace::Quick, &|_| context.now() < end)
        .map(drop)
}

/// A guess at the structure may be wrong and a validator lax, so this hunt owes no evidence, and
/// trouble with the problem's own programs only ends it.
fn try_guessed(
    hunt: &mut Hunt,
    lexicon: &Lexicon,
    seed: u64,
    end: Duration,
) -> Result<(), CheckError> {
    let Trial {
        prepared, context, ..
    } = hunt.trial;
    let validators = &prepared.validators;
    if validators.is_empty() || !validators.are_trusted(prepared, &mut hunt.workers[0])? {
        return Ok(());
    }
    let mut mutants = inputs::guessed::mutants(&prepared.problem, lexicon, seed);
    tolerated(hunt.try_while(&mut mutants, Pace::Quick, &|_| context.now() < end)).map(drop)
}

fn try_further_corners(
    hunt: &mut Hunt,
    ceiling: &Ceiling,
    settings: &Settings,
) -> Result<(), CheckError> {
    let trial = hunt.trial;
    if trial.prepared.sized_generator.is_some() || trial.prepared.decidable().is_none() {
        return Ok(());
    }
    let mut corners = Worst::further(&trial.prepared.problem, ceiling, settings.seed);
    let end = (trial.context.now() + settings.budget / CORNERS_SHARE)
        .min(hunt.deadline.last_start(trial, Pace::Full));
    hunt.try_while(&mut corners, Pace::Full, &|_| trial.context.now() < end)
        .map(drop)
}

/// Where promises leave none of the worst cases, others are made.
fn try_worst(hunt: &mut Hunt, ceiling: &Ceiling, seed: u64) -> Result<(), CheckError> {
    let prepared = hunt.trial.prepared;
    let rounds = if prepared.problem.has_promises() {
        ROUNDS_UNDER_PROMISES
    } else {
        1
    };
    for round in 0..rounds {
        let is_due = round == 0 || hunt.evidence.awaits_worst_case();
        if hunt.found.is_none() && is_due {
            let seed = seed.wrapping_add(round << 32);
            hunt.try_all_of(&mut *worst(prepared, ceiling, seed), Pace::Full)?;
        }
    }
    Ok(())
}

fn worst<'a>(
    prepared: &'a PreparedProblem,
    ceiling: &'a Ceiling,
    seed: u64,
) -> Box<dyn Strategy<'a> + 'a> {
    match &prepared.sized_generator {
        Some(generator) => Box::new(generated::largest(generator, seed)),
        None if prepared.decidable().is_none() => Box::new(std::iter::empty()),
        None => Box::new(Worst::new(&prepared.problem, ceiling, seed)),
    }
}

fn weigh(hunt: &Hunt, is_all: bool) -> Result<(), CheckError> {
    if hunt.found.is_none()
        && let Some(note) = hunt.evidence.weigh(is_all)?
    {
        hunt.trial.note(note);
    }
    Ok(())
}

/// Hands over a few inputs of each kind that the check has tried, or the one that was given.
pub fn with_a_few_of_each<T>(
    request: &Request,
    given: Option<&Case>,
    work: impl for<'s> FnOnce(&mut dyn Strategy<'s>) -> T,
) -> T {
    let Request {
        problem: prepared,
        settings,
        ..
    } = request;
    let problem = &prepared.problem;
    if let Some(given) = given {
        return work(&mut [Proposal::Ready(given.clone())].into_iter());
    }
    let ceiling = Ceiling::new(problem);
    let mut worst = settings
        .cases
        .is_none()
        .then(|| worst(prepared, &ceiling, settings.seed));
    let worst = std::iter::from_fn(|| worst.as_mut()?.propose());
    let seeds = if settings.cases == Some(0) {
        0
    } else {
        SANITIZED_SEEDS
    };
    let mut few = inputs::samples(problem)
        .chain(inputs::seeded(prepared, 0..seeds))
        .chain(inputs::corners(problem))
        .chain(worst.take(SANITIZED_WORST_CASES));
    work(&mut few)
}
