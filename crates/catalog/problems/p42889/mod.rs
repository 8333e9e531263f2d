//! Failure Rate: the stages of a game, in order of the share of their players who are stuck there.

use itertools::Itertools;

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    #[serde(rename = "N")]
    stage_count: usize,
    /// The stage that each player is at.
    stages: Vec<usize>,
}

impl Model for Input {
    const NUMBER: u32 = 42889;
    type Answer = Vec<usize>;

    /// Rates are compared by cross-multiplying, so nothing is rounded. O(P + N log N) for P players.
    fn answer(&self) -> Vec<usize> {
        let mut stuck = vec![0_u64; self.stage_count + 2];
        for &stage in &self.stages {
            stuck[stage] += 1;
        }
        let mut reached = stuck.clone();
        for stage in (1..=self.stage_count).rev() {
            reached[stage] += reached[stage + 1];
        }
        // A stage that nobody reached has a rate of 0/1.
        let scaled = |stage: usize, other: usize| stuck[stage] * reached[other].max(1);
        // The sort is stable, so equal rates stay in the order of their stages.
        let hardest_first =
            (1..=self.stage_count).sorted_by(|&a, &b| scaled(b, a).cmp(&scaled(a, b)));
        hardest_first.collect()
    }
}
