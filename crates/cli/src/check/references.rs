//! The references of a check: those of `--against`, or else the problem's own, or else the library's.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use banrye_judge::config::Config;
use banrye_judge::identify::{Library, Originals};
use banrye_judge::problem::{Problem, Provenance, Solutions};
use banrye_judge::{paths, sources};
use banrye_runner::Language;
use banrye_view::words::{files, panel};
use banrye_view::{Diagnostic, Lang};

use super::Job;
use super::problem::Target;
use crate::Stop;
use crate::args::Check;

/// The library, which is searched for sources once, and only if a problem lacks a reference.
#[derive(Default)]
pub struct Shelf(OnceLock<Library>);

impl Shelf {
    fn library(&self, lang: Lang) -> &Library {
        self.0.get_or_init(|| {
            let folders = Config::load().map(|it| it.library).unwrap_or_default();
            for folder in folders.iter().filter(|it| !it.is_dir()) {
                panel::not_a_library(lang, folder, false).show(lang);
            }
            Library::in_folders(&folders)
        })
    }
}

/// The problem of the sources that are `tested`, with the references that are to answer it.
pub fn open(job: &Job, target: &Target, tested: &[PathBuf]) -> Result<Problem, Stop> {
    let Job { lang, args, .. } = *job;
    let open = |references: &[PathBuf]| target.open(lang, args, Solutions { tested, references });
    let problem = open(&named(lang, args, tested)?)?;
    if !problem.wants_references() {
        return Ok(problem);
    }
    let found = job
        .shelf
        .library(lang)
        .solutions(&problem, Originals::of(tested));
    if found.is_empty() {
        return Ok(problem);
    }
    // A statement's function takes its types from these too.
    let mut problem = open(&found)?;
    problem.helpers.provenance = Provenance::Library;
    Ok(problem)
}

/// Every source that `--against` names or holds, as far as that can be told quickly.
pub fn listed(args: &Check) -> Vec<PathBuf> {
    args.against.iter().flat_map(|it| held(it)).collect()
}

fn held(given: &Path) -> Vec<PathBuf> {
    if !given.is_dir() {
        return vec![given.into()];
    }
    let files = sources::files_under(given).flatten();
    files.filter(|path| Language::of(path).is_some()).collect()
}

/// A file that is named is taken at the user's word. From a folder, no copy of another is taken.
fn named(lang: Lang, args: &Check, tested: &[PathBuf]) -> Result<Vec<PathBuf>, Diagnostic> {
    let mut references: Vec<PathBuf> = Vec::new();
    for given in &args.against {
        if given.is_dir() {
            let mut originals = Originals::of(&[tested, &references].concat());
            references.extend(held(given).into_iter().filter(|it| originals.admit(it)));
        } else if let Some(error) = given.metadata().err().filter(|_| args.against.len() > 1) {
            return Err(files::unreadable(lang, given, error.kind()));
        } else if !references.iter().any(|it| paths::is_same(it, given)) {
            references.push(given.clone());
        }
    }
    match args.against.first() {
        Some(folder) if references.is_empty() => Err(panel::no_others(lang, folder)),
        _ => Ok(references),
    }
}
