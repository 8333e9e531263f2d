//! The Smallest Rectangle: the least area of a wallet that holds each card, turned or not.

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    sizes: Vec<(u32, u32)>,
}

impl Model for Input {
    const NUMBER: u32 = 86491;
    type Answer = u32;

    /// A card that fits at all fits with its longer side along the wallet's longer side. O(N).
    fn answer(&self) -> u32 {
        let (mut longer, mut shorter) = (0, 0);
        for &(width, height) in &self.sizes {
            longer = longer.max(width.max(height));
            shorter = shorter.max(width.min(height));
        }
        longer * shorter
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn agrees_with_trying_every_turn() {
        crate::twin::agrees(|input: &Input| {
            let turns = input.sizes.iter().map(|&(w, h)| [(w, h), (h, w)]);
            let wallets = turns.multi_cartesian_product().map(|cards| {
                let grow = |(w, h), card: &(u32, u32)| (card.0.max(w), card.1.max(h));
                cards.iter().fold((0, 0), grow)
            });
            wallets.map(|(w, h)| w * h).min()
        });
    }
}
