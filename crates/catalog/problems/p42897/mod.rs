//! Thievery: the most money from a ring of houses, with no two neighbours robbed.

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    money: Vec<u32>,
}

impl Model for Input {
    const NUMBER: u32 = 42897;
    type Answer = u32;

    /// The first or the last house is spared, and either leaves a straight row. O(N).
    fn answer(&self) -> u32 {
        let last = self.money.len() - 1;
        best_of_row(&self.money[1..]).max(best_of_row(&self.money[..last]))
    }
}

fn best_of_row(houses: &[u32]) -> u32 {
    // The best totals so far, if the latest house is robbed and if it is spared.
    let (mut robbed, mut spared) = (0, 0);
    for money in houses {
        (robbed, spared) = (spared + money, robbed.max(spared));
    }
    robbed.max(spared)
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn agrees_with_trying_every_set_of_houses() {
        crate::twin::agrees(|Input { money }: &Input| {
            let next = |house: &usize| (house + 1) % money.len();
            let sets = (0..money.len()).powerset();
            let safe = sets.filter(|set| set.iter().all(|house| !set.contains(&next(house))));
            safe.map(|set| set.iter().map(|&house| money[house]).sum())
                .max()
        });
    }
}
