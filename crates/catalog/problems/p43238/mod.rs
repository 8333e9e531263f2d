//! Immigration: how soon officers of different speeds can clear a queue.

use crate::prelude::*;

/// JavaScript's numbers hold the sum of two times exactly only up to this time.
const LONGEST_EXACT_TIME: u64 = 1 << 52;

#[derive(Deserialize, Serialize)]
pub struct Input {
    n: u64,
    times: Vec<u64>,
}

impl Model for Input {
    const NUMBER: u32 = 43238;
    type Answer = u64;

    /// More time never clears fewer people, so the least time that is enough can be bisected.
    /// O(M log(n · t)) for M officers.
    fn answer(&self) -> u64 {
        let fastest = self.times.iter().min().expect("there is an officer");
        let mut too_short = 0;
        let mut enough = fastest * self.n;
        while enough - too_short > 1 {
            let minutes = too_short.midpoint(enough);
            if self.cleared_in(minutes) >= u128::from(self.n) {
                enough = minutes;
            } else {
                too_short = minutes;
            }
        }
        enough
    }

    fn open_corner(&self) -> Option<Words> {
        if self.cleared_in(LONGEST_EXACT_TIME) < u128::from(self.n) {
            return Some(Words::new(
                "the answer is above 2^52, too large to bisect in JavaScript's numbers",
                "답이 2^52보다 커서 JavaScript의 수로는 이분 탐색을 할 수 없는 경우",
            ));
        }
        // The judge accepts bisections from this bound that sum in 64 bits with no early exit.
        let usual_bound = self.times.iter().max()? * self.n;
        i64::try_from(self.cleared_in(usual_bound))
            .is_err()
            .then_some(Words::new(
                "the count of people cleared in n times the longest time does not fit 64 bits",
                "가장 긴 심사 시간의 n배 동안 심사할 수 있는 사람 수가 64비트 정수를 넘는 경우",
            ))
    }
}

impl Input {
    fn cleared_in(&self, minutes: u64) -> u128 {
        self.times
            .iter()
            .map(|time| u128::from(minutes / time))
            .sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_sorting_every_finishing_time() {
        crate::twin::agrees(|input: &Input| {
            let finishes = |&time: &u64| (1..=input.n).map(move |people| people * time);
            let mut finishes = itertools::kmerge(input.times.iter().map(finishes));
            (input.n <= 10_000).then(|| finishes.nth(input.n as usize - 1))?
        });
    }
}
