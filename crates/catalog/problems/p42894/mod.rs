//! Block Game: how many blocks can be removed by dropping cells that complete their rectangles.

mod generate;

use std::ops::Range;

use itertools::Itertools;

use crate::common::grid::Cell;
use crate::prelude::*;

const EMPTY: u8 = 0;

#[derive(Deserialize, Serialize)]
pub struct Input {
    board: Vec<Vec<u8>>,
}

/// The cells that have one number.
struct Block(Vec<Cell>);

impl Block {
    /// The rows and the columns of the smallest rectangle around it.
    fn bounds(&self) -> (Range<usize>, Range<usize>) {
        let span = |along: fn(&Cell) -> usize| {
            let ends = self.0.iter().map(along).minmax().into_option();
            ends.map_or(0..0, |(first, last)| first..last + 1)
        };
        (span(|cell| cell.0), span(|cell| cell.1))
    }

    /// Each of the twelve shapes is a line of three cells, and a fourth beside one of them.
    fn is_well_formed(&self) -> bool {
        let (rows, columns) = self.bounds();
        let has_three =
            |along: fn(&Cell) -> usize| self.0.iter().counts_by(along).values().contains(&3);
        match (self.0.len(), rows.len(), columns.len()) {
            (4, 2, 3) => has_three(|cell| cell.0),
            (4, 3, 2) => has_three(|cell| cell.1),
            _ => false,
        }
    }

    /// Whether a dropped cell can reach each gap in its rectangle.
    fn can_be_completed(&self, board: &[Vec<u8>]) -> bool {
        let (rows, columns) = self.bounds();
        let mut gaps = rows
            .cartesian_product(columns)
            .filter(|cell| !self.0.contains(cell));
        gaps.all(|(row, column)| board[..=row].iter().all(|line| line[column] == EMPTY))
    }
}

impl Input {
    fn blocks(&self) -> Vec<Block> {
        let side = 0..self.board.len();
        let cells = side.clone().cartesian_product(side);
        let mut by_number = cells.into_group_map_by(|&(row, column)| self.board[row][column]);
        by_number.remove(&EMPTY);
        by_number.into_values().map(Block).collect()
    }
}

impl Model for Input {
    const NUMBER: u32 = 42894;
    type Answer = usize;

    /// Removing a block only opens the way to others, so any order will do. O(N² + B²N) for B blocks.
    fn answer(&self) -> usize {
        let mut board = self.board.clone();
        let mut blocks = self.blocks();
        let mut removed = 0;
        while let Some(next) = blocks
            .iter()
            .position(|block| block.can_be_completed(&board))
        {
            for (row, column) in blocks.swap_remove(next).0 {
                board[row][column] = EMPTY;
            }
            removed += 1;
        }
        removed
    }

    fn broken_promise(&self) -> Option<Words> {
        (!self.blocks().iter().all(Block::is_well_formed)).then_some(Words::new(
            "the cells of each number form one block, in one of the twelve shapes",
            "같은 숫자의 칸들은 12가지 모양 중 하나인 블록 한 개를 이룹니다",
        ))
    }

    fn generate(draw: &mut Draw) -> Option<Self> {
        let board = generate::board(draw);
        Some(Self { board })
    }
}
