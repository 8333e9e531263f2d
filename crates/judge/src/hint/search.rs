//! Goes through the changes of a source in waves, the likeliest first, until one is proved.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{iter, vec};

use banrye_syntax::{Change, ChangeKind, Vocabulary};

use super::proof::{Proof, Prover};
use super::screen::Screen;
use super::variants::{Variant, Variants};
use super::{Archive, Known, Parsed, Patient};
use crate::engine::Event;
use crate::error::CheckError;
use crate::execute::Worker;
use crate::report::{Fix, Search};
use crate::{cores, inputs};

/// No new change is tried after this long.
pub const SEARCH_TIME: Duration = Duration::from_secs(20);
/// And no proof goes on after this long.
pub const LIMIT: Duration = Duration::from_secs(45);
/// Once a change is proved, those on other lines get this long.
const TIME_FOR_OTHERS: Duration = Duration::from_secs(2);
const MOST_OTHER_LINES: usize = 3;
/// Screening pauses so often, to see whether there is time left.
const SLICE: Duration = Duration::from_secs(1);
/// It tries so many inputs. The rest are for the changes that are about to be proved.
const FIRST_INPUTS: usize = 24;

/// How many changes are built together, and how many such groups there are at most.
const GROUP: usize = 500;
const GROUPS_IN_WAVE: usize = 2;
const MOST_GROUPS_OF_SCRIPT: usize = 10;
const MOST_COMPILED_GROUPS: usize = 4;
/// A method of Java may have 64 KB of code.
const BYTES_IN_GROUP: usize = 40_000;
/// So many changes that cannot be built with others are built alone.
const MOST_ALONE: usize = 6;
/// The answers of so many inputs give the words that a string may become.
const ANSWERS_READ: usize = 60;

struct Searcher<'a> {
    patient: &'a Patient<'a>,
    variants: &'a Variants<'a>,
    screen: Screen<'a>,
    prover: Prover<'a>,
    started: Duration,
    tried: usize,
    planned: usize,
    is_cut_short: bool,
}

/// `surveyed` are inputs around the counterexample, and `passed` those of the check.
pub fn run(
    patient: &Patient,
    parsed: &Parsed,
    surveyed: Vec<Known>,
    passed: Archive,
) -> Result<Search, CheckError> {
    let started = patient.trial.context.now();
    let failure = &patient.found.smallest;
    let mut archive = Archive::default();
    archive.keep(Known::new(&failure.case, &failure.judged));
    archive.extend(surveyed.into_iter().chain(passed.inputs));

    let entry = patient
        .recipe
        .function
        .as_ref()
        .map_or("main", |it| &it.name);
    let changes = parsed.syntax.changes(&vocabulary(patient, &archive), entry);
    let (groups, mut loners) = grouped(parsed, &changes);
    let variants = Variants::new(patient, parsed);
    let mut searcher = Searcher {
        patient,
        variants: &variants,
        screen: Screen::new(patient, &variants, &archive.inputs),
        prover: Prover::new(patient, parsed, archive),
        started,
        tried: 0,
        planned: groups.iter().map(Vec::len).sum(),
        is_cut_short: false,
    };
    let mut proved = Vec::new();
    for wave in groups.chunks(GROUPS_IN_WAVE) {
        if proved.is_empty() && searcher.has_time(SEARCH_TIME) {
            let mut workers = patient.trial.context.workers();
            let built = searcher.build(&mut workers, wave, &mut loners)?;
            proved = searcher.settle(&mut workers, built)?;
        }
    }
    loners.sort_by_key(|it| {
        (
            !matches!(it.kind, ChangeKind::Larger | ChangeKind::Type),
            it.cost,
        )
    });
    loners.truncate(MOST_ALONE);
    for wave in loners.chunks(patient.trial.context.cores()) {
        if proved.is_empty() && searcher.has_time(SEARCH_TIME) {
            let mut built = Vec::new();
            let mut workers = patient.trial.context.workers();
            let build = |_: &mut Worker, change| variants.alone(change);
            cores::in_order(&mut workers, wave.iter().copied(), build, |it| {
                it.map(|it| built.extend(it))
            })?;
            proved = searcher.settle(&mut workers, built)?;
        }
    }
    Ok(match proved.split_first() {
        Some((change, others)) => {
            let (before, after) = parsed.syntax.lines_around(change);
            let mut other_lines = Vec::from_iter(others.iter().map(|it| it.line));
            other_lines.sort_unstable();
            Search::Mended(Fix {
                line: change.line,
                before,
                after,
                inputs_passed: searcher.prover.archive.inputs.len() as u64,
                other_lines,
            })
        }
        None if searcher.is_cut_short => Search::CutShort(searcher.tried),
        None => Search::Fruitless(searcher.tried),
    })
}

fn vocabulary(patient: &Patient, archive: &Archive) -> Vocabulary {
    let trial = patient.trial;
    let lexicon = inputs::lexicon(
        &trial.prepared.problem,
        [&patient.request.code],
        &trial.context.cancel,
    );
    let answers = archive
        .inputs
        .iter()
        .take(ANSWERS_READ)
        .filter_map(|it| it.answer.text());
    let lines = answers
        .flat_map(|it| it.lines().take(2))
        .map(|it| it.trim().trim_matches('"'));
    let mut words = Vec::new();
    for word in lines.map(String::from).chain(lexicon.words) {
        if word.len() <= 40 && word.parse::<f64>().is_err() && !words.contains(&word) {
            words.push(word);
        }
    }
    let numbers = lexicon.numbers;
    Vocabulary { numbers, words }
}

