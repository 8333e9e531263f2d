//! The problem that the command line names, or that its only source is found to solve.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use banrye_judge::builtin;
use banrye_judge::compare::Comparison;
use banrye_judge::error::CheckError;
use banrye_judge::identify::{self, Clue, Found, Readme, Readmes};
use banrye_judge::problem::{Helper, Problem, Provenance, Solutions};
use banrye_judge::report::Report;
use banrye_judge::sources;
use banrye_view::words::finding::{self, Skip};
use banrye_view::words::{files, usage};
use banrye_view::{Lang, json};

use crate::Stop;
use crate::args::Check;

/// A problem, as it is opened again for each round.
#[derive(Clone)]
pub enum Target {
    Named(PathBuf),
    Found(Found),
    /// banrye lacks the problem, and has its statement.
    Readme(Readme),
}

impl Target {
    /// What a command calls it.
    pub fn name(&self) -> PathBuf {
        match self {
            Self::Named(name) => name.clone(),
            Self::Found(found) => found.id.to_string().into(),
            Self::Readme(readme) => readme.path.clone(),
        }
    }

    /// What told of it, unless the user did.
    pub fn clue(&self) -> Option<Clue> {
        match self {
            Self::Named(_) => None,
            Self::Found(found) => Some(found.clue.clone()),
            Self::Readme(readme) => Some(Clue::Beside(readme.path.clone())),
        }
    }

    /// Whether a failure on the first sample would speak against it.
    pub fn is_guess(&self) -> bool {
        match self {
            Self::Named(_) => false,
            Self::Found(found) => found.is_guess,
            Self::Readme(readme) => readme.is_guess,
        }
    }

    /// Why a source is skipped after all, if its check has shown that this is not its problem.
    pub fn belied_by(&self, report: &Report) -> Option<Skip> {
        match self {
            Self::Found(found) if found.is_belied_by(report) => Some(Skip::Doubtful(found.id)),
            Self::Readme(readme) if readme.is_belied_by(report) => {
                Some(Skip::OtherReadme(readme.path.clone()))
            }
            _ => None,
        }
    }

    /// The problem, with what the flags and the references of `solutions` change in it.
    pub fn open(&self, lang: Lang, args: &Check, solutions: Solutions) -> Result<Problem, Stop> {
        let mut problem = match self {
            Self::Named(name) => identify::meant(name, solutions),
            Self::Found(found) => Problem::open(found.id),
            Self::Readme(readme) => Problem::find_for(&readme.path, solutions),
        }?;
        let reference = |path: &PathBuf| {
            let known = problem.helper_at(path);
            Helper {
                standard: args.std.clone().or(known.standard),
                ..known
            }
        };
        if !solutions.references.is_empty() {
            problem.helpers.references = solutions.references.iter().map(reference).collect();
            problem.helpers.provenance = Provenance::Named;
        }
        with_flags(lang, args, problem)
    }
}

/// The one problem of all the sources, unless each has its own. A first argument that is no problem
/// is moved to the sources.
pub fn target(lang: Lang, args: &mut Check) -> Result<Option<Target>, Stop> {
    let is_alone = args.sources.is_empty() && args.run.is_none();
    if let Some(source) = args
        .problem
        .take_if(|first| holds_sources(first, &args.sources, is_alone))
    {
        args.sources.insert(0, source);
    }
    match (&args.problem, &args.sources[..]) {
        (Some(name), _) if is_alone => Err(match Problem::find(name) {
            Ok(_) => usage::no_source(lang).into(),
            Err(error) => error.into(),
        }),
        (Some(name), _) => Ok(Some(Target::Named(name.clone()))),
        (None, [only]) if only.is_file() => of_only_source(lang, args, only).map(Some),
        (None, _) => Ok(None),
    }
}

fn holds_sources(first: &Path, others: &[PathBuf], is_alone: bool) -> bool {
    if !first.is_dir() {
        // Where a problem stands later, the error for the first says that it must come first.
        let is_problem = |other: &PathBuf| !other.is_dir() && Problem::find(other).is_ok();
        let is_source = sources::is_source(first) || sources::is_sql(first);
        return is_source && !others.last().is_some_and(is_problem);
    }
    if is_alone {
        return !Problem::has_settings(first);
    }
    if builtin::named(first).is_some() || Problem::is_folder(first) {
        return false;
    }
    // A folder may be named for a problem. In `check boj/*` it is still one of a list of folders.
    let is_sibling = |other: &PathBuf| other.is_dir() && other.parent() == first.parent();
    others.iter().any(is_sibling) || Problem::find(first).is_err()
}

/// The problem of the only source, which must have one.
pub fn of_only_source(lang: Lang, args: &Check, path: &Path) -> Result<Target, Stop> {
    let refused = |skip| refusal(lang, args, &path.display().to_string(), &skip);
    of_source(path, &mut Readmes::default()).map_err(refused)
}

pub fn of_source(path: &Path, readmes: &mut Readmes) -> Result<Target, Skip> {
    if sources::is_sql(path) {
        return Err(Skip::Sql);
    }
    let found = identify::identify(path);
    match readmes.in_place_of(path, &found) {
        Ok(Some(readme)) => Ok(Target::Readme(readme)),
        Ok(None) => found.map(Target::Found).map_err(Skip::Unfound),
        Err(error) => Err(Skip::Unavailable(CheckError::from(error).into())),
    }
}

/// Ends a command whose only source is skipped.
pub fn refusal(lang: Lang, args: &Check, source: &str, skip: &Skip) -> Stop {
    let line = json::skipped(lang, None, source, args.seed.unwrap_or_default(), skip);
    match args.json.then(|| writeln!(io::stdout(), "{line}")) {
        Some(Err(error)) => error.into(),
        _ => finding::not_checked(lang, source, skip).into(),
    }
}

fn with_flags(lang: Lang, args: &Check, mut problem: Problem) -> Result<Problem, Stop> {
    problem.judge = args.judge.or(problem.judge);
    if let Some(seconds) = args.time_limit {
        problem.stated.time = Some(Duration::from_secs_f64(seconds));
    }
    if let Some(megabytes) = args.memory_limit {
        problem.stated.megabytes = Some(megabytes);
        problem.least_native_megabytes = 0;
    }
    if let Some(path) = &args.testlib {
        let folder = if path.is_dir() {
            path
        } else {
            path.parent().unwrap_or(path)
        };
        problem.helpers.testlib = Some(
            std::path::absolute(Path::new(".").join(folder))
                .map_err(|error| files::unreadable(lang, path, error.kind()))?,
        );
    }
    let comparison = args
        .tolerance
        .map(Comparison::Tolerance)
        .or(args.compare.map(Into::into));
    if comparison.is_some() || args.checker.is_some() {
        let convention = args.checker_convention.map(Into::into).unwrap_or_default();
        problem.helpers.checker = args.checker.as_deref().map(|path| Helper {
            convention,
            ..problem.helper_at(path)
        });
        problem.comparison = comparison.unwrap_or_default();
        problem.lacks_checker = false;
    }
    Ok(problem)
}
