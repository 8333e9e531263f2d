//! Skips a heading, such as "예제 입력 1", that was copied along with the data.

use crate::{Error, Scanner, is_space, literal, words};

/// A line that was skipped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Title {
    /// The line's number, from 1.
    pub line: usize,
    /// What it said.
    pub text: String,
}

impl Scanner<'_> {
    /// Skips headings before data that starts with a number or a literal, and gives them back. A heading
    /// with nothing after it is left in place, to be reported as the mistake that it is. The header
    /// row of a table with the columns `header` is skipped too, as part of the data.
    pub fn skip_titles(&mut self, header: &[&str]) -> Result<Vec<Title>, Error> {
        let (mut titles, function) = (Vec::new(), self.function);
        while self.peek()?.is_some_and(|first| !first.is_ascii_digit()) {
            let Some((line, rest)) = self.glimpse()?.split_once(['\n', '\r']) else {
                break;
            };
            let is_header = literal::is_header(line, header);
            if !(is_header || is_title(line, function)) || rest.chars().all(is_space) {
                break;
            }
            let text = line.trim_end_matches(is_space).to_owned();
            self.rest_of_line()?;
            titles.extend((!is_header).then(|| Title {
                line: self.last_line(),
                text,
            }));
        }
        Ok(titles)
    }
}

/// A title starts with a word, and holds nothing like data: no two numbers in a row, and no literal.
fn is_title(line: &str, function: &str) -> bool {
    let words: Vec<&str> = words(line).collect();
    let is_number = |word: &&str| word.trim_end_matches(',').parse::<i64>().is_ok();
    line.chars()
        .find(|c| c.is_alphanumeric())
        .is_some_and(char::is_alphabetic)
        && line.chars().filter(|c| c.is_alphabetic()).count() >= 2
        && !words.windows(2).any(|pair| pair.iter().all(is_number))
        && !literal::is_in(line, function)
}
