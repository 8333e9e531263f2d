//! `banrye gen`

use std::fs;
use std::io::{self, Write};
use std::process::ExitCode;

use banrye_judge::cores;
use banrye_judge::engine::fresh_seed;
use banrye_judge::error::Role;
use banrye_judge::execute::Worker;
use banrye_judge::prepared::Generated;
use banrye_judge::problem::Problem;
use banrye_runner::Cancel;
use banrye_view::Lang;
use banrye_view::terminal::progress::Status;
use banrye_view::words::interrupted::Activity;
use banrye_view::words::{caveats, files};

use crate::args::{self, Gen};
use crate::{Stop, interrupt, output};

pub fn run(lang: Lang, args: &Gen) -> Result<ExitCode, Stop> {
    let problem = Problem::find(&args.problem)?;
    for note in caveats::notes(lang, &problem) {
        note.show(lang);
    }
    if problem.helpers.sized_generator.is_none() && args.size != args::Size::Small {
        problem.described()?;
    }
    let mut roles = vec![Role::Generator, Role::Validator];
    if args.out.is_some() {
        roles.extend([Role::Reference, Role::Checker]);
    }
    let engine = crate::engine(lang);
    let cancel = Cancel::default();
    let prepared = engine.prepare(problem, &roles, &cancel)?;
    let first_seed = args.seed.unwrap_or_else(fresh_seed);
    let size = args.size.into();
    let Some(folder) = &args.out else {
        let made = prepared.generate(&mut engine.worker(&cancel), first_seed, size, false)?;
        io::stdout().write_all(made.input.as_bytes())?;
        return Ok(ExitCode::SUCCESS);
    };

    fs::create_dir_all(folder).map_err(|error| files::unwritable(lang, folder, error.kind()))?;
    interrupt::during(Activity::Generating(first_seed));
    let make = |worker: &mut Worker, number: u64| {
        let seed = first_seed.wrapping_add(number);
        Ok((seed, prepared.generate(worker, seed, size, true)?))
    };
    let (status, count, mut written) = (Status::begin(), args.count.unwrap_or(1), 0);
    let mut workers: Vec<Worker> = (0..cores::count())
        .map(|_| engine.worker(&cancel))
        .collect();
    cores::in_order(&mut workers, 0..count, make, |made: Result<_, Stop>| {
        let (seed, Generated { input, output }) = made?;
        let path =
            |extension| folder.join(format!("{}-{seed}.{extension}", args::name_of(args.size)));
        let mut contents = vec![(path("in"), input.into())];
        contents.extend(output.map(|output| (path("out"), output.into())));
        output::create(lang, &contents)?;
        written += 1;
        status.set(|| format!("{written} / {count}"));
        Ok::<(), Stop>(())
    })?;
    drop(status);
    files::wrote_inputs(lang, folder, count, prepared.can_answer()).show(lang);
    Ok(ExitCode::SUCCESS)
}
