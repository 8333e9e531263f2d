//! The results of earlier runs, kept in the cache under all that they depend on.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::{env, fs};

use banrye_judge::editors::Suite;
use banrye_judge::problem::Problem;
use banrye_runner::{Cache, own_files};
use banrye_view::summary::Digest;

use super::Job;
use super::sources::Source;
use crate::args::name_of;

/// What one result depends on.
pub struct Key(Vec<Vec<u8>>);

pub struct Memory {
    /// None where nothing can be kept, or nothing may: a command can depend on anything.
    cache: Option<Cache>,
    /// This build of banrye and the flags. A seed counts only if it was given.
    run: String,
}

impl Memory {
    pub fn open(job: &Job) -> Self {
        let args = job.args;
        let mut settings = job.settings.clone();
        settings.seed = 0;
        let flags = (
            (job.lang, settings, args.seed, args.judge),
            (
                args.time_limit,
                args.memory_limit,
                args.checker_convention.map(name_of),
            ),
        );
        let build = env::current_exe().ok().map(|path| stamp(&path));
        Self {
            cache: Cache::open().ok().filter(|_| args.run.is_none()),
            run: format!("{build:?} {:?} {flags:?}", env::current_dir().ok()),
        }
    }

    /// The part of a key that the sources of one problem share.
    pub fn of_problem(&self, problem: &Problem) -> String {
        let files: Vec<String> = problem.files().iter().map(|file| stamp(file)).collect();
        format!(
            "{} {} {:?} {files:?}",
            self.run, problem.name, problem.comparison
        )
    }

    /// A counterexample whose file has been deleted or replaced is found again.
    pub fn recall(&self, key: &Key) -> Option<Digest> {
        let text = self.cache.as_ref()?.recall(&key.0)?;
        let (mut digest, saved): (Digest, Option<u64>) = serde_json::from_str(&text).ok()?;
        digest.is_remembered = true;
        (saved_content(&digest) == saved).then_some(digest)
    }

    pub fn keep(&self, key: &Key, digest: &Digest) {
        let saved = saved_content(digest);
        if let (Some(cache), Ok(text)) = (&self.cache, serde_json::to_string(&(digest, saved))) {
            cache.remember(&key.0, &text);
        }
    }
}

impl Key {
    /// A source counts by its content and that of what it imports, as a checkout changes every date.
    pub fn new(of_problem: &str, source: &Source, is_guess: bool) -> Self {
        let imported = source.path.iter().flat_map(|path| own_files(path));
        let files: Vec<PathBuf> = source.path.iter().cloned().chain(imported).collect();
        let contents = files.iter().map(|file| fs::read(file).unwrap_or_default());
        let suites = source.path.iter().flat_map(|path| Suite::beside(path));
        let tests = Vec::from_iter(suites.flatten().map(|suite| suite.tests));
        let names = format!("{of_problem} {is_guess} {files:?} {tests:?}").into_bytes();
        Self([names].into_iter().chain(contents).collect())
    }
}

/// A hash of the file of a counterexample.
fn saved_content(digest: &Digest) -> Option<u64> {
    let content = fs::read(digest.saved.as_ref()?).ok()?;
    Some(BuildHasherDefault::<DefaultHasher>::new().hash_one(content))
}

fn stamp(file: &Path) -> String {
    let written = file
        .metadata()
        .ok()
        .map(|it| (it.len(), it.modified().ok()));
    format!("{file:?} {written:?}")
}
