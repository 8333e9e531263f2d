//! Where the values of an input stand: a model with names and counts, and no bounds yet.

mod counts;
mod format;
mod function;
mod plan;
mod prose;
mod types;

pub use self::function::of_function;
pub use self::types::Declaration;
use crate::document::Document;
use crate::model::Model;
use crate::phrases::Sentence;
use crate::samples::Sample;

pub struct Layout {
    pub model: Model,
    /// The sentences that it has been read from.
    pub read: Vec<usize>,
    /// Those that may mean another layout, with no sample to settle it.
    pub unsure: Vec<usize>,
}

/// From a block that shows the lines, or else from prose.
pub fn of_standard_input(
    document: &Document,
    sentences: &[Sentence],
    samples: &[Sample],
) -> Option<Layout> {
    let is_data = |line: &&str| !line.trim().is_empty();
    let lines = samples
        .iter()
        .map(|it| it.0.lines().filter(is_data).collect());
    let samples: Vec<Vec<&str>> = lines.collect();
    let shown = format::plan(document).and_then(|plan| plan::settle(&plan, &samples));
    match shown {
        Some(layout) => Some(Layout {
            read: format::sentences(sentences),
            ..layout
        }),
        None => plan::settle(&prose::plan(sentences, &samples), &samples),
    }
}
