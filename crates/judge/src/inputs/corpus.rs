//! Inputs that are worth mutating: the samples, and a few for each kind of answer.
//!
//! A kind is drawn first, and then an input of it. So an answer that few inputs have, such as the one
//! "Yes" among thousands, gets as many mutants as the commonest.

use std::collections::BTreeMap;
use std::sync::Arc;

use banrye_shape::{Random, Value};

use super::Case;

const MOST_KINDS: usize = 64;
const EACH_KIND: usize = 6;
/// A larger input costs too much to mutate, and an edit would seldom matter in it.
const MOST_NUMBERS: usize = 500;
/// An answer's first words tell its kind.
const WORDS: usize = 3;

#[derive(Clone, Default)]
pub struct Corpus(BTreeMap<Vec<Kind>, Vec<Arc<Value>>>);

/// What one word of an answer is like.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    /// Its sign, and a number's size in steps that grow.
    Number(i8, u32),
    /// A word that is likely one of a few, such as "Yes".
    Short(String),
    Long,
}

impl Kind {
    fn of(word: &str) -> Self {
        match word.parse::<i128>() {
            Ok(number) => Self::Number(
                number.signum() as i8,
                (128 - number.unsigned_abs().leading_zeros()).isqrt(),
            ),
            Err(_) if word.len() <= 12 && word.chars().all(char::is_alphabetic) => {
                Self::Short(word.into())
            }
            Err(_) => Self::Long,
        }
    }
}

impl Corpus {
    /// Keeps an input under its answer. A sample has none, and so the samples are one kind.
    pub fn add(&mut self, case: &Case, answer: &str) {
        let Some(value) = case
            .value
            .as_ref()
            .filter(|_| case.numbers() <= MOST_NUMBERS)
        else {
            return;
        };
        let words = answer
            .split(|it: char| !it.is_alphanumeric() && it != '-')
            .filter(|word| !word.is_empty());
        let mut kind: Vec<Kind> = words.take(WORDS).map(Kind::of).collect();
        kind.dedup();
        if self.0.len() >= MOST_KINDS && !self.0.contains_key(&kind) {
            return;
        }
        // The first half of a kind stays, and the second is the latest.
        let inputs = self.0.entry(kind).or_default();
        if inputs.len() == EACH_KIND {
            inputs.remove(EACH_KIND / 2);
        }
        inputs.push(Arc::new(value.clone()));
    }

    pub fn pick(&self, random: &mut Random) -> Option<&Value> {
        let inputs = self.0.values().nth(random.below(self.0.len()))?;
        Some(&inputs[random.below(inputs.len())])
    }
}
