//! Raider Choragi: hold every zone of two concentric rings with the fewest squads.
//!
//! Zones 1 to N are the inner ring and N + 1 to 2N the outer. Zone i touches its two neighbours in its
//! ring, and zone N + i. A squad holds one zone, or two touching zones whose enemies add up to at most W.
//!
//! ```
//! use banrye_solvers::ring::{self, Ring, Squad};
//!
//! let ring = Ring::new(3, [1, 2, 2], [1, 1, 2])?;
//! let best = ring::solve(&ring);
//! assert_eq!(best.count(), 3);
//! assert!(best.squads().all(|squad| matches!(squad, Squad::Pair(..))));
//! assert_eq!(ring::verify(&ring, best.squads())?, 3);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod automaton;
mod matching;
mod model;
#[doc(hidden)]
pub mod read;
mod solution;
#[doc(hidden)]
pub mod twin;
mod verify;

pub use model::{MAX_COLUMNS, Ring, RingError};
pub use solution::{Solution, Squad};
pub use verify::{SquadError, verify};

/// The fewest squads, without saying where they go. O(N), at a table look-up for every two columns.
pub fn fewest_squads(ring: &Ring) -> usize {
    2 * ring.columns() - automaton::most_pairs(&matching::fits(ring)).1
}

/// The fewest squads, and the zones that each holds. O(N) time, and a byte for each column.
pub fn solve(ring: &Ring) -> Solution {
    let fits = matching::fits(ring);
    let (seam, pairs) = automaton::most_pairs(&fits);
    Solution::new(
        2 * ring.columns() - pairs,
        matching::choose_pairs(fits, seam),
    )
}
