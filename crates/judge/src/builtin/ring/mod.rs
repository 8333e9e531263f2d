//! Raider Choragi.

pub(crate) mod replay;
mod worst;

use banrye_shape::{Shape, Value};
use banrye_solvers::ring;
use banrye_solvers::ring::twin::{self, Rules};
use banrye_text::Scanner;

use super::{Builtin, Mistake, WITHIN_LIMITS, rules};
use crate::problem::{Id, Site};
use crate::replay::{Contrast, Explanation, Replay, Working, explain};
use crate::solving::{Answer, Halt, Job, Measure, SolveOptions, Unfinished};

const MISTAKES: [(Mistake, Rules); 4] = [
    (Mistake::NoWrap, Rules::NoWrap),
    (Mistake::NoDoubleWrap, Rules::NoDoubleWrap),
    (Mistake::StrictLimit, Rules::StrictLimit),
    (Mistake::NoStaggeredPairs, Rules::NoStaggeredPairs),
];

/// Raider Choragi.
pub struct Ring;

fn rings(input: &Value) -> impl Iterator<Item = ring::Ring> {
    input.items()[1].items().iter().map(|case| {
        let counts = |at: usize| {
            case.items()[at]
                .items()
                .iter()
                .map(|count| count.number() as u64)
                .collect::<Vec<_>>()
        };
        ring::Ring::new(case.items()[1].number() as u64, counts(2), counts(3)).expect(WITHIN_LIMITS)
    })
}

impl Builtin for Ring {
    fn name(&self) -> &'static str {
        "ring"
    }

    fn id(&self) -> Id {
        Id {
            site: Site::Baekjoon,
            number: 1006,
        }
    }

    fn mistakes(&self) -> Vec<Mistake> {
        MISTAKES.map(|(mistake, _)| mistake).into()
    }

    fn worst_cases(&self, shape: &Shape) -> Vec<(&'static str, Value)> {
        worst::all(shape)
    }

    fn mistaken_answer(&self, input: &Value, mistake: Mistake) -> Option<String> {
        let rules = rules(&MISTAKES, mistake)?;
        Some(
            rings(input)
                .map(|ring| format!("{}\n", twin::solve(&ring, rules).total))
                .collect(),
        )
    }

    fn solve(&self, job: Job) -> Result<(), Unfinished> {
        let witness = job.options.witness;
        job.run(
            ring::read::PendingRings::default(),
            1 << 19,
            |pending, _| {
                let ring = pending.read()?;
                Ok(if witness {
                    Answer::Ring(ring::solve(&ring))
                } else {
                    Answer::Squads(ring::fewest_squads(&ring))
                })
            },
        )
    }

    fn explain(&self, scanner: Scanner, _: &SolveOptions) -> Result<Explanation, Halt> {
        explain(scanner, ring::read::Rings::default(), |ring| {
            Measure::Columns.within(ring.columns(), replay::MOST_COLUMNS)?;
            Ok((Replay::Ring(Working::new(ring, Rules::Right)), None))
        })
    }

    fn contrast(&self, input: &Value, mistake: Option<Mistake>, line: usize) -> Contrast {
        let mistake = mistake.and_then(|mistake| rules(&MISTAKES, mistake));
        let (instance, ring) = (1..)
            .zip(rings(input))
            .take(line + 1)
            .last()
            .expect("a valid input has a case");
        let work = |rules| Replay::Ring(Working::new(ring.clone(), rules));
        Contrast {
            instance,
            right: work(Rules::Right),
            other: mistake.map(work),
        }
    }

    fn answer(&self, input: &Value) -> String {
        rings(input)
            .map(|ring| format!("{}\n", ring::fewest_squads(&ring)))
            .collect()
    }
}
