//! Clothes: how many outfits have at least one item, and at most one of each kind.

use itertools::Itertools;

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    /// The name and the kind of each item.
    clothes: Vec<(String, String)>,
}

impl Model for Input {
    const NUMBER: u32 = 42578;
    type Answer = usize;

    /// The kinds are independent, and each is worn in one of its items or not at all. O(N).
    fn answer(&self) -> usize {
        let items_by_kind = self.clothes.iter().counts_by(|(_, kind)| kind);
        let outfits: usize = items_by_kind.values().map(|items| items + 1).product();
        outfits - 1
    }

    /// Random words seldom meet, so this deals the items among a few of their kinds.
    fn generate(draw: &mut Draw) -> Option<Self> {
        let Self { mut clothes } = draw.described()?;
        let kinds = 1 + draw.below(clothes.len());
        for item in kinds..clothes.len() {
            clothes[item].1 = clothes[draw.below(kinds)].1.clone();
        }
        draw.shuffle(&mut clothes);
        Some(Self { clothes })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_trying_every_subset() {
        crate::twin::agrees(|input: &Input| {
            let kinds = input.clothes.iter().map(|(_, kind)| kind);
            let outfits = kinds.powerset().filter(|worn| !worn.is_empty());
            Some(outfits.filter(|worn| worn.iter().all_unique()).count())
        });
    }
}
