//! Choosing a Hiking Course: the summit whose course from a gate has the shortest longest path.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use itertools::Itertools;

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    n: usize,
    /// The two ends of each path, and its time.
    paths: Vec<(usize, usize, u32)>,
    gates: Vec<usize>,
    summits: Vec<usize>,
}

impl Model for Input {
    const NUMBER: u32 = 118669;
    /// The summit and the intensity.
    type Answer = (usize, u32);

    /// The way down can repeat the way up, so only the climb matters. O(E log E).
    fn answer(&self) -> (usize, u32) {
        let intensities = self.least_intensities();
        let courses = self
            .summits
            .iter()
            .filter_map(|&summit| Some((intensities[summit]?, summit)));
        let (intensity, summit) = courses.min().expect("the points are connected");
        (summit, intensity)
    }

    fn broken_promise(&self) -> Option<Words> {
        let is_apart = self.gates.iter().chain(&self.summits).all_unique();
        (!is_apart).then_some(Words::new(
            "no point is both a gate and a summit",
            "출입구이면서 산봉우리인 지점은 없습니다",
        ))
    }

    /// Deals out the gates and summits, often few enough for long courses, and makes times tie.
    fn generate(draw: &mut Draw) -> Option<Self> {
        let mut input: Self = draw.described()?;
        let mut points = (1..=input.n).collect_vec();
        draw.shuffle(&mut points);
        let [gates, summits] = [(); 2].map(|()| {
            let most = draw.pick(&[1, 3, input.n / 2]);
            1 + draw.below(most.min(input.n / 2))
        });
        input.gates = points[..gates].to_vec();
        input.summits = points[gates..][..summits].to_vec();
        if draw.chance(40) {
            for (_, _, time) in &mut input.paths {
                *time = draw.pick(&[1, 2, 3]);
            }
        }
        Some(input)
    }
}

impl Input {
    /// Dijkstra's algorithm from all gates at once. A climb ends at its first summit. One that
    /// passes a second gate is no better than one that starts there, so gates need no such rule.
    fn least_intensities(&self) -> Vec<Option<u32>> {
        let mut paths_from = vec![Vec::new(); self.n + 1];
        for &(i, j, time) in &self.paths {
            paths_from[i].push((j, time));
            paths_from[j].push((i, time));
        }
        let summits: HashSet<_> = self.summits.iter().collect();
        let mut intensities = vec![None; self.n + 1];
        let mut waiting: BinaryHeap<_> =
            self.gates.iter().map(|&gate| (Reverse(0), gate)).collect();
        while let Some((Reverse(intensity), point)) = waiting.pop() {
            if intensities[point].is_some() {
                continue;
            }
            intensities[point] = Some(intensity);
            if !summits.contains(&point) {
                for &(next, time) in &paths_from[point] {
                    waiting.push((Reverse(intensity.max(time)), next));
                }
            }
        }
        intensities
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::DisjointSets;

    fn has_course(input: &Input, gate: usize, summit: usize, limit: u32) -> bool {
        let is_shelter = |point| !input.gates.contains(&point) && !input.summits.contains(&point);
        let is_allowed = |point| point == gate || point == summit || is_shelter(point);
        let mut joined = DisjointSets::new(input.n + 1);
        for &(i, j, time) in &input.paths {
            if time <= limit && is_allowed(i) && is_allowed(j) {
                joined.join(i, j);
            }
        }
        joined.leader(gate) == joined.leader(summit)
    }

    #[test]
    fn agrees_with_trying_every_limit_gate_and_summit() {
        crate::twin::agrees(|input: &Input| {
            let limits = input.paths.iter().map(|path| path.2).sorted();
            itertools::iproduct!(limits, input.summits.iter().sorted(), &input.gates)
                .find(|&(limit, &summit, &gate)| has_course(input, gate, summit, limit))
                .map(|(limit, &summit, _)| (summit, limit))
        });
    }
}
