//! Finds the problem that a source solves, from what it says and from where it is kept.
//!
//! A wrong problem would be a false alarm. So a clue counts only if the source has the form of that
//! problem's solutions, and the weaker the clue, the closer the fit must be.

pub(crate) mod addresses;
mod clues;
mod copies;
mod fit;
mod library;
mod names;
mod readme;

use std::path::{Path, PathBuf};

use banrye_runner::Source;

use self::clues::Hint;
pub use self::copies::Originals;
use self::fit::Form;
pub use self::library::Library;
pub use self::readme::{Readme, Readmes};
use crate::problem::{Id, Problem, ProblemError, Site, Solutions};
use crate::report::Report;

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
    /// This problem is named, and the source lacks the form of its solutions.
    Misfit(Id),
}

impl Found {
    /// Whether a check has shown that the guess was probably wrong.
    pub fn is_belied_by(&self, report: &Report) -> bool {
        self.is_guess && report.fails_first_sample()
    }
}

/// The problem of the source at `path`.
pub fn identify(path: &Path) -> Result<Found, Unfound> {
    let source = Source::read(path).unwrap_or_else(|_| Source::from_text(path, ""));
    let form = Form::of(&source);
    let hints = clues::strongest_first(path, &source.text);
    let (fitting, misfits): (Vec<Hint>, Vec<Hint>) =
        hints.into_iter().partition(|it| form.fits(it));
    // A folder's name only votes, unless nothing nearer names a problem.
    let nearest = fitting.first().map(|hint| hint.distance);
    let contenders = fitting.iter().filter(|it| Some(it.distance) == nearest);
    let mut ids: Vec<Id> = contenders.map(|hint| hint.id).collect();
    ids.sort();
    ids.dedup();
    keep_best(&mut ids, |id| {
        fitting.iter().filter(|it| it.id == id).count()
    });
    keep_best(&mut ids, |id| {
        !form.reads_input() && form.namesakes().contains(&id)
    });

    let misfit = misfits.iter().find(|it| it.is_stated());
    match (
        &ids[..],
        misfit.filter(|it| nearest.is_none_or(|near| it.distance < near)),
    ) {
        (_, Some(misfit)) => Err(Unfound::Misfit(misfit.id)),
        ([], None) => Err(Unfound::NoClue(form.namesakes())),
        (&[id], None) => {
            let own: Vec<Hint> = fitting.into_iter().filter(|it| it.id == id).collect();
            Ok(Found {
                id,
                clue: own[0].clue.clone(),
                is_guess: id.site == Site::Baekjoon && !own.iter().any(Hint::is_stated),
            })
        }
        _ => Err(Unfound::Several(ids)),
    }
}

fn keep_best<T: Ord>(ids: &mut Vec<Id>, merit: impl Fn(Id) -> T) {
    if ids.len() > 1 {
        let best = ids.iter().map(|&id| merit(id)).max();
        ids.retain(|&id| Some(merit(id)) == best);
    }
}

/// The problem that the user means by `name` for these sources. Where both judges may have a bare
/// number, a function means Programmers, and a program on standard input Baekjoon.
pub fn meant(name: &Path, solutions: Solutions) -> Result<Problem, ProblemError> {
    let number = name.to_str().and_then(|digits| digits.parse().ok());
    let Some(entry) = number
        .and_then(banrye_catalog::numbered)
        .filter(|_| !Problem::is_folder(name))
    else {
        return Problem::find_for(name, solutions);
    };
    let sources = (solutions.tested.iter()).filter_map(|path| Source::read(path).ok());
    let forms: Vec<Form> = sources.map(|source| Form::of(&source)).collect();
    let id = Id::programmers(entry.number);
    if forms.iter().any(Form::is_function) {
        Problem::open(id)
    } else if fit::BAEKJOON.contains(&id.number) && forms.iter().any(Form::reads_input) {
        // A function may have a leftover `input = sys.stdin.readline` beside it.
        match Problem::in_clone(&id.number.to_string()) {
            Err(_) if forms.iter().any(|form| form.namesakes().contains(&id)) => Problem::open(id),
            problem => problem,
        }
    } else {
        Problem::find(name)
    }
}
