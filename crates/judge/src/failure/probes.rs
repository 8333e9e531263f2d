//! Inputs that tell a built-in problem's mistakes from the right rules, and from each other.

use std::sync::OnceLock;

use banrye_runner::{Cancel, Cancelled};
use banrye_shape::{Random, Shape, Shrinker, Size, Value};

use crate::builtin::{Builtin, Mistake};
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
pub struct ProbePool(OnceLock<Vec<Probe>>);

impl ProbePool {
    pub fn get(
        &self,
        problem: &Problem,
        builtin: &dyn Builtin,
        cancel: &Cancel,
    ) -> Result<&[Probe], Cancelled> {
        if let Some(probes) = self.0.get() {
            return Ok(probes);
        }
        let mistakes = builtin.mistakes();
        let probe = |(): &mut (), seed: u64| {
            let input = problem.generate(seed, Size::Small).ok()?;
            let input = builtin.without_ties(input, &mut Random::new(seed));
            Some(Probe {
                right: builtin.answer(&input),
                mistaken: mistakes
                    .iter()
                    .map(|&it| builtin.mistaken_answer(&input, it))
                    .collect(),
                input,
            })
        };
        let mut probes = Vec::new();
        cores::in_order(&mut cores::workers(), 0..POOL, probe, |made| {
            probes.extend(made);
            cancel.check()
        })?;
        Ok(self.0.get_or_init(|| probes))
    }
}

/// A smallest input on which a mistake is wrong, from one on which it is.
pub fn smallest(
    builtin: &dyn Builtin,
    shape: &Shape,
    mistake: Mistake,
    from: Value,
    cancel: &Cancel,
) -> Value {
    let mut is_wrong = |input: &Value, _: &str| {
        builtin.objection(input).is_none()
            && builtin.mistaken_answer(input, mistake) != Some(builtin.answer(input))
    };
    let is_cancelled = || cancel.check().is_err();
    let mut shrinker = Shrinker::new(shape, from, &mut is_wrong).until(&is_cancelled);
    shrinker.hunt(OWN_HUNT);
    shrinker.best().clone()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_two_mistakes_differ_on_several_inputs() {
        for builtin in crate::builtin::ALL {
            let pool = ProbePool::default();
            let names = builtin.mistakes();
            let probes = pool
                .get(
                    &Problem::builtin(builtin).unwrap(),
                    builtin,
                    &Cancel::default(),
                )
                .unwrap();
            for (a, b) in (0..names.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
                let count = probes
                    .iter()
                    .filter(|probe| probe.tells_apart(a, b))
                    .count();
                assert!(count >= 6, "{:?} and {:?}: {count}", names[a], names[b]);
            }
        }
    }
}
