//! Inputs that tell a built-in problem's mistakes from the right rules, and from each other.

use std::convert::Infallible;
use std::sync::OnceLock;

use banrye_shape::{Random, Shape, Shrinker, Size, Value};

use crate::builtin::Builtin;
use crate::cores;
use crate::problem::Problem;

const POOL: u64 = 6000;
/// Random inputs that a mistake tries in the search for its smallest.
const OWN_HUNT: u64 = 12_000;

/// A small input, and what each variant of the rules makes of it.
pub struct Probe {
    pub input: Value,
    pub right: String,
    /// The output of each mistake, or None for "no route", for which every program has a value of its own.
    pub mistaken: Vec<Option<String>>,
}

impl Probe {
    pub fn is_right(&self, mistake: usize) -> bool {
        self.mistaken[mistake].as_ref() == Some(&self.right)
    }

    pub fn tells_apart(&self, a: usize, b: usize) -> bool {
        self.mistaken[a] != self.mistaken[b]
    }
}

/// Random probes. They depend on the problem alone, and are made once.
#[derive(Default)]
pub struct Pool(OnceLock<Vec<Probe>>);

impl Pool {
    pub fn probes(&self, problem: &Problem, builtin: &dyn Builtin) -> &[Probe] {
        let probe = |(): &mut (), seed: u64| {
            let input = builtin.without_ties(
                problem.generate(seed, Size::Small).ok()?,
                &mut Random::new(seed),
            );
            let mistaken = builtin
                .mistakes()
                .iter()
                .map(|name| builtin.mistaken_answer(&input, name))
                .collect();
            Some(Probe {
                right: builtin.answer(&input),
                input,
                mistaken,
            })
        };
        self.0.get_or_init(|| {
            let mut probes = Vec::new();
            let Ok(()) = cores::in_order(&mut cores::workers(), 0..POOL, probe, |made| {
                probes.extend(made);
                Ok::<(), Infallible>(())
            });
            probes
        })
    }
}

/// A smallest input on which a mistake is wrong, from one on which it is.
pub fn smallest(builtin: &dyn Builtin, shape: &Shape, mistake: &str, from: Value) -> Value {
    let mut is_telling = |input: &Value, _: &str| {
        builtin.objection(input).is_none()
            && builtin.mistaken_answer(input, mistake) != Some(builtin.answer(input))
    };
    let mut shrinker = Shrinker::new(shape, from, &mut is_telling);
    shrinker.hunt(OWN_HUNT);
    shrinker.best().clone()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_two_mistakes_differ_on_several_inputs() {
        for builtin in crate::builtin::ALL {
            let (pool, names) = (Pool::default(), builtin.mistakes());
            let probes = pool.probes(&Problem::builtin(builtin).unwrap(), builtin);
            for (a, b) in (0..names.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
                let count = probes
                    .iter()
                    .filter(|probe| probe.tells_apart(a, b))
                    .count();
                assert!(count >= 6, "{} and {}: {count}", names[a], names[b]);
            }
        }
    }
}
