//! Spoiler-Proofing Important Words: how many different words appear only behind spoiler covers.

use std::collections::HashSet;

use itertools::Itertools;

use crate::prelude::*;

const LONGEST_MESSAGE: usize = 20_000;
const MOST_RANGES: usize = 1000;

#[derive(Deserialize, Serialize)]
pub struct Input {
    message: String,
    /// The first and the last character of each cover.
    spoiler_ranges: Vec<(usize, usize)>,
}

impl Model for Input {
    const NUMBER: u32 = 468370;
    type Answer = usize;

    /// A word counts once however often it is hidden, so the order of the clicks does not matter.
    /// O(N).
    fn answer(&self) -> usize {
        let mut is_covered = vec![false; self.message.len()];
        for &(start, end) in &self.spoiler_ranges {
            is_covered[start..=end].fill(true);
        }
        let mut hidden = HashSet::new();
        let mut shown = HashSet::new();
        let mut start = 0;
        for word in self.message.split(' ') {
            let end = start + word.len();
            if is_covered[start..end].contains(&true) {
                hidden.insert(word);
            } else {
                shown.insert(word);
            }
            start = end + 1;
        }
        hidden.difference(&shown).count()
    }

    fn broken_promise(&self) -> Option<Words> {
        let is_broken = self.message == " " || self.message.contains("  ");
        is_broken.then_some(Words::new(
            "the message has a word, and no two spaces are adjacent",
            "메시지에는 단어가 하나 이상 있고, 공백은 연속해서 나오지 않습니다",
        ))
    }

    fn open_corner(&self) -> Option<Words> {
        (self.message.trim() != self.message).then_some(Words::new(
            "the message starts or ends with a space",
            "메시지가 공백으로 시작하거나 끝나는 경우",
        ))
    }

    /// Words that repeat, under short covers that start and end anywhere.
    fn generate(draw: &mut Draw) -> Option<Self> {
        let message = repetitive_message(draw);
        let mut starts = (0..message.len()).collect_vec();
        draw.shuffle(&mut starts);
        starts.truncate(draw.count(1, MOST_RANGES.min(message.len().div_ceil(2))));
        starts.sort_unstable();
        starts.push(message.len());
        let longest = draw.pick(&[1, 3, 8, 40]);
        let spoiler_ranges = (starts.into_iter().tuple_windows())
            .map(|(start, next)| (start, start + draw.below(longest.min(next - start))))
            .collect();
        Some(Self {
            message,
            spoiler_ranges,
        })
    }
}

fn repetitive_message(draw: &mut Draw) -> String {
    let words = draw.count(1, LONGEST_MESSAGE / 2);
    let alphabet = draw.pick(&["ab", "a01", "abcdefghijklmnopqrstuvwxyz0123456789"]);
    let longest = draw.pick(&[1, 2, 4, 8]);
    let mut vocabulary = vec![String::new(); 1 + draw.below(2 * words)];
    for word in &mut vocabulary {
        for _ in 0..=draw.below(longest) {
            word.push(char::from(draw.pick(alphabet.as_bytes())));
        }
    }
    let mut message = (0..words)
        .map(|_| &vocabulary[draw.below(vocabulary.len())])
        .join(" ");
    message.truncate(LONGEST_MESSAGE);
    message.trim_end().to_owned()
}
