//! Words the command that runs a source again on its counterexample.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use super::sources::Source;
use crate::args::{Check, name_of};

/// The command, with every flag that bears on the verdict, for the user's shell.
pub fn command(args: &Check, problem: &Path, source: &Source, file: &Path) -> String {
    let mut words = vec!["banrye".into(), "check".into(), path(problem)];
    words.extend(source.path.as_deref().map(path));
    words.extend(args.pypy.then(|| "--pypy".into()));
    words.extend((args.against.iter()).flat_map(|it| ["--against".into(), path(it)]));
    let options = [
        ("--run", args.run.as_ref().map(text)),
        ("--std", args.std.as_ref().map(text)),
        ("--judge", args.judge.map(|judge| text(judge.name()))),
        ("--time-limit", args.time_limit.map(text)),
        ("--memory-limit", args.memory_limit.map(text)),
        ("--compare", args.compare.map(name_of).map(text)),
        ("--tolerance", args.tolerance.map(text)),
        ("--checker", args.checker.as_deref().map(path)),
        (
            "--checker-convention",
            args.checker_convention.map(name_of).map(text),
        ),
        ("--testlib", args.testlib.as_deref().map(path)),
        ("--input", Some(path(file))),
    ];
    for (flag, value) in options {
        words.extend(value.into_iter().flat_map(|value| [flag.into(), value]));
    }
    let quoted = |word: &OsString| {
        if cfg!(windows) {
            for_windows(word)
        } else {
            for_unix(word.as_encoded_bytes())
        }
    };
    words.iter().map(quoted).collect::<Vec<_>>().join(" ")
}

fn text(value: impl ToString) -> OsString {
    value.to_string().into()
}

/// A path that cannot be taken for a flag.
fn path(path: &Path) -> OsString {
    if path.to_string_lossy().starts_with('-') {
        Path::new(".").join(path).into()
    } else {
        path.into()
    }
}

fn is_plain(c: char) -> bool {
    c.is_alphanumeric() || "+-./_:".contains(c)
}

/// Bytes that are not UTF-8, as in a name from an archive made on Korean Windows, cannot be copied
/// from a terminal, so `printf` makes them.
fn for_unix(word: &[u8]) -> String {
    let Ok(word) = str::from_utf8(word) else {
        let spelt = |&byte: &u8| match char::from(byte) {
            c if c.is_ascii() && is_plain(c) => c.to_string(),
            _ => format!("\\{byte:03o}"),
        };
        return format!(
            "\"$(printf '{}')\"",
            word.iter().map(spelt).collect::<String>()
        );
    };
    if word.chars().all(is_plain) {
        word.into()
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

/// Double quotes suit both cmd and PowerShell, unless the word holds what one of them would expand.
/// Then it is written for PowerShell.
fn for_windows(word: &OsStr) -> String {
    let word = word.to_string_lossy();
    if word.chars().all(|c| is_plain(c) || c == '\\') {
        word.into()
    } else if word.contains(['"', '“', '”', '„', '$', '`', '%', '!']) || word.ends_with('\\')
    {
        format!("'{}'", word.replace('\'', "''"))
    } else {
        format!("\"{word}\"")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_quoted_for_each_systems_shell() {
        let words = ["a.py", r"반\a.py", "my a.py", "$it's.py"];
        assert_eq!(
            words.map(|word| for_unix(word.as_bytes())),
            ["a.py", r"'반\a.py'", "'my a.py'", r"'$it'\''s.py'"]
        );
        assert_eq!(
            words.map(|word| for_windows(word.as_ref())),
            ["a.py", r"반\a.py", "\"my a.py\"", "'$it''s.py'"]
        );
    }

    #[cfg(unix)]
    #[test]
    fn a_shell_reads_back_a_name_that_is_not_utf8() {
        let name = b"\xb9\xdd 1/100%'s\\\xc71.py";
        let line = format!("printf %s {}", for_unix(name));
        let echoed = std::process::Command::new("sh")
            .args(["-c", &line])
            .output();
        assert_eq!(echoed.unwrap().stdout, name);
    }
}
