//! `banrye explain`

use std::io::Write;
use std::process::ExitCode;

use banrye_judge::problem::Problem;
use banrye_judge::replay::Wishes;
use banrye_text::Scanner;
use banrye_view::{Lang, explain, page, usage};

use crate::args::Explain;
use crate::{Stop, input, output};

pub fn run(lang: Lang, args: &Explain) -> Result<ExitCode, Stop> {
    let problem = Problem::find(&args.problem)?;
    let builtin = problem.builtin.ok_or_else(|| usage::only_for(lang, "explain", "castle, ring, maze"))?;
    let castle_flag = [("--place", args.place.is_some()), ("--archers", args.archers.is_some())]
        .into_iter()
        .find(|flag| flag.1);
    if let Some((flag, _)) = castle_flag.filter(|_| problem.name != "castle") {
        return Err(usage::only_for(lang, flag, "castle").into());
    }
    args.html.iter().try_for_each(|page| output::check_page(lang, page, &args.file))?;
    let input = input::open(lang, args.file.as_deref())?;
    let wishes =
        Wishes { archers: args.archers.map(|archers| archers as usize), placement: args.place.clone() };
    let explanation = builtin
        .explain(Scanner::new(input.bytes), &wishes)
        .map_err(|error| explain::error(lang, &input.name, &error))?;
    explanation.titles.iter().for_each(|title| banrye_view::input::skipped_title(lang, title).show(lang));
    match &args.html {
        Some(path) => output::write_page(lang, path, &page::explanation(lang, &problem, &explanation))?,
        None => write!(anstream::stdout(), "{}", explain::text(lang, &explanation, banrye_view::columns()))?,
    }
    Ok(ExitCode::SUCCESS)
}
