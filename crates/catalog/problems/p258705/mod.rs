//! Mountain Tiling: the ways to tile a strip of triangles, with peaks, by triangles and rhombuses.

use crate::prelude::*;

const MODULUS: u32 = 10_007;

#[derive(Deserialize, Serialize)]
pub struct Input {
    n: usize,
    tops: Vec<u32>,
}

impl Model for Input {
    const NUMBER: u32 = 258705;
    type Answer = u32;

    /// Every rhombus has one downward triangle, which joins the triangle to its left, to its right
    /// or on top of it. Two of them clash only over the triangle between them. O(n).
    fn answer(&self) -> u32 {
        // The tilings so far, by whether the next downward triangle's left neighbour is free.
        let (mut free, mut taken) = (1, 0);
        for top in &self.tops {
            let tilings = free + taken;
            let alone_or_upwards = tilings * (1 + top);
            let leftwards = free;
            let rightwards = tilings;
            free = (alone_or_upwards + leftwards) % MODULUS;
            taken = rightwards % MODULUS;
        }
        (free + taken) % MODULUS
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn agrees_with_trying_every_partner() {
        crate::twin::agrees(|input: &Input| {
            let partners = input.tops.iter().enumerate().map(|(at, &top)| {
                let mut partners = vec![None, Some(("base", at)), Some(("base", at + 1))];
                partners.extend((top == 1).then_some(Some(("peak", at))));
                partners
            });
            let choices = partners.multi_cartesian_product();
            let tilings = choices.filter(|chosen| chosen.iter().flatten().all_unique());
            (input.n <= 7).then(|| tilings.count() as u32 % MODULUS)
        });
    }
}
