//! The n + 1 Card Game: the last round that can be reached, when each round takes a pair of cards.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use itertools::Itertools;

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    coin: usize,
    /// In the order in which they are drawn.
    cards: Vec<usize>,
}

impl Model for Input {
    const NUMBER: u32 = 258707;
    type Answer = usize;

    /// Whether a card was kept can be decided when it is played. A card has only one partner, so
    /// each round plays the cheapest pair that has turned up. O(N log N).
    fn answer(&self) -> usize {
        let n = self.cards.len();
        let dealt = n / 3;
        let mut prices = vec![None; n + 1];
        let mut pairs = BinaryHeap::new();
        let mut coins = self.coin;
        let mut round = 1;
        for (drawn, &card) in (1..).zip(&self.cards) {
            let price = usize::from(drawn > dealt);
            prices[card] = Some(price);
            if let Some(partner_price) = prices[n + 1 - card] {
                pairs.push(Reverse(price + partner_price));
            }
            let must_play = drawn > dealt && (drawn - dealt).is_multiple_of(2);
            if must_play {
                match pairs.pop() {
                    Some(Reverse(cheapest)) if cheapest <= coins => coins -= cheapest,
                    _ => break,
                }
                round += 1;
            }
        }
        round
    }

    /// Coins that are few enough to run out, about half of the time.
    fn generate(draw: &mut Draw) -> Option<Self> {
        let n = 6 * draw.count(1, 166);
        let mut cards = (1..=n).collect_vec();
        draw.shuffle(&mut cards);
        let most_coins = draw.pick(&[n / 3, n]);
        let coin = draw.below(most_coins + 1);
        Some(Self { coin, cards })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn last_round(input: &Input, bought: &[&usize]) -> usize {
        let n = input.cards.len();
        let (dealt, deck) = input.cards.split_at(n / 3);
        let mut hand = dealt.to_vec();
        let played = deck.chunks(2).take_while(|drawn| {
            hand.extend(drawn.iter().filter(|card| bought.contains(card)));
            let card = hand
                .iter()
                .copied()
                .find(|card| hand.contains(&(n + 1 - card)));
            hand.retain(|&held| card != Some(held) && card != Some(n + 1 - held));
            card.is_some()
        });
        1 + played.count()
    }

    #[test]
    fn agrees_with_trying_every_purchase() {
        crate::twin::agrees(|input: &Input| {
            let n = input.cards.len();
            if n > 18 {
                return None;
            }
            let purchases = input.cards[n / 3..].iter().powerset();
            let affordable = purchases.filter(|bought| bought.len() <= input.coin);
            affordable.map(|bought| last_round(input, &bought)).max()
        });
    }
}
