//! Gem Shopping: the first of the shortest stretches of a shelf that hold every kind of gem.

use std::collections::HashMap;

use itertools::Itertools;

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    gems: Vec<String>,
}

impl Model for Input {
    const NUMBER: u32 = 67258;
    type Answer = [usize; 2];

    /// For each end, the start moves past every gem that comes again within the stretch. Neither
    /// ever moves back. O(N).
    fn answer(&self) -> [usize; 2] {
        let kinds = self.gems.iter().unique().count();
        let mut last_seen = HashMap::new();
        let mut start = 0;
        let mut best = [0, self.gems.len() - 1];
        for (end, gem) in self.gems.iter().enumerate() {
            last_seen.insert(gem, end);
            while last_seen[&self.gems[start]] > start {
                start += 1;
            }
            if last_seen.len() == kinds && end - start < best[1] - best[0] {
                best = [start, end];
            }
        }
        best.map(|place| place + 1)
    }

    /// From a few kinds to nearly as many as gems, and sometimes with a rare one.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(20) {
            return None;
        }
        let count = draw.count(3, 100_000);
        let kinds = draw.pick(&[2, 3, 4, count.isqrt() + 1, count / 2 + 1]);
        let mut gems = (0..count).map(|_| name(draw.below(kinds))).collect_vec();
        if draw.chance(30) {
            gems[draw.below(count)] = name(kinds);
        }
        Some(Self { gems })
    }
}

/// A different name for each kind: its digits, as letters.
fn name(kind: usize) -> String {
    let digits = kind.to_string();
    digits
        .bytes()
        .map(|digit| char::from(digit - b'0' + b'A'))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_trying_every_stretch() {
        crate::twin::agrees(|Input { gems }: &Input| {
            (1..=gems.len()).find_map(|length| {
                let is_complete = |stretch: &[String]| gems.iter().all(|gem| stretch.contains(gem));
                let start = gems.windows(length).position(is_complete)?;
                Some([start + 1, start + length])
            })
        });
    }
}
