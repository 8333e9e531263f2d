//! Vanishing Platforms: how many moves a game lasts, when the winner hurries and the loser delays.

use crate::common::grid::{Cell, neighbours};
use crate::prelude::*;

const GAP: u8 = 0;
const PLATFORM: u8 = 1;

#[derive(Deserialize, Serialize)]
pub struct Input {
    board: Vec<Vec<u8>>,
    aloc: Cell,
    bloc: Cell,
}

impl Model for Input {
    const NUMBER: u32 = 92345;
    type Answer = i32;

    /// Plays out every game. That is exponential, but each move removes one of at most 25 platforms.
    fn answer(&self) -> i32 {
        moves_left(&mut self.board.clone(), self.aloc, self.bloc)
    }

    /// A game on a sparse board is over at once, so this leaves few gaps.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(25) {
            return None;
        }
        let (height, width) = (draw.count(1, 5), draw.count(1, 5));
        let mut board = vec![vec![PLATFORM; width]; height];
        let gaps = draw.pick(&[0, 10, 25]);
        for cell in board.iter_mut().flatten() {
            if draw.chance(gaps) {
                *cell = GAP;
            }
        }
        let [aloc, bloc] = [(); 2].map(|()| (draw.below(height), draw.below(width)));
        for (row, column) in [aloc, bloc] {
            board[row][column] = PLATFORM;
        }
        Some(Self { board, aloc, bloc })
    }
}

/// The length of the rest of the game. Whoever moves last wins, so it is odd if the mover wins.
fn moves_left(board: &mut [Vec<u8>], mover: Cell, other: Cell) -> i32 {
    let (row, column) = mover;
    if board[row][column] == GAP {
        return 0;
    }
    board[row][column] = GAP;
    let mut best = 0;
    for next in neighbours(mover, (board.len(), board[0].len())) {
        if board[next.0][next.1] == PLATFORM {
            let moves = 1 + moves_left(board, other, next);
            best = std::cmp::max_by_key(best, moves, |&moves| appeal(moves));
        }
    }
    board[row][column] = PLATFORM;
    best
}

/// Any win is better than a loss. A shorter win is better, and so is a longer loss.
fn appeal(moves: i32) -> (bool, i32) {
    let wins = moves % 2 == 1;
    (wins, if wins { -moves } else { moves })
}
