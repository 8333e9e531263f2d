//! Vowel Dictionary: a word's place among all the words of up to five vowels.

use crate::prelude::*;

const VOWELS: [char; 5] = ['A', 'E', 'I', 'O', 'U'];
/// How many words start with a given prefix of one letter, of two, and so on. Each count is the
/// prefix itself and five times the next count.
const WORDS_WITH_PREFIX: [usize; 5] = [781, 156, 31, 6, 1];

#[derive(Deserialize, Serialize)]
pub struct Input {
    word: String,
}

impl Model for Input {
    const NUMBER: u32 = 84512;
    type Answer = usize;

    /// Each letter skips the words that have an earlier vowel in its place, and then counts the
    /// word that ends with it. O(length).
    fn answer(&self) -> usize {
        let mut place = 0;
        for (letter, words) in self.word.chars().zip(WORDS_WITH_PREFIX) {
            let earlier_vowels = VOWELS.iter().filter(|&&vowel| vowel < letter).count();
            place += earlier_vowels * words + 1;
        }
        place
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn agrees_with_listing_every_word() {
        let words =
            (1..=5).flat_map(|length| vec![VOWELS; length].into_iter().multi_cartesian_product());
        let dictionary = words.map(String::from_iter).sorted().collect_vec();
        crate::twin::agrees(|input: &Input| Some(dictionary.binary_search(&input.word).ok()? + 1));
    }
}
