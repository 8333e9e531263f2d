//! A source, from a file or given as text.

use std::path::{self, Path, PathBuf};
use std::{fs, io};

use banrye_syntax::{Function, Syntax};

use crate::{Cancel, Language};

const LARGEST: u64 = 16 << 20;

/// The text of a program. The user's own file is only ever read.
#[derive(Clone, Debug)]
pub struct Source {
    /// What messages call it. Its extension tells its language.
    pub name: PathBuf,
    /// UTF-8, with line feeds.
    pub text: String,
    /// Where its own headers and modules are. A source that was given as text has none.
    pub folder: Option<PathBuf>,
}

/// How a source may take its input.
#[derive(Clone, Debug)]
pub struct Outline {
    /// The names of the parameters, for each definition of the function that was asked about.
    pub definitions: Vec<Vec<String>>,
    /// Whether it has that function's name at all, perhaps where the parser lost its way.
    pub may_define: bool,
    /// Whether it seems to read standard input.
    pub may_read_input: bool,
}

impl Source {
    /// Reads a file, whatever its encoding.
    pub fn read(path: &Path) -> io::Result<Self> {
        if path.metadata()?.len() > LARGEST {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        Ok(Self {
            folder: path::absolute(path)?.parent().map(Into::into),
            ..Self::from_text(path, banrye_text::decode(&fs::read(path)?))
        })
    }

    /// The whole numbers and the strings that it spells out.
    pub fn constants(&self, cancel: &Cancel) -> (Vec<i64>, Vec<String>) {
        let Some(language) = Language::of(&self.name) else {
            return Default::default();
        };
        let syntax = Syntax::parse_until(&self.text, language.facts().grammar, &|| {
            cancel.check().is_err()
        });
        (
            syntax.numbers().collect(),
            syntax.strings().map(String::from).collect(),
        )
    }

    /// How it may take its input, unless its language is unknown.
    pub fn outline(&self, function: &str) -> Option<Outline> {
        let syntax = self.syntax()?;
        let owned = |names: Vec<&str>| names.into_iter().map(String::from).collect();
        Some(Outline {
            definitions: syntax
                .parameters_of(function)
                .into_iter()
                .map(owned)
                .collect(),
            may_define: syntax.may_mention(function),
            may_read_input: syntax.may_read_input(),
        })
    }

    /// The functions in it that a judge could call, the likeliest first.
    pub fn functions(&self) -> Vec<Function> {
        self.syntax().map(|it| it.functions()).unwrap_or_default()
    }

    /// Its code without comments and white space, which a copy of it shares.
    pub fn bare_code(&self) -> String {
        self.syntax()
            .map_or_else(|| self.text.clone(), |it| it.bare_code())
    }

    /// What it says, unless its language is unknown.
    pub fn syntax(&self) -> Option<Syntax> {
        let grammar = Language::of(&self.name)?.facts().grammar;
        Some(Syntax::parse(&self.text, grammar))
    }

    /// A source that is in no file.
    pub fn from_text(name: impl Into<PathBuf>, text: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            text: banrye_text::with_line_feeds(text.into()),
            folder: None,
        }
    }
}
