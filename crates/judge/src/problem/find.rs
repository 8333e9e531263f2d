//! From what the user called a problem to the code that can read it.

use std::path::{Path, PathBuf};

use super::files::{self, Files};
use super::{
    Description, Helpers, Id, Problem, ProblemError, Site, Solutions, StatementFile, folder, icpc,
    oj, testcase_ac,
};
use crate::builtin::{self, Builtin};
use crate::config::Config;

impl Problem {
    /// Finds a problem by what the user called it. A built-in name comes before a path: `./maze` is a folder.
    pub fn find(name: &Path) -> Result<Self, ProblemError> {
        Self::find_for(name, Solutions::default())
    }

    /// [`Self::find`], with the solutions from which a statement's function takes its types.
    pub fn find_for(name: &Path, solutions: Solutions) -> Result<Self, ProblemError> {
        if let Some(builtin) = builtin::named(name) {
            return Self::builtin(builtin);
        }
        let is_description = name
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("shape"));
        let is_statement = StatementFile::is_named_by(name);
        let text = name.to_string_lossy();
        let problem = match name.metadata() {
            Ok(found) if found.is_dir() => match open_folder(name) {
                // A learner may keep the sources for `boj/1000` in a folder of that name.
                Err(error @ ProblemError::NotAProblem { .. }) => {
                    return look_up(&text).or(Err(error));
                }
                problem => problem,
            },
            _ if is_description => open_description(name),
            Ok(found) if found.is_file() && is_statement => open_statement(name, solutions),
            Err(error) if is_statement && Id::parse(&text).is_none() => {
                Err(files::unreadable(name)(error))
            }
            Ok(_) => Err(ProblemError::NotAProblem { path: name.into() }),
            Err(_) => return look_up(&text),
        };
        Ok(Self {
            name: text.into(),
            ..problem?
        })
    }

    /// Opens a built-in problem's embedded folder.
    pub fn builtin(builtin: &'static dyn Builtin) -> Result<Self, ProblemError> {
        let name = builtin.name();
        Ok(Self {
            name: name.into(),
            builtin: Some(builtin),
            ..folder::open(&Files::of_builtin(name))?
        })
    }

    /// Opens a judge's problem: a built-in one, one of the catalogue, or one in the clone of
    /// testcase.ac.
    pub fn open(id: Id) -> Result<Self, ProblemError> {
        if let Some(builtin) = builtin::ALL.into_iter().find(|it| it.id() == id) {
            return Self::builtin(builtin);
        }
        let problem = match id.site {
            Site::Programmers => {
                let entry = banrye_catalog::numbered(id.number);
                let entry = entry.ok_or(ProblemError::NotInCatalogue { number: id.number })?;
                Self {
                    catalogued: Some(entry),
                    ..folder::open(&Files::of_catalogue(entry))?
                }
            }
            Site::Baekjoon => Self::in_clone(&id.number.to_string())?,
        };
        Ok(Self {
            name: id.to_string(),
            ..problem
        })
    }

    /// Whether the catalogue or the clone of testcase.ac may have a problem.
    pub fn is_at_hand(id: Id) -> bool {
        !matches!(
            Self::open(id),
            Err(ProblemError::NotInCatalogue { .. } | ProblemError::NotInClone { .. })
        )
    }

    /// Opens a problem in the clone of testcase.ac, by Baekjoon's number or by its path there.
    pub(crate) fn in_clone(name: &str) -> Result<Self, ProblemError> {
        let clone = Config::load()?.testcase_ac;
        let name = name.to_owned();
        match clone
            .as_ref()
            .and_then(|it| testcase_ac::in_clone(it, &name))
        {
            Some(folder) => Ok(Self {
                name,
                ..open_folder(&folder)?
            }),
            None => Err(ProblemError::NotInClone { name, clone }),
        }
    }

    /// Whether a path is a folder that is read as a problem, or is meant to be.
    pub fn is_folder(path: &Path) -> bool {
        path.is_dir() && !matches!(open_folder(path), Err(ProblemError::NotAProblem { .. }))
    }

    /// Whether a folder has a problem's settings, and not merely a `test` or a `data`.
    pub fn has_settings(folder: &Path) -> bool {
        let names = Files::on_disk(folder).names("").unwrap_or_default();
        let is_settings = |name: &String| name == folder::SETTINGS || name == icpc::SETTINGS;
        names.iter().any(is_settings) || testcase_ac::is_problem(&names)
    }

    /// Every problem that ships with banrye: the built-in ones, and then the catalogue.
    pub fn shipped() -> impl Iterator<Item = Result<Self, ProblemError>> {
        let catalogue = banrye_catalog::ALL.iter();
        (builtin::ALL.into_iter().map(Self::builtin))
            .chain(catalogue.map(|entry| Self::open(Id::programmers(entry.number))))
    }
}

