//! Boards of well-formed blocks, which random cells never are.

use itertools::Itertools;

use super::EMPTY;
use crate::common::grid::Cell;
use crate::prelude::*;

/// The shapes whose gaps face upwards.
const REMOVABLE: [[Cell; 4]; 5] = [
    [(0, 0), (1, 0), (1, 1), (1, 2)],
    [(0, 1), (1, 0), (1, 1), (1, 2)],
    [(0, 2), (1, 0), (1, 1), (1, 2)],
    [(0, 0), (1, 0), (2, 0), (2, 1)],
    [(0, 1), (1, 1), (2, 0), (2, 1)],
];

/// The shapes that cover a gap of their own.
const PERMANENT: [[Cell; 4]; 7] = [
    [(0, 0), (0, 1), (0, 2), (1, 0)],
    [(0, 0), (0, 1), (0, 2), (1, 1)],
    [(0, 0), (0, 1), (0, 2), (1, 2)],
    [(0, 0), (0, 1), (1, 0), (2, 0)],
    [(0, 0), (0, 1), (1, 1), (2, 1)],
    [(0, 0), (1, 0), (1, 1), (2, 0)],
    [(0, 1), (1, 0), (1, 1), (2, 1)],
];

/// Most blocks are removable, so that one often waits for another.
pub fn board(draw: &mut Draw) -> Vec<Vec<u8>> {
    let side = draw.count(4, 50);
    let mut board = vec![vec![EMPTY; side]; side];
    let permanent = draw.pick(&[0, 15, 50]);
    let tries = draw.pick(&[side, side * side / 2, side * side * 2]);
    let mut numbers = (1..=200).rev().collect_vec();
    if draw.chance(30) {
        draw.shuffle(&mut numbers);
    }
    for _ in 0..tries {
        let shapes: &[_] = if draw.chance(permanent) {
            &PERMANENT
        } else {
            &REMOVABLE
        };
        let (top, left) = (draw.below(side - 1), draw.below(side - 1));
        let cells = draw
            .pick(shapes)
            .map(|(row, column)| (top + row, left + column));
        let is_free =
            |&(row, column): &Cell| row < side && column < side && board[row][column] == EMPTY;
        if cells.iter().all(is_free) {
            let Some(number) = numbers.pop() else { break };
            for (row, column) in cells {
                board[row][column] = number;
            }
        }
    }
    board
}
