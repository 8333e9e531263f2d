//! Hint Stages: the least cost of clearing every stage, when hints are sold in bundles.

use std::collections::BTreeSet;

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    /// For each stage, its cost with each number of hints.
    cost: Vec<Vec<usize>>,
    /// For each stage but the last, its bundle: a price, and then the stage of each hint, from 1.
    hint: Vec<Vec<usize>>,
}

impl Input {
    /// The total if the bundles in the bit set are bought. More hints are always cheaper.
    fn total(&self, bought: u32) -> usize {
        let stages = self.cost.len();
        let mut held = vec![0; stages];
        let mut total = 0;
        for (stage, bundle) in self.hint.iter().enumerate() {
            if bought & (1 << stage) != 0 {
                total += bundle[0];
                for target in &bundle[1..] {
                    held[target - 1] += 1;
                }
            }
        }
        for (costs, hints) in self.cost.iter().zip(held) {
            total += costs[hints.min(stages - 1)];
        }
        total
    }
}

impl Model for Input {
    const NUMBER: u32 = 468377;
    type Answer = usize;

    /// Tries every set of bundles. O(2ⁿ · n · k).
    fn answer(&self) -> usize {
        let totals = (0..1 << self.hint.len()).map(|bought| self.total(bought));
        totals.min().expect("buying nothing is a choice")
    }

    fn broken_promise(&self) -> Option<Words> {
        let looks_ahead = (1..).zip(&self.hint).all(|(stage, bundle)| {
            let later = stage + 1..=self.cost.len();
            bundle[1..].iter().all(|target| later.contains(target))
        });
        (!looks_ahead).then_some(Words::new(
            "each hint in a bundle is for a later stage",
            "번들에는 이후 스테이지의 힌트권만 들어 있습니다",
        ))
    }

    /// Prices that are mostly near what a bundle saves, so that only some are worth buying.
    fn generate(draw: &mut Draw) -> Option<Self> {
        let stages = draw.count(2, 16);
        let hints = draw.count(1, 19);
        let dearest = draw.pick(&[2 * stages, 1000, 100_000]);
        let cost = (0..stages)
            .map(|_| falling_costs(draw, stages, dearest))
            .collect();
        let saving = dearest * hints / stages;
        let top_price = draw
            .pick(&[0, saving, saving, 2 * saving, 1_000_000])
            .min(1_000_000);
        let bundle = |stage| {
            let price = draw.below(top_price + 1);
            let targets = (0..hints).map(|_| stage + 1 + draw.below(stages - stage));
            std::iter::once(price).chain(targets).collect()
        };
        let hint = (1..stages).map(bundle).collect();
        Some(Self { cost, hint })
    }
}

fn falling_costs(draw: &mut Draw, count: usize, dearest: usize) -> Vec<usize> {
    let mut costs = BTreeSet::new();
    while costs.len() < count {
        costs.insert(1 + draw.below(dearest));
    }
    costs.into_iter().rev().collect()
}
