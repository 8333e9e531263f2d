//! Inputs with their answers, kept to be tried again.

use std::collections::HashSet;
use std::hash::BuildHasher;

use crate::inputs::Case;
use crate::oracle::Answer;
use crate::trial::Judged;

/// Once inputs and answers take so many bytes, no more are kept.
const MOST_BYTES: usize = 128 << 20;
/// What one costs beside its texts.
const OVERHEAD: usize = 256;

/// A valid input, and what is known of its answer.
#[derive(Clone, Debug)]
pub struct Known {
    pub case: Case,
    pub answer: Answer,
}

impl Known {
    pub fn new(case: &Case, judged: &Judged) -> Self {
        let mut case = case.clone();
        case.value = None;
        let answer = judged.answer.clone();
        Self { case, answer }
    }
}

/// Different inputs, in the order in which they came.
#[derive(Default)]
pub struct Archive {
    pub inputs: Vec<Known>,
    hashes: HashSet<u64>,
    bytes: usize,
}

impl Archive {
    pub fn keep(&mut self, known: Known) {
        let hash = self.hashes.hasher().hash_one(&known.case.input);
        if self.bytes < MOST_BYTES && self.hashes.insert(hash) {
            let answer = known.answer.text().unwrap_or_default();
            self.bytes += OVERHEAD + known.case.input.len() + answer.len();
            self.inputs.push(known);
        }
    }
}

impl Extend<Known> for Archive {
    fn extend<I: IntoIterator<Item = Known>>(&mut self, inputs: I) {
        inputs.into_iter().for_each(|known| self.keep(known));
    }
}
