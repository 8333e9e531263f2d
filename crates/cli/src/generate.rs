//! `banrye gen`

use std::fs::{self};
use std::io::{self, Write};
use std::process::ExitCode;

use banrye_judge::kit::{Kit, Role};
use banrye_judge::problem::Problem;
use banrye_shape::Size;
use banrye_view::progress::Status;
use banrye_view::{Lang, files};

use crate::args::{self, Gen};
use crate::{Stop, output, pipeline};

pub fn run(lang: Lang, args: &Gen) -> Result<ExitCode, Stop> {
    let problem = Problem::find(&args.problem)?;
    if problem.description.is_none() && args.size != args::Size::Small {
        problem.described()?;
    }
    let (workshop, all) =
        (crate::workshop(), [Role::Generator, Role::Validator, Role::Reference, Role::Checker]);
    let kit = Kit::build(&problem, &workshop, if args.out.is_some() { &all } else { &all[..2] })?;
    let first_seed = args.seed.unwrap_or_else(crate::fresh_seed);
    let size = match args.size {
        args::Size::Small => Size::Small,
        args::Size::Medium => Size::Medium,
        args::Size::Max => Size::Max,
    };
    let Some(folder) = &args.out else {
        io::stdout().write_all(kit.generate(first_seed, size, false)?.0.as_bytes())?;
        return Ok(ExitCode::SUCCESS);
    };

    fs::create_dir_all(folder).map_err(|error| files::unwritable(lang, folder, error.kind()))?;
    let make = |number: u64| {
        let seed = first_seed.wrapping_add(number);
        Ok((seed, kit.generate(seed, size, true)?))
    };
    let (status, count, mut written) = (Status::begin(), args.count.unwrap_or(1), 0);
    pipeline::in_order(0..count, make, |made: Result<_, Stop>| {
        let (seed, (input, output)) = made?;
        for (extension, text) in [("in", Some(input)), ("out", output)] {
            let path = folder.join(format!("{}-{seed}.{extension}", args::name_of(args.size)));
            text.map_or(Ok(()), |text| output::create(&path, &text))
                .map_err(|kind| files::unwritable(lang, &path, kind))?;
        }
        written += 1;
        status.set(|| format!("{written} / {count}"));
        Ok::<(), Stop>(())
    })?;
    drop(status);
    files::wrote_inputs(lang, folder, count, problem.builtin.is_some() || kit.has_reference()).show(lang);
    Ok(ExitCode::SUCCESS)
}
