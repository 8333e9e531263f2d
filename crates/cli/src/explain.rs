//! `banrye explain`

use std::io::Write;
use std::process::ExitCode;

use banrye_judge::problem::Problem;
use banrye_judge::solving::SolveOptions;
use banrye_text::Scanner;
use banrye_view::terminal::explain;
use banrye_view::words::input::show_titles;
use banrye_view::words::{solving, usage};
use banrye_view::{Lang, page};

use crate::args::Explain;
use crate::{Stop, input, output};

pub fn run(lang: Lang, args: &Explain) -> Result<ExitCode, Stop> {
    let problem = Problem::find(&args.problem)?;
    let builtin = problem.builtin.ok_or_else(|| usage::no_explanation(lang))?;
    if (args.place.is_some() || args.archers.is_some()) && !builtin.has_archers() {
        let flag = if args.place.is_some() {
            "--place"
        } else {
            "--archers"
        };
        return Err(usage::only_for(lang, flag, |it| it.has_archers()).into());
    }
    if let Some(page) = &args.html {
        output::check_page(lang, page, args.file.as_slice())?;
    }
    let input = input::open(lang, args.file.as_deref())?;
    let options = SolveOptions {
        archers: args.archers.map(|archers| archers as usize),
        placement: args.place.clone(),
        ..SolveOptions::default()
    };
    let explanation = builtin
        .explain(Scanner::new(input.bytes), &options)
        .map_err(|halt| solving::halt(lang, &input.name, &halt))?;
    show_titles(lang, &explanation.titles);
    match &args.html {
        Some(path) => {
            output::write_page(lang, path, &page::explanation(lang, &problem, &explanation))?
        }
        None => write!(
            anstream::stdout(),
            "{}",
            explain::text(lang, &explanation, banrye_view::columns())
        )?,
    }
    Ok(ExitCode::SUCCESS)
}
