//! H-Index: the largest h such that h papers are each cited at least h times.

use itertools::Itertools;

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    citations: Vec<usize>,
}

impl Model for Input {
    const NUMBER: u32 = 42747;
    type Answer = usize;

    /// The best h papers are enough if the one in place h has h citations. O(N log N).
    fn answer(&self) -> usize {
        let ranked = self.citations.iter().sorted().rev().zip(1..);
        ranked.take_while(|&(&cited, rank)| cited >= rank).count()
    }

    /// Citations that are near the number of papers, so that not every paper counts.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(30) {
            return None;
        }
        let papers = draw.count(1, 1000);
        let most = 1 + draw.below(2 * papers);
        let citations = (0..papers).map(|_| draw.below(most + 1)).collect();
        Some(Self { citations })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_trying_every_index() {
        crate::twin::agrees(|input: &Input| {
            let reaching = |h| input.citations.iter().filter(|&&cited| cited >= h).count();
            (0..=input.citations.len()).rfind(|&h| reaching(h) >= h)
        });
    }
}
