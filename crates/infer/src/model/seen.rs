//! What the samples have in one slot.

use std::collections::BTreeSet;

use super::stamp::{Refuted, Stamps};

const MOST_WORDS: usize = 30;

#[derive(Clone, Debug, Default)]
pub struct Seen {
    /// The least and the greatest number, rounded outwards.
    pub range: Option<(i128, i128)>,
    pub places: u32,
    /// Whether any value is no number, or does not print back as it is written.
    pub has_words: bool,
    pub letters: BTreeSet<char>,
    /// Its first few different values.
    pub words: BTreeSet<String>,
    refuted: Refuted,
}

impl Seen {
    pub fn number(&mut self, number: i128) {
        let (least, most) = self.range.unwrap_or((number, number));
        self.range = Some((least.min(number), most.max(number)));
    }

    pub fn word(&mut self, word: &str) {
        self.letters.extend(word.chars());
        self.refuted.by(word);
        if self.words.len() < MOST_WORDS {
            self.words.insert(word.into());
        }
        let (whole, decimals) = word.split_once('.').unwrap_or((word, ""));
        let integer = whole.parse::<i64>().ok();
        match integer.filter(|it| it.to_string() == whole || whole == "-0") {
            Some(integer) if whole == word => self.number(integer.into()),
            Some(integer) if decimals.parse::<u64>().is_ok() => {
                self.places = self.places.max(decimals.len() as u32);
                let outwards = if whole.starts_with('-') { -1 } else { 1 };
                self.number(integer.into());
                self.number(i128::from(integer) + outwards);
            }
            _ => self.has_words = true,
        }
    }

    pub fn is_among(&self, words: &[String]) -> bool {
        self.words.iter().all(|it| words.contains(it))
    }

    pub fn has_only_numbers(&self) -> bool {
        self.range.is_some() && !self.has_words
    }

    /// The narrowest usual range of times or dates that has all its values.
    pub fn stamps(&self) -> Option<Stamps<&'static str>> {
        self.refuted.narrowest_left().filter(|_| self.has_words)
    }

    /// The one number that it always is.
    pub fn only(&self) -> Option<i128> {
        self.range
            .filter(|(least, most)| least == most)
            .map(|it| it.0)
    }
}
