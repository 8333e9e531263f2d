//! Looks into a source's text without parsing it.

mod leftovers;
mod trial_calls;

use std::ops::Range;

use regex_lite::Regex;

pub use self::leftovers::{Leftovers, is_device};
use crate::language::Language;

/// A source as UTF-8 with line feeds. The user's own file is only ever read.
pub struct Scan {
    pub text: String,
    language: Language,
}

pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

impl Scan {
    pub fn new(text: &str, language: Language) -> Self {
        Self {
            text: text.into(),
            language,
        }
    }

    /// The text with comments, and the insides of strings, turned to spaces. Every offset stays.
    pub fn code(&self) -> String {
        let mut code = self.text.clone().into_bytes();
        for (range, is_string) in self.comments_and_strings() {
            let inside = if is_string {
                range.start + 1..range.end - 1
            } else {
                range
            };
            code[inside]
                .iter_mut()
                .filter(|byte| **byte != b'\n')
                .for_each(|byte| *byte = b' ');
        }
        String::from_utf8(code).expect("whole characters were replaced")
    }

    /// Whether its code has this word.
    pub fn names(&self, word: &str) -> bool {
        !self.places_of(word).is_empty()
    }

    /// Gives every use of a name in its code another name.
    pub fn rename(&mut self, old: &str, new: &str) {
        self.places_of(old)
            .into_iter()
            .rev()
            .for_each(|place| self.text.replace_range(place, new));
    }

    /// Replaces what a pattern matches in its code.
    pub fn replace_in_code(&mut self, old: &str, new: &str) {
        let places: Vec<_> = pattern(old)
            .find_iter(&self.code())
            .map(|found| found.range())
            .collect();
        places
            .into_iter()
            .rev()
            .for_each(|place| self.text.replace_range(place, new));
    }

    /// A pattern's `\b` knows ASCII only, and a name may be Korean.
    fn places_of(&self, word: &str) -> Vec<Range<usize>> {
        let (code, is_letter) = (self.code(), |c: char| c.is_alphanumeric() || c == '_');
        let places = code.match_indices(word).map(|(at, _)| at..at + word.len());
        places
            .filter(|place| {
                !code[..place.start].ends_with(is_letter)
                    && !code[place.end..].starts_with(is_letter)
            })
            .collect()
    }

    fn comments_and_strings(&self) -> Vec<(Range<usize>, bool)> {
        let (double, single) = (r#""(?:[^"\\\n]|\\[\s\S])*""#, r"'(?:[^'\\\n]|\\[\s\S])*'");
        let slashes = r"//.*|/\*[\s\S]*?\*/";
        let either = match self.language {
            Language::Python | Language::PyPy => {
                format!(r#"#.*|"""[\s\S]*?"""|'''[\s\S]*?'''|{double}|{single}"#)
            }
            Language::JavaScript => format!(r"{slashes}|{double}|{single}|`(?:[^`\\]|\\[\s\S])*`"),
            _ => format!(r#"{slashes}|"""[\s\S]*?"""|{double}|'(?:[^'\\\n]|\\.[^'\n]*)'"#),
        };
        pattern(&either)
            .find_iter(&self.text)
            .map(|found| (found.range(), !found.as_str().starts_with(['#', '/'])))
            .collect()
    }
}
