//! Has the engine check some sources on one problem, and reports on each.

use std::io::Write;
use std::process::ExitCode;
use std::sync::Arc;

use banrye_judge::engine::{Event, Request};
use banrye_judge::execute::Code;
use banrye_judge::prepared::PreparedProblem;
use banrye_judge::problem::Problem;
use banrye_judge::report::{Poll, Verdict};
use banrye_runner::Cancel;
use banrye_view::terminal::progress::Status;
use banrye_view::words::notes::Notes;
use banrye_view::words::{check_error, finding, poll, progress};
use banrye_view::{Checked, Diagnostic, Row, json, page, terminal};

use super::problem::{Target, refusal};
use super::sources::{self, Source};
use super::{Job, references, saving};
use crate::{Stop, output};

pub fn run(
    job: &Job,
    target: &Target,
    sources: &[Source],
    cancel: &Cancel,
) -> Result<ExitCode, Stop> {
    let Job { lang, args, .. } = *job;
    let is_class = sources::are_several(args);
    let problem = references::open(job, target, &sources::paths(lang, args))?;
    let clue = target.clue();
    if !args.json && (clue.is_some() || problem.catalogued.is_some()) {
        let taken = finding::taken(lang, &problem, clue.as_ref());
        writeln!(anstream::stdout(), "{taken}")?;
    }
    let status = Status::begin();
    status.set_now(progress::status(lang, &problem.name, Event::Building));
    let prepared = job.engine.prepare(problem, job.settings.roles(), cancel)?;
    let problem = &prepared.problem;

    // Each line of JSON tells of the split, so then none is printed until that is known.
    let is_polled = is_class && !prepared.can_answer();
    let mut notes = Notes::new(lang, is_class);
    let mut rows: Vec<Row> = Vec::new();
    for (number, source) in (1..).zip(sources) {
        let label = match is_class {
            true => format!("[{number}/{}] {}", sources.len(), source.name),
            false => source.name.clone(),
        };
        status.set_now(progress::status(lang, &label, Event::Building));
        let listener = |event| status.set(|| progress::status(lang, &label, event));
        let row = match job
            .engine
            .check(request(job, &prepared, source), cancel, &listener)
        {
            Ok(report) => {
                if let Some(skip) = target.belied_by(&report) {
                    return Err(refusal(lang, args, &source.name, &skip));
                }
                let (checked, unsaved) = saving::kept(job, target, problem, source, report);
                status.aside(|| show_verdict(job, &checked, unsaved, &mut notes))?;
                Ok(checked)
            }
            Err(error)
                if error.is_inconclusive() || (is_class && error.spares_other_programs()) =>
            {
                let why = check_error::message(lang, &error);
                status.aside(|| why.show(lang));
                Err((source.name.clone(), why))
            }
            Err(error) => return Err(error.into()),
        };
        if !is_polled {
            status.aside(|| print_json(job, problem, &row, None))?;
        }
        rows.push(row);
    }
    let polled = is_polled.then(|| poll(job, &prepared, &rows, &status, cancel));
    let groups = groups(job, &prepared, sources, &rows, cancel)?;
    drop(status);
    let poll = polled.as_ref().and_then(|it| it.as_ref().ok()?.as_ref());
    for row in rows.iter().filter(|_| is_polled) {
        print_json(job, problem, row, poll)?;
    }

    if is_class && !args.json {
        let table = terminal::report::table(lang, &rows);
        let hints = terminal::hint::of_class(lang, &rows, &groups);
        let split = poll.map(|it| terminal::poll::details(lang, problem, it));
        write!(
            anstream::stdout(),
            "{table}{hints}{}",
            split.unwrap_or_default()
        )?;
    }
    if let Some(path) = &args.html {
        output::write_page(
            lang,
            path,
            &page::report(lang, problem, &rows, &groups, poll),
        )?;
    }
    polled.transpose()?;
    Ok(rows.iter().map(exit_status).max().unwrap_or(0).into())
}

/// The names of the sources that fail on the same inputs, where those will be shown.
fn groups(
    job: &Job,
    prepared: &Arc<PreparedProblem>,
    sources: &[Source],
    rows: &[Row],
    cancel: &Cancel,
) -> Result<Vec<Vec<String>>, Stop> {
    if job.args.json && job.args.html.is_none() {
        return Ok(Vec::new());
    }
    let checked = sources.iter().zip(rows).filter_map(|(source, row)| {
        let report = &row.as_ref().ok()?.report;
        Some((&*source.name, request(job, prepared, source), report))
    });
    Ok(job.engine.group(checked, cancel)?)
}

/// Compares all the sources that have not just failed. Under `--watch`, the rows are only of those
/// that have changed.
fn poll(
    job: &Job,
    prepared: &Arc<PreparedProblem>,
    rows: &[Row],
    status: &Status,
    cancel: &Cancel,
) -> Result<Option<Poll>, Stop> {
    let has_failed = |source: &Source| {
        let mut checked = rows.iter().flatten();
        checked.any(|it| it.source == source.name && it.report.verdict != Verdict::Pass)
    };
    let sources = sources::find(job.lang, job.args)?;
    let standing = sources.iter().filter(|source| !has_failed(source));
    let requests = Vec::from_iter(standing.map(|source| request(job, prepared, source)));
    let listener = |event| status.set(|| progress::status(job.lang, poll::label(job.lang), event));
    Ok(job.engine.poll(&requests, cancel, &listener)?)
}

pub fn request(job: &Job, prepared: &Arc<PreparedProblem>, source: &Source) -> Request {
    let args = job.args;
    Request {
        problem: prepared.clone(),
        code: match &args.run {
            Some(line) => Code::Command(line.clone(), source.path.clone()),
            None => Code::File(source.path.clone().unwrap_or_default()),
        },
        settings: job.settings.clone(),
        previous: match args.watch {
            true => Vec::from_iter(saving::previous(&prepared.problem, source)),
            false => Vec::new(),
        },
    }
}

fn exit_status(row: &Row) -> u8 {
    match row {
        Ok(checked) => u8::from(checked.report.verdict != Verdict::Pass),
        Err(_) => 2,
    }
}

/// Prints what is due at once.
fn show_verdict(
    job: &Job,
    checked: &Checked,
    unsaved: Option<Diagnostic>,
    notes: &mut Notes,
) -> Result<(), Stop> {
    let Job { lang, args, .. } = *job;
    if !args.json {
        if !sources::are_several(args) {
            write!(
                anstream::stdout(),
                "{}",
                terminal::report::details(lang, checked)
            )?;
        }
        for note in notes.of(checked) {
            note.show(lang);
        }
    }
    unsaved.iter().for_each(|why| why.show(lang));
    Ok(())
}

fn print_json(job: &Job, problem: &Problem, row: &Row, poll: Option<&Poll>) -> Result<(), Stop> {
    if job.args.json {
        let line = match row {
            Ok(checked) => json::checked(job.lang, checked, poll),
            Err((source, why)) => json::unchecked(problem, source, job.settings.seed, why, poll),
        };
        writeln!(anstream::stdout(), "{line}")?;
    }
    Ok(())
}
