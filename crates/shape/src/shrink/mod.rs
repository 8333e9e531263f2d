//! Finds a smallest valid input that still fails a test.
//!
//! Passes propose edits. Each edit is made to fit its bounds and counts, printed, and read back, so only
//! valid inputs reach the test. When no pass helps, smaller random inputs are tried, and the passes start
//! again from any that fails.

mod arrange;
mod bisect;
mod cut;
mod lower;
mod rename;
mod scale;
mod shortcut;

use std::hash::BuildHasher;

use foldhash::HashSet;
use foldhash::quality::FixedState;

pub use self::scale::Axis;
use crate::edit::{self, Survey};
use crate::generate::Size;
use crate::model::Shape;
use crate::read::RuleId;
use crate::value::Value;

/// Is given a candidate and its text, and tells whether it fails as the original did.
type Test<'a> = &'a mut dyn FnMut(&Value, &str) -> bool;

/// An input of more numbers than this is large.
const LARGE: usize = 1000;
/// On a large input, a pass ends once its misses in a row add up to so many numbers, or are so many.
const MOST_WASTED: (usize, usize) = (600_000, 40);

/// Why a pass ends early.
#[derive(PartialEq)]
enum Stop {
    /// Shrinking has run out of time, or of patience.
    Late,
    /// This pass seems unable to help.
    Stalled,
}

/// Whether an edit was kept.
type Kept = Result<bool, Stop>;

/// Fewer numbers first, then a smaller sum of their sizes, then the earlier in dictionary order.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Rank(usize, u128, Vec<u64>);

impl Rank {
    fn of(input: &Value) -> Self {
        let mut sizes = Vec::new();
        input.for_each_number(&mut |number| {
            sizes.push(
                number
                    .unsigned_abs()
                    .saturating_mul(2)
                    .saturating_add(u64::from(number < 0)),
            )
        });
        Self(
            sizes.len(),
            sizes.iter().map(|&size| u128::from(size)).sum(),
            sizes,
        )
    }
}

/// A search for a smaller failing input. It is deterministic until its deadline.
pub struct Shrinker<'a> {
    shape: &'a Shape,
    still_fails: Test<'a>,
    is_late: &'a dyn Fn() -> bool,
    /// How many candidates in a row may come to nothing, and how many have.
    patience: u64,
    misses: u64,
    /// How many of those were in the present pass.
    misses_of_pass: usize,
    best: Value,
    rank: Rank,
    survey: Survey<'a>,
    /// The rules for generation that the original breaks. A candidate may break no others.
    unusual: Vec<RuleId>,
    tried: HashSet<u64>,
}

impl<'a> Shrinker<'a> {
    /// Starts from a valid input that fails. `still_fails` is given each candidate at most once.
    pub fn new(shape: &'a Shape, input: Value, still_fails: Test<'a>) -> Self {
        let unusual = shape
            .read(&shape.print(&input))
            .map(|reading| reading.unusual_rules)
            .unwrap_or_default();
        let (rank, survey) = (Rank::of(&input), Survey::of(shape, &input));
        Self {
            shape,
            still_fails,
            is_late: &|| false,
            patience: u64::MAX,
            misses: 0,
            misses_of_pass: 0,
            best: input,
            rank,
            survey,
            unusual,
            tried: HashSet::default(),
        }
    }

    /// Settles for the best so far once `is_late` says so.
    pub fn until(self, is_late: &'a dyn Fn() -> bool) -> Self {
        Self { is_late, ..self }
    }

    /// Settles for the best so far once `misses` candidates in a row have come to nothing.
    pub fn with_patience(self, misses: u64) -> Self {
        Self {
            patience: misses,
            ..self
        }
    }

    /// The smallest failing input so far.
    pub fn best(&self) -> &Value {
        &self.best
    }

    /// Runs the passes until none helps. False if the deadline came first.
    pub fn shrink(&mut self) -> bool {
        self.passes().is_ok()
    }

    /// Tries `tries` random inputs that are no larger than the best, and shrinks from each that fails.
    /// False if the deadline came first.
    pub fn hunt(&mut self, tries: u64) -> bool {
        (0..tries).all(|seed| {
            let Ok(fresh) = self.shape.generate(seed, Size::Below(self.rank.0 as u64)) else {
                return true;
            };
            self.misses_of_pass = 0;
            self.offer(fresh).is_ok_and(|kept| !kept || self.shrink())
        })
    }

    /// Tries an input that was found some other way, and tells whether it is now the best.
    pub fn suggest(&mut self, input: Value) -> bool {
        self.misses_of_pass = 0;
        self.offer(input).unwrap_or(false)
    }

    fn passes(&mut self) -> Result<(), Stop> {
        let passes: [fn(&mut Self) -> Kept; 11] = [
            Self::bisect_counts,
            Self::cut,
            Self::shorten_walks,
            Self::rename,
            Self::lower_together,
            Self::relabel,
            Self::lower_in_blocks,
            Self::lower_each,
            Self::reorder,
            Self::lower_in_pairs,
            Self::cut_and_amend,
        ];
        loop {
            let mut helped = false;
            for (position, pass) in passes.iter().enumerate() {
                // The last two cost the square of the size, and wait until the others have stalled.
                if !helped || position + 2 < passes.len() {
                    helped |= self.run(*pass)?;
                }
            }
            if !helped {
                return Ok(());
            }
        }
    }

    fn run(&mut self, pass: fn(&mut Self) -> Kept) -> Kept {
        let before = self.rank.clone();
        let outcome = pass(self);
        self.misses_of_pass = 0;
        match outcome {
            Err(Stop::Stalled) => Ok(self.rank < before),
            outcome => outcome,
        }
    }

    fn offer(&mut self, candidate: Value) -> Kept {
        if self.misses >= self.patience || (self.is_late)() {
            return Err(Stop::Late);
        }
        if self.rank.0 > LARGE
            && self.misses_of_pass >= (MOST_WASTED.0 / self.rank.0).max(MOST_WASTED.1)
        {
            return Err(Stop::Stalled);
        }
        self.misses_of_pass += 1;
        let rank = Rank::of(&candidate);
        if rank >= self.rank {
            return Ok(false);
        }
        self.misses += 1;
        let text = self.shape.print(&candidate);
        let is_valid = || edit::is_valid(self.shape, &candidate, &text, &self.unusual);
        if !self.tried.insert(FixedState::default().hash_one(&text))
            || !is_valid()
            || !(self.still_fails)(&candidate, &text)
        {
            return Ok(false);
        }
        (self.survey, self.rank) = (Survey::of(self.shape, &candidate), rank);
        (self.best, self.misses, self.misses_of_pass) = (candidate, 0, 0);
        Ok(true)
    }
}
