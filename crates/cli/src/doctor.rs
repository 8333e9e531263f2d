//! `banrye doctor`

use std::io::Write;
use std::process::ExitCode;

use banrye_judge::cores;
use banrye_runner::{Builder, Language, Runner};
use banrye_view::Lang;
use banrye_view::terminal::doctor;

use crate::{Stop, interrupt};

pub fn run(lang: Lang, clear_cache: bool) -> Result<ExitCode, Stop> {
    interrupt::before_running_programs(lang);
    let builder = Builder::default();
    let mut out = anstream::stdout();
    if clear_cache {
        builder.cache().iter().for_each(|cache| cache.shrink_to(0));
    } else {
        let mut languages = Vec::new();
        cores::in_order(
            &mut cores::workers(),
            Language::ALL.into_iter(),
            |(), language| (language, builder.examine(language)),
            |examined| {
                languages.push(examined);
                Ok::<(), Stop>(())
            },
        )?;
        write!(
            out,
            "{}{}",
            doctor::languages(lang, &languages),
            doctor::containment(lang, &Runner::default().containment())
        )?;
    }
    write!(out, "{}", doctor::cache(lang, builder.cache().ok()))?;
    Ok(ExitCode::SUCCESS)
}
