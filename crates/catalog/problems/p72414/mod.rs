//! Inserting an advertisement: the earliest start at which it is watched the longest in all.

use std::cmp::Reverse;

use crate::common::clock;
use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    play_time: String,
    adv_time: String,
    logs: Vec<String>,
}

impl Input {
    /// The second at which each viewer started, and the one at which they stopped.
    fn viewings(&self) -> impl Iterator<Item = (usize, usize)> {
        self.logs
            .iter()
            .map(|log| (clock::read(&log[..8]), clock::read(&log[9..])))
    }

    /// For each moment of the video, the seconds that all viewers together watched before it.
    fn watched_before(&self) -> Vec<i64> {
        let mut changes = vec![0; clock::read(&self.play_time) + 1];
        for (start, end) in self.viewings() {
            changes[start] += 1;
            changes[end] -= 1;
        }
        let (mut viewers, mut watched) = (0, 0);
        let mut watched_before = Vec::new();
        for change in changes {
            watched_before.push(watched);
            viewers += change;
            watched += viewers;
        }
        watched_before
    }
}

impl Model for Input {
    const NUMBER: u32 = 72414;
    type Answer = String;

    /// The time watched in a window is the difference of two prefix sums. O(logs + seconds).
    fn answer(&self) -> String {
        let watched = self.watched_before();
        let length = clock::read(&self.adv_time);
        let starts = 0..=clock::read(&self.play_time) - length;
        let best = starts.min_by_key(|&start| Reverse(watched[start + length] - watched[start]));
        clock::from_seconds(best.expect("the advertisement fits the video"))
    }

    /// Small inputs have short videos, in which one second more or less changes the answer.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(30) {
            return None;
        }
        let seconds = draw.count(4, clock::read("99:59:59"));
        let length = 1 + draw.below(seconds / 2);
        let logs = (0..draw.count(1, 300_000)).map(|_| {
            let start = draw.below(seconds);
            let end = start + 1 + draw.below(seconds - start);
            [start, end].map(clock::from_seconds).join("-")
        });
        Some(Self {
            play_time: clock::from_seconds(seconds),
            adv_time: clock::from_seconds(length),
            logs: logs.collect(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_adding_up_each_overlap() {
        crate::twin::agrees(|input: &Input| {
            let length = clock::read(&input.adv_time);
            let latest = clock::read(&input.play_time) - length;
            if latest > 1000 {
                return None;
            }
            let best = (0..=latest).rev().max_by_key(|&at| {
                let overlaps = input
                    .viewings()
                    .map(|(start, end)| end.min(at + length).saturating_sub(start.max(at)));
                overlaps.sum::<usize>()
            });
            best.map(clock::from_seconds)
        });
    }
}
