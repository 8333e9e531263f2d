//! Shrinks an input under one guess after another.

use std::hash::BuildHasher;

use banrye_shape::{Shape, Shrinker};
use foldhash::HashSet;
use foldhash::quality::FixedState;

use super::descriptions;
use super::roles::Ties;
use super::write::Manner;

const OUTLINES: usize = 5;
/// While an input is large, a guess is dropped after so many candidates in a row that come to nothing.
const PATIENCE: u64 = 25;
const SECOND_HUNT: u64 = 1500;

/// Shrinks an input that has no description. `still_fails` must refuse what is not valid. False if
/// `is_late` ended it.
pub fn shrink(
    input: &str,
    is_late: &dyn Fn() -> bool,
    still_fails: &mut dyn FnMut(&str) -> bool,
) -> bool {
    let mut search = Search {
        best: input.into(),
        tried: HashSet::default(),
        is_late,
        still_fails,
    };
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
    !is_late()
}

fn guesses(text: &str) -> Vec<String> {
    let manners = [
        (Ties::Likely, false),
        (Ties::All, false),
        (Ties::None, false),
        (Ties::None, true),
    ];
    descriptions(
        &[text],
        OUTLINES,
        &manners.map(|(ties, may_be_zero)| Manner {
            ties,
            is_draft: false,
            may_be_zero,
        }),
    )
}

struct Search<'t> {
    best: String,
    tried: HashSet<u64>,
    is_late: &'t dyn Fn() -> bool,
    still_fails: &'t mut dyn FnMut(&str) -> bool,
}

/// Guesses disagree on what is smaller, so the text itself decides, and the search cannot go round.
fn size(text: &str) -> (usize, usize, &str) {
    (text.split_ascii_whitespace().count(), text.len(), text)
}

impl Search<'_> {
    /// The first guess under which the input shrinks.
    fn improve(&mut self, patience: u64) -> Option<String> {
        let guesses = if !(self.is_late)() {
            guesses(&self.best)
        } else {
            Vec::new()
        };
        guesses
            .into_iter()
            .find(|description| self.under(description, patience, 0))
    }

    /// Runs the passes, or else a hunt, under one guess, and tells whether that helped.
    fn under(&mut self, description: &str, patience: u64, hunt: u64) -> bool {
        let Some(shape) = Shape::parse(description).ok().filter(|_| !(self.is_late)()) else {
            return false;
        };
        let Ok(reading) = shape.read(&self.best) else {
            return false;
        };
        let is_late = self.is_late;
        let mut has_helped = false;
        let mut test = |_: &_, text: &str| {
            let is_new = size(text) < size(&self.best)
                && self.tried.insert(FixedState::default().hash_one(text));
            let fails = is_new && (self.still_fails)(text);
            if fails {
                (self.best, has_helped) = (text.into(), true);
            }
            fails
        };
        let mut shrinker = Shrinker::new(&shape, reading.input, &mut test)
            .until(is_late)
            .with_patience(patience);
        let _is_finished = if hunt > 0 {
            shrinker.hunt(hunt)
        } else {
            shrinker.shrink()
        };
        has_helped
    }
}
