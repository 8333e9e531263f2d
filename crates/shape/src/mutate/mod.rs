//! Makes an input that is near another: one number changed to a value that means something, a word
//! written into a string, a list rearranged.
//!
//! Each edit is made to fit as the shrinker's are, and the result is read back, so it is valid.

mod lists;
mod meaning;
mod numbers;
mod strings;

use crate::edit::{self, Site, Survey};
use crate::model::{Shape, Spelling};
use crate::random::Random;
use crate::value::Value;

/// How often in a hundred one edit is followed by another.
const FURTHER_EDIT: usize = 35;

/// Values that mean something in one problem.
#[derive(Clone, Debug, Default)]
pub struct Lexicon {
    /// Constants of its programs, and numbers of its samples.
    pub numbers: Vec<i64>,
    /// Their strings and words.
    pub words: Vec<String>,
}

struct Mutator<'a> {
    shape: &'a Shape,
    lexicon: &'a Lexicon,
    random: &'a mut Random,
}

impl Shape {
    /// A valid input that differs from `input` by a few edits, unless those made it invalid or left
    /// it as it was. It keeps the rules for generation too. O(the input's size).
    pub fn mutate(&self, input: &Value, lexicon: &Lexicon, random: &mut Random) -> Option<Value> {
        let mut mutator = Mutator {
            shape: self,
            lexicon,
            random,
        };
        let mut mutant = mutator.edit(input);
        while mutator.random.chance(FURTHER_EDIT) {
            mutant = mutator.edit(&mutant);
        }
        let is_valid = |mutant: &Value| edit::is_valid(self, mutant, &self.print(mutant), &[]);
        Some(mutant).filter(|mutant| mutant != input && is_valid(mutant))
    }
}

impl Mutator<'_> {
    fn edit(&mut self, input: &Value) -> Value {
        let survey = Survey::of(self.shape, input);
        let is_letter = |site: &Site| {
            matches!(
                self.shape.variables[site.slot].spelling,
                Spelling::Letters(_)
            )
        };
        let has_only_text = survey
            .sites
            .iter()
            .all(|site| is_letter(site) || !site.is_free(self.shape));
        let edited = match self.random.below(10) {
            0 => self.resize(input, &survey),
            1..5 => self.edit_list(input),
            // One letter seldom matters as one number does.
            5..8 if has_only_text => self.edit_list(input),
            _ => None,
        };
        edited
            .or_else(|| self.edit_numbers(input, &survey))
            .unwrap_or_else(|| input.clone())
    }

    /// One of `all`, where each key is as likely as any other however many have it. So a single
    /// value is edited as often as an array.
    fn pick_evenly<'t, T>(&mut self, all: &'t [T], key: impl Fn(&T) -> usize) -> Option<&'t T> {
        let mut keys: Vec<usize> = all.iter().map(&key).collect();
        keys.sort_unstable();
        keys.dedup();
        let chosen = *keys.get(self.random.below(keys.len()))?;
        let alike: Vec<&T> = all.iter().filter(|it| key(it) == chosen).collect();
        Some(self.random.pick(&alike))
    }
}
