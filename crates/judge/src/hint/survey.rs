//! Tries the program on inputs around its counterexample. They show what the failure depends on,
//! and they expose a change that mends only that one input.

use std::ops::Range;
use std::time::Duration;

use banrye_shape::Random;
use regex_lite::Regex;

use super::{Known, Patient};
use crate::cores;
use crate::error::{CheckError, tolerated};
use crate::inputs::{self, Case, Proposal};
use crate::report::{Origin, Verdict};
use crate::trial::{Judged, Pace, Tested};

/// No input is started after this long.
const TIME: Duration = Duration::from_millis(1500);
const EACH: Duration = Duration::from_millis(300);
/// Only in a counterexample of at most so many values is each changed in turn.
const MOST_VALUES: usize = 40;
const MUTANTS: usize = 80;
const RANDOM: u64 = 40;
/// A value is called free only if it fails with so many others in its place, and passes with none.
const FREE_AFTER: usize = 4;

struct Neighbour {
    case: Case,
    judged: Judged,
    /// The one value in which it differs, if it was made so.
    changed: Option<Range<usize>>,
}

pub struct Survey {
    /// The counterexample, as it is shown.
    shown: String,
    verdict: Verdict,
    neighbours: Vec<Neighbour>,
    is_complete: bool,
}

impl Survey {
    pub fn of(patient: &Patient) -> Result<Self, CheckError> {
        let Patient { trial, found, .. } = *patient;
        let (problem, context) = (&trial.prepared.problem, trial.context);
        let smallest = &found.smallest.case;
        let shown = problem.readable(&smallest.input, smallest.value.as_ref());
        let end = context.now() + TIME;
        let proposals = proposals(patient, &shown).take_while(|_| context.now() < end);
        let test = |worker: &mut _, (proposal, changed): (Proposal, _)| {
            let case = proposal.fill(problem, worker)?;
            Ok(
                match trial.test_edited(worker, &case, Pace::Hurried(EACH))? {
                    Some(Tested::Passed(judged) | Tested::Failed(judged)) => Some(Neighbour {
                        case,
                        judged,
                        changed,
                    }),
                    _ => None,
                },
            )
        };
        let mut neighbours = Vec::new();
        cores::in_order(&mut context.workers(), proposals, test, |result| {
            tolerated(result).map(|it| neighbours.extend(it.flatten()))
        })?;
        Ok(Self {
            shown,
            verdict: found.smallest.judged.verdict,
            neighbours,
            is_complete: context.now() < end,
        })
    }

    /// The inputs, with those that fail first. A short run that is cut off shows nothing.
    pub fn known(&self) -> Vec<Known> {
        let mut all = Vec::from_iter(&self.neighbours);
        all.retain(|it| !it.judged.verdict.depends_on_size());
        let is_sample = |it: &Neighbour| matches!(it.case.origin, Origin::Sample(_));
        all.sort_by_key(|it| (!is_sample(it), it.judged.verdict == Verdict::Pass));
        all.iter()
            .map(|it| Known::new(&it.case, &it.judged))
            .collect()
    }

    pub fn free_values(&self) -> Option<(String, Vec<Range<usize>>)> {
        let groups = self.neighbours.chunk_by(|a, b| a.changed == b.changed);
        let is_free = |group: &&[Neighbour]| {
            group.len() >= FREE_AFTER && group.iter().all(|it| it.judged.verdict == self.verdict)
        };
        let free = Vec::from_iter(
            groups
                .filter(is_free)
                .filter_map(|it| it[0].changed.clone()),
        );
        (self.is_complete && !free.is_empty()).then(|| (self.shown.clone(), free))
    }

