//! Boards and tables that share some shapes, turned or flipped.

use itertools::Itertools;

use super::{HOLE, Input, MOST_SQUARES, PIECE, turned};
use crate::common::grid::{Cell, neighbours};
use crate::prelude::*;

pub(super) fn puzzle(draw: &mut Draw) -> Input {
    let side = draw.count(3, 50);
    let kinds = 1 + draw.below(side);
    let shapes = (0..kinds).map(|_| grow(draw, side)).collect_vec();
    Input {
        game_board: scatter(draw, &shapes, side, HOLE),
        table: scatter(draw, &shapes, side, PIECE),
    }
}

/// A connected shape that fits in the grid.
fn grow(draw: &mut Draw, side: usize) -> Vec<Cell> {
    let squares = 1 + draw.below(MOST_SQUARES);
    let mut cells = vec![(draw.below(side), draw.below(side))];
    while cells.len() < squares {
        let around = neighbours(draw.pick(&cells), (side, side)).collect_vec();
        let cell = draw.pick(&around);
        if !cells.contains(&cell) {
            cells.push(cell);
        }
    }
    cells
}

/// Drops copies of the shapes, written in this value, wherever they touch no earlier one.
fn scatter(draw: &mut Draw, shapes: &[Vec<Cell>], side: usize, value: u8) -> Vec<Vec<u8>> {
    let mut grid = vec![vec![1 - value; side]; side];
    for _ in 0..=draw.below(2 * side * side) {
        let shape = &shapes[draw.below(shapes.len())];
        let cells = place(draw, shape, side);
        let mut around = cells
            .iter()
            .flat_map(|&cell| neighbours(cell, (side, side)).chain([cell]));
        if around.all(|(row, column)| grid[row][column] != value) {
            for (row, column) in cells {
                grid[row][column] = value;
            }
        }
    }
    grid
}

/// The shape somewhere in the grid, turned and now and then flipped.
fn place(draw: &mut Draw, shape: &[Cell], side: usize) -> Vec<Cell> {
    let mut cells = (0..=draw.below(4)).fold(shape.to_vec(), |cells, _| turned(&cells));
    if draw.chance(20) {
        cells = cells.iter().map(|&(row, column)| (column, row)).collect();
    }
    let bottom = cells.iter().map(|&(row, _)| row).max().unwrap_or(0);
    let right = cells.iter().map(|&(_, column)| column).max().unwrap_or(0);
    let down = draw.below(side - bottom);
    let across = draw.below(side - right);
    cells
        .iter()
        .map(|&(row, column)| (row + down, column + across))
        .collect()
}
