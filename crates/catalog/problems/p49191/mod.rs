//! Ranking: how many boxers have a rank that the known results settle.

use itertools::{Itertools, iproduct};

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    n: usize,
    /// The winner and the loser of each match, from 1.
    results: Vec<(usize, usize)>,
}

impl Model for Input {
    const NUMBER: u32 = 49191;
    type Answer = usize;

    /// A rank is settled if a chain of wins links the boxer with each other one. Floyd-Warshall
    /// finds the chains in O(N³).
    fn answer(&self) -> usize {
        let n = self.n;
        let mut beats = vec![vec![false; n]; n];
        for &(winner, loser) in &self.results {
            beats[winner - 1][loser - 1] = true;
        }
        for (middle, winner, loser) in iproduct!(0..n, 0..n, 0..n) {
            beats[winner][loser] |= beats[winner][middle] && beats[middle][loser];
        }
        let are_ordered = |a: usize, b: usize| a == b || beats[a][b] || beats[b][a];
        let is_settled = |&boxer: &usize| (0..n).all(|other| are_ordered(boxer, other));
        (0..n).filter(is_settled).count()
    }

    fn open_corner(&self) -> Option<Words> {
        let words = Words::new(
            "a result is listed twice",
            "같은 경기 결과가 두 번 주어지는 경우",
        );
        (!self.results.iter().all_unique()).then_some(words)
    }

    /// Results from a hidden ranking, mostly between near rivals, which makes long chains.
    fn generate(draw: &mut Draw) -> Option<Self> {
        let n = draw.count(2, 100);
        let mut ranking = (1..=n).collect_vec();
        draw.shuffle(&mut ranking);
        let near_percent = draw.pick(&[60, 80, 95]);
        let far_percent = draw.pick(&[0, 10, 50, 90]);
        let mut results = iproduct!(0..n, 0..n)
            .filter(|(better, worse)| better < worse)
            .filter(|(better, worse)| {
                draw.chance(if worse - better <= 2 {
                    near_percent
                } else {
                    far_percent
                })
            })
            .map(|(better, worse)| (ranking[better], ranking[worse]))
            .collect_vec();
        draw.shuffle(&mut results);
        results.truncate(4500);
        Some(Self { n, results })
    }
}
