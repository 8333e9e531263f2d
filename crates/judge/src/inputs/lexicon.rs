//! Collects the values that mean something in one check: those of its programs and of its samples.

use std::collections::BTreeSet;

use banrye_runner::Cancel;
use banrye_shape::Lexicon;

use crate::execute::Code;
use crate::problem::{Helper, Problem};

/// Samples give no more numbers than this and no more words, so that they do not drown the constants.
const MOST_FROM_SAMPLES: usize = 24;
const LONGEST_WORD: usize = 40;

pub fn lexicon<'a>(
    problem: &Problem,
    codes: impl IntoIterator<Item = &'a Code>,
    cancel: &Cancel,
) -> Lexicon {
    let reference = problem.helpers.references.first().and_then(Helper::source);
    let own = codes.into_iter().filter_map(Code::source);
    let (mut numbers, mut words) = (BTreeSet::new(), BTreeSet::new());
    for (constants, strings) in own.chain(reference).map(|source| source.constants(cancel)) {
        numbers.extend(constants);
        words.extend(strings);
    }
    let public = problem.samples.iter().filter(|sample| sample.is_public);
    let inputs: Vec<String> = public
        .filter_map(|sample| Some(sample.load().ok()?.0))
        .collect();
    let tokens = || {
        inputs
            .iter()
            .flat_map(|input| input.split(|it: char| it.is_whitespace() || "[]{},\"".contains(it)))
    };
    numbers.extend(
        tokens()
            .filter_map(|token| token.parse::<i64>().ok())
            .take(MOST_FROM_SAMPLES),
    );
    let is_word = |token: &&str| !token.is_empty() && token.parse::<i64>().is_err();
    words.extend(
        tokens()
            .filter(is_word)
            .take(MOST_FROM_SAMPLES)
            .map(String::from),
    );
    words.retain(|word| word.len() <= LONGEST_WORD);
    Lexicon {
        numbers: numbers.into_iter().collect(),
        words: words.into_iter().collect(),
    }
}
