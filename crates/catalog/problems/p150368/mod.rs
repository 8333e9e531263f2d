//! Emoticon sale: the discounts that win the most subscribers, and then the most sales.

use itertools::Itertools;

use crate::prelude::*;

const DISCOUNTS: [i64; 4] = [10, 20, 30, 40];

#[derive(Deserialize, Serialize)]
pub struct Input {
    /// The least discount at which each user buys, and the bill at which they subscribe instead.
    users: Vec<(i64, i64)>,
    /// The full prices.
    emoticons: Vec<i64>,
}

/// The cost of all that is discounted enough. Prices are multiples of 100, so it is exact.
fn bill(prices: &[i64], discounts: &[i64], least_discount: i64) -> i64 {
    let offers = prices.iter().zip(discounts);
    let bought = offers.filter(|&(_, &discount)| discount >= least_discount);
    bought
        .map(|(price, discount)| price / 100 * (100 - discount))
        .sum()
}

impl Input {
    /// The subscribers and the sales that these discounts bring.
    fn outcome(&self, discounts: &[i64]) -> (usize, i64) {
        let (mut subscribers, mut sales) = (0, 0);
        for &(least_discount, limit) in &self.users {
            let bill = bill(&self.emoticons, discounts, least_discount);
            if bill >= limit {
                subscribers += 1;
            } else {
                sales += bill;
            }
        }
        (subscribers, sales)
    }
}

impl Model for Input {
    const NUMBER: u32 = 150368;
    type Answer = (usize, i64);

    /// Tries every choice of discounts. Pairs compare in the order of the two goals. O(4^M N M).
    fn answer(&self) -> (usize, i64) {
        let choices = self.emoticons.iter().map(|_| DISCOUNTS);
        let outcomes = choices
            .multi_cartesian_product()
            .map(|discounts| self.outcome(&discounts));
        outcomes.max().unwrap_or_default()
    }

    /// Puts each user's limit at or just above a bill that they could run up.
    fn generate(draw: &mut Draw) -> Option<Self> {
        let unit = draw.pick(&[100, 1000]);
        let most_units = draw.pick(&[10, 100, 1000]);
        let emoticons = (0..draw.count(1, 7))
            .map(|_| unit * draw.between(1, most_units))
            .collect_vec();
        let users = (0..draw.count(1, 100)).map(|_| {
            let rates = [draw.between(1, 40), draw.pick(&DISCOUNTS)];
            let rate = draw.pick(&rates);
            let discounts = emoticons
                .iter()
                .map(|_| draw.pick(&DISCOUNTS))
                .collect_vec();
            let hundreds = bill(&emoticons, &discounts, draw.pick(&[rate, 0])) / 100;
            (rate, (hundreds + draw.between(0, 1)).clamp(1, 10_000) * 100)
        });
        let users = users.collect();
        Some(Self { users, emoticons })
    }
}
