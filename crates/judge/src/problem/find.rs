//! From what the user called a problem to the code that can read it.

use std::path::{Path, PathBuf};

use super::files::{self, Files};
use super::{Description, Helpers, Problem, ProblemError, folder, icpc, oj, testcase_ac};
use crate::builtin::{self, Builtin};
use crate::config::Config;

impl Problem {
    /// Finds a problem by what the user called it. A built-in name comes before a path: `./maze` is a folder.
    pub fn find(name: &Path) -> Result<Self, ProblemError> {
        if let Some(builtin) = builtin::named(name) {
            return Self::builtin(builtin);
        }
        let is_description = name
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("shape"));
        let text = name.to_string_lossy();
        let problem = match name.metadata() {
            Ok(found) if found.is_dir() => open_folder(name),
            _ if is_description => open_description(name),
            Ok(_) => Err(ProblemError::NotAProblem { path: name.into() }),
            Err(_) => look_up(&text),
        };
        Ok(Self {
            name: text.into(),
            ..problem?
        })
    }

    /// Opens a built-in problem's embedded folder.
    pub fn builtin(builtin: &'static dyn Builtin) -> Result<Self, ProblemError> {
        let [name, _] = builtin.names();
        Ok(Self {
            name: name.into(),
            builtin: Some(builtin),
            ..folder::open(&Files::embedded(name))?
        })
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

/// A name that is no path may be that of a problem in the clone of testcase.ac, or a slip.
fn look_up(name: &str) -> Result<Problem, ProblemError> {
    let clone = Config::load()?.testcase_ac;
    if let Some(folder) = clone
        .as_ref()
        .and_then(|clone| testcase_ac::in_clone(clone, name))
    {
        return open_folder(&folder);
    }
    if !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(ProblemError::NotInClone {
            name: name.into(),
            clone,
        });
    }
    let nearest = builtin::ALL
        .into_iter()
        .find(|&builtin| is_meant(builtin, &name.to_lowercase()));
    Err(ProblemError::Unknown {
        name: name.into(),
        nearest: nearest.map(|builtin| builtin.names()[0]),
    })
}

/// Whether `typed` is nearly a built-in problem's name, or is its title or a word of that.
fn is_meant(builtin: &'static dyn Builtin, typed: &str) -> bool {
    let [name, _] = builtin.names();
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
