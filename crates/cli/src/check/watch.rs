//! `check --watch`. Files are looked at by name, ten times a second.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use banrye_judge::error::CheckError;
use banrye_judge::problem::{Solutions, StatementFile};
use banrye_judge::stamps::Stamps;
use banrye_runner::Cancel;
use banrye_view::words::progress;

use super::sources::{self, Source};
use super::{Job, references};

use crate::Stop;

const PERIOD: Duration = Duration::from_millis(100);

/// The sources, with the stamps of each and of the problem's own files.
#[derive(Default)]
struct Snapshot {
    sources: Vec<Source>,
    own: BTreeMap<PathBuf, Stamps>,
    shared: Stamps,
}

impl Snapshot {
    /// None while a source is missing, as it is for a moment when an editor renames.
    fn take(job: &Job, earlier: &Self) -> Option<Self> {
        let sources = sources::find(job.lang, job.args).ok()?;
        let shared = problem_files(job, &sources);
        Some(Self {
            own: (sources.iter().filter_map(|source| source.path.as_ref()))
                .map(|path| (path.clone(), Stamps::of_source(path, earlier.own.get(path))))
                .collect(),
            shared: Stamps::of(shared),
            sources,
        })
    }

    fn is_like(&self, other: &Self) -> bool {
        self.own == other.own && self.shared == other.shared
    }

    /// The sources whose verdicts may differ from those of an `earlier` snapshot.
    fn changed_since(&self, earlier: &Self) -> Vec<Source> {
        let is_same = |path: &PathBuf| {
            self.shared == earlier.shared && self.own.get(path) == earlier.own.get(path)
        };
        let changed = self
            .sources
            .iter()
            .filter(|source| !source.path.as_ref().is_some_and(is_same));
        changed.cloned().collect()
    }
}

/// The problem is opened at each look, so that a new sample is seen. While it cannot be opened, the
/// files that could mend it are watched.
fn problem_files(job: &Job, sources: &[Source]) -> Vec<PathBuf> {
    let Some(target) = &job.target else {
        return Vec::new();
    };
    let path = target.name();
    let references = references::listed(job.args);
    // Reading a statement takes too long to be done at each look.
    if StatementFile::is_named_by(&path) {
        let programs = references.into_iter().chain(job.args.checker.clone());
        return programs.chain(StatementFile::files(&path)).collect();
    }
    let tested = Vec::from_iter(sources.iter().filter_map(|it| it.path.clone()));
    let solutions = Solutions {
        tested: &tested,
        references: &references,
    };
    match target.open(job.lang, job.args, solutions) {
        Ok(problem) => problem.files(),
        Err(_) if path.is_dir() => {
            let entries = path.read_dir().into_iter().flatten().flatten();
            entries.map(|entry| entry.path()).collect()
        }
        Err(_) => vec![path],
    }
}

pub fn forever(job: &Job) -> Result<ExitCode, Stop> {
    let mut checked = Snapshot::default();
    loop {
        let now = settled_change(job, &checked);
        let changed = now.changed_since(&checked);
        match check_until_change(job, &changed, &now) {
            Err(stop @ Stop::Output(_)) => return Err(stop),
            Err(Stop::Unusable(error)) if matches!(*error, CheckError::Cancelled(_)) => continue,
            Err(stop) => stop
                .message(job.lang)
                .iter()
                .for_each(|it| it.show(job.lang)),
            Ok(()) => {}
        }
        progress::watching(job.lang).show(job.lang);
        checked = now;
    }
}

/// Checks sources, and cancels that as soon as the files are no longer as in `snapshot`.
fn check_until_change(job: &Job, sources: &[Source], snapshot: &Snapshot) -> Result<(), Stop> {
    if sources.is_empty() {
        return Ok(());
    }
    let cancel = &Cancel::default();
    thread::scope(|scope| {
        let (_at_work, done) = mpsc::channel::<()>();
        // Where the system refuses a thread, a change is seen once the check has ended.
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            while done.recv_timeout(PERIOD) == Err(RecvTimeoutError::Timeout) {
                if !Snapshot::take(job, snapshot).is_some_and(|now| now.is_like(snapshot)) {
                    return cancel.cancel();
                }
            }
        });
        job.round(sources, cancel).map(drop)
    })
}

/// Waits until the files differ from those that were checked, and have stopped changing.
fn settled_change(job: &Job, checked: &Snapshot) -> Snapshot {
    let mut before: Option<Snapshot> = None;
    loop {
        match (
            Snapshot::take(job, before.as_ref().unwrap_or(checked)),
            before,
        ) {
            (Some(now), Some(before)) if now.is_like(&before) && !now.is_like(checked) => {
                return now;
            }
            (now, _) => before = now,
        }
        thread::sleep(PERIOD);
    }
}
