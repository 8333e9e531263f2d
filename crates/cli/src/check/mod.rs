//! `banrye check`

mod again;
mod memory;
mod problem;
mod references;
mod repository;
mod round;
mod saving;
mod sources;
mod watch;

use std::process::ExitCode;
use std::time::Duration;

use banrye_judge::engine::{Engine, Settings, fresh_seed};
use banrye_judge::problem::Solutions;
use banrye_runner::Cancel;
use banrye_view::Lang;
use banrye_view::words::interrupted::Activity;

use self::problem::Target;
use self::references::Shelf;
use self::sources::Source;
use crate::args::Check;
use crate::{Stop, input, interrupt, output};

/// Seconds of random inputs for a source, and for each of a repository's.
const BUDGET: f64 = 10.0;
const BUDGET_IN_REPOSITORY: f64 = 2.0;

/// What stays the same from one round of checks to the next.
struct Job<'a> {
    lang: Lang,
    args: &'a Check,
    /// None where each source has a problem of its own.
    target: Option<Target>,
    settings: Settings,
    engine: Engine,
    shelf: Shelf,
}

impl Job<'_> {
    fn round(&self, sources: &[Source], cancel: &Cancel) -> Result<ExitCode, Stop> {
        match &self.target {
            // A learner may write the next problem into the same file.
            Some(Target::Found(_) | Target::Readme(_)) if self.args.watch => {
                let target = problem::of_only_source(self.lang, self.args, &self.args.sources[0])?;
                round::run(self, &target, sources, cancel)
            }
            Some(target) => round::run(self, target, sources, cancel),
            None => repository::run(self, sources, cancel),
        }
    }
}

pub fn run(lang: Lang, mut args: Check) -> Result<ExitCode, Stop> {
    let target = problem::target(lang, &mut args)?;
    let args = &args;
    let open = |target: &Target| {
        let solutions = Solutions {
            tested: &sources::paths(lang, args),
            references: &references::listed(args),
        };
        target.open(lang, args, solutions)
    };
    let problem = target.as_ref().map(open).transpose()?;
    let sources = sources::find(lang, args)?;
    if let Some(page) = &args.html {
        let own = problem.map(|it| it.files()).unwrap_or_default();
        output::check_page(lang, page, &[own, args.files()].concat())?;
    }
    let usual_budget = if target.is_some() {
        BUDGET
    } else {
        BUDGET_IN_REPOSITORY
    };
    let settings = Settings {
        seed: args.seed.unwrap_or_else(fresh_seed),
        budget: Duration::from_secs_f64(args.budget.unwrap_or(usual_budget)),
        cases: args.cases,
        input: args
            .input
            .as_deref()
            .map(|file| input::text(lang, Some(file)))
            .transpose()?,
        cold: args.cold,
        pypy: args.pypy,
        standard: args.std.clone(),
        hint: args.hint.map(Into::into),
    };
    let job = Job {
        lang,
        args,
        target,
        settings,
        engine: crate::engine(lang),
        shelf: Shelf::default(),
    };
    interrupt::during(if args.watch {
        Activity::Watching
    } else {
        Activity::Checking
    });
    if args.watch {
        watch::forever(&job)
    } else {
        job.round(&sources, &Cancel::default())
    }
}
