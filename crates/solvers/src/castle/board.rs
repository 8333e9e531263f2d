//! The checked model of a board.

/// The most cells that a board may have.
pub const MAX_CELLS: usize = 100_000_000;
/// The most archers that may be placed.
pub const MAX_ARCHERS: usize = 1000;

/// A board of enemies, and the archers to place below it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rows: usize,
    columns: usize,
    reach: usize,
    archers: usize,
    enemies: Vec<bool>,
}

impl Board {
    /// Builds a board from its cells, row by row from the top; `true` is an enemy. O(1).
    ///
    /// # Errors
    ///
    /// Unless the board has 1 to [`MAX_CELLS`] cells, `enemies` has that many, and there are 1 to
    /// [`MAX_ARCHERS`] archers, no more than columns.
    pub fn new(
        rows: usize,
        columns: usize,
        reach: usize,
        archers: usize,
        enemies: Vec<bool>,
    ) -> Result<Self, BoardError> {
        let expected = Self::check_size(rows, columns, archers)?;
        if enemies.len() != expected {
            return Err(BoardError::CellCount {
                expected,
                found: enemies.len(),
            });
        }
        Ok(Self {
            rows,
            columns,
            reach,
            archers,
            enemies,
        })
    }

    /// Checks what can be checked before the cells are known, and gives their number.
    pub(super) fn check_size(
        rows: usize,
        columns: usize,
        archers: usize,
    ) -> Result<usize, BoardError> {
        match rows.saturating_mul(columns) {
            0 => Err(BoardError::Empty),
            cells if cells > MAX_CELLS => Err(BoardError::TooLarge),
            _ if archers > columns => Err(BoardError::MoreArchersThanColumns { archers, columns }),
            _ if !(1..=MAX_ARCHERS).contains(&archers) => Err(BoardError::ArcherCount { archers }),
            cells => Ok(cells),
        }
    }

    /// N, the number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// M, the number of columns.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// D, the farthest that an archer shoots.
    pub fn reach(&self) -> usize {
        self.reach
    }

    /// How many archers are to be placed.
    pub fn archers(&self) -> usize {
        self.archers
    }

    /// The cells, row by row from the top.
    pub fn enemies(&self) -> &[bool] {
        &self.enemies
    }

    /// The reach, cut to the longest distance on the board.
    pub(super) fn useful_reach(&self) -> usize {
        self.reach.min(self.rows + self.columns)
    }

    /// The rows from the archers upwards, each with its height: 1 for the row next to them.
    pub(super) fn rows_by_height(&self) -> impl Iterator<Item = (usize, &[bool])> {
        (1..).zip(self.enemies.chunks(self.columns).rev())
    }
}

/// Why values do not make a [`Board`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum BoardError {
    #[error("a board needs at least one row and one column")]
    Empty,
    #[error("a board may have at most {MAX_CELLS} cells")]
    TooLarge,
    #[error("{archers} archers do not fit in {columns} columns")]
    MoreArchersThanColumns { archers: usize, columns: usize },
    #[error("there must be 1 to {MAX_ARCHERS} archers, not {archers}")]
    ArcherCount { archers: usize },
    #[error("the board has {expected} cells, but {found} were given")]
    CellCount { expected: usize, found: usize },
}
