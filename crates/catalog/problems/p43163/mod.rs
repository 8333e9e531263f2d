//! Word Ladder: the fewest changes of one letter that lead to the target through listed words.

use std::collections::{HashSet, VecDeque};

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    begin: String,
    target: String,
    words: Vec<String>,
}

impl Model for Input {
    const NUMBER: u32 = 43163;
    type Answer = usize;

    /// A breadth-first search reaches each word first by the fewest changes. O(N²L).
    fn answer(&self) -> usize {
        let mut reached = HashSet::from([&self.begin]);
        let mut queue = VecDeque::from([(&self.begin, 0)]);
        while let Some((word, changes)) = queue.pop_front() {
            if *word == self.target {
                return changes;
            }
            for next in &self.words {
                if differ_in_one_letter(word, next) && reached.insert(next) {
                    queue.push_back((next, changes + 1));
                }
            }
        }
        0
    }

    /// Random words are seldom one change apart, so each is made from an earlier one.
    fn generate(draw: &mut Draw) -> Option<Self> {
        let length = draw.count(3, 10);
        let count = draw.count(3, 50);
        let letters = draw.pick(&[4, 4, 26]);
        let chained = draw.pick(&[30, 80, 100]);
        let mut words: Vec<String> = vec![(0..length).map(|_| letter(draw, letters)).collect()];
        while words.len() <= count {
            let follows_the_last = draw.chance(chained) && draw.chance(97);
            let source = if follows_the_last {
                words.len() - 1
            } else {
                draw.below(words.len())
            };
            let mut word = changed(draw, &words[source], letters);
            if draw.chance(5) {
                word = changed(draw, &word, letters);
            }
            if !words.contains(&word) {
                words.push(word);
            }
        }
        let begin = words.remove(0);
        let mut target = words[count - 1 - draw.below(3)].clone();
        if draw.chance(15) {
            target = changed(draw, &target, letters);
        }
        draw.shuffle(&mut words);
        Some(Self {
            begin,
            target,
            words,
        })
    }
}

fn differ_in_one_letter(first: &str, second: &str) -> bool {
    let pairs = first.bytes().zip(second.bytes());
    pairs.filter(|(first, second)| first != second).count() == 1
}

/// One of the first so many letters of the alphabet.
fn letter(draw: &mut Draw, letters: usize) -> char {
    char::from(b'a' + draw.below(letters) as u8)
}

/// The word with one of its letters drawn afresh.
fn changed(draw: &mut Draw, word: &str, letters: usize) -> String {
    let at = draw.below(word.len());
    format!(
        "{}{}{}",
        &word[..at],
        letter(draw, letters),
        &word[at + 1..]
    )
}
