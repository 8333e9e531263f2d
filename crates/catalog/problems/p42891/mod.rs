//! Muji's Eating Show: which food is next after k seconds, at one second of each in turn.

use itertools::Itertools;

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    food_times: Vec<i64>,
    k: i64,
}

impl Model for Input {
    const NUMBER: u32 = 42891;
    type Answer = i64;

    /// All rounds are alike until the next food runs out, so they are skipped together. O(N log N).
    fn answer(&self) -> i64 {
        let mut seconds_left = self.k;
        let mut foods_left = self.food_times.len() as i64;
        let mut rounds = 0;
        for &time in self.food_times.iter().sorted() {
            let until_it_runs_out = (time - rounds) * foods_left;
            if seconds_left < until_it_runs_out {
                let place = (seconds_left % foods_left) as usize;
                return self.foods_that_outlast(rounds)[place];
            }
            seconds_left -= until_it_runs_out;
            foods_left -= 1;
            rounds = time;
        }
        -1
    }

    /// A random k is mostly past the end of the meal. This stops within it, often just where a food
    /// runs out.
    fn generate(draw: &mut Draw) -> Option<Self> {
        let Self { food_times, k } = draw.described()?;
        let rounds = draw.pick(&food_times);
        let runs_out: i64 = food_times.iter().map(|&time| time.min(rounds)).sum();
        let near = runs_out + draw.between(-1, 1);
        let within = draw.between(1, food_times.iter().sum());
        let k = draw
            .pick(&[k, near, near, within, within])
            .clamp(1, 2 * 10_i64.pow(13));
        Some(Self { food_times, k })
    }
}

impl Input {
    /// Their numbers, from 1.
    fn foods_that_outlast(&self, rounds: i64) -> Vec<i64> {
        let foods = (1..).zip(&self.food_times);
        foods
            .filter(|&(_, &time)| time > rounds)
            .map(|(food, _)| food)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use super::*;

    #[test]
    fn agrees_with_eating_second_by_second() {
        crate::twin::agrees(|input: &Input| {
            if input.k > 100_000 {
                return None;
            }
            let mut table: VecDeque<_> = (1..).zip(input.food_times.clone()).collect();
            for _ in 0..input.k {
                if let Some((food, time @ 2..)) = table.pop_front() {
                    table.push_back((food, time - 1));
                }
            }
            Some(table.front().map_or(-1, |&(food, _)| food))
        });
    }
}
