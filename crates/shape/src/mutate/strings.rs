//! Edits that write the words and numbers of the lexicon into a string.

use super::Mutator;
use crate::value::Value;

/// A string is composed of up to so many pieces.
const MOST_PIECES: usize = 5;
/// A greater constant is not taken for a place in a string.
const LONGEST_FORMAT: usize = 40;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Digit,
    Capital,
    Letter,
    Mark,
}

fn kind(letter: char) -> Kind {
    match letter {
        _ if letter.is_numeric() => Kind::Digit,
        _ if letter.is_uppercase() => Kind::Capital,
        _ if letter.is_alphabetic() => Kind::Letter,
        _ => Kind::Mark,
    }
}

fn kind_of(alphabet: &[char], letter: &Value) -> Kind {
    kind(alphabet[letter.number() as usize])
}

impl Mutator<'_> {
    pub(super) fn write(&mut self, alphabet: &[char], letters: &mut Vec<Value>) -> Option<()> {
        match self.random.below(10) {
            0 => *letters = self.pieces(alphabet),
            1 | 2 => *letters = self.segments(alphabet)?,
            3 | 4 => self.replace_run(alphabet, letters)?,
            _ => self.write_word(alphabet, letters)?,
        }
        Some(())
    }

    /// A string of words of the lexicon, and of short runs of one kind of letter.
    fn pieces(&mut self, alphabet: &[char]) -> Vec<Value> {
        let pieces = (0..=self.random.below(MOST_PIECES)).map(|_| {
            let length = self.random.pick(&[1, 1, 1, 2, 2, 3, 4, 6]);
            let word = self
                .random
                .chance(40)
                .then(|| self.word(alphabet, &|_| true));
            let wanted = self.kind_other_than(alphabet, None);
            word.flatten()
                .unwrap_or_else(|| self.run(alphabet, wanted, length))
        });
        pieces.collect::<Vec<_>>().concat()
    }

    /// A program that checks a format names its length and the places where its parts meet. This is
    /// a string that changes its kind of letter at small numbers of the lexicon.
    fn segments(&mut self, alphabet: &[char]) -> Option<Vec<Value>> {
        let small = self
            .lexicon
            .numbers
            .iter()
            .filter_map(|&number| usize::try_from(number).ok());
        let mut ends: Vec<usize> = small
            .filter(|end| (1..=LONGEST_FORMAT).contains(end))
            .collect();
        ends.sort_unstable();
        let length = *ends.get(self.random.below(ends.len()))?;
        ends.retain(|&end| end == length || (end < length && self.random.chance(65)));
        let (mut letters, mut last) = (Vec::new(), None);
        for end in ends {
            let (size, wanted) = (end - letters.len(), self.kind_other_than(alphabet, last));
            let fits = |word: &[Value]| word.len() == size && kind_of(alphabet, &word[0]) == wanted;
            let word = self.random.chance(60).then(|| self.word(alphabet, &fits));
            letters.extend(
                word.flatten()
                    .unwrap_or_else(|| self.run(alphabet, wanted, size)),
            );
            last = Some(wanted);
        }
        Some(letters)
    }

    /// Puts a word in place of a whole run of its kind of letter.
    fn replace_run(&mut self, alphabet: &[char], letters: &mut Vec<Value>) -> Option<()> {
        let kind_of = |letter: &Value| kind_of(alphabet, letter);
        let mut runs: Vec<Vec<Value>> = letters
            .chunk_by(|a, b| kind_of(a) == kind_of(b))
            .map(<[Value]>::to_vec)
            .collect();
        let chosen = self.random.below(runs.len());
        let wanted = kind_of(runs.get(chosen)?.first()?);
        runs[chosen] = self.word(alphabet, &|word| kind_of(&word[0]) == wanted)?;
        *letters = runs.concat();
        Some(())
    }

    fn write_word(&mut self, alphabet: &[char], letters: &mut Vec<Value>) -> Option<()> {
        let word = self.word(alphabet, &|_| true)?;
        let spare = letters.len().saturating_sub(word.len());
        let anywhere = self.random.below(spare + 1);
        let at = self.random.pick(&[0, spare, anywhere, anywhere]);
        match self.random.below(6) {
            0 => *letters = word,
            1 => *letters = word.iter().cycle().take(letters.len()).cloned().collect(),
            2 => _ = letters.splice(at..at, word),
            _ => _ = letters.splice(at..letters.len().min(at + word.len()), word),
        }
        Some(())
    }

    /// A word or a number of the lexicon that can be spelt in an alphabet. Chance would never give
    /// a long one, so of two the longer is taken.
    fn word(&mut self, alphabet: &[char], fits: &dyn Fn(&[Value]) -> bool) -> Option<Vec<Value>> {
        let super::Lexicon { numbers, words } = self.lexicon;
        let spell = |text: &str| -> Option<Vec<Value>> {
            text.chars()
                .map(|letter| {
                    alphabet
                        .iter()
                        .position(|&it| it == letter)
                        .map(|at| Value::Number(at as i64))
                })
                .collect()
        };
        let drawn = (0..12).filter_map(|_| {
            let at = self.random.below(words.len() + numbers.len());
            let text = match words.get(at) {
                Some(word) => word.clone(),
                None => numbers
                    .get(at - words.len())?
                    .saturating_add(self.random.pick(&[0, 0, 1, -1]))
                    .to_string(),
            };
            let cases = [text.to_lowercase(), text.to_uppercase()];
            let other_case = &cases[self.random.below(2)];
            spell(if self.random.chance(85) {
                &text
            } else {
                other_case
            })
            .or_else(|| spell(other_case))
        });
        drawn
            .filter(|word| !word.is_empty() && fits(word))
            .take(2)
            .max_by_key(Vec::len)
    }

    /// One of an alphabet's kinds of letter, which is not `last` if there is another.
    fn kind_other_than(&mut self, alphabet: &[char], last: Option<Kind>) -> Kind {
        let mut kinds: Vec<Kind> = alphabet.iter().copied().map(kind).collect();
        kinds.dedup();
        if kinds.len() > 1 {
            kinds.retain(|&kind| Some(kind) != last);
        }
        self.random.pick(&kinds)
    }

    fn run(&mut self, alphabet: &[char], wanted: Kind, length: usize) -> Vec<Value> {
        let alike: Vec<i64> = (0..)
            .zip(alphabet)
            .filter(|&(_, &letter)| kind(letter) == wanted)
            .map(|(at, _)| at)
            .collect();
        let ends = [alike[0], alike[alike.len() - 1]];
        let letters = if self.random.chance(30) {
            &ends[..]
        } else {
            &alike
        };
        (0..length)
            .map(|_| Value::Number(self.random.pick(letters)))
            .collect()
    }
}
