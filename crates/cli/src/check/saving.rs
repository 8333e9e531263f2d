//! Keeps a counterexample beside its source.

use std::path::{Path, PathBuf};

use banrye_judge::paths::{self, FAIL_EXTENSION};
use banrye_judge::problem::Problem;
use banrye_judge::report::Report;
use banrye_view::words::files;
use banrye_view::{Checked, Diagnostic, Medium, Saved};

use super::problem::Target;
use super::sources::Source;
use super::{Job, again};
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

/// A report with its counterexample saved, and why that could not be done, if it could not.
pub fn kept<'p>(
    job: &Job,
    target: &Target,
    problem: &'p Problem,
    source: &Source,
    report: Report,
) -> (Checked<'p>, Option<Diagnostic>) {
    let found = report.counterexample.as_ref();
    let saved = found.map(|found| save(job, target, problem, source, &found.input));
    let (saved, unsaved) = match saved.transpose() {
        Ok(saved) => (saved, None),
        Err(why) => (None, Some(why)),
    };
    let checked = Checked {
        problem,
        source: source.name.clone(),
        report,
        saved,
        medium: Medium::CommandLine,
    };
    (checked, unsaved)
}

fn save(
    job: &Job,
    target: &Target,
    problem: &Problem,
    source: &Source,
    input: &str,
) -> Result<Saved, Diagnostic> {
    let Job { lang, args, .. } = *job;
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
        command: again::command(args, &target.name(), source, &file),
        file,
    })
}
