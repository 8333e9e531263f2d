//! Replays a placement by the rules.

use super::Board;
use super::twin::{self, Rules};

/// Plays the archers in these columns (from 1, in any order) turn by turn, and counts their kills.
///
/// It shares no code with [`solve`](super::solve). Each archer looks at every cell within its reach in
/// every turn: O(N K D²), and never more than O(N² M K).
///
/// # Errors
///
/// Unless there is one column for each of the board's archers, all different and on the board.
pub fn verify(board: &Board, archers: &[usize]) -> Result<usize, PlacementError> {
    if archers.len() != board.archers() {
        return Err(PlacementError::Count {
            expected: board.archers(),
            found: archers.len(),
        });
    }
    for (index, &column) in archers.iter().enumerate() {
        if !(1..=board.columns()).contains(&column) {
            return Err(PlacementError::NoSuchColumn {
                column,
                columns: board.columns(),
            });
        }
        if archers[..index].contains(&column) {
            return Err(PlacementError::SharedColumn { column });
        }
    }
    Ok(twin::play(board, Rules::Right, archers, |_| {}))
}

/// Why columns are not a placement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum PlacementError {
    #[error("{expected} archers must be placed, not {found}")]
    Count { expected: usize, found: usize },
    #[error("column {column} is not one of 1 to {columns}")]
    NoSuchColumn { column: usize, columns: usize },
    #[error("two archers stand in column {column}")]
    SharedColumn { column: usize },
}