    /// It passes in a fresh process too, and keeps at least half of the counterexample's text.
    pub fn nearest_pass(&self, patient: &Patient) -> Result<Option<String>, CheckError> {
        let trial = patient.trial;
        let original = &patient.found.smallest.case;
        let is_candidate = |it: &&Neighbour| {
            it.judged.verdict == Verdict::Pass && it.case.is_small() && original.is_small()
        };
        let distance = |it: &Neighbour| match it.changed {
            Some(_) => 0,
            None => strsim::levenshtein(&it.case.input, &original.input),
        };
        let nearest = self
            .neighbours
            .iter()
            .filter(is_candidate)
            .min_by_key(|it| distance(it));
        let Some(Neighbour { case, judged, .. }) =
            nearest.filter(|it| 2 * distance(it) <= original.input.len())
        else {
            return Ok(None);
        };
        let again = trial.judge(
            &mut trial.context.worker(),
            case,
            judged.answer.clone(),
            Pace::Measured,
        );
        let has_passed = tolerated(again)?.is_some_and(|it| it.verdict == Verdict::Pass);
        Ok(has_passed.then(|| {
            trial
                .prepared
                .problem
                .readable(&case.input, case.value.as_ref())
        }))
    }
}

/// The samples, the counterexample with one value changed, its mutants, and a few random inputs.
fn proposals<'a>(
    patient: &Patient<'a>,
    shown: &str,
) -> impl Iterator<Item = (Proposal<'a>, Option<Range<usize>>)> + Send + use<'a> {
    let Patient {
        trial,
        request,
        found,
        ..
    } = *patient;
    let (prepared, original) = (trial.prepared, &found.smallest.case);
    let problem = &prepared.problem;
    let mut all = Vec::from_iter(inputs::samples(problem).map(|it| (it, None)));
    let Some(shape) = prepared
        .decidable()
        .filter(|_| prepared.sized_generator.is_none())
    else {
        return all.into_iter();
    };
    let near = |value| {
        let mut case = Case::of_value(problem, Origin::Random(0), value);
        case.flags = original.flags.clone();
        Proposal::Ready(case)
    };
    if let Some(value) = original.value.as_ref().filter(|_| original.is_small()) {
        for (bytes, text) in single_changes(shown) {
            let reading = problem.clean_input(&text).ok().and_then(|it| it.1);
            let usual = reading.filter(|it| it.unusual.is_empty() && it.input != *value);
            all.extend(usual.map(|it| (near(it.input), Some(bytes))));
        }
        let lexicon = inputs::lexicon(problem, [&request.code], &trial.context.cancel);
        let mut random = Random::new(request.settings.seed);
        let mutants = (0..MUTANTS).filter_map(|_| shape.mutate(value, &lexicon, &mut random));
        all.extend(mutants.map(|it| (near(it), None)));
    }
    let seed = request.settings.seed.wrapping_add(1);
    all.extend(inputs::small(problem, seed, RANDOM).map(|it| (it, None)));
    all.into_iter()
}

/// A text with one number or word changed, for each of those in turn and the smallest step first.
fn single_changes(text: &str) -> Vec<(Range<usize>, String)> {
    let pattern = Regex::new(r"-?[0-9]+|[A-Za-z]+").expect("the pattern is valid");
    let values = Vec::from_iter(pattern.find_iter(text));
    let mut changes = Vec::new();
    for value in values.iter().filter(|_| values.len() <= MOST_VALUES) {
        let others: Vec<String> = match value.as_str().parse::<i64>() {
            Ok(number) => [1, -1, 2, -2, 3, -3, 7, -10, 25, 96, 999, 100_000]
                .iter()
                .map(|step| number.saturating_add(*step).to_string())
                .collect(),
            Err(_) => (b'a'..=b'e')
                .chain(b'A'..=b'E')
                .chain(*b"zZ")
                .map(|letter| char::from(letter).to_string().repeat(value.len()))
                .collect(),
        };
        let (head, tail) = (&text[..value.start()], &text[value.end()..]);
        changes.extend(
            others
                .iter()
                .map(|it| (value.range(), [head, it, tail].concat())),
        );
    }
    changes
}
