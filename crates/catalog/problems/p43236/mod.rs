//! Stepping Stones: how long the shortest gap can be made by removing n rocks.

use itertools::Itertools;

use crate::prelude::*;

const LONGEST_DISTANCE: usize = 1_000_000_000;

#[derive(Deserialize, Serialize)]
pub struct Input {
    distance: usize,
    rocks: Vec<usize>,
    n: usize,
}

impl Model for Input {
    const NUMBER: u32 = 43236;
    type Answer = usize;

    /// A longer gap never needs fewer removals, and spare removals do no harm, so bisect on the gap.
    /// O(R log R + R log distance).
    fn answer(&self) -> usize {
        let rocks = self.rocks.iter().copied().sorted().collect_vec();
        let mut possible = 0;
        let mut impossible = self.distance + 1;
        while possible + 1 < impossible {
            let gap = possible.midpoint(impossible);
            if removals(&rocks, self.distance, gap) <= self.n {
                possible = gap;
            } else {
                impossible = gap;
            }
        }
        possible
    }

    fn open_corner(&self) -> Option<Words> {
        let mut places = self.rocks.iter().chain([&0, &self.distance]);
        (!places.all_unique()).then_some(Words::new(
            "a rock shares its place with another rock, the start or the goal",
            "바위가 다른 바위나 출발지점, 도착지점과 같은 위치에 있는 경우",
        ))
    }

    /// Draws the gaps, so that no two places are the same.
    fn generate(draw: &mut Draw) -> Option<Self> {
        let count = draw.count(1, 50_000);
        let widest = draw.pick(&[2, 5, 20, LONGEST_DISTANCE / (count + 1)]);
        let mut rocks = Vec::new();
        let mut distance = 1 + draw.below(widest);
        for _ in 0..count {
            rocks.push(distance);
            distance += 1 + draw.below(widest);
        }
        if draw.chance(10) {
            distance = LONGEST_DISTANCE;
        }
        draw.shuffle(&mut rocks);
        let n = 1 + draw.below(count);
        Some(Self { distance, rocks, n })
    }
}

/// The fewest of the sorted rocks that must go for every gap to be at least this long.
fn removals(rocks: &[usize], distance: usize, gap: usize) -> usize {
    let mut last_kept = 0;
    let mut removed = 0;
    for &rock in rocks {
        if rock - last_kept >= gap && distance - rock >= gap {
            last_kept = rock;
        } else {
            removed += 1;
        }
    }
    removed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_trying_every_choice() {
        crate::twin::agrees(|Input { distance, rocks, n }| {
            let choices = rocks.iter().combinations(rocks.len() - n);
            let shortest_gaps = choices.filter_map(|kept| {
                let places = kept.into_iter().chain([&0, distance]).sorted();
                places.tuple_windows().map(|(near, far)| far - near).min()
            });
            shortest_gaps.max()
        });
    }
}
