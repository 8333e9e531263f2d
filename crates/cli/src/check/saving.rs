//! Keeps a counterexample beside its source, and words the command that repeats it.

use std::path::{Path, PathBuf};

use banrye_judge::paths::{self, FAIL_EXTENSION};
use banrye_judge::problem::Problem;
use banrye_view::Saved;
use banrye_view::words::files;
use banrye_view::{Diagnostic, Lang};

use super::sources::Source;
use crate::args::{Check, name_of};
use crate::output;

/// Beside the source, unless that is in another tool's folder. Then the present folder serves, or else the
/// temporary one.
fn place(problem: &Problem, source: &Source) -> PathBuf {
    let foreign = problem
        .foreign_folder
        .as_ref()
        .and_then(|folder| folder.canonicalize().ok());
    let is_foreign = |file: &PathBuf| {
        let folder = Path::new(".")
            .join(file)
            .parent()
            .and_then(|folder| folder.canonicalize().ok());
        folder
            .zip(foreign.as_ref())
            .is_some_and(|(folder, foreign)| folder.starts_with(foreign))
    };
    // The folders between the problem and the source keep one student's name apart from another's.
    let real = source
        .path
        .as_ref()
        .and_then(|path| path.canonicalize().ok());
    let inner = real
        .as_ref()
        .zip(foreign.as_ref())
        .and_then(|(real, foreign)| real.parent()?.strip_prefix(foreign).ok());
    let parts: Vec<_> = inner
        .into_iter()
        .flatten()
        .chain(source.fail_file.file_name())
        .collect();
    let name = PathBuf::from(parts.join("-".as_ref()));
    [source.fail_file.clone(), name.clone()]
        .into_iter()
        .find(|file| !is_foreign(file))
        .unwrap_or_else(|| std::env::temp_dir().join(name))
}

/// The counterexample that the last check of this source saved.
pub fn previous(problem: &Problem, source: &Source) -> Option<String> {
    std::fs::read(place(problem, source))
        .ok()
        .map(|bytes| banrye_text::decode(&bytes))
}

pub fn save(
    lang: Lang,
    args: &Check,
    problem: &Problem,
    source: &Source,
    input: &str,
) -> Result<Saved, Diagnostic> {
    let mut file = place(problem, source);
    // An input that was given may have been edited by hand, and is the user's.
    let is_given = args
        .input
        .as_ref()
        .is_some_and(|given| paths::is_same(given, &file));
    if is_given && previous(problem, source).is_some_and(|text| text != input) {
        file = file
            .with_extension("")
            .with_extension("shrunk")
            .with_added_extension(FAIL_EXTENSION);
    }
    output::replace(&file, input).map_err(|error| files::unsaved(lang, &file, error.kind()))?;
    Ok(Saved {
        command: command(args, source, &file),
        file,
    })
}

fn command(args: &Check, source: &Source, file: &Path) -> String {
    let path = |path: &Path| {
        if path.to_string_lossy().starts_with('-') {
            Path::new(".").join(path)
        } else {
            path.into()
        }
        .display()
        .to_string()
    };
    let mut words = vec!["banrye".into(), "check".into(), path(&args.problem)];
    words.extend(source.path.as_deref().map(path));
    let options = [
        ("--against", args.against.as_deref().map(path)),
        ("--run", args.run.clone()),
        ("--std", args.std.clone()),
        ("--judge", args.judge.map(|judge| judge.name().into())),
        (
            "--time-limit",
            args.time_limit.map(|limit| limit.to_string()),
        ),
        (
            "--memory-limit",
            args.memory_limit.map(|limit| limit.to_string()),
        ),
        ("--compare", args.compare.map(name_of)),
        ("--tolerance", args.tolerance.map(|error| error.to_string())),
        ("--checker", args.checker.as_deref().map(path)),
        ("--checker-convention", args.checker_convention.map(name_of)),
        ("--testlib", args.testlib.as_deref().map(path)),
        ("--input", Some(path(file))),
    ];
    words.extend(args.pypy.then(|| "--pypy".into()));
    words.extend(
        options
            .into_iter()
            .filter_map(|(flag, value)| Some([flag.into(), value?]))
            .flatten(),
    );
    words
        .iter()
        .map(|word| quoted(word, cfg!(windows)))
        .collect::<Vec<_>>()
        .join(" ")
}

/// A word as a shell reads it back. On Windows, double quotes suit both cmd and PowerShell unless the word
/// holds what one of them would expand, and then it is written for PowerShell.
fn quoted(word: &str, is_windows: bool) -> String {
    let is_plain =
        |c: char| c.is_alphanumeric() || "+-./_:".contains(c) || (is_windows && c == '\\');
    match is_windows {
        _ if word.chars().all(is_plain) => word.into(),
        true if !word.contains(['"', '“', '”', '„', '$', '`', '%', '!'])
            && !word.ends_with('\\') =>
        {
            format!("\"{word}\"")
        }
        true => format!("'{}'", word.replace('\'', "''")),
        false => format!("'{}'", word.replace('\'', r"'\''")),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn words_are_quoted_for_each_systems_shell() {
        let words = ["a.py", r"반\a.py", "my a.py", "$it's.py"];
        assert_eq!(
            words.map(|word| super::quoted(word, false)),
            ["a.py", r"'반\a.py'", "'my a.py'", r"'$it'\''s.py'"]
        );
        assert_eq!(
            words.map(|word| super::quoted(word, true)),
            ["a.py", r"반\a.py", "\"my a.py\"", "'$it''s.py'"]
        );
    }
}
