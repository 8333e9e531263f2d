//! Compression: the LZW codes of a message.

use std::collections::HashMap;

use crate::prelude::*;

const LETTERS: usize = 26;

#[derive(Deserialize, Serialize)]
pub struct Input {
    msg: String,
}

impl Model for Input {
    const NUMBER: u32 = 17684;
    type Answer = Vec<usize>;

    /// Each new word is a known word and one more letter, so the dictionary is keyed by that word's
    /// code and the letter. O(N).
    fn answer(&self) -> Vec<usize> {
        let mut letters = self
            .msg
            .bytes()
            .map(|letter| usize::from(letter - b'A') + 1);
        let mut longer_words = HashMap::new();
        let mut codes = Vec::new();
        let mut word = letters.next().expect("the message is not empty");
        for letter in letters {
            if let Some(&longer) = longer_words.get(&(word, letter)) {
                word = longer;
            } else {
                codes.push(word);
                longer_words.insert((word, letter), LETTERS + codes.len());
                word = letter;
            }
        }
        codes.push(word);
        codes
    }
}
