//! The sources of the served folder, and pasted ones.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::sync::PoisonError;

use banrye_judge::editors::{Editor, Suite};
use banrye_judge::identify::{self, Readmes};
use banrye_judge::problem::{Problem, ProblemError};
use banrye_judge::stamps::Stamps;
use banrye_runner::{Language, Source};
use banrye_view::words::workbench;
use banrye_view::{Lang, page};
use serde::{Deserialize, Serialize};

use crate::App;
use crate::folder::Contents;
use crate::index::LOCAL;
use crate::refusal::Refusal;
use crate::work::plain_code;

pub fn list(app: &App, _: Lang, (): ()) -> Result<Contents, Refusal> {
    Ok(app.folder.contents())
}

/// A text that changes when a source is saved, or a file that it imports.
pub fn stamp(app: &App, _: Lang, name: String) -> Result<String, Refusal> {
    let path = app.folder.source(&name)?;
    let mut earlier = app.stamps.lock().unwrap_or_else(PoisonError::into_inner);
    let now = Stamps::of_source(&path, earlier.get(&path));
    let mut hasher = DefaultHasher::new();
    now.hash(&mut hasher);
    earlier.insert(path, now);
    Ok(hasher.finish().to_string())
}

#[derive(Serialize)]
pub struct Opened {
    text: String,
    /// The name of the problem that it is found to solve.
    problem: Option<String>,
}

pub fn open(app: &App, _: Lang, name: String) -> Result<Opened, Refusal> {
    let path = app.folder.source(&name)?;
    let source = Source::read(&path).map_err(|error| ProblemError::Unreadable {
        path: name.into(),
        kind: error.kind(),
    })?;
    Ok(Opened {
        text: source.text,
        problem: problem_of(app, &path),
    })
}

/// A mere guess is not proposed: nothing on the page would tell it from a fact.
fn problem_of(app: &App, source: &Path) -> Option<String> {
    let found = identify::identify(source);
    if let Some(readme) = Readmes::default().in_place_of(source, &found).ok()? {
        return (!readme.is_guess).then(|| format!("{LOCAL}{}", app.folder.name_of(&readme.path)));
    }
    let found = found
        .ok()
        .filter(|it| !it.is_guess && Problem::is_at_hand(it.id))?;
    Some(found.id.to_string())
}

/// The extension of a pasted text's language.
pub fn detect(_: &App, _: Lang, text: String) -> Result<Option<&'static str>, Refusal> {
    Ok(Language::detect(&plain_code(&text)).map(Language::extension))
}

#[derive(Deserialize)]
pub struct NewTest {
    path: String,
    editor: Editor,
    input: String,
    output: String,
}

pub fn add_test(app: &App, lang: Lang, test: NewTest) -> Result<String, Refusal> {
    let source = app.folder.source(&test.path)?;
    let is_wanted = |it: &Suite| it.editor == test.editor && app.folder.encloses(it.folder());
    let suite = Suite::beside(&source).flatten().find(is_wanted);
    let number = suite
        .ok_or(Refusal::Outside(test.path))?
        .add(&test.input, &test.output)?;
    Ok(page::workbench::message(&workbench::added(
        lang,
        test.editor,
        number,
    )))
}
