//! Mock exam: which of three guessing students get the most questions right.

use itertools::Itertools;

use crate::prelude::*;

/// What each student guesses, over and over.
const PATTERNS: [&[u8]; 3] = [
    &[1, 2, 3, 4, 5],
    &[2, 1, 2, 3, 2, 4, 2, 5],
    &[3, 3, 1, 1, 2, 2, 4, 4, 5, 5],
];

#[derive(Deserialize, Serialize)]
pub struct Input {
    answers: Vec<u8>,
}

impl Input {
    fn score(&self, pattern: &[u8]) -> usize {
        let guesses = pattern.iter().cycle().zip(&self.answers);
        guesses.filter(|(guess, answer)| guess == answer).count()
    }
}

impl Model for Input {
    const NUMBER: u32 = 42840;
    type Answer = Vec<usize>;

    /// Marks each student's paper, and keeps all who share the best score. O(N).
    fn answer(&self) -> Vec<usize> {
        (1..=PATTERNS.len()).max_set_by_key(|student| self.score(PATTERNS[student - 1]))
    }
}
