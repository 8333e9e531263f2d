//! News clustering: the Jaccard similarity of two strings' pairs of letters.

use std::collections::HashMap;

use itertools::Itertools;

use crate::prelude::*;

const SCALE: usize = 65536;

#[derive(Deserialize, Serialize)]
pub struct Input {
    str1: String,
    str2: String,
}

/// How often each pair of adjacent letters occurs, whatever their case.
fn letter_pairs(text: &str) -> HashMap<(char, char), usize> {
    let pairs = text
        .chars()
        .map(|it| it.to_ascii_lowercase())
        .tuple_windows();
    let are_letters =
        |pair: &(char, char)| pair.0.is_ascii_alphabetic() && pair.1.is_ascii_alphabetic();
    pairs.filter(are_letters).counts()
}

impl Model for Input {
    const NUMBER: u32 = 17677;
    type Answer = usize;

    /// A pair is shared as often as its smaller count, and the union counts that once. O(N).
    fn answer(&self) -> usize {
        let (first, second) = (letter_pairs(&self.str1), letter_pairs(&self.str2));
        let in_both = first
            .iter()
            .filter_map(|(pair, count)| Some(count.min(second.get(pair)?)));
        let shared: usize = in_both.sum();
        let total: usize = first.values().chain(second.values()).sum();
        match total - shared {
            0 => SCALE,
            union => SCALE * shared / union,
        }
    }

    /// Both strings are mostly of the same few letters, so that they share pairs and repeat them.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(15) {
            return None;
        }
        let letters = draw.pick(&["aA", "abAB", "azAZ", "abcdB"]).as_bytes();
        let noise = draw.pick(&[0, 10, 30]);
        let [str1, str2] = [(); 2].map(|()| {
            let text = (0..draw.count(2, 1000)).map(|_| {
                // The signs include the neighbours of the letters in ASCII.
                let choices = if draw.chance(noise) {
                    b" 1+_^@[`{"
                } else {
                    letters
                };
                char::from(draw.pick(choices))
            });
            text.collect()
        });
        Some(Self { str1, str2 })
    }
}
