//! Replays a route by the rules.

use super::Maze;
use super::twin::{Game, Rules};

/// Walks a route, springing traps on the way, and gives its cost. Where parallel roads are open it takes
/// the cheapest.
///
/// It shares no code with [`solve`](super::solve). It takes O(m log m), and for each step a look at the
/// roads of one room.
///
/// # Errors
///
/// Unless the route leads from the start to the exit along roads that are open when it takes them.
pub fn verify(maze: &Maze, route: &[usize]) -> Result<u64, RouteError> {
    if route.first() != Some(&maze.start()) {
        return Err(RouteError::WrongStart);
    }
    if route.last() != Some(&maze.end()) {
        return Err(RouteError::WrongEnd);
    }
    let (mut steps, mut cost) = (0, 0u64);
    for next in Game::new(maze, Rules::Right).follow(route) {
        steps += 1;
        cost = cost.checked_add(next.cost).ok_or(RouteError::Overflow)?;
    }
    match route.get(steps + 1) {
        Some(&to) => Err(RouteError::NoOpenRoad {
            step: steps + 1,
            from: route[steps],
            to,
        }),
        None => Ok(cost),
    }
}

/// Why rooms are not a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum RouteError {
    #[error("the route does not begin at the start")]
    WrongStart,
    #[error("the route does not finish at the exit")]
    WrongEnd,
    #[error("at step {step}, no road leads from room {from} to room {to}")]
    NoOpenRoad { step: usize, from: usize, to: usize },
    #[error("the route's cost does not fit in 64 bits")]
    Overflow,
}
