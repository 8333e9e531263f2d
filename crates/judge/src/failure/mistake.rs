//! Names a program's mistake, by comparing it with each variant of the rules on inputs that tell them apart.
//!
//! An input is telling if the program or the variant differs from the right answer on it. A variant is
//! named only if the program agrees with it on 95% of those, and sides with it against every other.

use std::collections::BTreeMap;
use std::time::Duration;

use banrye_runner::Ending;
use banrye_shape::Value;

use super::probes::Probe;
use crate::builtin::{Builtin, Mistake};
use crate::cores;
use crate::engine::Event;
use crate::error::CheckError;
use crate::execute::Worker;
use crate::inputs::Case;
use crate::oracle::Answer;
use crate::report::{Origin, Verdict};
use crate::trial::{Deadline, Pace, Trial};

/// Inputs to run where the variant is wrong, where it is right, and where it differs from each rival.
const WHERE_WRONG: usize = 30;
const WHERE_RIGHT: usize = 60;
const AGAINST_RIVAL: usize = 6;
const AGREEMENT: f64 = 0.95;
const AGREEMENT_AGAINST_RIVAL: f64 = 0.8;
/// Most variants are ruled out by so few of the inputs where they are wrong, on which the program must
/// agree this well.
const FIRST_LOOK: usize = 8;
const AGREEMENT_AT_FIRST: f64 = 0.75;
const NAMING_TIME: Duration = Duration::from_secs(25);
const PACE: Pace = Pace::Hurried(Duration::from_secs(1));

/// What a program said: its words, or else how it ended.
type Said = Result<String, Verdict>;

/// Asks one program about probes, each at most once.
struct Interview<'a> {
    trial: &'a Trial<'a>,
    workers: &'a mut [Worker],
    probes: &'a [Probe],
    end: Duration,
    /// By the probe's position.
    said: BTreeMap<usize, Said>,
}

/// The mistake that the program agrees with. Only those that are wrong on `failing` are considered.
pub fn likely(
    trial: &Trial,
    workers: &mut [Worker],
    deadline: Deadline,
    builtin: &dyn Builtin,
    failing: &Value,
    verdict: Verdict,
) -> Result<Option<Mistake>, CheckError> {
    let right = Some(builtin.answer(failing));
    let explains = |&(_, mistake): &(usize, Mistake)| {
        let answer = builtin.mistaken_answer(failing, mistake);
        answer != right && (verdict == Verdict::WrongAnswer || answer.is_none())
    };
    let candidates: Vec<_> = builtin
        .mistakes()
        .into_iter()
        .enumerate()
        .filter(explains)
        .collect();
    if candidates.is_empty() {
        return Ok(None);
    }
    trial.tell(Event::Naming);
    let Trial {
        prepared, context, ..
    } = trial;
    let mut interview = Interview {
        trial,
        workers,
        probes: prepared
            .probes
            .get(&prepared.problem, builtin, &context.cancel)?,
        end: deadline
            .last_start(trial, PACE)
            .min(context.now() + NAMING_TIME),
        said: BTreeMap::new(),
    };
    for (position, mistake) in candidates {
        if interview.makes(position)? {
            return Ok(Some(mistake));
        }
    }
    Ok(None)
}

impl Interview<'_> {
    /// Whether the program makes this mistake, and no other.
    fn makes(&mut self, mistake: usize) -> Result<bool, CheckError> {
        let (right, wrong): (Vec<usize>, Vec<usize>) =
            (0..self.probes.len()).partition(|&at| self.probes[at].is_right(mistake));
        let (where_wrong, where_right) = (first(&wrong, WHERE_WRONG), first(&right, WHERE_RIGHT));
        for (sample, needed) in [
            (first(&wrong, FIRST_LOOK), AGREEMENT_AT_FIRST),
            (where_wrong, AGREEMENT),
        ] {
            self.ask(sample)?;
            if self.agreement(mistake, sample, where_wrong) < needed {
                return Ok(false);
            }
        }

        let duel = |rival| {
            (0..self.probes.len())
                .filter(|&at| self.probes[at].tells_apart(mistake, rival))
                .take(AGAINST_RIVAL)
                .collect()
        };
        let duels: Vec<Vec<usize>> = (0..self.probes[0].mistaken.len())
            .filter(|&rival| rival != mistake)
            .map(duel)
            .collect();
        self.ask(&[where_right, &duels.concat()].concat())?;
        let agreement = |sample: &[usize]| self.agreement(mistake, sample, where_wrong);
        // Each sample stands for its whole part of the pool.
        let agreeing = agreement(where_wrong) * wrong.len() as f64;
        let telling = wrong.len() as f64 + (1.0 - agreement(where_right)) * right.len() as f64;
        Ok(agreeing >= AGREEMENT * telling
            && duels
                .iter()
                .all(|duel| agreement(duel) > AGREEMENT_AGAINST_RIVAL))
    }

    /// The share of `sample` on which the program says what the mistake does. Its way of saying "no route" is
    /// taken to be what it says most often on those of `where_wrong` where the mistake finds none.
    fn agreement(&self, mistake: usize, sample: &[usize], where_wrong: &[usize]) -> f64 {
        let lost = where_wrong
            .iter()
            .filter(|&&at| self.probes[at].mistaken[mistake].is_none());
        let lost: Vec<&Said> = lost.filter_map(|at| self.said.get(at)).collect();
        let no_route = lost
            .iter()
            .copied()
            .max_by_key(|said| lost.iter().filter(|&other| other == said).count());
        let agrees = |at: usize| match (&self.probes[at].mistaken[mistake], self.said.get(&at)) {
            (Some(answer), Some(Ok(got))) => words(answer) == *got,
            (None, Some(got)) => Some(got) == no_route && *got != Ok(words(&self.probes[at].right)),
            _ => false,
        };
        sample.iter().filter(|&&at| agrees(at)).count() as f64 / sample.len().max(1) as f64
    }

    /// Runs the program on those of `wanted` that it has not seen, for as long as there is time.
    fn ask(&mut self, wanted: &[usize]) -> Result<(), CheckError> {
        let Self {
            trial,
            workers,
            probes,
            end,
            said,
        } = self;
        let fresh: Vec<usize> = wanted
            .iter()
            .copied()
            .filter(|at| !said.contains_key(at))
            .collect();
        let timely = fresh.into_iter().take_while(|_| trial.context.now() < *end);
        let work = |worker: &mut Worker, at: usize| (at, run(trial, worker, &probes[at]));
        cores::in_order(workers, timely, work, |(at, result)| {
            result.map(|answer| _ = said.insert(at, answer))
        })
    }
}

fn run(trial: &Trial, worker: &mut Worker, probe: &Probe) -> Result<Said, CheckError> {
    let case = Case::of_value(
        &trial.prepared.problem,
        Origin::Random(0),
        probe.input.clone(),
    );
    let mut judged = trial.judge(worker, &case, Answer::Known(probe.right.clone()), PACE)?;
    judged.outcome.output.truncate(999);
    Ok(if judged.outcome.ending == Ending::Exited(0) {
        Ok(words(&judged.outcome.text()))
    } else {
        Err(judged.verdict)
    })
}

fn first(positions: &[usize], most: usize) -> &[usize] {
    &positions[..most.min(positions.len())]
}

/// An output without what languages print differently: white space, and the `.0` of a whole number.
fn words(text: &str) -> String {
    let words: Vec<&str> = text
        .split_whitespace()
        .map(|word| word.strip_suffix(".0").unwrap_or(word))
        .collect();
    words.join(" ")
}
