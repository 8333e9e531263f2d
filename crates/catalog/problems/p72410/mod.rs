//! New ID Recommendation: seven steps that turn any text into a valid ID.

use itertools::Itertools;

use crate::prelude::*;

const SHORTEST: usize = 3;
const LONGEST: usize = 15;

#[derive(Deserialize, Serialize)]
pub struct Input {
    new_id: String,
}

impl Model for Input {
    const NUMBER: u32 = 72410;
    type Answer = String;

    /// Splitting at the dots, and joining the parts that are not empty, does the third and the
    /// fourth step at once. O(N).
    fn answer(&self) -> String {
        let mut id = self.new_id.to_ascii_lowercase();
        id.retain(|symbol| symbol.is_ascii_alphanumeric() || "-_.".contains(symbol));
        id = id.split('.').filter(|part| !part.is_empty()).join(".");
        id.truncate(LONGEST);
        if id.ends_with('.') {
            id.pop();
        }
        // Padding an empty ID with "a" does the fifth step too.
        let last = id.chars().last().unwrap_or('a');
        while id.len() < SHORTEST {
            id.push(last);
        }
        id
    }

    /// Dots are rare among so many symbols, and small inputs are otherwise too short to be cut.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(30) {
            return None;
        }
        let shortest = draw.pick(&[1, LONGEST]);
        let dots = draw.pick(&[10, 30, 70]);
        let forbidden = draw.pick(&[0, 20, 70]);
        let new_id = (0..draw.count(shortest, 1000)).map(|_| {
            let symbols: &[u8] = if draw.chance(dots) {
                b"."
            } else if draw.chance(forbidden) {
                b"~!@#$%^&*()=+[{]}:?,<>/"
            } else {
                b"abzABZ019-_"
            };
            char::from(draw.pick(symbols))
        });
        let new_id = new_id.collect();
        Some(Self { new_id })
    }
}
