//! Finds the sources that the command line names.

use std::collections::{HashMap, HashSet};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use banrye_judge::paths::FAIL_EXTENSION;
use banrye_judge::sources::{files_under, is_source, is_sql};
use banrye_view::words::{files, report};
use banrye_view::{Diagnostic, Lang};

use crate::args::Check;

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

/// The paths of all the sources, or none if they cannot be found.
pub fn paths(lang: Lang, args: &Check) -> Vec<PathBuf> {
    let found = find(lang, args).unwrap_or_default();
    found.into_iter().filter_map(|source| source.path).collect()
}

/// Takes time linear in the number of files, as `--watch` asks ten times a second.
pub fn find(lang: Lang, args: &Check) -> Result<Vec<Source>, Diagnostic> {
    let mut paths = Vec::new();
    for given in &args.sources {
        match given.metadata() {
            Ok(found) if found.is_dir() => {
                // A query cannot be for a problem that was named.
                let is_wanted =
                    |path: &Path| is_source(path) || (args.problem.is_none() && is_sql(path));
                paths.extend(search(lang, given, &args.against, is_wanted)?)
            }
            Ok(_) => paths.push(given.clone()),
            Err(error) => return Err(files::unreadable(lang, given, error.kind())),
        }
    }
    Ok(match &args.run {
        Some(line) if paths.is_empty() => vec![Source {
            path: None,
            name: line.clone(),
            fail_file: Path::new("run").with_extension(FAIL_EXTENSION),
        }],
        _ => with_fail_files(&paths),
    })
}

fn with_fail_files(paths: &[PathBuf]) -> Vec<Source> {
    let mut namesakes: HashMap<PathBuf, HashSet<&Path>> = HashMap::new();
    for path in paths {
        namesakes
            .entry(path.with_extension(""))
            .or_default()
            .insert(path);
    }
    let source = |path: &PathBuf| Source {
        path: Some(path.clone()),
        name: path.display().to_string(),
        // `a.py` and `a.cpp` cannot both have `a.fail.in`.
        fail_file: match namesakes[&path.with_extension("")].len() {
            1 => path.with_extension(FAIL_EXTENSION),
            _ => path.with_added_extension(FAIL_EXTENSION),
        },
    };
    paths.iter().map(source).collect()
}

/// The sources under a folder, other than the references. A folder of references that holds all of
/// this one takes nothing from it.
fn search(
    lang: Lang,
    folder: &Path,
    references: &[PathBuf],
    is_wanted: impl Fn(&Path) -> bool,
) -> Result<Vec<PathBuf>, Diagnostic> {
    let is_within =
        |path: &Path, other: &Path| path.canonicalize().is_ok_and(|it| it.starts_with(other));
    let references = references
        .iter()
        .filter_map(|path| path.canonicalize().ok());
    let references = Vec::from_iter(references.filter(|it| !is_within(folder, it)));
    let mut sources = Vec::new();
    for file in files_under(folder) {
        let path = file.map_err(|error| {
            let kind = error.io_error().map_or(ErrorKind::Other, io::Error::kind);
            files::unreadable(lang, error.path().unwrap_or(folder), kind)
        })?;
        if is_wanted(&path) && !references.iter().any(|it| is_within(&path, it)) {
            sources.push(path);
        }
    }
    if sources.is_empty() {
        return Err(report::no_sources(lang, &folder.display().to_string()));
    }
    Ok(sources)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_search_finds_every_student_and_no_tool() {
        let wanted = [
            "build/main.py",
            "ignored/main.py",
            "in-cmake/main.cpp",
            "in-env/main.py",
            "in-env/week1/main.py",
            "lib/main.py",
        ];
        let others = [
            "anaconda/conda-meta/history",
            "anaconda/cwp.py",
            "debug/CMakeCache.txt",
            "debug/made.cpp",
            "ignored/.gitignore",
            "in-cmake/CMakeCache.txt",
            "in-cmake/CMakeFiles/id.cpp",
            "in-cmake/CMakeLists.txt",
            "in-env/Scripts/activate_this.py",
            "in-env/lib/os.py",
            "in-env/pyvenv.cfg",
            "node_modules/index.js",
            "right.py",
            "target/CACHEDIR.TAG",
            "target/out/made.rs",
        ];
        let class = tempfile::tempdir().unwrap();
        let path = |name: &str| class.path().join(name);
        for name in wanted.iter().chain(&others) {
            fs::create_dir_all(path(name).parent().unwrap()).unwrap();
            fs::write(path(name), "*").unwrap();
        }
        let found = search(Lang::En, class.path(), &[path("right.py")], is_source);
        assert_eq!(found.ok(), Some(wanted.map(path).into()));
    }

    #[test]
    fn namesakes_keep_their_counterexamples_apart() {
        let paths = ["a.py", "a.cpp", "b.py", "b.py", "c/a.py"].map(PathBuf::from);
        let files: Vec<_> = with_fail_files(&paths)
            .into_iter()
            .map(|it| it.fail_file)
            .collect();
        let expected = [
            "a.py.fail.in",
            "a.cpp.fail.in",
            "b.fail.in",
            "b.fail.in",
            "c/a.fail.in",
        ];
        assert_eq!(files, expected.map(PathBuf::from));
    }
}
