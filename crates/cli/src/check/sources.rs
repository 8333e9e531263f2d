//! Finds the sources that the command line names.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use banrye_judge::paths::{FAIL_EXTENSION, is_same};
use banrye_runner::Language;
use banrye_view::words::{files, report};
use banrye_view::{Diagnostic, Lang};
use walkdir::{DirEntry, WalkDir};

use crate::args::Check;

/// Sources in these languages are listed as not checked, so that nobody in a class goes missing.
const OTHER_LANGUAGES: [&str; 9] = ["cs", "go", "hs", "kt", "php", "rb", "scala", "swift", "ts"];
const NOT_SEARCHED: [&str; 4] = ["__MACOSX", "__pycache__", "node_modules", "venv"];

#[derive(Clone)]
pub struct Source {
    /// None for a command that has no source.
    pub path: Option<PathBuf>,
    pub name: String,
    /// Where its counterexample goes.
    pub fail_file: PathBuf,
}

/// Whether the results are a table.
pub fn are_several(args: &Check) -> bool {
    args.sources.len() > 1 || args.sources.iter().any(|path| path.is_dir())
}

pub fn find(lang: Lang, args: &Check) -> Result<Vec<Source>, Diagnostic> {
    let mut paths = Vec::new();
    for given in &args.sources {
        if !given
            .metadata()
            .map_err(|error| files::unreadable(lang, given, error.kind()))?
            .is_dir()
        {
            paths.push(given.clone());
            continue;
        }
        let before = paths.len();
        for entry in WalkDir::new(given)
            .sort_by_file_name()
            .into_iter()
            .filter_entry(is_searched)
        {
            let kind = |error: &walkdir::Error| {
                error
                    .io_error()
                    .map_or(ErrorKind::Other, std::io::Error::kind)
            };
            let path = entry
                .map_err(|error| {
                    files::unreadable(lang, error.path().unwrap_or(given), kind(&error))
                })?
                .into_path();
            let is_reference = args
                .against
                .as_ref()
                .is_some_and(|reference| is_same(reference, &path));
            paths.extend((is_source(&path) && path.is_file() && !is_reference).then_some(path));
        }
        if paths.len() == before {
            return Err(report::no_sources(lang, &given.display().to_string()));
        }
    }
    let source = |path: &PathBuf| {
        // `a.py` and `a.cpp` cannot both have `a.fail.in`.
        let has_namesake = paths
            .iter()
            .any(|other| other != path && other.with_extension("") == path.with_extension(""));
        let fail_file = if has_namesake {
            path.with_added_extension(FAIL_EXTENSION)
        } else {
            path.with_extension(FAIL_EXTENSION)
        };
        Source {
            path: Some(path.clone()),
            name: path.display().to_string(),
            fail_file,
        }
    };
    let command = args.run.iter().filter(|_| paths.is_empty());
    let command = command.map(|line| Source {
        path: None,
        name: line.clone(),
        fail_file: Path::new("run").with_extension(FAIL_EXTENSION),
    });
    Ok(paths.iter().map(source).chain(command).collect())
}

fn is_searched(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    entry.depth() == 0 || !(name.starts_with('.') || NOT_SEARCHED.contains(&&*name))
}

fn is_source(path: &Path) -> bool {
    Language::of(path).is_some()
        || path
            .extension()
            .is_some_and(|extension| OTHER_LANGUAGES.iter().any(|other| extension == *other))
}
