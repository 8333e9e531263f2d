//! Filling in Puzzle Pieces: how many squares are covered when pieces fill holes of their own shape.

mod generate;

use itertools::{Itertools, iproduct};

use crate::common::grid::{Cell, neighbours};
use crate::prelude::*;

const HOLE: u8 = 0;
const PIECE: u8 = 1;
const MOST_SQUARES: usize = 6;

#[derive(Deserialize, Serialize)]
pub struct Input {
    game_board: Vec<Vec<u8>>,
    table: Vec<Vec<u8>>,
}

impl Model for Input {
    const NUMBER: u32 = 84021;
    type Answer = usize;

    /// A piece must fill a hole exactly, so each shape is used as often as both sides have it. O(N²).
    fn answer(&self) -> usize {
        let holes = regions(&self.game_board, HOLE).into_iter().counts_by(shape);
        let pieces = regions(&self.table, PIECE).into_iter().counts_by(shape);
        let filled = holes.iter().filter_map(|(shape, count)| {
            let pairs = count.min(pieces.get(shape)?);
            Some(pairs * shape.len())
        });
        filled.sum()
    }

    fn broken_promise(&self) -> Option<Words> {
        let both = [regions(&self.game_board, HOLE), regions(&self.table, PIECE)];
        let is_too_large = both
            .iter()
            .flatten()
            .any(|region| region.len() > MOST_SQUARES);
        is_too_large.then_some(Words::new(
            "each hole and each piece has at most six squares",
            "빈칸과 퍼즐 조각은 각각 최대 6칸까지만 이어져 있습니다",
        ))
    }

    fn generate(draw: &mut Draw) -> Option<Self> {
        Some(generate::puzzle(draw))
    }
}

/// The connected groups of the cells that hold this value.
fn regions(grid: &[Vec<u8>], value: u8) -> Vec<Vec<Cell>> {
    let side = grid.len();
    let mut seen = vec![vec![false; side]; side];
    let mut regions = Vec::new();
    for start in iproduct!(0..side, 0..side) {
        let mut region = Vec::new();
        let mut waiting = vec![start];
        while let Some((row, column)) = waiting.pop() {
            if grid[row][column] == value && !seen[row][column] {
                seen[row][column] = true;
                region.push((row, column));
                waiting.extend(neighbours((row, column), (side, side)));
            }
        }
        if !region.is_empty() {
            regions.push(region);
        }
    }
    regions
}

/// The least of a region's four turns, which is the same however the region lies.
fn shape(region: Vec<Cell>) -> Vec<Cell> {
    let turns = itertools::iterate(turned(&region), |cells| turned(cells));
    turns.take(4).min().expect("there are four turns")
}

/// The cells after a quarter turn, moved to the top left corner and sorted.
fn turned(cells: &[Cell]) -> Vec<Cell> {
    let bottom = cells.iter().map(|&(row, _)| row).max().unwrap_or(0);
    let left = cells.iter().map(|&(_, column)| column).min().unwrap_or(0);
    let moved = cells
        .iter()
        .map(|&(row, column)| (column - left, bottom - row));
    moved.sorted().collect()
}
