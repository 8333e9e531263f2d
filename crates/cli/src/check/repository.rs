//! Checks sources that were given with no problem, each on its own, and reports by problem.

use std::cell::LazyCell;
use std::collections::{BTreeMap, HashSet};
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use banrye_judge::engine::Event;
use banrye_judge::error::CheckError;
use banrye_judge::identify::{Readme, Readmes};
use banrye_judge::prepared::PreparedProblem;
use banrye_judge::problem::{Id, Problem};
use banrye_runner::Cancel;
use banrye_view::summary::{self, Digest, Group};
use banrye_view::terminal::progress::Status;
use banrye_view::words::finding::{self, Skip};
use banrye_view::words::{check_error, progress};
use banrye_view::{page, terminal};

use super::memory::{Key, Memory};
use super::problem::{self, Target};
use super::sources::Source;
use super::{Job, references, round, saving};
use crate::{Stop, output};

/// A row of the table, in its order. Each README has its own, since its samples are its own.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Row {
    Numbered(Id, Option<PathBuf>),
    Stated(PathBuf),
}

impl Row {
    fn of(target: &Target) -> Self {
        match target {
            Target::Found(found) => Self::Numbered(found.id, None),
            Target::Readme(Readme {
                id: Some(id), path, ..
            }) => Self::Numbered(*id, Some(path.clone())),
            _ => Self::Stated(target.name()),
        }
    }
}

struct Survey<'a> {
    job: &'a Job<'a>,
    cancel: &'a Cancel,
    status: Status,
    memory: Memory,
}

pub fn run(job: &Job, sources: &[Source], cancel: &Cancel) -> Result<ExitCode, Stop> {
    let Job { lang, args, .. } = *job;
    let survey = Survey {
        job,
        cancel,
        status: Status::counting(sources.len()),
        memory: Memory::open(job),
    };
    let groups = survey.all(sources)?;
    drop(survey);

    if !args.json {
        write!(
            anstream::stdout(),
            "{}",
            terminal::summary::table(lang, &groups)
        )?;
    }
    if let Some(path) = &args.html {
        output::write_page(lang, path, &page::summary(lang, &groups))?;
    }
    // A skipped source changes nothing, unless all were.
    let status = |digest: &Digest| match digest.status {
        summary::Status::Skipped => None,
        summary::Status::Passed => Some(0),
        summary::Status::Failed => Some(1),
        summary::Status::Unchecked => Some(2),
    };
    let digests = groups.iter().flat_map(|group| &group.digests);
    Ok(digests.filter_map(status).max().unwrap_or(2).into())
}

