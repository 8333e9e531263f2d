//! Lifeboats: the fewest boats that carry everyone, two at most to a boat.

use std::collections::VecDeque;

use itertools::Itertools;

use crate::prelude::*;

const LEAST_WEIGHT: i64 = 40;

#[derive(Deserialize, Serialize)]
pub struct Input {
    people: Vec<i64>,
    limit: i64,
}

impl Model for Input {
    const NUMBER: u32 = 42885;
    type Answer = usize;

    /// If anyone can share a boat with the heaviest person, the lightest can. O(N log N).
    fn answer(&self) -> usize {
        let mut waiting: VecDeque<i64> = self.people.iter().copied().sorted().collect();
        let mut boats = 0;
        while let Some(heaviest) = waiting.pop_back() {
            let room = self.limit - heaviest;
            if waiting.front().is_some_and(|&lightest| lightest <= room) {
                waiting.pop_front();
            }
            boats += 1;
        }
        boats
    }

    /// Weights around half of the limit, so that many pairs only just fit or only just do not.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(40) {
            return None;
        }
        let limit = draw.between(2 * LEAST_WEIGHT, 240);
        let half = limit / 2;
        let spread = draw.pick(&[2, 5, 80]).min(half - LEAST_WEIGHT);
        let people = (0..draw.count(1, 50_000))
            .map(|_| draw.between(half - spread, half + spread + 1))
            .collect();
        Some(Self { people, limit })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fewest_boats(people: &[i64], limit: i64) -> usize {
        let Some((first, others)) = people.split_first() else {
            return 0;
        };
        let partners = others.iter().positions(|other| first + other <= limit);
        let shared =
            partners.map(|at| fewest_boats(&[&others[..at], &others[at + 1..]].concat(), limit));
        1 + shared.fold(fewest_boats(others, limit), usize::min)
    }

    #[test]
    fn agrees_with_trying_every_pairing() {
        crate::twin::agrees(|input: &Input| Some(fewest_boats(&input.people, input.limit)));
    }
}
