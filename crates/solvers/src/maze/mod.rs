//! The trap maze: the cheapest way out of rooms whose one-way roads turn round.
//!
//! Each time a trap room is entered, every road that touches it turns round. So a road is reversed while
//! exactly one of its ends has been entered an odd number of times.
//!
//! ```
//! use banrye_solvers::maze::{self, Maze, Road};
//!
//! let roads = vec![Road::new(1, 2, 1), Road::new(3, 2, 1), Road::new(2, 4, 1)];
//! let maze = Maze::new(4, 1, 4, roads, vec![2, 3])?;
//! let best = maze::solve(&maze)?.expect("the exit can be reached");
//! assert_eq!(best.route(), [1, 2, 3, 2, 4]);
//! assert_eq!(maze::verify(&maze, best.route())?, best.cost());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod graph;
mod legs;
mod model;
#[doc(hidden)]
pub mod read;
mod search;
mod states;
#[doc(hidden)]
pub mod twin;
mod verify;

pub use model::{MAX_COST, MAX_ROADS, MAX_TRAPS, Maze, MazeError, Road};
pub use verify::{RouteError, verify};

use crate::{Options, Refusal};

/// A cheapest route.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    cost: u64,
    route: Vec<usize>,
}

impl Solution {
    /// The total cost.
    pub fn cost(&self) -> u64 {
        self.cost
    }

    /// The rooms in the order visited, from the start to the exit.
    pub fn route(&self) -> &[usize] {
        &self.route
    }
}

/// Finds a cheapest route, or `None` if the exit cannot be reached, within the default [`Options`].
///
/// # Complexity
///
/// For m roads and k traps: at most 2k + 2 searches of O(m log m) over the rooms, then a search over at
/// most k · 2ᵏ states, of which a lower bound usually leaves few. Rooms without a road cost nothing.
///
/// # Errors
///
/// A [`Refusal`] if the states or the route outgrow the memory budget, or the cost is above
/// [`MAX_COST`]. Mazes within the judge's limits never do.
pub fn solve(maze: &Maze) -> Result<Option<Solution>, Refusal> {
    solve_with(maze, &Options::new())
}

/// [`solve`], with a budget and a listener of the caller's choosing.
pub fn solve_with(maze: &Maze, options: &Options) -> Result<Option<Solution>, Refusal> {
    search::solve(maze, options)
}
