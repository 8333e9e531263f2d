//! `banrye check`

mod problem;
mod saving;
mod sources;
mod watch;

use std::io::Write;
use std::process::ExitCode;
use std::time::Duration;

use banrye_judge::check::{Checker, Event, Settings, Verdict};
use banrye_judge::kit::{CheckError, Kit, Role};
use banrye_judge::problem::Problem;
use banrye_runner::Builder;
use banrye_view::terminal::progress::Status;
use banrye_view::words::check_error;
use banrye_view::words::interrupted::Activity;
use banrye_view::words::{notes, report};
use banrye_view::{Checked, Row, json, terminal};
use banrye_view::{Lang, page};

use self::sources::Source;
use crate::args::Check;
use crate::{Stop, input, interrupt, output};

/// What stays the same from one round of checks to the next.
struct Job<'a> {
    lang: Lang,
    args: &'a Check,
    settings: Settings,
    builder: Builder,
}

pub fn run(lang: Lang, args: &Check) -> Result<ExitCode, Stop> {
    let problem = problem::open(lang, args)?;
    let sources = sources::find(lang, args)?;
    args.html.iter().try_for_each(|page| {
        output::check_page(
            lang,
            page,
            args.sources
                .iter()
                .chain(&args.input)
                .chain([&args.problem]),
        )
    })?;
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
        command: args.run.clone(),
    };
    let job = Job {
        lang,
        args,
        settings,
        builder: crate::builder(lang),
    };
    interrupt::during(if args.watch {
        Activity::Watching
    } else {
        Activity::Checking
    });
    if args.watch {
        watch::forever(&job)
    } else {
        job.round(&problem, &sources, &|| true)
    }
}

impl Job<'_> {
    /// Checks some sources and reports on them. It is called off once `is_wanted` answers false.
    fn round(
        &self,
        problem: &Problem,
        sources: &[Source],
        is_wanted: &(dyn Fn() -> bool + Sync),
    ) -> Result<ExitCode, Stop> {
        let Self { lang, args, .. } = *self;
        let (status, is_class) = (Status::begin(), sources::are_several(args));
        status.set_now(report::status(lang, &problem.name, Event::Building));
        let mut roles = vec![Role::Reference, Role::Validator, Role::Checker];
        roles.extend(args.input.is_none().then_some(Role::Generator));
        let kit = Kit::build(problem, &self.builder, &roles)?;
        let checker = Checker::new(&kit, &self.settings)?;
        let mut rows: Vec<Row> = Vec::new();
        for (number, source) in (1..).zip(sources) {
            let label = if is_class {
                format!("[{number}/{}] {}", sources.len(), source.name)
            } else {
                source.name.clone()
            };
            status.set_now(report::status(lang, &label, Event::Building));
            let listener = |event| {
                status.set(|| report::status(lang, &label, event));
                is_wanted()
            };
            let previous = if args.watch {
                saving::previous(problem, source)
            } else {
                None
            };
            let row = match checker.check(source.path.as_deref(), previous.as_deref(), &listener) {
                Ok(report) => Ok(Checked {
                    problem,
                    source: source.name.clone(),
                    report,
                    saved: None,
                }),
                Err(cause @ CheckError::Build { role: None, .. }) if is_class => {
                    Err((source.name.clone(), check_error::message(lang, &cause)))
                }
                Err(cause) => return Err(cause.into()),
            };
            rows.push(status.aside(|| self.finish(source, row, is_class))?);
        }
        drop(status);
        if is_class && !args.json {
            write!(
                anstream::stdout(),
                "{}",
                terminal::report::table(lang, &rows)
            )?;
        }
        args.html.iter().try_for_each(|path| {
            output::write_page(lang, path, &page::report(lang, problem, &rows))
        })?;
        let status = |row: &Row| {
            row.as_ref().map_or(2, |checked| {
                u8::from(checked.report.verdict != Verdict::Pass)
            })
        };
        Ok(rows.iter().map(status).max().unwrap_or(0).into())
    }

    /// Saves a source's counterexample, and prints what is due at once.
    fn finish<'p>(
        &self,
        source: &Source,
        mut row: Row<'p>,
        is_class: bool,
    ) -> Result<Row<'p>, Stop> {
        let (lang, mut out) = (self.lang, anstream::stdout());
        match &mut row {
            Ok(checked) => {
                let saved = checked.report.counterexample.as_ref().map(|found| {
                    saving::save(lang, self.args, checked.problem, source, &found.input)
                });
                let unsaved = saved.transpose().map(|saved| checked.saved = saved).err();
                if self.args.json {
                    writeln!(out, "{}", json::checked(lang, checked))?;
                } else {
                    if !is_class {
                        write!(out, "{}", terminal::report::details(lang, checked))?;
                    }
                    notes::notes(lang, checked, is_class)
                        .iter()
                        .for_each(|note| note.show(lang));
                }
                unsaved.iter().for_each(|note| note.show(lang));
            }
            Err((name, why)) => {
                why.show(lang);
                if self.args.json {
                    writeln!(out, "{}", json::unchecked(name, self.settings.seed, why))?;
                }
            }
        }
        Ok(row)
    }
}
