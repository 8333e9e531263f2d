//! The programs of a package: its validators and its accepted submissions.

use std::path::{Path, PathBuf};

use banrye_runner::Language;

use super::unsupported;
use crate::problem::files::{self, Files};
use crate::problem::{Convention, Helper, ProblemError};

/// The folder that is the output validator, from `2025-09` on.
const CHECKER: &str = "output_validator";
/// The folder that holds it in `legacy`, and in early drafts of `2025-09`.
const CHECKERS: &str = "output_validators";

/// Whether a package has a folder for an output validator, under either name.
pub fn has_checker(files: &Files) -> Result<bool, ProblemError> {
    Ok(!files.names(CHECKER)?.is_empty() || !files.names(CHECKERS)?.is_empty())
}

/// The output validator of a package that says it has one.
pub fn checker(files: &Files) -> Result<Helper, ProblemError> {
    let (folder, found) = match files.path(CHECKER) {
        own if own.is_dir() => (CHECKER, vec![program(&own)]),
        _ => (CHECKERS, programs(files, CHECKERS)?),
    };
    match &found[..] {
        [] => Err(files::missing(files.path(folder))),
        [Some(only)] => Ok(only.clone()),
        _ => Err(unsupported(
            &files.path(folder),
            "an output validator of several sources, or with a build script",
        )),
    }
}

/// The input validators. One that cannot be run might refuse what the others accept, so then none
/// is trusted.
pub fn validators(files: &Files) -> Result<Vec<Helper>, ProblemError> {
    let mut found = programs(files, "input_validators")?;
    found.extend(programs(files, "input_format_validators")?);
    Ok(found.into_iter().collect::<Option<_>>().unwrap_or_default())
}

/// The accepted submissions, with C and C++ first for their speed.
pub fn references(files: &Files) -> Result<Vec<Helper>, ProblemError> {
    let found = programs(files, "submissions/accepted")?;
    let mut references: Vec<Helper> = found.into_iter().flatten().collect();
    references.retain(|reference| reference.command.is_none());
    references.sort_by_key(|reference| Language::of(&reference.path).map(|it| it as u8));
    Ok(references)
}

/// The programs of a folder, with None for each that banrye cannot run.
fn programs(files: &Files, folder: &str) -> Result<Vec<Option<Helper>>, ProblemError> {
    let is_aside =
        |name: &String| name.ends_with(".h") || name.ends_with(".md") || name.starts_with("README");
    Ok(files
        .names(folder)?
        .iter()
        .filter(|name| !is_aside(name))
        .map(|name| program(&files.path(folder).join(name)))
        .collect())
}

/// A source, a folder with a `run` script, or a folder with just one source.
fn program(path: &Path) -> Option<Helper> {
    let script = path.join("run");
    // A `run` script beside a `build` script needs what that would have built.
    let found = if cfg!(unix) && script.is_file() && !path.join("build").is_file() {
        Helper {
            command: Some(script_command(&script)?),
            ..Helper::at(&script)
        }
    } else {
        Helper::at(&only_source(path)?)
    };
    Some(Helper {
        name: path.file_stem()?.to_string_lossy().into(),
        convention: Convention::Icpc,
        standard: Some("c++20".into()),
        ..found
    })
}

fn only_source(path: &Path) -> Option<PathBuf> {
    let mut sources = files::inside(path)
        .chain([path.into()])
        .filter(|path| path.is_file() && Language::of(path).is_some());
    sources.next().filter(|_| sources.next().is_none())
}

/// The command that runs a script in a copy of its folder, since it may expect to find that
/// folder's files where it starts. It names the interpreter, as unpacking an archive often loses
/// the permission to execute.
fn script_command(script: &Path) -> Option<String> {
    let text = files::read(script).ok()?;
    let interpreter = match banrye_text::first_line(&text).strip_prefix("#!") {
        Some(named) => named,
        None if text.contains('\0') => "",
        None => "sh",
    };
    let interpreter = interpreter.replace('\'', r"'\''");
    Some(format!(
        r#"sh -c 'cp -R "${{0%/*}}/." . && exec {interpreter} ./run "$@"' {{}}"#
    ))
}
