//! Crane Game: how many dolls vanish in pairs as a crane moves them to a basket.

use itertools::Itertools;

use crate::prelude::*;

const EMPTY: u8 = 0;

#[derive(Deserialize, Serialize)]
pub struct Input {
    board: Vec<Vec<u8>>,
    /// Columns, from 1.
    moves: Vec<usize>,
}

impl Input {
    /// The dolls of a column, from the bottom up.
    fn pile(&self, column: usize) -> Vec<u8> {
        let cells = self.board.iter().rev().map(|row| row[column]);
        cells.filter(|&cell| cell != EMPTY).collect()
    }
}

impl Model for Input {
    const NUMBER: u32 = 64061;
    type Answer = usize;

    /// The columns and the basket are all stacks. O(N² + M).
    fn answer(&self) -> usize {
        let mut piles = (0..self.board.len())
            .map(|column| self.pile(column))
            .collect_vec();
        let mut basket = Vec::new();
        let mut vanished = 0;
        for doll in self
            .moves
            .iter()
            .filter_map(|column| piles[column - 1].pop())
        {
            if basket.last() == Some(&doll) {
                basket.pop();
                vanished += 2;
            } else {
                basket.push(doll);
            }
        }
        vanished
    }

    fn broken_promise(&self) -> Option<Words> {
        let rows = self.board.iter().tuple_windows();
        let mut pairs = rows.flat_map(|(upper, lower)| upper.iter().zip(lower));
        let floats = pairs.any(|(&upper, &lower)| upper != EMPTY && lower == EMPTY);
        floats.then_some(Words::new(
            "the dolls are piled up from the bottom, with no gaps",
            "인형은 맨 아래 칸부터 빈틈없이 쌓여 있습니다",
        ))
    }

    /// Piles of every height, with few enough kinds of doll for them to meet.
    fn generate(draw: &mut Draw) -> Option<Self> {
        let size = draw.count(5, 30);
        let kind_count = draw.pick(&[1, 2, 2, 3, 3, 5, 100]);
        let kinds = (0..kind_count)
            .map(|_| draw.between(1, 100) as u8)
            .collect_vec();
        let tops = (0..size).map(|_| {
            let any = draw.below(size);
            draw.pick(&[0, any, any, size - 1, size])
        });
        let tops = tops.collect_vec();
        let board = (0..size).map(|row| {
            let cell = |&top| if row < top { EMPTY } else { draw.pick(&kinds) };
            tops.iter().map(cell).collect()
        });
        let board = board.collect();
        let fewest_moves = draw.pick(&[1, 8, 16]);
        let moves = (0..draw.count(fewest_moves, 1000))
            .map(|_| 1 + draw.below(size))
            .collect();
        Some(Self { board, moves })
    }
}
