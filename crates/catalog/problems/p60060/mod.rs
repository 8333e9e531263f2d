//! Lyrics Search: how many words match each query, whose start or end is wildcards.

use itertools::Itertools;

use crate::prelude::*;

const WILDCARD: char = '?';

#[derive(Deserialize, Serialize)]
pub struct Input {
    words: Vec<String>,
    queries: Vec<String>,
}

/// Words with their lengths, sorted by length and then by spelling.
struct Dictionary(Vec<(usize, String)>);

impl Dictionary {
    fn new(words: impl Iterator<Item = String>) -> Self {
        Self(words.map(|word| (word.len(), word)).sorted().collect())
    }

    /// With the wildcards at the end, the matches run from all "a" in their place to all "z".
    fn count(&self, query: &str) -> usize {
        let [first, last] = ["a", "z"].map(|letter| (query.len(), query.replace(WILDCARD, letter)));
        self.0.partition_point(|entry| *entry <= last)
            - self.0.partition_point(|entry| *entry < first)
    }
}

impl Model for Input {
    const NUMBER: u32 = 60060;
    type Answer = Vec<usize>;

    /// A query that starts with wildcards ends with them when it is read backwards. O(S log N) for
    /// S letters in all.
    fn answer(&self) -> Vec<usize> {
        let forwards = Dictionary::new(self.words.iter().cloned());
        let backwards = Dictionary::new(self.words.iter().map(|word| reversed(word)));
        let counts = self.queries.iter().map(|query| {
            if query.ends_with(WILDCARD) {
                forwards.count(query)
            } else {
                backwards.count(&reversed(query))
            }
        });
        counts.collect()
    }

    fn broken_promise(&self) -> Option<Words> {
        let is_valid = |query: &String| {
            let rests = [
                query.trim_start_matches(WILDCARD),
                query.trim_end_matches(WILDCARD),
            ];
            query.contains(WILDCARD) && rests.iter().any(|rest| !rest.contains(WILDCARD))
        };
        (!self.queries.iter().all(is_valid)).then_some(Words::new(
            "each query has one run of wildcards, at its start or at its end",
            "각 검색 키워드에는 '?'가 하나 이상 있고, 접두사나 접미사 중 한쪽에만 있습니다",
        ))
    }

    /// Queries are cut from the words, or from texts like them, so that many match.
    fn generate(draw: &mut Draw) -> Option<Self> {
        let most = draw.pick(&[100, 10_000, 100_000, 100_000]);
        let [word_count, query_count] = [(); 2].map(|()| draw.count(2, most));
        // The fewer the texts are allowed to be, the longer each can be.
        let longest = draw.count(2, 1_000_000 / most);
        let alphabet = draw.pick(&["ab", "az", "abz", "abcdefghijklmnopqrstuvwxyz"]);
        let text = |draw: &mut Draw| -> String {
            let length = longest - draw.below(longest.min(3));
            (0..length)
                .map(|_| char::from(draw.pick(alphabet.as_bytes())))
                .collect()
        };
        let mut words = (0..word_count).map(|_| text(draw)).unique().collect_vec();
        if words.len() == 1 {
            words.push(format!("{}a", words[0]));
        }
        let queries = (0..query_count).map(|_| {
            let source = if draw.chance(75) {
                words[draw.below(words.len())].clone()
            } else {
                text(draw)
            };
            masked(draw, source)
        });
        let queries = queries.collect();
        Some(Self { words, queries })
    }
}

fn reversed(text: &str) -> String {
    text.chars().rev().collect()
}

/// The text with wildcards over its start or its end.
fn masked(draw: &mut Draw, mut text: String) -> String {
    let hidden = 1 + draw.below(text.len());
    let start = draw.pick(&[0, text.len() - hidden]);
    text.replace_range(start..start + hidden, &WILDCARD.to_string().repeat(hidden));
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    fn matches(query: &str, word: &str) -> bool {
        let mut pairs = query.chars().zip(word.chars());
        query.len() == word.len()
            && pairs.all(|(asked, letter)| asked == WILDCARD || asked == letter)
    }

    #[test]
    fn agrees_with_comparing_every_pair() {
        crate::twin::agrees(|Input { words, queries }: &Input| {
            let count = |query: &String| words.iter().filter(|word| matches(query, word)).count();
            Some(queries.iter().map(count).collect())
        });
    }
}
