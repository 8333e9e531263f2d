//! Searches problems by number, title and set.

use unicode_normalization::UnicodeNormalization;

use super::{Id, Problem, ProblemError, Title, testcase_ac};
use crate::config::Config;

/// What a problem is known by, without the rest of it.
#[derive(Clone, Debug)]
pub struct Heading {
    /// What it is opened by.
    pub name: String,
    /// Its judge and its number.
    pub id: Option<Id>,
    /// What people call it.
    pub title: Title,
}

impl Heading {
    /// Those of the configured clone of testcase.ac. It reads a file for each.
    pub fn in_clone() -> Vec<Self> {
        let clone = Config::load().ok().and_then(|config| config.testcase_ac);
        clone.map_or_else(Vec::new, |clone| testcase_ac::headings(&clone))
    }

    /// Its problem, if that ships with banrye or is in the clone.
    pub fn open(&self) -> Result<Problem, ProblemError> {
        match self.id {
            Some(id) => Problem::open(id),
            None => Problem::in_clone(&self.name),
        }
    }
}

/// Words to look for. Case, spaces and punctuation do not count.
pub struct Query(Vec<String>);

impl Query {
    /// The address of a problem stands for its number.
    pub fn new(text: &str) -> Self {
        let named = Id::parse(text.trim()).map(|id| id.to_string());
        let words = named.as_deref().unwrap_or(text).split_whitespace();
        Self(words.map(folded).collect())
    }

    /// Whether a problem has each word in a name, a title, its source or its set.
    pub fn matches(&self, Heading { name, id, title }: &Heading) -> bool {
        let id = id.map(|id| id.to_string());
        let known = [
            &title.main,
            &title.korean,
            &title.former,
            &title.source,
            &title.set,
            &id,
        ];
        let texts = known.into_iter().flatten().chain([name]);
        let texts: Vec<String> = texts.map(|text| folded(text)).collect();
        (self.0.iter()).all(|word| texts.iter().any(|text| text.contains(word)))
    }

    /// Whether it is the whole of a problem's number or title.
    pub fn names(&self, Heading { id, title, .. }: &Heading) -> bool {
        let [number, id] = [
            id.map(|it| it.number.to_string()),
            id.map(|it| it.to_string()),
        ];
        let names = [&title.main, &title.korean, &number, &id];
        let whole = self.0.concat();
        names.into_iter().flatten().any(|it| folded(it) == whole)
    }
}

impl Problem {
    /// What it is known by.
    pub fn heading(&self) -> Heading {
        Heading {
            name: self.name.clone(),
            id: self.id(),
            title: self.title.clone(),
        }
    }

    /// The shipped problems that match these words.
    pub fn search(words: &[String]) -> Result<Vec<Self>, ProblemError> {
        let query = Query::new(&words.join(" "));
        let is_wanted = |problem: &Self| query.matches(&problem.heading());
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
