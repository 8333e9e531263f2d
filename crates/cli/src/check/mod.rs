//! `banrye check`

mod again;
mod problem;
mod round;
mod saving;
mod sources;
mod watch;

use std::process::ExitCode;
use std::time::Duration;

use banrye_judge::engine::{Engine, Settings};
use banrye_runner::Cancel;
use banrye_view::Lang;
use banrye_view::words::interrupted::Activity;

use crate::args::Check;
use crate::{Stop, input, interrupt, output};

/// What stays the same from one round of checks to the next.
struct Job<'a> {
    lang: Lang,
    args: &'a Check,
    settings: Settings,
    engine: Engine,
}

pub fn run(lang: Lang, args: &Check) -> Result<ExitCode, Stop> {
    let problem = problem::open(lang, args)?;
    let sources = sources::find(lang, args)?;
    if let Some(page) = &args.html {
        output::check_page(lang, page, &[problem.files(), args.files()].concat())?;
    }
    let settings = Settings {
        seed: args.seed.unwrap_or_else(crate::fresh_seed),
        budget: Duration::from_secs_f64(args.budget),
        cases: args.cases,
        input: args
            .input
            .as_deref()
            .map(|file| input::text(lang, Some(file)))
            .transpose()?,
        cold: args.cold,
        pypy: args.pypy,
        standard: args.std.clone(),
    };
    let job = Job {
        lang,
        args,
        settings,
        engine: crate::engine(lang),
    };
    interrupt::during(if args.watch {
        Activity::Watching
    } else {
        Activity::Checking
    });
    if args.watch {
        watch::forever(&job)
    } else {
        round::run(&job, problem, &sources, &Cancel::default())
    }
}
