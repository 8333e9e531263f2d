//! A statement, in a file or pasted, as a problem.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use banrye_infer::{Declaration, Evidence, LARGEST, Statement, Unreadable};
use banrye_runner::{Function, Judge, Source};

use super::files::unreadable;
use super::{
    Description, Flags, Id, Problem, ProblemError, Sample, StatedLimits, Text, Title, kept_samples,
};
use crate::compare::Comparison;
use crate::identify::addresses;

const EXTENSIONS: [&str; 4] = ["md", "txt", "html", "htm"];

/// The programs whose functions give a statement its types.
#[derive(Clone, Copy, Default)]
pub struct Solutions<'a> {
    /// Those that are being checked.
    pub tested: &'a [PathBuf],
    /// Those that are taken to be right.
    pub references: &'a [PathBuf],
}

/// A statement that has been read.
pub struct StatementFile {
    /// Its file.
    pub path: PathBuf,
    /// What it says.
    pub statement: Statement,
    /// The problem whose address it has.
    pub id: Option<Id>,
    /// The files that were read for it.
    files: Vec<PathBuf>,
}

impl StatementFile {
    /// Whether a path that stands for a problem is that of a statement.
    pub fn is_named_by(path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default();
        EXTENSIONS
            .iter()
            .any(|it| extension.eq_ignore_ascii_case(it))
            && !path.is_dir()
    }

    /// Whether a text that was given as a sample is a statement, or its examples of a function. A
    /// sample under a heading such as "예제 입력 1" is neither.
    pub fn is_pasted_in(text: &str) -> bool {
        let is_statement = |read: Statement| {
            let has_answer = read.samples.iter().any(|(_, output)| output.is_some());
            has_answer || read.about.judge.is_some() && read.samples.is_empty()
        };
        is_table(text) || Statement::read(text, &Evidence::default()).is_ok_and(is_statement)
    }

    /// The statement at `path`, and the samples that are kept beside it.
    pub fn files(path: &Path) -> Vec<PathBuf> {
        let kept = kept_samples::beside(path).into_iter();
        let kept = kept.flat_map(|(input, output)| [Some(input), output]);
        kept.flatten().chain([path.into()]).collect()
    }

    /// Reads a file, whatever its encoding.
    pub fn read(path: &Path, solutions: Solutions) -> Result<Self, ProblemError> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(LARGEST as u64 + 1).read_to_end(&mut bytes))
            .map_err(unreadable(path))?;
        if bytes.len() > LARGEST {
            return Err(ProblemError::Statement {
                path: path.into(),
                why: Unreadable::TooLarge,
            });
        }
        let mut samples = kept_samples::load(path)?;
        if let ([], [source]) = (&samples[..], solutions.tested) {
            samples = kept_samples::of_editors(source);
        }
        let text = banrye_text::decode(&bytes);
        Ok(Self {
            files: Self::files(path),
            ..Self::from_text(path, &text, &solutions.sources(), samples)?
        })
    }

    /// Reads a text that messages call `name`. A function takes its types from the `solutions`,
    /// and the `samples` count if it shows none.
    pub fn from_text(
        name: &Path,
        text: &str,
        solutions: &[Source],
        samples: Vec<(String, Option<String>)>,
    ) -> Result<Self, ProblemError> {
        let functions = solutions.iter().flat_map(Source::functions);
        let evidence = Evidence {
            samples,
            declarations: functions.map(declaration).collect(),
        };
        let refusal = |why| ProblemError::Statement {
            path: name.into(),
            why,
        };
        Ok(Self {
            path: name.into(),
            statement: Statement::read(text, &evidence).map_err(refusal)?,
            id: addresses::of_statement(text),
            files: Vec::new(),
        })
    }

    /// The problem that it states.
    pub fn problem(&self) -> Result<Problem, ProblemError> {
        self.problem_described_in(&self.path.to_string_lossy())
    }

    /// [`Self::problem`], with what messages are to call its description.
    pub fn problem_described_in(&self, file: &str) -> Result<Problem, ProblemError> {
        let Statement {
            about,
            samples,
            description,
            raised,
        } = &self.statement;
        let name = self.path.to_string_lossy().into_owned();
        let sample = |(number, (input, output)): (usize, &(String, Option<String>))| Sample {
            name: number.to_string(),
            file: name.clone(),
            is_public: true,
            input: Text::Held(input.clone()),
            output: output.clone().map(Text::Held),
            flags: Flags::default(),
        };
        let is_its_judge = |judge: &Judge| Some(judge.name()) == about.judge;
        Ok(Problem {
            title: Title {
                main: about.title.clone(),
                source: self.id.map(|id| id.to_string()),
                ..Title::default()
            },
            stated: StatedLimits::new(about.seconds, about.megabytes),
            judge: Judge::ALL.into_iter().find(is_its_judge),
            comparison: (about.tolerance.filter(|error| *error > 0.0))
                .map_or_else(Comparison::default, Comparison::Tolerance),
            lacks_checker: about.has_several_answers,
            description: Some(Description::parse(file, description)?),
            samples: (1..).zip(samples).map(sample).collect(),
            statement: Some(self.path.clone()),
            raised: raised.clone(),
            read_from: self.files.clone(),
            name,
            ..Problem::default()
        })
    }
}

/// Whether a text starts as a table of examples does: with names over a result, and then literals.
fn is_table(text: &str) -> bool {
    let mut rows = text
        .lines()
        .filter(|line| line.contains(char::is_alphanumeric));
    let mut cells = || {
        let cells = rows.next().unwrap_or_default().split(['\t', ' ', '|']);
        Vec::from_iter(cells.filter(|cell| !cell.is_empty()))
    };
    let (header, first) = (cells(), cells());
    let is_name = |cell: &&str| cell.starts_with(char::is_alphabetic);
    matches!(
        header[..],
        [_, .., "result" | "return" | "answer" | "Return"]
    ) && header.iter().all(is_name)
        && first.len() >= header.len()
        && !first.iter().all(is_name)
}

impl Solutions<'_> {
    /// The sources of a class declare the same function, so only so many of them are asked.
    pub const MOST_ASKED: usize = 8;

    fn sources(self) -> Vec<Source> {
        let paths = [self.tested, self.references].map(|paths| paths.iter().take(Self::MOST_ASKED));
        // A source that is a pipe can be read only once, and that is left to its build.
        let files = paths.into_iter().flatten().filter(|path| path.is_file());
        files.filter_map(|path| Source::read(path).ok()).collect()
    }
}

fn declaration(function: Function) -> Declaration {
    Declaration {
        name: function.name,
        parameters: function.parameters,
        result: function.result,
        is_loose: function.is_loose,
    }
}
