//! All that the page's form holds. It is sent with each request, and is what the store keeps.

use banrye_runner::{Language, Source};
use serde::{Deserialize, Serialize};

use crate::refusal::Refusal;

/// The most bytes in the body of a request.
pub const LARGEST_REQUEST: usize = 4 << 20;

/// A field may be added, but none may change its meaning without a new format of the store.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Work {
    pub problem_tab: ProblemTab,
    /// A name from the search. That of a problem in the served folder starts with `./`.
    pub problem: String,
    pub statement: String,
    pub edit: Option<Edit>,
    pub references: Vec<Pasted>,
    pub code_tab: CodeTab,
    pub code: Pasted,
    /// A source or a folder, within the served one.
    pub path: String,
    pub pypy: bool,
    /// The budget for each program.
    pub seconds: u8,
    /// An input of one's own.
    pub input: String,
}

impl Default for Work {
    fn default() -> Self {
        Self {
            problem_tab: ProblemTab::Search,
            problem: String::new(),
            statement: String::new(),
            edit: None,
            references: Vec::new(),
            code_tab: CodeTab::Paste,
            code: Pasted::default(),
            path: String::new(),
            pypy: false,
            seconds: 10,
            input: String::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ProblemTab {
    Search,
    Statement,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum CodeTab {
    Paste,
    File,
}

/// The user's own version of a description. It counts only beside the statement that it was made for.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Edit {
    pub statement: String,
    pub description: String,
}

/// Code that is in no file.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Pasted {
    pub text: String,
    /// The extension of the language that the user has chosen, or nothing.
    pub language: String,
}

impl Pasted {
    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// The source, under a name that has its language's extension.
    pub fn source(&self, stem: &str) -> Result<Source, Refusal> {
        let text = plain_code(&self.text);
        let mut languages = Language::ALL.into_iter();
        let chosen = languages.find(|it| it.extension() == self.language);
        let language = chosen.or_else(|| Language::detect(&text));
        let extension = language
            .ok_or_else(|| Refusal::Undetected(stem.into()))?
            .extension();
        Ok(Source::from_text(format!("{stem}.{extension}"), text))
    }
}

impl Work {
    pub fn edited_description(&self) -> Option<&str> {
        let edit = self
            .edit
            .as_ref()
            .filter(|it| it.statement == self.statement);
        edit.map(|it| it.description.as_str())
    }

    /// The right solutions that were pasted, each named for its place on the page.
    pub fn reference_sources(&self) -> Result<Vec<Source>, Refusal> {
        let numbered = (1..).zip(&self.references).filter(|it| !it.1.is_blank());
        let source = |(number, it): (usize, &Pasted)| it.source(&format!("reference{number}"));
        numbered.map(source).collect()
    }
}

/// Code that was copied from a page may be indented with no-break spaces, and hold characters of no
/// width. No compiler takes those.
pub fn plain_code(text: &str) -> String {
    text.replace('\u{A0}', " ")
        .replace(['\u{200B}', '\u{FEFF}'], "")
}
