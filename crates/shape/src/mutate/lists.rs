//! Edits of whole lists and strings.

use super::Mutator;
use crate::edit;
use crate::model::{List, Node, Spelling};
use crate::value::Value;

/// A string is composed of up to so many pieces.
const MOST_PIECES: usize = 5;

impl Mutator<'_> {
    pub(super) fn edit_list(&mut self, input: &Value) -> Option<Value> {
        let mut lists: Vec<(&List, Vec<usize>)> = Vec::new();
        self.shape.for_each_list(input, &mut |list, _, path| {
            lists.push((list, path.to_vec()))
        });
        let (list, path) = self.pick_evenly(&lists, |(list, _)| list.length)?;
        let mut elements = input.at(path)?.items().to_vec();
        match (
            &self.shape.variables[list.element.head()].spelling,
            self.random.below(10),
        ) {
            (Spelling::Letters(alphabet), 0..6) if list.is_string() => {
                self.write(alphabet, &mut elements)?
            }
            (_, 6 | 7) if lists.len() > 1 => {
                let twins: Vec<_> = lists
                    .iter()
                    .filter(|(other, at)| at != path && are_alike(&list.element, &other.element))
                    .collect();
                let (_, twin) = twins.get(self.random.below(twins.len()))?;
                elements = input.at(twin)?.items().to_vec();
                if self.random.chance(50) {
                    self.rearrange(&mut elements)?;
                }
            }
            _ => self.rearrange(&mut elements)?,
        }
        let mut edited = input.clone();
        *edited.at_mut(path)? = elements.into();
        Some(edit::refit(self.shape, &edited))
    }

    fn rearrange(&mut self, elements: &mut Vec<Value>) -> Option<()> {
        let last = elements.len().checked_sub(1)?;
        let [a, b] = [(); 2].map(|()| self.random.below(last + 1));
        let (from, to) = (a.min(b), a.max(b));
        match self.random.below(9) {
            0 => elements.swap(a, b),
            1 => elements.reverse(),
            2 => elements[from..=to].reverse(),
            3 => elements.rotate_left(a),
            4 => elements.sort(),
            5 => elements[a] = elements[b].clone(),
            6 => (from..to).for_each(|at| elements[at + 1] = elements[at].clone()),
            7 => (0..=last / 2).for_each(|at| elements[last - at] = elements[at].clone()),
            _ => _ = elements.splice(to..to, elements[from..=to].to_vec()),
        }
        Some(())
    }

    /// Writes words of the lexicon into a string, or makes one of such words and of runs of one kind of letter.
    fn write(&mut self, alphabet: &[char], letters: &mut Vec<Value>) -> Option<()> {
        let edit = self.random.below(8);
        if edit < 2 {
            let pieces =
                (0..=self.random.below(MOST_PIECES)).map(|_| match self.random.chance(40) {
                    true => self.word(alphabet).unwrap_or_default(),
                    false => self.run(alphabet),
                });
            *letters = pieces.collect::<Vec<_>>().concat();
            return Some(());
        }
        let word = self.word(alphabet)?;
        let spare = letters.len().saturating_sub(word.len());
        let anywhere = self.random.below(spare + 1);
        let at = self.random.pick(&[0, spare, anywhere, anywhere]);
        match edit {
            2 => *letters = word,
            3 => *letters = word.iter().cycle().take(letters.len()).cloned().collect(),
            4 => _ = letters.splice(at..at, word),
            _ => _ = letters.splice(at..letters.len().min(at + word.len()), word),
        }
        Some(())
    }

    /// A word or a number of the lexicon that can be spelt in an alphabet. Chance would never give
    /// a long one, so of two the longer is taken.
    fn word(&mut self, alphabet: &[char]) -> Option<Vec<Value>> {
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
            .filter(|word| !word.is_empty())
            .take(2)
            .max_by_key(Vec::len)
    }

    /// A few letters of one kind: digits, capitals, small letters or marks.
    fn run(&mut self, alphabet: &[char]) -> Vec<Value> {
        let kind = |letter: char| {
            (
                letter.is_numeric(),
                letter.is_uppercase(),
                letter.is_alphabetic(),
            )
        };
        let wanted = kind(self.random.pick(alphabet));
        let alike: Vec<i64> = (0..)
            .zip(alphabet)
            .filter(|&(_, &letter)| kind(letter) == wanted)
            .map(|(at, _)| at)
            .collect();
        let length = self.random.pick(&[1, 1, 1, 2, 2, 3, 4, 6]);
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

/// Whether a value of one node has the form of a value of the other.
fn are_alike(one: &Node, other: &Node) -> bool {
    match (one, other) {
        (Node::Scalar(_), Node::Scalar(_)) => true,
        (Node::List(one), Node::List(other)) => are_alike(&one.element, &other.element),
        (Node::Block(one), Node::Block(other)) => {
            one.items.len() == other.items.len()
                && one
                    .items
                    .iter()
                    .zip(&other.items)
                    .all(|(a, b)| are_alike(&a.node, &b.node))
        }
        _ => false,
    }
}
