//! `check --watch`. Files are looked at by name, ten times a second. That sees an editor that saves by
//! renaming as it sees any other, and works on shared folders that send no events.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use banrye_judge::kit::CheckError;
use banrye_judge::problem::folder;
use banrye_view::words::report;

use super::Job;
use super::sources::{self, Source};
use crate::Stop;

const PERIOD: Duration = Duration::from_millis(100);

/// When each file was last written, and its length.
type Stamps = BTreeMap<PathBuf, Option<(SystemTime, u64)>>;

fn stamps<'p>(paths: impl IntoIterator<Item = &'p Path>) -> Stamps {
    let stamp = |path: &Path| {
        path.metadata()
            .ok()
            .and_then(|file| Some((file.modified().ok()?, file.len())))
    };
    paths
        .into_iter()
        .map(|path| (path.into(), stamp(path)))
        .collect()
}

/// The sources, and the stamps of those and of the problem's own files.
#[derive(Default)]
struct Sight {
    sources: Vec<Source>,
    own: Stamps,
    shared: Stamps,
}

impl Sight {
    /// None while a source is missing, as it is for a moment when an editor renames.
    fn take(job: &Job) -> Option<Self> {
        let (args, sources) = (job.args, sources::find(job.lang, job.args).ok()?);
        let inner = [folder::SETTINGS, folder::DESCRIPTION].map(|name| args.problem.join(name));
        let problem = Some(&args.problem).filter(|path| path.is_file());
        let shared = stamps(
            inner
                .iter()
                .chain(problem)
                .chain(&args.against)
                .chain(&args.checker)
                .map(PathBuf::as_path),
        );
        Some(Self {
            own: stamps(sources.iter().filter_map(|source| source.path.as_deref())),
            sources,
            shared,
        })
    }

    fn is_like(&self, other: &Self) -> bool {
        self.own == other.own && self.shared == other.shared
    }
}

pub fn forever(job: &Job) -> Result<ExitCode, Stop> {
    let mut checked = Sight::default();
    loop {
        let now = settled_change(job, &checked);
        let has_changed = |source: &&Source| {
            now.shared != checked.shared
                || source
                    .path
                    .as_ref()
                    .is_none_or(|path| now.own.get(path) != checked.own.get(path))
        };
        let changed: Vec<Source> = now.sources.iter().filter(has_changed).cloned().collect();
        let last_look = Mutex::new(Instant::now());
        let is_current = || {
            let is_due = last_look.lock().is_ok_and(|mut last| {
                (last.elapsed() > PERIOD)
                    .then(|| *last = Instant::now())
                    .is_some()
            });
            !is_due || Sight::take(job).is_some_and(|sight| sight.is_like(&now))
        };
        let result = if changed.is_empty() {
            Ok(ExitCode::SUCCESS)
        } else {
            super::problem::open(job.lang, job.args)
                .and_then(|problem| job.round(&problem, &changed, &is_current))
        };
        match result {
            Err(stop @ Stop::Output(_)) => return Err(stop),
            Err(Stop::Unusable(trouble)) if matches!(*trouble, CheckError::CalledOff) => continue,
            Err(stop) => stop
                .message(job.lang)
                .iter()
                .for_each(|message| message.show(job.lang)),
            Ok(_) => {}
        }
        report::watching(job.lang).show(job.lang);
        checked = now;
    }
}

/// Waits until the files differ from those that were checked, and have stopped changing.
fn settled_change(job: &Job, checked: &Sight) -> Sight {
    let mut before: Option<Sight> = None;
    loop {
        match (Sight::take(job), before) {
            (Some(now), Some(before)) if now.is_like(&before) && !now.is_like(checked) => {
                return now;
            }
            (now, _) => before = now,
        }
        thread::sleep(PERIOD);
    }
}
