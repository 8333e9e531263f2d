//! `banrye config`

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{self, PathBuf};
use std::process::ExitCode;

use banrye_judge::config::Config;
use banrye_view::Lang;
use banrye_view::words::{files, panel, starting};

use crate::{Stop, args, output};

pub fn run(lang: Lang, args: &args::Config) -> Result<ExitCode, Stop> {
    let mut config = Config::load()?;
    let file = Config::path().unwrap_or_default();
    if let Some(clone) = &args.testcase_ac {
        config = config
            .with_testcase_ac(clone)
            .ok_or_else(|| starting::not_a_clone(lang, clone))?;
    }
    if !args.library.is_empty() {
        let folder = |path: &PathBuf| {
            let folder = path::absolute(path).ok().filter(|it| it.is_dir());
            folder.ok_or_else(|| panel::not_a_library(lang, path, true))
        };
        config.library = args.library.iter().map(folder).collect::<Result<_, _>>()?;
    }
    if args.testcase_ac.is_some() || !args.library.is_empty() {
        let text = config
            .text()
            .ok_or_else(|| files::unwritable(lang, &file, ErrorKind::InvalidFilename))?;
        // The settings may be a link into a repository of such files.
        let real = file.canonicalize().unwrap_or_else(|_| file.clone());
        let written = file
            .parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| output::replace(&real, &text));
        written.map_err(|error| files::unwritable(lang, &file, error.kind()))?;
    }
    write!(
        io::stdout(),
        "# {}\n{}",
        file.display(),
        config.text().unwrap_or_default()
    )?;
    Ok(ExitCode::SUCCESS)
}