fn open_description(path: &Path) -> Result<Problem, ProblemError> {
    let description = Description::parse(&path.to_string_lossy(), &files::read(path)?)?;
    let helpers = Helpers {
        testlib: configured_testlib(),
        ..Helpers::default()
    };
    Ok(Problem {
        description: Some(description),
        helpers,
        read_from: vec![path.into()],
        ..Problem::default()
    })
}

fn open_statement(path: &Path, solutions: Solutions) -> Result<Problem, ProblemError> {
    let mut problem = StatementFile::read(path, solutions)?.problem()?;
    problem.helpers.testlib = configured_testlib();
    Ok(problem)
}

/// Reads a folder in place, whichever tool laid it out.
fn open_folder(root: &Path) -> Result<Problem, ProblemError> {
    let files = Files::on_disk(root);
    let names = files.names("")?;
    let has = |wanted: &str| names.iter().any(|name| name == wanted);
    let mut problem = match () {
        () if has(folder::SETTINGS) => folder::open(&files),
        () if has(icpc::SETTINGS) => icpc::open(&files),
        () if testcase_ac::is_problem(&names) => testcase_ac::open(&files),
        () if has(icpc::DATA) => Err(files::missing(files.path(icpc::SETTINGS))),
        () if has(folder::DESCRIPTION) => Err(files::missing(files.path(folder::SETTINGS))),
        () => oj::open(&files),
    }?;
    problem.helpers.testlib = testcase_ac::testlib(root).or_else(configured_testlib);
    problem.read_from = files.into_read();
    Ok(problem)
}

/// A name that is no path may be that of a judge's problem, or a slip. A bare number is Baekjoon's
/// where the clone of testcase.ac has it, and else Programmers'.
fn look_up(name: &str) -> Result<Problem, ProblemError> {
    let missing = match Problem::in_clone(name) {
        Err(missing @ ProblemError::NotInClone { .. }) => missing,
        found => return found,
    };
    if let Some(id) = Id::parse(name) {
        return Problem::open(id);
    }
    if !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_digit()) {
        return match name.parse().ok().and_then(banrye_catalog::numbered) {
            Some(entry) => Problem::open(Id::programmers(entry.number)),
            None => Err(missing),
        };
    }
    let nearest = builtin::ALL
        .into_iter()
        .find(|&builtin| is_meant(builtin, &name.to_lowercase()));
    Err(ProblemError::Unknown {
        name: name.into(),
        nearest: nearest.map(|builtin| builtin.name()),
    })
}

/// Whether `typed` is nearly a built-in problem's name, or is its title or a word of that.
fn is_meant(builtin: &'static dyn Builtin, typed: &str) -> bool {
    let name = builtin.name();
    let title = Problem::builtin(builtin)
        .map(|problem| problem.title)
        .unwrap_or_default();
    let has_it = |title: String| {
        let title = title.to_lowercase();
        title.split(' ').any(|word| word == typed)
            || title.replace(' ', "") == typed.replace([' ', '-', '_'], "")
    };
    strsim::osa_distance(name, typed) <= name.len() / 3
        || [title.main, title.korean].into_iter().flatten().any(has_it)
}

fn configured_testlib() -> Option<PathBuf> {
    testcase_ac::testlib(&Config::load().ok()?.testcase_ac?)
}
