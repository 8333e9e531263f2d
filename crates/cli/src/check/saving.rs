//! Keeps a counterexample beside its source, and words the command that repeats it.

use std::path::{Path, PathBuf};

use banrye_view::{Diagnostic, Lang};

use super::sources::Source;
use crate::args::{Check, name_of};
use crate::output;

/// The counterexample that the last check of this source saved.
pub fn previous(source: &Source) -> Option<String> {
    std::fs::read(&source.fail_file).ok().map(|bytes| banrye_text::decode(&bytes))
}

/// Gives the file, and the command that runs the source on it.
pub fn save(lang: Lang, args: &Check, source: &Source, input: &str) -> Result<(PathBuf, String), Diagnostic> {
    let file = &source.fail_file;
    output::replace(file, input).map_err(|error| banrye_view::files::unsaved(lang, file, error.kind()))?;
    Ok((file.clone(), command(args, source)))
}

fn command(args: &Check, source: &Source) -> String {
    let path = |path: &Path| {
        if path.to_string_lossy().starts_with('-') { Path::new(".").join(path) } else { path.into() }
            .display()
            .to_string()
    };
    let mut words = vec!["banrye".into(), "check".into(), path(&args.problem)];
    words.extend(source.path.as_deref().map(path));
    let options = [
        ("--against", args.against.as_deref().map(path)),
        ("--run", args.run.clone()),
        ("--std", args.std.clone()),
        ("--time-limit", args.time_limit.map(|limit| limit.to_string())),
        ("--memory-limit", args.memory_limit.map(|limit| limit.to_string())),
        ("--compare", args.compare.map(name_of)),
        ("--tolerance", args.tolerance.map(|error| error.to_string())),
        ("--checker", args.checker.as_deref().map(path)),
        ("--checker-convention", args.checker_convention.map(name_of)),
        ("--testlib", args.testlib.as_deref().map(path)),
        ("--input", Some(path(&source.fail_file))),
    ];
    words.extend(args.pypy.then(|| "--pypy".into()));
    words.extend(options.into_iter().filter_map(|(flag, value)| Some([flag.into(), value?])).flatten());
    words.iter().map(|word| quoted(word)).collect::<Vec<_>>().join(" ")
}

/// A word as the system's usual shell reads it back. PowerShell doubles a quote where a Unix shell escapes it.
fn quoted(word: &str) -> String {
    if word.chars().all(|c| c.is_alphanumeric() || "+-./_:".contains(c) || (cfg!(windows) && c == '\\')) {
        return word.into();
    }
    format!("'{}'", word.replace('\'', if cfg!(windows) { "''" } else { r"'\''" }))
}
