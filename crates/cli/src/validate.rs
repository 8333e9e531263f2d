//! `banrye validate`

use std::io::{self, Write};
use std::process::ExitCode;

use banrye_judge::error::Role;
use banrye_judge::problem::Problem;
use banrye_runner::Cancel;
use banrye_view::Lang;
use banrye_view::words::input::show_titles;
use banrye_view::words::{caveats, validity};

use crate::args::Validate;
use crate::{Stop, input};

pub fn run(lang: Lang, args: &Validate) -> Result<ExitCode, Stop> {
    let problem = Problem::find(&args.problem)?;
    for note in caveats::notes(lang, &problem) {
        note.show(lang);
    }
    if problem.helpers.validators.is_empty() {
        problem.described()?;
    }
    let (name, text) = input::text(lang, args.file.as_deref())?;
    let engine = crate::engine(lang);
    let cancel = Cancel::default();
    let prepared = engine.prepare(problem, &[Role::Validator], &cancel)?;
    let reading = prepared.admit(&mut engine.worker(&cancel), &text)?;
    match &reading {
        Ok((_, None)) => {}
        Ok((_, Some(reading))) => {
            show_titles(lang, &reading.titles);
            reading
                .unusual
                .iter()
                .for_each(|unusual| validity::unusual(lang, &name, unusual).show(lang));
        }
        Err(objection) => validity::objection(lang, &name, objection).show(lang),
    }
    writeln!(io::stdout(), "{}", validity::verdict(lang, reading.is_ok()))?;
    Ok(if reading.is_ok() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}
