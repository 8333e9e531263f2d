//! Wall Inspection: the fewest friends whose walks cover every weak point of a round wall.

use itertools::Itertools;

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    n: usize,
    weak: Vec<usize>,
    dist: Vec<usize>,
}

impl Input {
    /// The weak points as a straight line that starts at one of them.
    fn unrolled(&self, first: usize) -> Vec<usize> {
        let (before, after) = self.weak.split_at(first);
        let next_lap = before.iter().map(|point| point + self.n);
        after.iter().copied().chain(next_lap).collect()
    }

    /// Each friend starts at the first point that is left, so for each team, a set of bits, only
    /// the most points that it can cover matter.
    fn fewest_friends(&self, line: &[usize]) -> Option<u32> {
        let teams = 0..1_usize << self.dist.len();
        let mut covered = vec![0; teams.len()];
        for team in teams.clone() {
            let Some(&start) = line.get(covered[team]) else {
                continue;
            };
            for (friend, distance) in self.dist.iter().enumerate() {
                let larger = team | 1 << friend;
                if larger != team {
                    let reached = line.partition_point(|&point| point <= start + distance);
                    covered[larger] = covered[larger].max(reached);
                }
            }
        }
        let enough = teams.filter(|&team| covered[team] == line.len());
        enough.map(usize::count_ones).min()
    }
}

impl Model for Input {
    const NUMBER: u32 = 60062;
    type Answer = i64;

    /// Some friend starts at a weak point, and the ring can be cut there. O(W·D·2^D·log W).
    fn answer(&self) -> i64 {
        let lines = (0..self.weak.len()).map(|first| self.unrolled(first));
        let fewest = lines.filter_map(|line| self.fewest_friends(&line)).min();
        fewest.map_or(-1, i64::from)
    }

    /// Walks about as long as the gaps, so that several friends are needed and their order matters.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(20) {
            return None;
        }
        let points = draw.count(2, 15);
        let n = points * draw.pick(&[2, 3, 5, 13]) + draw.below(6);
        let mut places = (0..n).collect_vec();
        draw.shuffle(&mut places);
        let weak = places.into_iter().take(points).sorted().collect();
        let friends = draw.count(1, 8);
        let farthest = (n * draw.pick(&[1, 2, 3]) / (2 * friends)).clamp(1, 100);
        let dist = (0..friends).map(|_| 1 + draw.below(farthest)).collect();
        Some(Self { n, weak, dist })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn agrees_with_starting_the_best_walkers_anywhere() {
        crate::twin::agrees(|Input { n, weak, dist }: &Input| {
            let mut outcomes = BTreeSet::from([weak.clone()]);
            for (sent, &distance) in (1..).zip(dist.iter().sorted().rev()) {
                let walks = outcomes.iter().cartesian_product(weak);
                let left = walks.map(|(points, start)| {
                    let is_missed = |point: &usize| (point + n - start) % n > distance;
                    points.iter().copied().filter(is_missed).collect()
                });
                outcomes = left.collect();
                if outcomes.contains(&Vec::new()) {
                    return Some(sent);
                }
            }
            Some(-1)
        });
    }
}
