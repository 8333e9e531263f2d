//! Stock Prices: for how many seconds each price holds, before a lower one or the end.

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    prices: Vec<u32>,
}

impl Model for Input {
    const NUMBER: u32 = 42584;
    type Answer = Vec<usize>;

    /// The prices that still hold never decrease, so a new price ends only the latest of them. O(N).
    fn answer(&self) -> Vec<usize> {
        // A price that never falls holds to the end.
        let mut seconds: Vec<usize> = (0..self.prices.len()).rev().collect();
        let mut holding: Vec<usize> = Vec::new();
        for (now, &price) in self.prices.iter().enumerate() {
            while let Some(then) = holding.pop_if(|then| self.prices[*then] > price) {
                seconds[then] = now - then;
            }
            holding.push(now);
        }
        seconds
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_looking_ahead() {
        crate::twin::agrees(|Input { prices }: &Input| {
            let last = prices.len() - 1;
            let fall = |then: usize| (then..=last).find(|&now| prices[now] < prices[then]);
            Some(
                (0..=last)
                    .map(|then| fall(then).unwrap_or(last) - then)
                    .collect(),
            )
        });
    }
}
