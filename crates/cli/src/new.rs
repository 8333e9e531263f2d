//! `banrye new`

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use banrye_infer::guess;
use banrye_judge::problem::{NewFolder, Problem, Solutions, StatementFile};
use banrye_runner::Language;
use banrye_view::words::{caveats, files, starting};
use banrye_view::{Diagnostic, Lang};

use crate::args::New;
use crate::{Stop, input, output};

/// An input, and its output if that is known.
type Sample = (String, Option<String>);

/// What a new folder is to hold.
struct Plan {
    settings: String,
    description: String,
    /// The samples that it does not hold yet.
    samples: Vec<Sample>,
    /// The problem, where a statement gave it.
    read: Option<Problem>,
}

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
    let plan = match &args.statement {
        Some(path) => from_statement(lang, args, path)?,
        None => from_samples(lang, args)?,
    };

    let mut contents = folder.contents(&plan.settings, &plan.description, &plan.samples);
    if let Some(source) = &args.reference {
        let bytes =
            fs::read(source).map_err(|error| files::unreadable(lang, source, error.kind()))?;
        contents.insert(0, (folder.reference(source), bytes));
    }

    fs::create_dir_all(folder.samples())
        .map_err(|error| files::unwritable(lang, &args.dir, error.kind()))?;
    output::create(lang, &contents)?;
    write!(io::stdout(), "{}", banrye_view::visible(&plan.description))?;
    let read = plan.read.as_ref();
    if let Some(note) = read.and_then(|problem| caveats::note_on_powers(lang, problem)) {
        note.show(lang);
    }
    starting::next_steps(lang, &args.dir, args.reference.is_some(), read).show(lang);
    Ok(ExitCode::SUCCESS)
}

fn from_statement(lang: Lang, args: &New, path: &Path) -> Result<Plan, Stop> {
    let solutions = Solutions {
        tested: &[],
        references: args.reference.as_slice(),
    };
    let file = StatementFile::read(path, solutions)?;
    let problem = file.problem()?;
    let folder = NewFolder(&args.dir);
    let held = folder.inputs()?.into_iter().filter(|it| folder.holds(it));
    let held: Vec<Sample> = held.map(|it| sample(lang, &it)).collect::<Result<_, _>>()?;
    let mut samples = file.statement.samples;
    samples.retain(|(input, _)| !held.iter().any(|other| other.0.trim() == input.trim()));
    Ok(Plan {
        settings: starting::stated_settings(lang, &problem),
        description: file.statement.description,
        samples,
        read: Some(problem),
    })
}

fn from_samples(lang: Lang, args: &New) -> Result<Plan, Stop> {
    let folder = NewFolder(&args.dir);
    let paths = if args.samples.is_empty() {
        folder.inputs()?
    } else {
        args.samples.clone()
    };
    let samples = paths
        .iter()
        .map(|path| sample(lang, path))
        .collect::<Result<Vec<_>, _>>()?;
    let mut named = args.samples.iter().zip(&samples);
    if let Some((path, _)) = named.find(|(_, (text, _))| StatementFile::is_pasted_in(text)) {
        return Err(starting::is_statement(lang, path, &args.dir).into());
    }
    let draft = (!samples.is_empty())
        .then(|| guess::draft(&samples).ok_or_else(|| starting::no_draft(lang)))
        .transpose()?;
    let from_elsewhere = paths
        .iter()
        .zip(samples)
        .filter(|(path, _)| !folder.holds(path));
    Ok(Plan {
        settings: starting::settings(lang),
        description: starting::description(lang, draft.as_deref()),
        samples: from_elsewhere.map(|(_, sample)| sample).collect(),
        read: None,
    })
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
fn sample(lang: Lang, path: &Path) -> Result<Sample, Diagnostic> {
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
