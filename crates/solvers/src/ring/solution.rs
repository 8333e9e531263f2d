//! A best set of squads, kept in a byte for each column.

use super::matching::{ACROSS, INNER, OUTER};

/// The zones that one squad holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Squad {
    /// One zone.
    Single(usize),
    /// Two touching zones.
    Pair(usize, usize),
}

/// The fewest squads that hold a ring.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    count: usize,
    /// The pairs taken in each column.
    pairs: Vec<u8>,
}

impl Solution {
    pub(super) fn new(count: usize, pairs: Vec<u8>) -> Self {
        Self { count, pairs }
    }

    /// How many squads there are.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The squads in the order of their lower zone, which a pair names first.
    pub fn squads(&self) -> impl Iterator<Item = Squad> + '_ {
        let columns = self.pairs.len();
        (1..=2 * columns).filter_map(move |zone| {
            let (side, first) = if zone <= columns {
                (INNER, 1)
            } else {
                (OUTER, columns + 1)
            };
            let column = zone - first;
            let (left, right) = ((column + columns - 1) % columns, (column + 1) % columns);
            let partner = if self.pairs[column] & ACROSS != 0 {
                (zone + columns - 1) % (2 * columns) + 1
            } else if self.pairs[column] & side != 0 {
                first + left
            } else if self.pairs[right] & side != 0 {
                first + right
            } else {
                return Some(Squad::Single(zone));
            };
            (zone < partner).then_some(Squad::Pair(zone, partner))
        })
    }
}
