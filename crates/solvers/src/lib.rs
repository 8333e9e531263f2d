//! Exact solvers for three classic coding-test problems. Each answer comes with a witness, and each
//! problem has a verifier that replays a witness by the rules alone.
//!
//! | module | problem | witness |
//! |---|---|---|
//! | [`castle`] | Castle Defense (Baekjoon 17135) | the archers' columns |
//! | [`ring`] | Raider Choragi (Baekjoon 1006) | the squads |
//! | [`maze`] | the trap maze (Programmers 81304) | the route |
//!
//! Columns, zones and rooms count from 1, as in the statements. A model is checked when it is built, and
//! is not held to the judges' limits. The same model always gives the same witness.
//!
//! ```
//! use banrye_solvers::maze::{self, Maze, Road};
//!
//! let roads = vec![Road::new(1, 2, 2), Road::new(3, 2, 3)];
//! let maze = Maze::new(3, 1, 3, roads, vec![2])?;
//! let best = maze::solve(&maze)?.expect("the exit can be reached");
//! assert_eq!((best.cost(), best.route()), (5, &[1, 2, 3][..]));
//! assert_eq!(maze::verify(&maze, best.route())?, 5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! What this documentation shows is stable. Hidden modules serve the `banrye` command and may change in
//! any release.

pub mod castle;
pub mod maze;
mod options;
#[doc(hidden)]
pub mod read;
pub mod ring;

pub use options::{Options, Progress, Refusal};
