//! What comparing the sources with each other has shown.

use askama::Template;
use banrye_judge::problem::Problem;
use banrye_judge::report::{Poll, Side};

use super::block::{Block, block};
use super::drawing::Drawings;
use crate::terminal::text::{revealed, visible};
use crate::words::{panel, poll};
use crate::{Lang, Medium};

#[derive(Default, Template)]
#[template(path = "split.html")]
pub struct Split {
    headline: String,
    /// What the input must keep to be valid.
    conditions: Vec<String>,
    input: Option<Block>,
    drawings: Option<Drawings>,
    /// The answer of each side.
    answers: Vec<Block>,
    caution: String,
}

impl Split {
    pub fn new(lang: Lang, medium: Medium, problem: &Problem, found: &Poll) -> Self {
        let headline = poll::headline(lang, problem, found);
        let Some(split) = &found.split else {
            return Self {
                headline,
                ..Self::default()
            };
        };
        let input = problem.readable(&split.input, split.value.as_ref());
        let answer = |side: &Side| {
            let answer = side.answer.as_deref().unwrap_or(panel::crash(lang));
            block(
                lang,
                &visible(&panel::programs(side)),
                &revealed(answer),
                false,
            )
        };
        Self {
            headline,
            conditions: poll::conditions(lang, problem),
            input: Some(block(lang, lang.pick("Input", "입력"), &input, true)),
            drawings: Drawings::new(lang, problem, split.value.as_ref()),
            answers: split.sides.iter().map(answer).collect(),
            caution: poll::caution(lang, medium),
        }
    }
}
