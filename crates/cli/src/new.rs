//! `banrye new`

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use banrye_infer::guess;
use banrye_judge::problem::NewFolder;
use banrye_runner::Language;
use banrye_view::words::{files, starting};
use banrye_view::{Diagnostic, Lang};

use crate::args::New;
use crate::{Stop, input, output};

pub fn run(lang: Lang, args: &New) -> Result<ExitCode, Stop> {
    refuse_slips(lang, args)?;
    let folder = NewFolder(&args.dir);
    let (settings, description) = (folder.settings(), folder.description());
    if let Some(taken) = [&settings, &description]
        .into_iter()
        .find(|path| path.exists())
    {
        return Err(files::unwritable(lang, taken, ErrorKind::AlreadyExists).into());
    }
    let paths = if args.samples.is_empty() {
        folder.inputs()?
    } else {
        args.samples.clone()
    };
    let samples = paths
        .iter()
        .map(|path| sample(lang, path))
        .collect::<Result<Vec<_>, _>>()?;
    let draft = (!samples.is_empty())
        .then(|| guess::draft(&samples).ok_or_else(|| starting::no_draft(lang)))
        .transpose()?;

    let text = starting::description(lang, draft.as_deref());
    let mut contents: Vec<(PathBuf, Vec<u8>)> = vec![
        (settings, starting::settings(lang).into()),
        (description, text.clone().into()),
    ];
    let from_elsewhere = paths
        .iter()
        .zip(samples)
        .filter(|(path, _)| !folder.holds(path));
    for ((_, (input, output)), [for_input, for_output]) in from_elsewhere.zip(folder.free_places())
    {
        contents.push((for_input, input.into()));
        contents.extend(output.map(|output| (for_output, output.into())));
    }
    if let Some(source) = &args.reference {
        let bytes =
            fs::read(source).map_err(|error| files::unreadable(lang, source, error.kind()))?;
        contents.push((folder.reference(source), bytes));
    }

    fs::create_dir_all(folder.samples())
        .map_err(|error| files::unwritable(lang, &args.dir, error.kind()))?;
    // The settings go last: they are what makes the folder a problem.
    contents.reverse();
    output::create(lang, &contents)?;
    io::stdout().write_all(text.as_bytes())?;
    starting::next_steps(lang, &args.dir, args.reference.is_some()).show(lang);
    Ok(ExitCode::SUCCESS)
}

/// Refuses arguments that stand in each other's places.
fn refuse_slips(lang: Lang, args: &New) -> Result<(), Diagnostic> {
    let is_source = |path: &&PathBuf| Language::of(path).is_some();
    if args.dir.is_file() {
        return Err(starting::not_a_folder(lang, &args.dir));
    }
    if let Some(source) = args.samples.iter().find(is_source) {
        return Err(starting::not_a_sample(lang, source));
    }
    match args.reference.as_ref().filter(|path| !is_source(path)) {
        Some(other) => Err(starting::not_a_reference(lang, other)),
        None => Ok(()),
    }
}

/// An input, and the output that lies beside it.
fn sample(lang: Lang, path: &Path) -> Result<(String, Option<String>), Diagnostic> {
    let text = |path: &Path| {
        input::text(lang, Some(path)).map(|(_, text)| banrye_text::with_line_feeds(text))
    };
    Ok((
        text(path)?,
        NewFolder::output_of(path)
            .as_deref()
            .map(text)
            .transpose()?,
    ))
}
