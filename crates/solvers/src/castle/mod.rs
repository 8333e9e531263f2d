//! Castle Defense: place archers below a board of advancing enemies so that they kill the most.
//!
//! In each turn every archer shoots, all at once, at the nearest enemy within its reach (Manhattan
//! distance), the leftmost where several are equally near. Then the survivors advance one row, and those
//! that reach the archers' row leave.
//!
//! ```
//! use banrye_solvers::castle::{self, Board};
//!
//! let enemies = [[0, 0, 0, 0], [0, 0, 1, 1], [1, 1, 1, 0]].concat();
//! let board = Board::new(3, 4, 2, 3, enemies.iter().map(|&cell| cell == 1).collect())?;
//! let best = castle::solve(&board)?;
//! assert_eq!(best.kills(), 5);
//! assert_eq!(castle::verify(&board, best.archers())?, 5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod field;
mod lockstep;
#[doc(hidden)]
pub mod read;
mod search;
#[doc(hidden)]
pub mod twin;
mod verify;

pub use board::{Board, BoardError, MAX_ARCHERS, MAX_CELLS};
pub use verify::{PlacementError, verify};

use crate::{Options, Refusal};

/// The number of archers in the original problem.
pub const ARCHERS: usize = 3;

/// A best placement.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    kills: usize,
    archers: Vec<usize>,
}

impl Solution {
    /// The most enemies that any placement kills.
    pub fn kills(&self) -> usize {
        self.kills
    }

    /// The archers' columns, from 1, in ascending order.
    pub fn archers(&self) -> &[usize] {
        &self.archers
    }
}

/// Finds a placement that kills the most, within the default [`Options`].
///
/// # Complexity
///
/// For N rows, M columns, reach D and K archers: O(M (N + D) ⌈D / 64⌉) to play each column alone, and as
/// much for each archer of each placement that the bounds do not rule out. At worst that is all C(M, K)
/// placements; on boards much wider than D it is few. Memory is O(M (N + K)).
///
/// # Errors
///
/// A [`Refusal`] if the proof outruns a budget. Boards within the judge's limits never do.
pub fn solve(board: &Board) -> Result<Solution, Refusal> {
    solve_with(board, &Options::new())
}

/// [`solve`], with budgets and a listener of the caller's choosing.
pub fn solve_with(board: &Board, options: &Options) -> Result<Solution, Refusal> {
    if lockstep::suits(board) {
        Ok(lockstep::solve(board))
    } else {
        search::solve(board, options)
    }
}
