//! Finds the problem that a source solves, from what it says and from where it is kept.
//!
//! A wrong problem would be a false alarm. So a clue counts only if the source has the form of that
//! problem's solutions, and the weaker the clue, the closer the fit must be.

mod addresses;
mod clues;
mod fit;
mod names;

use std::path::{Path, PathBuf};

use banrye_runner::Source;

use self::clues::Hint;
use self::fit::Form;
use crate::problem::{Id, Problem, ProblemError, Site};
use crate::report::{Origin, Report};

/// A source's problem, which banrye need not have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// The problem.
    pub id: Id,
    /// What told of it.
    pub clue: Clue,
    /// Whether only a number names it, and any program would fit. A failure on the first sample
    /// then speaks against the problem, and not against the program.
    pub is_guess: bool,
}

/// Where a problem is named.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Clue {
    /// The source has its address.
    Comment,
    /// This README, or this file of the editor extension CPH, has its address.
    Beside(PathBuf),
    /// This name of a file or a folder has its number or its title.
    Name(String),
}

/// Why a source has no problem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unfound {
    /// Nothing names one. Its parameters are named as those of these problems are.
    NoClue(Vec<Id>),
    /// Each of these is named, and fits.
    Several(Vec<Id>),
    /// This problem of Programmers is named, and the source has no `solution`.
    NoFunction(Id),
}

impl Found {
    /// Whether a check has shown that the guess was probably wrong.
    pub fn is_belied_by(&self, report: &Report) -> bool {
        let origin = report.counterexample.as_ref().map(|found| &found.origin);
        self.is_guess && matches!(origin, Some(Origin::Sample(_))) && report.tried.samples <= 1
    }
}

/// The problem of the source at `path`.
pub fn identify(path: &Path) -> Result<Found, Unfound> {
    let source = Source::read(path).unwrap_or_else(|_| Source::from_text(path, ""));
    let form = Form::of(&source);
    let mut remaining: Vec<(Hint, Clue)> = Vec::new();
    let mut misfit = None;
    for (clue, hints) in clues::strongest_first(path, &source.text) {
        misfit = misfit.or(hints
            .iter()
            .copied()
            .find(|&it| it.is_stated() && !form.fits(it)));
        let fitting: Vec<Hint> = hints.into_iter().filter(|&it| form.fits(it)).collect();
        let is_named = |(known, _): &(Hint, Clue)| fitting.iter().any(|it| it.id == known.id);
        if remaining.is_empty() {
            remaining.extend(fitting.iter().map(|&hint| (hint, clue.clone())));
        } else if remaining.iter().any(is_named) {
            // A weaker clue only chooses among what a stronger one has left.
            remaining.retain(is_named);
        }
        match (&remaining[..], misfit) {
            ([(hint, clue)], _) => {
                return Ok(Found {
                    id: hint.id,
                    clue: clue.clone(),
                    is_guess: hint.id.site == Site::Baekjoon && !hint.is_stated(),
                });
            }
            ([], Some(hint)) => return Err(Unfound::NoFunction(hint.id)),
            _ => {}
        }
    }
    Err(match remaining.is_empty() {
        true => Unfound::NoClue(form.namesakes()),
        false => Unfound::Several(remaining.iter().map(|(hint, _)| hint.id).collect()),
    })
}

/// The problem that the user means by `name` for these sources. Where both judges may have a bare
/// number, a function means Programmers, and a program on standard input Baekjoon.
pub fn meant(name: &Path, sources: impl Iterator<Item = PathBuf>) -> Result<Problem, ProblemError> {
    let number = name.to_str().and_then(|digits| digits.parse().ok());
    let Some(entry) = number
        .and_then(banrye_catalog::numbered)
        .filter(|_| !name.exists())
    else {
        return Problem::find(name);
    };
    let sources = sources.filter_map(|path| Source::read(&path).ok());
    let forms: Vec<Form> = sources.map(|source| Form::of(&source)).collect();
    let id = Id::programmers(entry.number);
    if forms.iter().any(|form| form.is_function_for(id)) {
        Problem::open(id)
    } else if fit::BAEKJOON.contains(&id.number) && forms.iter().any(Form::reads_input) {
        Problem::in_clone(&id.number.to_string())
    } else {
        Problem::find(name)
    }
}
