//! Reads a statement from its text to its description.

use banrye_shape::{Shape, Size};

use crate::about::About;
use crate::document::{self, Document, Section};
use crate::layout::{self, Declaration, Layout};
use crate::model::Model;
use crate::phrases::{Sentence, Vocabulary};
use crate::samples::{self, Sample};
use crate::{UNREAD, guess, meaning, write};

/// The most bytes that a statement may have.
pub const LARGEST: usize = 1 << 20;

/// What is known of a problem besides its statement.
#[derive(Clone, Debug, Default)]
pub struct Evidence {
    /// Samples that were kept apart from it: each an input, and its output if that is known.
    pub samples: Vec<(String, Option<String>)>,
    /// The functions of some solutions, those of the program under test first.
    pub declarations: Vec<Declaration>,
}

/// What a statement says.
#[derive(Clone, Debug)]
pub struct Statement {
    /// Its judge, title and limits.
    pub about: About,
    /// Each input, and its output if that is known. A function's are JSON.
    pub samples: Vec<(String, Option<String>)>,
    /// A description that accepts them all. It owns up to its [`caveats`](crate::caveats).
    pub description: String,
    /// The sentences in which a number such as `109` was read as the power that pasting flattened.
    pub raised: Vec<String>,
}

/// Why a text gives no description.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Unreadable {
    #[error("it is larger than a statement can be")]
    TooLarge,
    #[error("it has no section on the input, no constraints and no samples")]
    NoStatement,
    #[error("the problem is interactive")]
    Interactive,
    #[error("the problem asks for SQL")]
    Sql,
    #[error("the problem asks for a class that is called many times")]
    Class,
    #[error("neither its words nor any samples show how the input is laid out")]
    NoLayout,
}

impl Statement {
    /// Reads plain text, Markdown or HTML, in Korean or English.
    pub fn read(text: &str, evidence: &Evidence) -> Result<Self, Unreadable> {
        if text.len() > LARGEST {
            return Err(Unreadable::TooLarge);
        }
        let document = Document::parse(text)?;
        let about = About::of(&document, text)?;
        if samples::are_of_a_class(&document) {
            return Err(Unreadable::Class);
        }
        let mut calls = samples::calls(&document);
        let sentences = sentences(&document, calls.as_ref().map_or(&[], |it| &it.names));
        let (layout, samples) = match &mut calls {
            Some(calls) => {
                let layout = layout::of_function(calls, &sentences, &evidence.declarations);
                (Some(layout), calls.samples())
            }
            None => {
                let own = Some(samples::on_standard_input(&document)).filter(|it| !it.is_empty());
                let samples = own.unwrap_or_else(|| evidence.samples.clone());
                (
                    layout::of_standard_input(&document, &sentences, &samples),
                    samples,
                )
            }
        };
        if samples.is_empty()
            && !document.has(Section::Input)
            && !document.has(Section::Constraints)
        {
            return Err(Unreadable::NoStatement);
        }

        let read = layout.and_then(|layout| described(&layout, &sentences, &samples));
        let (mut description, unread) = match read {
            Some(read) => read,
            None => guessed(&sentences, &samples).ok_or(Unreadable::NoLayout)?,
        };
        if about.is_order_free {
            description += "answer in any order at every depth\n";
        }
        let is_raised = |it: &&Sentence| it.is_raised && description.contains(&it.shown);
        let raised = Vec::from_iter(
            sentences
                .iter()
                .filter(is_raised)
                .map(|it| it.shown.clone()),
        );
        for sentence in unread.into_iter().map(|it| &sentences[it].shown) {
            description += &format!("{UNREAD} {sentence}\n");
        }
        Ok(Self {
            about,
            samples,
            description,
            raised,
        })
    }
}

fn sentences(document: &Document, arguments: &[String]) -> Vec<Sentence> {
    use Section::{Constraints, Input, Notes, Output, Story};
    let vocabulary = Vocabulary {
        arguments: arguments.to_vec(),
        may_be_flattened: document.may_be_flattened,
    };
    let parts = document.parts.iter();
    let parts =
        parts.filter(|it| matches!(it.section, Story | Constraints | Input | Output | Notes));
    let read = |part: &document::Part| {
        let sentences = document::split(&part.lines).into_iter();
        Vec::from_iter(sentences.map(|it| Sentence::read(&it, part.section, &vocabulary)))
    };
    parts.flat_map(read).collect()
}

/// A description, and the sentences that it leaves unread. Seldom do the facts of a statement leave
/// no input that can be made, so that is asked of each only once it has happened.
fn described(
    layout: &Layout,
    sentences: &[Sentence],
    samples: &[Sample],
) -> Option<(String, Vec<usize>)> {
    let fitting = |model: &Model| {
        let shape = Shape::parse(&write::description(model, &[])).ok()?;
        samples
            .iter()
            .all(|it| shape.read(&it.0).is_ok())
            .then_some(shape)
    };
    let is_usable =
        |model: &Model| fitting(model).is_some_and(|it| it.generate(0, Size::Small).is_ok());
    fitting(&layout.model)?;
    let mut understood = meaning::understand(layout, sentences, &|it| fitting(it).is_some());
    if !is_usable(&understood.0) {
        understood = meaning::understand(layout, sentences, &is_usable);
    }
    let (model, unread) = understood;
    is_usable(&model).then(|| {
        (
            write::description(&model, sentences),
            unread.into_iter().collect(),
        )
    })
}

/// From the samples alone, with all that is said of the input left unread.
fn guessed(sentences: &[Sentence], samples: &[Sample]) -> Option<(String, Vec<usize>)> {
    let draft = guess::draft(samples).filter(|_| !samples.is_empty())?;
    let is_of_input = |it: &Sentence| {
        matches!(it.section, Section::Input | Section::Constraints)
            || it.grammar().promise.is_match(&it.text)
    };
    let unread = sentences.iter().enumerate().filter(|it| is_of_input(it.1));
    Some((draft, unread.map(|it| it.0).collect()))
}
