//! Crossing the Stepping Stones: how many friends cross before a gap is too wide to jump.

use std::collections::VecDeque;

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    stones: Vec<u32>,
    k: usize,
}

impl Model for Input {
    const NUMBER: u32 = 64062;
    type Answer = u32;

    /// Each window of k stones lasts as long as its strongest stone, and the weakest window decides.
    /// A stone is a candidate for the strongest until one as strong follows it. O(N).
    fn answer(&self) -> u32 {
        let mut friends = u32::MAX;
        let mut candidates: VecDeque<usize> = VecDeque::new();
        for (place, &stone) in self.stones.iter().enumerate() {
            while candidates
                .back()
                .is_some_and(|&last| self.stones[last] <= stone)
            {
                candidates.pop_back();
            }
            candidates.push_back(place);
            if candidates[0] + self.k <= place {
                candidates.pop_front();
            }
            if place + 1 >= self.k {
                friends = friends.min(self.stones[candidates[0]]);
            }
        }
        friends
    }

    /// Wide windows, and many of them. On falling stones each step also loses its window's maximum.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(40) {
            return None;
        }
        let length = draw.count(1, 200_000);
        let stones = (0..length).map(|_| draw.between(1, 200_000_000) as u32);
        let mut stones: Vec<u32> = stones.collect();
        if draw.chance(50) {
            stones.sort_unstable();
            stones.reverse();
        }
        let k = length.div_ceil(2 + draw.below(3));
        Some(Self { stones, k })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_finding_the_first_gap_that_is_too_wide() {
        crate::twin::agrees(|input: &Input| {
            let is_blocked_after = |friends: &u32| {
                let mut gaps = input.stones.split(|stone| stone > friends);
                gaps.any(|gap| gap.len() >= input.k)
            };
            input.stones.iter().copied().filter(is_blocked_after).min()
        });
    }
}