/// The changes that are built together, and those that can only be built alone.
fn grouped<'a>(parsed: &Parsed, changes: &'a [Change]) -> (Vec<Vec<&'a Change>>, Vec<&'a Change>) {
    let is_script = parsed.syntax.grammar().is_script();
    let most = if is_script {
        MOST_GROUPS_OF_SCRIPT
    } else {
        MOST_COMPILED_GROUPS
    };
    let (mut groups, mut loners) = (Vec::<Vec<_>>::new(), Vec::new());
    let mut bytes = 0;
    for change in changes {
        let cost = if is_script {
            Some(0)
        } else {
            parsed.syntax.switching_cost(change)
        };
        let Some(cost) = cost else {
            loners.push(change);
            continue;
        };
        bytes += cost;
        let is_last = groups.len() == most;
        match groups.last_mut() {
            Some(group) if group.len() < GROUP && bytes <= BYTES_IN_GROUP => group.push(change),
            _ if is_last => break,
            _ => {
                groups.push(vec![change]);
                bytes = cost;
            }
        }
    }
    (groups, loners)
}

impl<'a> Searcher<'a> {
    fn has_time(&mut self, time: Duration) -> bool {
        let has_time = self.patient.trial.context.now() < self.started + time;
        self.is_cut_short |= !has_time;
        has_time
    }

    /// A group that does not build, or does not fail as the source does, joins the `loners`.
    fn build(
        &self,
        workers: &mut [Worker],
        wave: &[Vec<&'a Change>],
        loners: &mut Vec<&'a Change>,
    ) -> Result<Vec<Variant<'a>>, CheckError> {
        self.tell();
        let build = |worker: &mut Worker, group: &Vec<&'a Change>| {
            Ok::<_, CheckError>(match self.variants.together(group.clone())? {
                Some(built)
                    if built.is_empty() || self.screen.is_faithful(worker, &built[0])? =>
                {
                    Ok(built)
                }
                _ => Err(group.clone()),
            })
        };
        let mut all = Vec::new();
        cores::in_order(workers, wave.iter(), build, |built| {
            built.map(|built| match built {
                Ok(built) => all.extend(built),
                Err(group) => loners.extend(group),
            })
        })?;
        Ok(all)
    }

    fn tell(&self) {
        self.patient.trial.tell(Event::Changing {
            tried: self.tried,
            planned: self.planned.max(self.tried),
        });
    }

    /// The first of these changes that is proved, and after it one for each other line.
    fn settle(
        &mut self,
        workers: &mut [Worker],
        variants: Vec<Variant<'a>>,
    ) -> Result<Vec<&'a Change>, CheckError> {
        let context = self.patient.trial.context;
        let mut end = self.started + LIMIT;
        let mut proved: Vec<&Change> = Vec::new();
        let mut variants = variants.into_iter();
        while variants.len() > 0 && self.has_time(SEARCH_TIME.min(end - self.started)) {
            for variant in self.survivors(workers, &mut variants)? {
                let is_new = |change: &&Change| proved.iter().all(|it| it.line != change.line);
                let Some(change) = variant.change.filter(is_new) else {
                    continue;
                };
                if proved.len() > MOST_OTHER_LINES || !self.has_time(end - self.started) {
                    return Ok(proved);
                }
                if !self.screen.passes(&mut workers[0], &variant, usize::MAX)? {
                    continue;
                }
                self.patient.trial.tell(Event::Proving);
                match self.prover.prove(change, end)? {
                    Proof::Passed => {
                        end = end.min(context.now() + TIME_FOR_OTHERS);
                        proved.push(change);
                    }
                    Proof::Failed(known) => known.into_iter().for_each(|it| self.screen.learn(*it)),
                    Proof::Unfinished => self.is_cut_short = true,
                }
            }
        }
        Ok(proved)
    }

    /// Screens the next changes for a while, or until one survives. Gives those that pass the
    /// counterexample and the few inputs that have failed most others.
    fn survivors(
        &mut self,
        workers: &mut [Worker],
        variants: &mut vec::IntoIter<Variant<'a>>,
    ) -> Result<Vec<Variant<'a>>, CheckError> {
        let (trial, screen, planned) = (self.patient.trial, &self.screen, self.planned);
        let end = trial.context.now() + SLICE;
        let has_survivor = AtomicBool::new(false);
        let goes_on = || trial.context.now() < end && !has_survivor.load(Ordering::Relaxed);
        let in_time = iter::from_fn(|| goes_on().then(|| variants.next())?);
        let run = |worker: &mut Worker, variant: Variant<'a>| {
            let passes = screen.passes(worker, &variant, FIRST_INPUTS)?;
            has_survivor.fetch_or(passes, Ordering::Relaxed);
            Ok::<_, CheckError>(passes.then_some(variant))
        };
        let mut survivors = Vec::new();
        let tried = &mut self.tried;
        cores::in_order(workers, in_time, run, |survivor| {
            *tried += 1;
            trial.tell(Event::Changing {
                tried: *tried,
                planned: planned.max(*tried),
            });
            survivor.map(|it| survivors.extend(it))
        })?;
        Ok(survivors)
    }
}
