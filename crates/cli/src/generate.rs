//! `banrye gen`

use std::fs;
use std::io::{self, Write};
use std::process::ExitCode;

use banrye_judge::cores;
use banrye_judge::kit::{Kit, Role};
use banrye_judge::problem::Problem;
use banrye_runner::Runner;
use banrye_view::Lang;
use banrye_view::terminal::progress::Status;
use banrye_view::words::files;
use banrye_view::words::interrupted::Activity;

use crate::args::{self, Gen};
use crate::{Stop, interrupt, output};

pub fn run(lang: Lang, args: &Gen) -> Result<ExitCode, Stop> {
    let problem = Problem::find(&args.problem)?;
    if problem.description.is_none() && args.size != args::Size::Small {
        problem.described()?;
    }
    let mut roles = vec![Role::Generator, Role::Validator];
    if args.out.is_some() {
        roles.extend([Role::Reference, Role::Checker]);
    }
    let builder = crate::builder(lang);
    let kit = Kit::build(&problem, &builder, &roles)?;
    let (first_seed, size) = (
        args.seed.unwrap_or_else(crate::fresh_seed),
        args.size.into(),
    );
    let Some(folder) = &args.out else {
        io::stdout().write_all(
            kit.generate(&mut Runner::default(), first_seed, size, false)?
                .0
                .as_bytes(),
        )?;
        return Ok(ExitCode::SUCCESS);
    };

    fs::create_dir_all(folder).map_err(|error| files::unwritable(lang, folder, error.kind()))?;
    interrupt::during(Activity::Generating(first_seed));
    let make = |runner: &mut Runner, number: u64| {
        let seed = first_seed.wrapping_add(number);
        Ok((seed, kit.generate(runner, seed, size, true)?))
    };
    let (status, count, mut written) = (Status::begin(), args.count.unwrap_or(1), 0);
    cores::in_order(
        &mut cores::workers(),
        0..count,
        make,
        |made: Result<_, Stop>| {
            let (seed, (input, output)) = made?;
            let path =
                |extension| folder.join(format!("{}-{seed}.{extension}", args::name_of(args.size)));
            let mut contents = vec![(path("in"), input.into())];
            contents.extend(output.map(|output| (path("out"), output.into())));
            output::create(lang, &contents)?;
            written += 1;
            status.set(|| format!("{written} / {count}"));
            Ok::<(), Stop>(())
        },
    )?;
    drop(status);
    files::wrote_inputs(lang, folder, count, kit.can_answer()).show(lang);
    Ok(ExitCode::SUCCESS)
}
