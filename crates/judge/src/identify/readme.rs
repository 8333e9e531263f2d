//! The README beside a source, as the statement of a problem that banrye does not have.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use banrye_infer::{LARGEST, Unreadable};
use banrye_runner::{Language, Source};

use super::fit::Form;
use super::{Found, Unfound};
use crate::problem::files::inside;
use crate::problem::{Id, Problem, ProblemError, Solutions, StatementFile};
use crate::report::Report;

/// In doocs/leetcode, the one without `_EN` is in Chinese.
const NAMES: [&str; 5] = [
    "README_EN.md",
    "README.md",
    "readme.md",
    "Readme.md",
    "README.MD",
];

/// A README that states the problem of a source beside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Readme {
    /// Its file.
    pub path: PathBuf,
    /// The problem whose address it has.
    pub id: Option<Id>,
    /// Whether it may be about another source of its folder.
    pub is_guess: bool,
}

impl Readme {
    /// Whether a check has shown that it probably is.
    pub fn is_belied_by(&self, report: &Report) -> bool {
        self.is_guess && report.fails_first_sample()
    }
}

/// Looks for READMEs. One that proves to be no statement is not read for the next source.
#[derive(Default)]
pub struct Readmes {
    others: HashSet<PathBuf>,
}

impl Readmes {
    /// The README to take in place of what was `found` for a source. One is read only where no
    /// problem is named, or where neither the catalogue nor the clone has the one that is.
    pub fn in_place_of(
        &mut self,
        source: &Path,
        found: &Result<Found, Unfound>,
    ) -> Result<Option<Readme>, ProblemError> {
        match found {
            Ok(found) if !Problem::is_at_hand(found.id) => self.of(source, Some(found.id)),
            Err(Unfound::NoClue(_)) => self.of(source, None),
            _ => Ok(None),
        }
    }

    /// The README that states the problem of `source`, which other clues may have `named`. It is an
    /// error only if it surely is that problem's statement, and cannot be used.
    fn of(&mut self, source: &Path, named: Option<Id>) -> Result<Option<Readme>, ProblemError> {
        let Some(path) = beside(source).filter(|path| !self.others.contains(path)) else {
            return Ok(None);
        };
        let solutions = Solutions {
            tested: &[source.into()],
            references: &[],
        };
        let problem = match StatementFile::read(&path, solutions).and_then(|it| it.problem()) {
            Ok(problem) => problem,
            Err(error) if is_of_a_statement(&error, named.is_some()) => return Err(error),
            Err(_) => {
                self.others.insert(path);
                return Ok(None);
            }
        };
        let is_another = named
            .zip(problem.id())
            .is_some_and(|(named, own)| named != own);
        let is_sure = (named.is_some() && named == problem.id()) || is_alone(source);
        let is_its = !is_another && fits(source, &problem);
        Ok(is_its.then_some(Readme {
            path,
            id: problem.id(),
            is_guess: !is_sure,
        }))
    }
}

/// The README in the folder of a source, unless it is too long to be about one problem.
pub(super) fn beside(source: &Path) -> Option<PathBuf> {
    let is_readme = |file: &PathBuf| {
        (file.metadata()).is_ok_and(|it| it.is_file() && it.len() <= LARGEST as u64)
    };
    let files = NAMES.map(|name| source.with_file_name(name));
    files.into_iter().find(is_readme)
}

/// The README of any project may speak of SQL, or have a section on input.
fn is_of_a_statement(error: &ProblemError, is_problem_named: bool) -> bool {
    match error {
        ProblemError::Statement { why, .. } => match why {
            Unreadable::Class | Unreadable::Interactive => true,
            Unreadable::Sql | Unreadable::NoLayout => is_problem_named,
            Unreadable::TooLarge | Unreadable::NoStatement => false,
        },
        _ => false,
    }
}

/// Whether a source takes its input as the problem's solutions do.
pub(super) fn fits(path: &Path, problem: &Problem) -> bool {
    let Ok(source) = Source::read(path) else {
        return false;
    };
    match problem.signature() {
        Some(wanted) => source.functions().iter().any(|function| {
            function.name == wanted.name && function.parameters.len() == wanted.arguments.len()
        }),
        None => Form::of(&source).reads_input(),
    }
}

/// Whether every source in its folder has its name, in one language or another.
fn is_alone(source: &Path) -> bool {
    let mut files = inside(&Path::new(".").join(source).with_file_name(""));
    files.all(|file| Language::of(&file).is_none() || file.file_stem() == source.file_stem())
}