impl Survey<'_> {
    fn all(&self, sources: &[Source]) -> Result<Vec<Group>, Stop> {
        let Job { lang, args, .. } = *self.job;
        let mut by_problem: BTreeMap<Row, Vec<(&Source, Target)>> = BTreeMap::new();
        let mut unfound = Group::unfound(lang);
        let mut unavailable = Group::unavailable(lang);
        let mut seen = HashSet::new();
        let mut readmes = Readmes::default();
        for source in sources.iter().filter(|it| seen.insert(&it.path)) {
            self.status.set(|| source.name.clone());
            let path = source.path.as_deref().unwrap_or(source.name.as_ref());
            match problem::of_source(path, &mut readmes) {
                Ok(target) => {
                    by_problem
                        .entry(Row::of(&target))
                        .or_default()
                        .push((source, target));
                }
                Err(skip @ Skip::Unavailable(_)) => {
                    self.add(&mut unavailable, self.skipped(None, source, &skip));
                }
                Err(skip) => self.add(&mut unfound, self.skipped(None, source, &skip)),
            }
        }
        let for_one = [
            ("--against", !args.against.is_empty()),
            ("--input", args.input.is_some()),
            ("--checker", args.checker.is_some()),
        ];
        if let Some((flag, _)) = for_one.iter().find(|it| it.1 && by_problem.len() > 1) {
            return Err(finding::needs_one_problem(lang, flag).into());
        }

        let mut groups = Vec::new();
        for sources in by_problem.into_values() {
            let target = &sources[0].1;
            let tested = Vec::from_iter(sources.iter().filter_map(|it| it.0.path.clone()));
            match references::open(self.job, target, &tested) {
                Ok(problem) => groups.push(self.finished(self.on_problem(problem, sources)?)?),
                Err(Stop::Unusable(error)) => {
                    let skip = Skip::Unavailable(error);
                    for (source, target) in &sources {
                        self.add(&mut unavailable, self.skipped(Some(target), source, &skip));
                    }
                }
                Err(stop) => return Err(stop),
            }
        }
        for group in [unavailable, unfound]
            .into_iter()
            .filter(|it| !it.digests.is_empty())
        {
            groups.push(self.finished(group)?);
        }
        Ok(groups)
    }

    /// The problem's own programs are built only if some source has changed.
    fn on_problem(&self, problem: Problem, sources: Vec<(&Source, Target)>) -> Result<Group, Stop> {
        let Job {
            lang,
            args,
            engine,
            settings,
            ..
        } = self.job;
        let mut group = Group::of(*lang, &problem);
        let shared_key = self.memory.of_problem(&problem);
        let label = problem.name.clone();
        let prepared = LazyCell::new(|| {
            self.status
                .set_now(progress::status(*lang, &label, Event::Building));
            engine.prepare(problem, settings.roles(), self.cancel)
        });
        for (source, target) in &sources {
            let key = Key::new(&shared_key, source, target.is_guess());
            let digest = match self.memory.recall(&key) {
                Some(digest) => digest,
                None => match &*prepared {
                    Ok(prepared) => self.check(prepared, source, target, &key)?,
                    Err(error) if !args.against.is_empty() || args.checker.is_some() => {
                        return Err(error.clone().into());
                    }
                    Err(error) => self.unavailable(target, source, error.clone())?,
                },
            };
            self.add(&mut group, digest);
        }
        Ok(group)
    }

    fn check(
        &self,
        prepared: &Arc<PreparedProblem>,
        source: &Source,
        target: &Target,
        key: &Key,
    ) -> Result<Digest, Stop> {
        let Self { job, status, .. } = self;
        let (lang, problem) = (job.lang, &prepared.problem);
        let listener = |event| status.set(|| progress::status(lang, &source.name, event));
        let request = round::request(job, prepared, source);
        let digest = match job.engine.check(request, self.cancel, &listener) {
            Ok(report) if let Some(skip) = target.belied_by(&report) => {
                self.skipped(None, source, &skip)
            }
            Ok(report) => {
                let (checked, unsaved) = saving::kept(job, target, problem, source, report);
                unsaved
                    .iter()
                    .for_each(|why| status.aside(|| why.show(lang)));
                Digest::checked(lang, &checked)
            }
            Err(error) if error.lacks_means() => return self.unavailable(target, source, error),
            Err(cancelled @ CheckError::Cancelled(_)) => return Err(cancelled.into()),
            Err(error) => {
                let why = check_error::message(lang, &error);
                return Ok(Digest::unchecked(
                    problem,
                    &source.name,
                    job.settings.seed,
                    &why,
                ));
            }
        };
        self.memory.keep(key, &digest);
        Ok(digest)
    }

    fn unavailable(
        &self,
        target: &Target,
        source: &Source,
        error: CheckError,
    ) -> Result<Digest, Stop> {
        match error {
            CheckError::Cancelled(_) => Err(error.into()),
            _ => Ok(self.skipped(Some(target), source, &Skip::Unavailable(error.into()))),
        }
    }

    fn skipped(&self, target: Option<&Target>, source: &Source, skip: &Skip) -> Digest {
        let problem = target.map(|it| it.name().display().to_string());
        Digest::skipped(
            self.job.lang,
            problem.as_deref(),
            &source.name,
            self.job.settings.seed,
            skip,
        )
    }

    fn add(&self, group: &mut Group, digest: Digest) {
        let Job { lang, args, .. } = *self.job;
        if let Some(note) = digest.note(lang).filter(|_| !args.json) {
            self.status.aside(|| note.show(lang));
        }
        self.status.advance();
        group.digests.push(digest);
    }

    /// Prints a group's JSON, and keeps only what the table and the page need.
    fn finished(&self, mut group: Group) -> Result<Group, Stop> {
        let args = self.job.args;
        for line in group.take_json().iter().filter(|_| args.json) {
            self.status
                .aside(|| writeln!(anstream::stdout(), "{line}"))?;
        }
        if args.html.is_none() {
            group.drop_articles();
        }
        Ok(group)
    }
}
