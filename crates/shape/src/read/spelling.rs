//! One value, from its text.

use banrye_text::fixed;

use crate::error::Flaw;
use crate::model::{Spelling, Variable};
use crate::pattern::digits;

#[inline]
pub fn parse(variable: &Variable, word: &str) -> Result<i64, Flaw> {
    let name = || variable.name.clone();
    match &variable.spelling {
        &Spelling::Number(places) => match fixed::parse(word.as_bytes(), places) {
            Ok(value) => held_to_members(variable, value),
            Err(banrye_text::Flaw::Fractional) if places > 0 => Err(Flaw::TooPrecise {
                name: name(),
                places,
            }),
            Err(flaw) => Err(Flaw::Text(
                flaw,
                Some(name()).filter(|name| !name.is_empty()),
            )),
        },
        Spelling::Words(words) => {
            let position = words.iter().position(|known| known == word);
            position
                .map(|at| at as i64)
                .ok_or_else(|| not_one_of(variable, 0..words.len() as i64))
        }
        Spelling::Letters(letters) => {
            let position = letters.iter().position(|&letter| word.chars().eq([letter]));
            position
                .map(|at| at as i64)
                .ok_or_else(|| not_one_of(variable, 0..letters.len() as i64))
        }
        Spelling::Pattern(pattern) => pattern.read(word).ok_or_else(|| {
            let like = variable.high.value.constant().map_or(0, |high| high as i64);
            Flaw::NotLike {
                name: name(),
                like: variable.show(like),
            }
        }),
    }
}

/// The value, unless the variable has a set of numbers that lacks it.
#[inline]
pub fn held_to_members(variable: &Variable, value: i64) -> Result<i64, Flaw> {
    match variable.members.is_empty() || variable.members.binary_search(&value).is_ok() {
        true => Ok(value),
        false => Err(not_one_of(variable, variable.members.iter().copied())),
    }
}

#[cold]
fn not_one_of(variable: &Variable, values: impl Iterator<Item = i64>) -> Flaw {
    Flaw::NotOneOf {
        name: variable.name.clone(),
        choices: values.map(|value| variable.show(value)).collect(),
    }
}

impl Variable {
    pub(super) fn is_spelt(&self, word: &str, value: i64) -> bool {
        match &self.spelling {
            Spelling::Words(words) => words[value as usize] == word,
            _ => parse(self, word) == Ok(value),
        }
    }

    /// The length of the longest value that a text starts with.
    pub(super) fn scan(&self, text: &str) -> Option<usize> {
        match &self.spelling {
            &Spelling::Number(places) => {
                let sign = usize::from(text.starts_with('-'));
                let whole = sign + Some(digits(&text[sign..])).filter(|&count| count > 0)?;
                let fraction = text[whole..]
                    .strip_prefix('.')
                    .map(digits)
                    .filter(|&count| count > 0 && places > 0);
                Some(whole + fraction.map_or(0, |count| 1 + count))
            }
            Spelling::Words(words) => words
                .iter()
                .filter(|word| text.starts_with(*word))
                .map(String::len)
                .max(),
            Spelling::Letters(letters) => text
                .chars()
                .next()
                .filter(|it| letters.contains(it))
                .map(char::len_utf8),
            Spelling::Pattern(pattern) => pattern.scan(text).map(|(_, length)| length),
        }
    }
}
