//! Plays one placement on a board of any size, in time that does not grow with the cells in reach.
//!
//! An enemy's *height* is its row counted up from the archers, and its *rank* for an archer is its
//! distance in the first turn. Every turn lowers all distances by one, so an archer always prefers the
//! lowest rank, then the leftmost. An enemy that falls or leaves never comes back, so the rank that an
//! archer looks at only rises. The enemies of one rank lie on two diagonals, one to each side of the
//! archer, and each diagonal is kept as a row of bits indexed by column.
//!
//! Columns and turns count from 0 here.

use super::Board;

/// What a placement achieves. A target that two archers share is one kill and two shots.
#[derive(Clone, Copy)]
pub(super) struct Tally {
    pub kills: u32,
    pub shots: u32,
}

pub(super) struct Field {
    rows: usize,
    columns: usize,
    reach: usize,
    /// The standing enemies, on diagonals numbered `height - column`.
    left: Diagonals,
    /// The same enemies, on diagonals numbered `height + column`.
    right: Diagonals,
    /// Looks along a diagonal so far, counting each 64 columns of a long one.
    pub steps: u64,
    ranks: Vec<usize>,
    targets: Vec<(usize, usize)>,
    fallen: Vec<(usize, usize)>,
}

impl Field {
    pub(super) fn new(board: &Board) -> Self {
        let mut field = Self {
            rows: board.rows(),
            columns: board.columns(),
            reach: board.useful_reach(),
            left: Diagonals::new(board),
            right: Diagonals::new(board),
            steps: 0,
            ranks: Vec::new(),
            targets: Vec::new(),
            fallen: Vec::new(),
        };
        for (height, row) in board.rows_by_height() {
            (0..row.len())
                .filter(|&column| row[column])
                .for_each(|column| field.toggle(height, column));
        }
        field
    }

    fn toggle(&mut self, height: usize, column: usize) {
        self.left.toggle(height.wrapping_sub(column), column);
        self.right.toggle(height + column, column);
    }

    /// Plays the archers in these columns, and leaves the field as it was.
    pub(super) fn play(&mut self, archers: &[usize]) -> Tally {
        self.ranks.clear();
        self.ranks.resize(archers.len(), 0);
        let mut shots = 0;
        for turn in 0..self.rows {
            for (index, &archer) in archers.iter().enumerate() {
                self.aim(index, archer, turn);
            }
            shots += self.targets.len() as u32;
            while let Some((height, column)) = self.targets.pop() {
                if self.right.first(height + column, column, column).is_some() {
                    self.toggle(height, column);
                    self.fallen.push((height, column));
                }
            }
        }
        let kills = self.fallen.len() as u32;
        while let Some((height, column)) = self.fallen.pop() {
            self.toggle(height, column);
        }
        Tally { kills, shots }
    }

    /// Adds the target of the placement's archer number `index`, if it has one.
    fn aim(&mut self, index: usize, archer: usize, turn: usize) {
        let mut rank = self.ranks[index].max(turn + 1);
        while rank <= turn + self.reach {
            // Nearer to the side is above the board; farther has reached the archers' row.
            let (nearest, farthest) = (rank.saturating_sub(self.rows), rank - turn - 1);
            self.steps += 2 + (farthest.min(self.columns).saturating_sub(nearest) / 32) as u64;
            let leftwards = archer.checked_sub(nearest).and_then(|last| {
                self.left.first(
                    rank.wrapping_sub(archer),
                    archer.saturating_sub(farthest),
                    last,
                )
            });
            let rightwards = || {
                self.right.first(
                    rank + archer,
                    archer + nearest,
                    (archer + farthest).min(self.columns - 1),
                )
            };
            if let Some(column) = leftwards.or_else(rightwards) {
                self.targets.push((rank - column.abs_diff(archer), column));
                break;
            }
            rank += 1;
        }
        self.ranks[index] = rank;
    }
}

/// Diagonals whose numbers differ by at least the board's height share no column, so they share a row of
/// bits. That keeps the whole within two bits a cell.
struct Diagonals {
    bits: Vec<u64>,
    columns: usize,
    wrap: usize,
}

impl Diagonals {
    fn new(board: &Board) -> Self {
        let count = board.rows().next_power_of_two();
        Self {
            bits: vec![0; (count * board.columns()).div_ceil(64)],
            columns: board.columns(),
            wrap: count - 1,
        }
    }

    fn start(&self, diagonal: usize) -> usize {
        (diagonal & self.wrap) * self.columns
    }

    fn toggle(&mut self, diagonal: usize, column: usize) {
        let bit = self.start(diagonal) + column;
        self.bits[bit / 64] ^= 1 << (bit % 64);
    }

    /// The leftmost enemy of a diagonal in the columns `from..=to`.
    fn first(&self, diagonal: usize, mut from: usize, to: usize) -> Option<usize> {
        let start = self.start(diagonal);
        while from <= to {
            let bit = start + from;
            let word = self.bits[bit / 64] >> (bit % 64);
            if word != 0 {
                return Some(from + word.trailing_zeros() as usize).filter(|&column| column <= to);
            }
            from += 64 - bit % 64;
        }
        None
    }
}
