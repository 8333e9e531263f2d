//! Guesses the description of an input from its text alone.
//!
//! A guess is an ordinary description, so the shrinker's own passes work on it. It may well be wrong: for
//! shrinking, the problem's validator has the last word on every candidate, and for a draft, the user does.

mod columns;
mod draft;
mod function;
mod outline;
mod roles;
mod search;
mod shrink;
pub(crate) mod spelling;
mod write;

use self::columns::Survey;
pub use self::draft::draft;
use self::outline::{Count, Line, Part};
pub use self::shrink::shrink;
use self::write::Manner;

fn lines(text: &str) -> Vec<Line<'_>> {
    text.lines()
        .map(|line| line.split_whitespace().collect())
        .collect()
}

/// Descriptions that may fit all of `texts`, the likeliest first.
fn descriptions(texts: &[&str], most: usize, manners: &[Manner]) -> Vec<String> {
    let samples: Vec<Vec<Line>> = texts.iter().map(|text| lines(text)).collect();
    let mut found: Vec<String> = Vec::new();
    for mut outline in search::outlines(&samples, most) {
        if manners[0].is_draft
            && samples
                .iter()
                .all(|lines| lines.first().is_some_and(|line| line == &["1"]))
        {
            repeat_lone_case(&mut outline);
        }
        let survey = Survey::of(&outline, &samples);
        for description in manners
            .iter()
            .map(|&manner| write::description(&outline, &survey, manner))
        {
            found.extend((!found.contains(&description)).then_some(description));
        }
    }
    found
}

/// A sample with one case shows no repetition, but a lone 1 that counts nothing else says that it is one.
fn repeat_lone_case(outline: &mut Vec<Part>) {
    let [Part::Line(..), rest @ ..] = &outline[..] else {
        return;
    };
    if !rest.is_empty()
        && !rest
            .iter()
            .any(|part| matches!(part, Part::Repeat(Count::Of(0, ..), _)))
    {
        let case = outline.split_off(1);
        outline.push(Part::Repeat(Count::Of(0, 1, 0), case));
    }
}
