//! Matching Cards: the fewest key presses that clear every pair from a board of known cards.

use std::collections::{HashSet, VecDeque};

use itertools::Itertools;

use crate::common::grid::{Cell, DIRECTIONS, neighbours, step};
use crate::prelude::*;

const SIDE: usize = 4;
const SIZE: (usize, usize) = (SIDE, SIDE);
const EMPTY: u8 = 0;

type Board = [[u8; SIDE]; SIDE];

#[derive(Deserialize, Serialize)]
pub struct Input {
    board: Board,
    r: usize,
    c: usize,
}

impl Model for Input {
    const NUMBER: u32 = 72415;
    type Answer = usize;

    /// A breadth-first search over key presses, among about 16 · 64 · 13 states of the game.
    fn answer(&self) -> usize {
        let start = Game {
            board: self.board,
            cursor: (self.r, self.c),
            face_up: None,
        };
        let mut seen = HashSet::from([start]);
        let mut queue = VecDeque::from([(start, 0)]);
        loop {
            let (game, presses) = queue.pop_front().expect("every board can be cleared");
            if game.board == [[EMPTY; SIDE]; SIDE] {
                return presses;
            }
            let unseen = game.after_each_key().filter(|&next| seen.insert(next));
            queue.extend(unseen.map(|next| (next, presses + 1)));
        }
    }

    /// The statement does not say which pictures are left, and its boards never skip one.
    fn open_corner(&self) -> Option<Words> {
        let cells = self.board.as_flattened();
        let is_skipped = |&picture: &u8| picture > 1 && !cells.contains(&(picture - 1));
        cells.iter().any(is_skipped).then_some(Words::new(
            "the pictures are not numbered from 1 without a gap",
            "카드의 번호가 1부터 빠짐없이 이어지지 않는 경우",
        ))
    }

    /// Pairs dealt at random.
    fn generate(draw: &mut Draw) -> Option<Self> {
        let pictures = (1..).take(draw.count(1, 6)).collect_vec();
        let mut cards = pictures.repeat(2);
        cards.resize(SIDE * SIDE, EMPTY);
        draw.shuffle(&mut cards);
        let mut board = Board::default();
        board.as_flattened_mut().copy_from_slice(&cards);
        let (r, c) = (draw.below(SIDE), draw.below(SIDE));
        Some(Self { board, r, c })
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Game {
    board: Board,
    cursor: Cell,
    /// The card that waits for its partner.
    face_up: Option<Cell>,
}

impl Game {
    fn after_each_key(self) -> impl Iterator<Item = Self> {
        let jumps = DIRECTIONS.map(|direction| self.jump(direction));
        let cursors = neighbours(self.cursor, SIZE).chain(jumps);
        let moves = cursors.map(move |cursor| self.moved_to(cursor));
        moves.chain(self.after_enter())
    }

    fn moved_to(mut self, cursor: Cell) -> Self {
        self.cursor = cursor;
        self
    }

    /// Where Ctrl and an arrow lead: the nearest card that way, or else the edge.
    fn jump(&self, direction: (isize, isize)) -> Cell {
        let mut cell = self.cursor;
        while let Some(next) = step(cell, direction, SIZE) {
            cell = next;
            if self.picture(cell) != EMPTY {
                break;
            }
        }
        cell
    }

    /// None where Enter would be wasted: on no card, or on one that does not match.
    fn after_enter(mut self) -> Option<Self> {
        let picture = self.picture(self.cursor);
        match self.face_up.take() {
            None if picture != EMPTY => self.face_up = Some(self.cursor),
            Some(first) if first != self.cursor && self.picture(first) == picture => {
                for (row, column) in [first, self.cursor] {
                    self.board[row][column] = EMPTY;
                }
            }
            _ => return None,
        }
        Some(self)
    }

    fn picture(&self, (row, column): Cell) -> u8 {
        self.board[row][column]
    }
}
