//! `banrye solve`

use std::io::{self, BufWriter, Read, Write};
use std::process::ExitCode;

use banrye_judge::builtin::{self, Builtin};
use banrye_judge::error::{CheckError, Role};
use banrye_judge::problem::Problem;
use banrye_judge::report::Tried;
use banrye_judge::solving::{Job, SolveOptions, Solved, Unfinished};
use banrye_runner::Cancel;
use banrye_solvers::Options;
use banrye_text::Scanner;
use banrye_view::terminal::progress::Status;
use banrye_view::words::input::show_titles;
use banrye_view::words::{solving, usage, validity};
use banrye_view::{Lang, answer};

use crate::args::Solve;
use crate::{Stop, input};

pub fn run(lang: Lang, args: &Solve) -> Result<ExitCode, Stop> {
    // The solvers need nothing from their folders, and start sooner without them.
    match builtin::named(&args.problem) {
        Some(builtin) => natively(lang, args, builtin),
        None => match Problem::find(&args.problem)? {
            Problem {
                builtin: Some(builtin),
                ..
            } => natively(lang, args, builtin),
            problem => by_reference(lang, args, problem),
        },
    }?;
    Ok(ExitCode::SUCCESS)
}

fn natively(lang: Lang, args: &Solve, builtin: &dyn Builtin) -> Result<(), Stop> {
    if args.archers.is_some() && !builtin.has_archers() {
        return Err(usage::only_for(lang, "--archers", |it| it.has_archers()).into());
    }
    let archers = args.archers.map(|archers| archers as usize);
    let (input, status) = (input::open(lang, args.file.as_deref())?, Status::begin());
    let listener = |progress| status.set(|| solving::searching(lang, progress));
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
    let job = Job {
        scanner: Scanner::new(Watched {
            bytes: input.bytes,
            read: 0,
            status: &status,
            lang,
        }),
        options: &SolveOptions {
            batch: args.batch,
            witness: args.json,
            archers,
            placement: None,
        },
        search: Options::new().on_progress(&listener),
        deliver: &mut |solved| status.aside(|| print(lang, &mut out, &solved, args.json)),
    };
    builtin.solve(job).map_err(|unfinished| match unfinished {
        Unfinished::Halted(halt) => solving::halt(lang, &input.name, &halt).into(),
        Unfinished::Undelivered(error) => error.into(),
    })
}

fn print(lang: Lang, out: &mut impl Write, solved: &Solved, json: bool) -> io::Result<()> {
    show_titles(lang, &solved.titles);
    for (instance, answer) in (solved.first..).zip(&solved.answers) {
        if json {
            answer::json(out, answer)?;
            continue;
        }
        answer::plain(out, answer)?;
        if let Some(remark) = solving::remark(lang, instance, answer) {
            out.flush()?;
            remark.show(lang);
        }
    }
    out.flush()
}

/// Any other problem is solved by its reference, which can be trusted on valid inputs only.
fn by_reference(lang: Lang, args: &Solve, problem: Problem) -> Result<(), Stop> {
    if args.archers.is_some() {
        return Err(usage::only_for(lang, "--archers", |it| it.has_archers()).into());
    }
    if args.json || args.batch {
        return Err(
            usage::only_for(lang, if args.json { "--json" } else { "--batch" }, |_| true).into(),
        );
    }
    if problem.helpers.references.is_empty() && !problem.is_native() {
        return Err(CheckError::NoReference {
            problem: problem.name,
            tried: Tried::default(),
        }
        .into());
    }
    let (name, text) = input::text(lang, args.file.as_deref())?;
    let engine = crate::engine(lang);
    let cancel = Cancel::default();
    let roles = [Role::Reference, Role::Validator, Role::Checker];
    let prepared = engine.prepare(problem, &roles, &cancel)?;
    let mut worker = engine.worker(&cancel);
    let admitted = prepared.admit(&mut worker, &text)?;
    let (input, reading) =
        admitted.map_err(|objection| validity::objection(lang, &name, &objection))?;
    let value = reading.map(|reading| reading.input);
    let output = prepared.right_output(&mut worker, &input, value.as_ref())?;
    Ok(io::stdout().write_all(output.as_bytes())?)
}

/// A reader that shows how much has passed through it.
struct Watched<'a> {
    bytes: Box<dyn Read + Send>,
    read: u64,
    status: &'a Status,
    lang: Lang,
}

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.bytes.read(buffer)?;
        self.read += count as u64;
        // Someone who is typing sends a line at a time, and does not want a status line in the way.
        if self.read > 1 << 20 {
            self.status
                .set(|| solving::read_so_far(self.lang, self.read));
        }
        Ok(count)
    }
}
