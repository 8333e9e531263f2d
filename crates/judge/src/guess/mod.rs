//! Guesses the description of an input from its text alone.
//!
//! A guess is an ordinary description, so the shrinker's own passes work on it. It may well be wrong: for
//! shrinking, the problem's validator has the last word on every candidate, and for a draft, the user does.

mod columns;
mod function;
mod outline;
mod search;
mod write;

use std::hash::BuildHasher;
use std::time::Instant;

use banrye_shape::{Shape, Shrinker, Trial};
use foldhash::HashSet;
use foldhash::quality::FixedState;

use self::columns::Survey;
use self::outline::{Count, Line, Part};
use self::write::{Manner, Ties};

/// The comment that marks a line of a draft whose bounds are guessed.
pub const MARK: &str = "# guess";

const OUTLINES: usize = 5;
/// While an input is large, a guess is dropped after so many candidates in a row that come to nothing.
const PATIENCE: u64 = 25;
const SECOND_HUNT: u64 = 1500;

fn lines(text: &str) -> Vec<Line<'_>> {
    text.lines().map(|line| line.split_whitespace().collect()).collect()
}

/// Descriptions that may fit all of `texts`, the likeliest first.
fn descriptions(texts: &[&str], most: usize, manners: &[Manner]) -> Vec<String> {
    let samples: Vec<Vec<Line>> = texts.iter().map(|text| lines(text)).collect();
    let mut found: Vec<String> = Vec::new();
    for mut outline in search::outlines(&samples, most) {
        // A sample with one case shows no repetition, but a lone 1 that counts nothing else says that it is one.
        let is_one_case = |lines: &Vec<Line>| lines.first().is_some_and(|line| line == &["1"]);
        if manners[0].is_draft
            && samples.iter().all(is_one_case)
            && outline.len() > 1
            && matches!(outline[0], Part::Line(..))
        {
            let case = outline.split_off(1);
            let is_counting = case.iter().any(|part| matches!(part, Part::Repeat(Count::Of(0, ..), _)));
            outline.extend(if is_counting { case } else { vec![Part::Repeat(Count::Of(0, 1, 0), case)] });
        }
        let survey = Survey::of(&outline, &samples);
        for description in manners.iter().map(|&manner| write::description(&outline, &survey, manner)) {
            found.extend((!found.contains(&description)).then_some(description));
        }
    }
    found
}

/// A description that accepts every sample, for the user to correct. Each is an input, and its output if known.
pub fn draft(samples: &[(String, Option<String>)]) -> Option<String> {
    let texts: Vec<String> = samples.iter().map(|(input, _)| without_titles(input)).collect();
    let manners = [Ties::Likely, Ties::None].map(|ties| Manner { ties, is_draft: true, may_be_zero: false });
    let on_lines = || descriptions(&texts.iter().map(String::as_str).collect::<Vec<_>>(), 20, &manners);
    let accepts_all = |text: &String| {
        Shape::parse(text).is_ok_and(|shape| samples.iter().all(|(input, _)| shape.read(input).is_ok()))
    };
    function::draft(samples).filter(accepts_all).or_else(|| on_lines().into_iter().find(accepts_all))
}

/// The lines that hold data. A heading is passed over only if it says "input", because text can be data too.
fn without_titles(text: &str) -> String {
    let is_title = |line: &&str| line.contains("입력") || line.to_lowercase().contains("input");
    let lines = text
        .lines()
        .map(|line| line.replace(banrye_text::is_space, " "))
        .filter(|line| !line.trim().is_empty());
    lines
        .enumerate()
        .filter(|(at, line)| *at > 0 || !is_title(&line.as_str()))
        .map(|(_, line)| line + "\n")
        .collect()
}

/// Shrinks an input that has no description. `test` must refuse what is not valid. False if the deadline
/// came first.
pub fn shrink(input: &str, deadline: Instant, test: &mut dyn FnMut(&str) -> Trial) -> bool {
    let mut search = Search { best: input.into(), tried: HashSet::default(), deadline, test };
    // Early guesses have seen the most values, so they make the best generators.
    let mut hunting_ground = None;
    for patience in [PATIENCE, 8 * PATIENCE, u64::MAX] {
        while let Some(description) = search.improve(patience) {
            hunting_ground.get_or_insert(description);
        }
    }
    let last_guess = || guesses(&search.best).into_iter().next();
    if let Some(description) = hunting_ground.or_else(last_guess)
        && search.under(&description, u64::MAX, SECOND_HUNT)
    {
        while search.improve(u64::MAX).is_some() {}
    }
    Instant::now() < deadline
}

fn guesses(text: &str) -> Vec<String> {
    let manners = [(Ties::Likely, false), (Ties::All, false), (Ties::None, false), (Ties::None, true)];
    descriptions(
        &[text],
        OUTLINES,
        &manners.map(|(ties, may_be_zero)| Manner { ties, is_draft: false, may_be_zero }),
    )
}

struct Search<'t> {
    best: String,
    tried: HashSet<u64>,
    deadline: Instant,
    test: &'t mut dyn FnMut(&str) -> Trial,
}

/// Guesses disagree on what is smaller, so the text itself decides, and the search cannot go round.
fn size(text: &str) -> (usize, usize, &str) {
    (text.split_ascii_whitespace().count(), text.len(), text)
}

impl Search<'_> {
    /// The first guess under which the input shrinks.
    fn improve(&mut self, patience: u64) -> Option<String> {
        let guesses = if Instant::now() < self.deadline { guesses(&self.best) } else { Vec::new() };
        guesses.into_iter().find(|description| self.under(description, patience, 0))
    }

    /// Runs the passes, or else a hunt, under one guess, and tells whether that helped.
    fn under(&mut self, description: &str, patience: u64, hunt: u64) -> bool {
        let Some(shape) = Shape::parse(description).ok().filter(|_| Instant::now() < self.deadline) else {
            return false;
        };
        let Ok(reading) = shape.read(&self.best) else { return false };
        let (deadline, mut has_helped) = (self.deadline, false);
        let mut test = |_: &_, text: &str| {
            let is_new =
                size(text) < size(&self.best) && self.tried.insert(FixedState::default().hash_one(text));
            let trial = if is_new { (self.test)(text) } else { Trial::Passes };
            if trial == Trial::Fails {
                (self.best, has_helped) = (text.into(), true);
            }
            trial
        };
        let mut shrinker =
            Shrinker::new(&shape, reading.input, &mut test).until(deadline).with_patience(patience);
        let _is_finished = if hunt > 0 { shrinker.hunt(hunt) } else { shrinker.shrink() };
        has_helped
    }
}
