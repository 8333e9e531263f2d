//! `banrye new`

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use banrye_judge::guess;
use banrye_view::{Diagnostic, Lang, files, starting};

use crate::args::New;
use crate::{Stop, input, output};

pub fn run(lang: Lang, args: &New) -> Result<ExitCode, Stop> {
    let [settings, description] = ["problem.toml", "input.shape"].map(|name| args.dir.join(name));
    if let Some(taken) = [&settings, &description].into_iter().find(|path| path.exists()) {
        return Err(files::unwritable(lang, taken, ErrorKind::AlreadyExists).into());
    }
    let paths = if args.samples.is_empty() { inputs_in(&args.dir) } else { args.samples.clone() };
    let samples = paths.iter().map(|path| sample(lang, path)).collect::<Result<Vec<_>, _>>()?;
    let draft = (!samples.is_empty())
        .then(|| guess::draft(&samples).ok_or_else(|| starting::no_draft(lang)))
        .transpose()?;

    let text = starting::description(lang, draft.as_deref());
    let mut contents: Vec<(PathBuf, Vec<u8>)> =
        vec![(settings, starting::settings(lang).into()), (description, text.clone().into())];
    let folder = args.dir.join("samples");
    let is_in_place = |path: &Path| {
        path.parent()
            .and_then(|it| it.canonicalize().ok())
            .is_some_and(|it| folder.canonicalize().is_ok_and(|own| own == it))
    };
    let mut free = (1..)
        .map(|number| folder.join(number.to_string()))
        .filter(|stem| !stem.with_extension("in").exists() && !stem.with_extension("out").exists());
    for ((_, (input, output)), stem) in
        paths.iter().zip(samples).filter(|(path, _)| !is_in_place(path)).zip(&mut free)
    {
        contents.push((stem.with_extension("in"), input.into()));
        contents.extend(output.map(|output| (stem.with_extension("out"), output.into())));
    }
    if let Some(source) = &args.reference {
        let bytes = fs::read(source).map_err(|error| files::unreadable(lang, source, error.kind()))?;
        contents
            .push((args.dir.join("reference").with_extension(source.extension().unwrap_or_default()), bytes));
    }

    fs::create_dir_all(&folder).map_err(|error| files::unwritable(lang, &folder, error.kind()))?;
    // The settings go last: they are what makes the folder a problem.
    contents.iter().rev().try_for_each(|(path, content)| {
        output::create(path, content).map_err(|kind| files::unwritable(lang, path, kind))
    })?;
    io::stdout().write_all(text.as_bytes())?;
    starting::next_steps(lang, &args.dir, args.reference.is_some()).show(lang);
    Ok(ExitCode::SUCCESS)
}

/// The inputs that the user, or oj, has already put in the folder.
fn inputs_in(folder: &Path) -> Vec<PathBuf> {
    let entries = ["samples", "test", ""]
        .into_iter()
        .flat_map(|inner| folder.join(inner).read_dir().into_iter().flatten().flatten());
    let is_input = |path: &PathBuf| {
        path.extension().is_some_and(|it| it == "in") && !path.to_string_lossy().ends_with(".fail.in")
    };
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).filter(is_input).collect();
    paths.sort();
    paths
}

/// An input, and the output that lies beside it.
fn sample(lang: Lang, path: &Path) -> Result<(String, Option<String>), Diagnostic> {
    let text =
        |path: &Path| input::text(lang, Some(path)).map(|(_, text)| banrye_text::with_line_feeds(text));
    let output = ["out", "ans"]
        .map(|extension| path.with_extension(extension))
        .into_iter()
        .find(|other| other != path && other.is_file());
    Ok((text(path)?, output.as_deref().map(text).transpose()?))
}
