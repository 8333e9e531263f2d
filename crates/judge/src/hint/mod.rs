//! Finds the guilty line by experiment, and what else helps where no small change mends a program.
//!
//! `survey` tries inputs around the counterexample. `search` has `variants` build many changes at
//! once, and `screen` drop nearly all of them on a few inputs. `proof` holds each of the rest to all
//! that is known, and to a fresh check.

mod archive;
mod profile;
mod proof;
mod screen;
mod search;
mod survey;
mod variants;

use std::time::Duration;

use banrye_runner::{Recipe, Source};
use banrye_syntax::Syntax;

pub(crate) use self::archive::{Archive, Known};
pub use self::search::{LIMIT, SEARCH_TIME};
use self::survey::Survey;
use crate::engine::{Event, Found, Request, Wanted};
use crate::error::CheckError;
use crate::execute::Code;
use crate::report::{Hint, Search, Verdict};
use crate::trial::Trial;

/// A program that has failed, and all that its check knew.
pub(crate) struct Patient<'a> {
    pub request: &'a Request,
    pub recipe: &'a Recipe,
    pub trial: &'a Trial<'a>,
    pub found: &'a Found,
    /// How long the hunt took to find that.
    pub hunted: Duration,
}

/// A source that the parser has followed.
struct Parsed {
    source: Source,
    syntax: Syntax,
}

impl Parsed {
    /// Another text in its place.
    fn with_text(&self, text: String) -> Code {
        Code::Text(Source {
            text,
            ..self.source.clone()
        })
    }
}

/// `passed` are the inputs that the program has passed.
pub(crate) fn give(
    patient: &Patient,
    passed: Archive,
    crash_line: Option<usize>,
) -> Result<Hint, CheckError> {
    let Patient {
        request,
        trial,
        found,
        ..
    } = *patient;
    let source = match &request.code {
        Code::Command(..) => None,
        code => code.source(),
    };
    let text = source
        .as_ref()
        .map(|it| it.text.clone())
        .unwrap_or_default();
    let parsed = parse(source);

    trial.tell(Event::Surveying);
    let survey = Survey::of(patient)?;
    let prepared = trial.prepared;
    let has_inputs = prepared.can_generate() || prepared.problem.has_standing_inputs();
    let search = match &parsed {
        Err(why) => why.clone(),
        Ok(_) if !prepared.can_answer() || !has_inputs => Search::Untestable,
        Ok(parsed) => search::run(patient, parsed, survey.known(), passed)?,
    };
    let mut hint = Hint {
        shows_fix: request.settings.hint == Some(Wanted::Fix),
        source: text,
        search,
        crash_line,
        slow_lines: Vec::new(),
        free_values: None,
        nearest_pass: None,
    };
    if hint.fix().is_none() {
        hint.free_values = survey.free_values();
        hint.nearest_pass = survey.nearest_pass(patient)?;
        if let (Ok(parsed), Verdict::TimeLimit) = (&parsed, found.smallest.judged.verdict) {
            hint.slow_lines = profile::slow_lines(patient, parsed)?;
        }
    }
    Ok(hint)
}

fn parse(source: Option<Source>) -> Result<Parsed, Search> {
    let source = source.ok_or(Search::Unsupported)?;
    match source.syntax() {
        Some(syntax) if syntax.can_change() => Ok(Parsed { source, syntax }),
        Some(syntax) if !syntax.is_understood() => Err(Search::NotUnderstood),
        _ => Err(Search::Unsupported),
    }
}
