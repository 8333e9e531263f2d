//! Searches the problems that ship with banrye.

use unicode_normalization::UnicodeNormalization;

use super::{Problem, ProblemError};

impl Problem {
    /// The shipped problems that have each of these words in a name, a title, their source or their
    /// set. Case, spaces and punctuation do not count.
    pub fn search(words: &[String]) -> Result<Vec<Self>, ProblemError> {
        let words: Vec<String> = words
            .iter()
            .flat_map(|it| it.split_whitespace())
            .map(folded)
            .collect();
        let is_wanted = |problem: &Self| {
            let title = &problem.title;
            let known = [
                &title.main,
                &title.korean,
                &title.former,
                &title.source,
                &title.set,
            ];
            let id = problem.id().map(|id| id.to_string());
            let texts = known
                .into_iter()
                .chain([&id])
                .flatten()
                .chain([&problem.name]);
            let texts: Vec<String> = texts.map(|text| folded(text)).collect();
            (words.iter()).all(|word| texts.iter().any(|text| text.contains(word)))
        };
        Self::shipped()
            .filter(|it| it.as_ref().map_or(true, is_wanted))
            .collect()
    }
}

/// Kakao's sets spell its name in either script.
fn folded(text: &str) -> String {
    let letters = text.nfkc().filter(|it| it.is_alphanumeric());
    let letters: String = letters.flat_map(char::to_lowercase).collect();
    letters.replace("카카오", "kakao")
}
