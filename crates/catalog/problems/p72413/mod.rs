//! Shared taxi fare: the least that two people pay to get home, if they may ride together first.

use itertools::{Itertools, iproduct};

use crate::common::DisjointSets;
use crate::prelude::*;

/// Dearer than any route, and small enough to be added up.
const NO_ROUTE: u64 = 1 << 40;

#[derive(Deserialize, Serialize)]
pub struct Input {
    n: usize,
    s: usize,
    a: usize,
    b: usize,
    /// The two ends and the fare of each road.
    fares: Vec<(usize, usize, u64)>,
}

impl Input {
    /// The least fare between each two points, by Floyd and Warshall's algorithm.
    fn cheapest_fares(&self) -> Vec<Vec<u64>> {
        let to_itself = |from| (0..=self.n).map(move |to| if from == to { 0 } else { NO_ROUTE });
        let mut cheapest = (0..=self.n)
            .map(|from| to_itself(from).collect_vec())
            .collect_vec();
        for &(from, to, fare) in &self.fares {
            cheapest[from][to] = fare;
            cheapest[to][from] = fare;
        }
        for (via, from, to) in iproduct!(1..=self.n, 1..=self.n, 1..=self.n) {
            let detour = cheapest[from][via] + cheapest[via][to];
            cheapest[from][to] = cheapest[from][to].min(detour);
        }
        cheapest
    }
}

impl Model for Input {
    const NUMBER: u32 = 72413;
    type Answer = u64;

    /// They part at some point, which may be the start, and each leg is a cheapest route. O(N³).
    fn answer(&self) -> u64 {
        let cheapest = self.cheapest_fares();
        let totals = cheapest[1..]
            .iter()
            .map(|parting| parting[self.s] + parting[self.a] + parting[self.b]);
        totals.min().expect("there are points")
    }

    fn broken_promise(&self) -> Option<Words> {
        let mut regions = DisjointSets::new(self.n + 1);
        for &(from, to, _) in &self.fares {
            regions.join(from, to);
        }
        let leaders = [self.s, self.a, self.b].map(|point| regions.leader(point));
        (!leaders.iter().all_equal()).then_some(Words::new(
            "routes lead from s to both a and b",
            "s에서 a와 b로 가는 경로가 있습니다",
        ))
    }

    /// One long, dear road, so that the answer passes a stand-in for infinity that is too small.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(75) {
            return None;
        }
        let n = draw.count(3, 200);
        let mut road = (1..=n).collect_vec();
        draw.shuffle(&mut road);
        let mut stops = [road[0], road[1 + draw.below(n - 2)], road[n - 1]];
        draw.shuffle(&mut stops);
        let [s, a, b] = stops;
        let legs = road.into_iter().tuple_windows();
        let fares = legs
            .map(|(from, to)| (from, to, 100_000 - draw.below(3) as u64))
            .collect();
        Some(Self { n, s, a, b, fares })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_trying_every_set_of_roads() {
        crate::twin::agrees(|input: &Input| {
            if input.fares.len() > 10 {
                return None;
            }
            let sets = input.fares.iter().copied().powerset();
            let maps = sets.map(|fares| Input { fares, ..*input });
            let joined = maps.filter(|map| map.broken_promise().is_none());
            joined
                .map(|map| map.fares.iter().map(|road| road.2).sum())
                .min()
        });
    }
}
