//! Steps between the cells of a grid, and walls on them.

use banrye_shape::Random;
use itertools::Itertools;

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

/// A square of 0 with walls of 1, but not on `start` or the last cell. They go up in a random order,
/// mostly until the last one that leaves a route.
pub fn walled(
    random: &mut Random,
    side: usize,
    start: &[Cell],
    has_route: impl Fn(Vec<Vec<u8>>) -> bool,
) -> Vec<Vec<u8>> {
    let mut cells = (0..side).cartesian_product(0..side).collect_vec();
    cells.retain(|cell| !start.contains(cell) && *cell != (side - 1, side - 1));
    random.shuffle(&mut cells);
    let with_walls = |count: usize| {
        let mut board = vec![vec![0; side]; side];
        for &(row, column) in &cells[..count] {
            board[row][column] = 1;
        }
        board
    };
    let counts = (1..=cells.len()).collect_vec();
    let most = counts.partition_point(|&count| has_route(with_walls(count)));
    let is_crowded = random.chance(70);
    with_walls(if is_crowded {
        most
    } else {
        random.below(most + 1)
    })
}
