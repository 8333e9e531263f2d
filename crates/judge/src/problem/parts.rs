//! The files and programs that a problem may come with.

use std::path::{Path, PathBuf};

use banrye_runner::Source;

use super::{ProblemError, files};

/// An input that came with a problem.
#[derive(Clone, Debug)]
pub struct Sample {
    /// Its name within the problem.
    pub name: String,
    /// What messages call its file.
    pub file: String,
    /// Whether the statement shows it. A reference is held to those that it does.
    pub is_public: bool,
    /// The input.
    pub input: Text,
    /// The expected output, if that came too.
    pub output: Option<Text>,
    /// Arguments for the programs that judge it.
    pub flags: Flags,
}

impl Sample {
    /// Its input, and its output if it has one.
    pub fn load(&self) -> Result<(String, Option<String>), ProblemError> {
        Ok((
            self.input.load()?,
            self.output.as_ref().map(Text::load).transpose()?,
        ))
    }
}

/// The text of a file, which is read only when it is needed.
#[derive(Clone, Debug)]
pub enum Text {
    /// In the binary.
    Embedded(&'static [u8]),
    /// Taken from a statement.
    Held(String),
    /// On disk.
    File(PathBuf),
}

impl Text {
    /// Its file, if it is on disk.
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Embedded(_) | Self::Held(_) => None,
            Self::File(path) => Some(path),
        }
    }

    /// The text, whatever its encoding, with line feeds.
    pub(crate) fn load(&self) -> Result<String, ProblemError> {
        let text = match self {
            Self::Embedded(bytes) => banrye_text::decode(bytes),
            Self::Held(text) => text.clone(),
            Self::File(path) => files::read(path)?,
        };
        Ok(banrye_text::with_line_feeds(text))
    }
}

/// The arguments that an ICPC test case gives its validators.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Flags {
    /// For the checker, or for the default comparison.
    pub checker: Vec<String>,
    /// For the input validator with this name, or for all.
    pub validators: Vec<(Option<String>, Vec<String>)>,
}

/// How a validator or a checker is called, and how it answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Convention {
    /// `checker input output answer`; status 0 accepts.
    #[default]
    Testlib,
    /// `checker input answer feedback/ < output`; status 42 accepts and 43 rejects.
    Icpc,
}

/// The source of one of a problem's programs.
#[derive(Clone, Debug, Default)]
pub struct Helper {
    /// The file.
    pub path: PathBuf,
    /// Its name within the problem.
    pub name: String,
    /// Its text, if it was pasted. Then `path` is only what messages call it.
    pub pasted: Option<Source>,
    /// For a script that is run and not built, the command line, in which `{}` is the file.
    pub command: Option<String>,
    /// The standard of C or C++ that it needs.
    pub standard: Option<String>,
    /// Whether it is meant for PyPy.
    pub pypy: bool,
    /// For a validator or a checker.
    pub convention: Convention,
    /// For a generator of one input, the right output.
    pub answer: Option<Text>,
}

impl Helper {
    /// A program with nothing special about it.
    pub fn at(path: &Path) -> Self {
        Self {
            path: path.into(),
            name: path
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into(),
            ..Self::default()
        }
    }

    /// A program that is in no file.
    pub fn of_text(source: Source) -> Self {
        let named = Self::at(&source.name);
        Self {
            pasted: Some(source),
            ..named
        }
    }

    /// Its source, unless that cannot be read.
    pub fn source(&self) -> Option<Source> {
        self.pasted
            .clone()
            .or_else(|| Source::read(&self.path).ok())
    }
}

/// Where a problem's references came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Provenance {
    /// They came with it, and its setter vouches for each.
    #[default]
    Own,
    /// The user named them.
    Named,
    /// They were found in the user's library.
    Library,
}

impl Provenance {
    /// How many of them answer each input. Three are the fewest that can outvote one.
    pub(crate) fn seats(self) -> usize {
        match self {
            Self::Own => 1,
            Self::Named => 5,
            Self::Library => 3,
        }
    }
}

/// A problem's own programs.
#[derive(Clone, Debug, Default)]
pub struct Helpers {
    /// Right solutions. The first few that build and pass the samples are used.
    pub references: Vec<Helper>,
    /// Where those came from.
    pub provenance: Provenance,
    /// Solutions, right or wrong, that the problem says how to build.
    pub solutions: Vec<Helper>,
    /// An input is valid if all of them accept it.
    pub validators: Vec<Helper>,
    /// Judges outputs in place of a comparison.
    pub checker: Option<Helper>,
    /// Each takes a seed as its first argument.
    pub generators: Vec<Helper>,
    /// Each prints one input.
    pub fixed_generators: Vec<Helper>,
    /// Takes a seed, and then `small`, `medium` or `max`.
    pub sized_generator: Option<Helper>,
    /// The folder that holds `testlib.h`.
    pub testlib: Option<PathBuf>,
}

impl Helpers {
    /// The source of every program that a check may run, their stored answers, and `testlib.h`.
    pub(super) fn files(&self) -> Vec<PathBuf> {
        let programs = (self.references.iter())
            .chain(&self.validators)
            .chain(&self.checker)
            .chain(&self.generators)
            .chain(&self.fixed_generators)
            .chain(&self.sized_generator);
        let mut files = Vec::new();
        for program in programs {
            match program.command.as_ref().and(program.path.parent()) {
                // A script may read anything beside it.
                Some(folder) => files.extend(files::inside(folder).filter(|it| it.is_file())),
                None => files.push(program.path.clone()),
            }
            files.extend(program.answer.as_ref().and_then(Text::path).map(Into::into));
        }
        files.extend(self.testlib.iter().map(|folder| folder.join("testlib.h")));
        files
    }
}

/// An input as strict validators want it: no white space at the end of a line, and one line feed at its end.
pub fn tidy(text: &str) -> String {
    let lines = text
        .trim_end_matches(['\n', '\r', '\t', ' '])
        .lines()
        .flat_map(|line| line.split('\r'));
    lines
        .flat_map(|line| [line.trim_end_matches([' ', '\t', '\r']), "\n"])
        .collect()
}
