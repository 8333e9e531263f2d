//! Steps between the cells of a grid.

/// A row and a column, from 0.
pub type Cell = (usize, usize);

/// Up, right, down and left.
pub const DIRECTIONS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

/// The cell that is so many rows and columns away, if the grid has it.
pub fn step(cell: Cell, by: (isize, isize), (height, width): (usize, usize)) -> Option<Cell> {
    let row = cell.0.checked_add_signed(by.0)?;
    let column = cell.1.checked_add_signed(by.1)?;
    (row < height && column < width).then_some((row, column))
}

/// The cells that share a side with this one, in a grid of this height and width.
pub fn neighbours(cell: Cell, size: (usize, usize)) -> impl Iterator<Item = Cell> {
    let steps = DIRECTIONS.into_iter();
    steps.filter_map(move |by| step(cell, by, size))
}
