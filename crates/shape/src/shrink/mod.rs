//! Finds a smallest valid input that still fails a test.
//!
//! Passes propose edits. Each edit is made to fit its bounds and counts, printed, and read back, so only
//! valid inputs reach the test. When no pass helps, smaller random inputs are tried, and the passes start
//! again from any that fails.

mod arrange;
mod cut;
mod lower;
mod rename;
mod rewrite;
mod scale;
mod shortcut;
mod survey;

use std::hash::BuildHasher;

use foldhash::HashSet;
use foldhash::quality::FixedState;

pub use self::scale::Axis;
use self::survey::Survey;
use crate::generate::Size;
use crate::model::Shape;
use crate::read::RuleId;
use crate::value::Value;

/// Is given a candidate and its text, and tells whether it fails as the original did.
type Test<'a> = &'a mut dyn FnMut(&Value, &str) -> bool;

/// Shrinking has run out of time, or of patience.
struct Late;

/// Whether an edit was kept.
type Kept = Result<bool, Late>;

/// Fewer numbers first, then a smaller sum of their sizes, then the earlier in dictionary order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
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
            self.offer(fresh).is_ok_and(|kept| !kept || self.shrink())
        })
    }

    /// Tries an input that was found some other way, and tells whether it is now the best.
    pub fn suggest(&mut self, input: Value) -> bool {
        self.offer(input).unwrap_or(false)
    }

    fn passes(&mut self) -> Result<(), Late> {
        let passes: [fn(&mut Self) -> Kept; 10] = [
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
                    helped |= pass(self)?;
                }
            }
            if !helped {
                return Ok(());
            }
        }
    }

    fn offer(&mut self, candidate: Value) -> Kept {
        if self.misses >= self.patience || (self.is_late)() {
            return Err(Late);
        }
        let rank = Rank::of(&candidate);
        if rank >= self.rank {
            return Ok(false);
        }
        self.misses += 1;
        let text = self.shape.print(&candidate);
        let is_valid = || {
            let reading = self.shape.read(&text);
            reading.is_ok_and(|it| {
                it.input == candidate
                    && it
                        .unusual_rules
                        .iter()
                        .all(|rule| self.unusual.contains(rule))
            })
        };
        if !self.tried.insert(FixedState::default().hash_one(&text))
            || !is_valid()
            || !(self.still_fails)(&candidate, &text)
        {
            return Ok(false);
        }
        (self.survey, self.rank) = (Survey::of(self.shape, &candidate), rank);
        (self.best, self.misses) = (candidate, 0);
        Ok(true)
    }
}
