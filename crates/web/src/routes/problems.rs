//! Finding a problem, looking at it, and saving one that was pasted.

use std::fs;

use banrye_judge::error::CheckError;
use banrye_judge::problem::{Helper, NewFolder, Problem, ProblemError};
use banrye_judge::saving::{self, Unwritable};
use banrye_shape::Size;
use banrye_view::Lang;
use banrye_view::page::workbench::{self, Card};
use banrye_view::words::{self, starting};
use serde::{Deserialize, Serialize};

use crate::App;
use crate::opening::{Entrant, Opening};
use crate::refusal::Refusal;
use crate::work::{Pasted, ProblemTab, Work};

/// How many inputs are made to show what a description means.
const EXAMPLES: u64 = 3;

pub fn search(app: &App, lang: Lang, text: String) -> Result<String, Refusal> {
    Ok(workbench::matches(
        lang,
        &app.index.search(&app.folder, &text),
    ))
}

#[derive(Deserialize)]
pub struct Look {
    work: Work,
    /// Of the example inputs.
    seed: u32,
}

/// What the page shows of a problem before any check.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Preview {
    /// Its card, or why it cannot be used.
    html: String,
    /// That of a pasted statement.
    description: Option<String>,
    /// The lines of that which are guessed or unread, and the one with an error.
    doubtful_lines: Vec<usize>,
    faulty_lines: Vec<usize>,
    unread: Vec<String>,
    takes_references: bool,
    /// An input, to start one's own from.
    sample: String,
    last_code: Pasted,
}

pub fn preview(app: &App, lang: Lang, Look { work, seed }: Look) -> Result<Preview, Refusal> {
    let opening = Opening {
        app,
        lang,
        work: &work,
    };
    let entrants = opening.entrants().unwrap_or_default();
    let is_pasted = work.problem_tab == ProblemTab::Statement;
    let mut preview = Preview {
        description: work
            .edited_description()
            .filter(|_| is_pasted)
            .map(Into::into),
        takes_references: is_pasted || !work.references.is_empty(),
        ..Preview::default()
    };
    if let Err(refusal) = fill(&mut preview, opening, &entrants, seed.into()) {
        preview.html = refusal.html(lang);
        if let Refusal::Check(error) = refusal
            && let CheckError::Problem(ProblemError::Description { error, .. }) = *error
        {
            preview.faulty_lines.push(error.place.line);
        }
    }
    Ok(preview)
}

fn fill(
    preview: &mut Preview,
    opening: Opening,
    entrants: &[Entrant],
    seed: u64,
) -> Result<(), Refusal> {
    let problem = opening.problem(entrants)?;
    let history = opening.app.store.history(&opening.problem_key());
    let history = history.unwrap_or_default();
    let mut examples = Vec::new();
    if opening.work.problem_tab == ProblemTab::Statement {
        let shape = &problem.described()?.shape;
        let caveats = problem.caveats();
        let unread = caveats.iter().filter(|it| !it.is_guess);
        preview
            .description
            .get_or_insert_with(|| shape.source().into());
        preview.doubtful_lines = caveats.iter().map(|it| it.line).collect();
        preview.unread = unread.map(|it| it.text.into()).collect();
        hold_to_samples(opening.lang, &problem)?;
        for number in 0..EXAMPLES {
            let value = problem.generate(seed * EXAMPLES + number, Size::Small)?;
            examples.push(shape.print(&value));
        }
    }
    let sample = problem.samples.iter().find(|it| it.is_public);
    let sample = sample.map(|it| it.load()).transpose()?.map(|it| it.0);
    let sample = sample
        .or_else(|| examples.first().cloned())
        .unwrap_or_default();
    preview.sample = workbench::readable(&problem, &sample);
    preview.takes_references = !problem.is_native();
    preview.html =
        Card::new(opening.lang, &problem, &examples, &history.counterexamples).to_string();
    preview.last_code = history.code;
    Ok(())
}

/// An edit must not shut out the statement's own samples.
fn hold_to_samples(lang: Lang, problem: &Problem) -> Result<(), Refusal> {
    for sample in &problem.samples {
        let reading = problem.validate(problem.described()?, &sample.load()?.0);
        reading.map_err(|objection| CheckError::Invalid {
            name: words::workbench::sample(lang, &sample.name),
            objection,
        })?;
    }
    Ok(())
}

#[derive(Deserialize)]
pub struct Saving {
    work: Work,
    name: String,
}

/// Saves the pasted statement as a new folder, with the pasted references. The first is the folder's own.
pub fn save_folder(
    app: &App,
    lang: Lang,
    Saving { work, name }: Saving,
) -> Result<String, Refusal> {
    let opening = Opening {
        app,
        lang,
        work: &work,
    };
    let name = name.trim();
    let path = app.folder.vacancy(name)?;
    let sources = work.reference_sources()?;
    let references = Vec::from_iter(sources.iter().cloned().map(Helper::of_text));
    let file = opening.statement(&opening.entrants().unwrap_or_default(), &references)?;
    let problem = file.problem_described_in(words::workbench::names(lang).description)?;
    hold_to_samples(lang, &problem)?;

    let folder = NewFolder(&path);
    let mut contents = Vec::new();
    for (index, source) in sources.into_iter().enumerate() {
        let place = match index {
            0 => folder.reference(&source.name),
            _ => path.join(&source.name),
        };
        contents.push((place, source.text.into()));
    }
    let settings = starting::stated_settings(lang, &problem);
    let statement = &file.statement;
    contents.extend(folder.contents(&settings, &statement.description, &statement.samples));
    fs::create_dir_all(folder.samples()).map_err(Unwritable::at(&path))?;
    saving::create(&contents)?;
    app.index.forget_local();
    Ok(workbench::message(&words::workbench::saved(lang, name)))
}
