//! Narrow boards: plays 512 placements at once, one in each bit of a vector.
//!
//! Whom an archer prefers depends only on its column, and not on who stands beside it. So the archers of
//! one column, in all placements together, walk one list of enemies: each enemy stops the archers of the
//! placements in which it still stands, and the rest walk on. Kills are summed in binary, a vector for
//! each digit. Every placement is played, so the best is proved by exhaustion.
//!
//! Columns count from 0 here. See [`field`](super::field) for heights, ranks and diagonals.

use std::array;
use std::sync::OnceLock;

use banrye_text::vectorised;

use super::twin::next_placement;
use super::{Board, Solution};

const MAX_COLUMNS: usize = 16;
const MAX_ROWS: usize = 31;
/// Binary digits in a count of kills.
const DIGITS: usize = (MAX_COLUMNS * MAX_ROWS).ilog2() as usize + 1;
const WORDS: usize = 8;

/// A set of placements.
type Lanes = [u64; WORDS];
/// For each column, the placements that have an archer in it.
type Block = [Lanes; MAX_COLUMNS];

const NONE: Lanes = [0; WORDS];

pub(super) fn suits(board: &Board) -> bool {
    board.columns() <= MAX_COLUMNS && board.rows() <= MAX_ROWS
}

/// The first placement, from the left, that kills the most.
pub(super) fn solve(board: &Board) -> Solution {
    let diagonals = Diagonals::new(board);
    let mut best: Option<Solution> = None;
    for block in blocks(board.columns(), board.archers()) {
        let (kills, lane) = most(&vectorised(
            #[inline(always)]
            || play(board, &diagonals, block),
        ));
        if best.as_ref().is_none_or(|best| kills > best.kills) {
            let stands = |column: &usize| block[column - 1][lane / 64] >> (lane % 64) & 1 == 1;
            best = Some(Solution {
                kills,
                archers: (1..=board.columns()).filter(stands).collect(),
            });
        }
    }
    best.expect("a checked board has a placement")
}

/// Every placement, in dictionary order. Spare lanes have no archers, so they never come out ahead.
fn blocks(columns: usize, archers: usize) -> &'static [Block] {
    static BLOCKS: [[OnceLock<Vec<Block>>; MAX_COLUMNS]; MAX_COLUMNS] =
        [const { [const { OnceLock::new() }; MAX_COLUMNS] }; MAX_COLUMNS];
    BLOCKS[columns - 1][archers - 1].get_or_init(|| {
        let mut placement: Vec<usize> = (1..=archers).collect();
        let mut blocks = Vec::new();
        for index in 0.. {
            let (block, lane) = (index / (64 * WORDS), index % (64 * WORDS));
            blocks.resize(block + 1, [NONE; MAX_COLUMNS]);
            placement
                .iter()
                .for_each(|column| blocks[block][column - 1][lane / 64] |= 1 << (lane % 64));
            if !next_placement(&mut placement, columns) {
                break;
            }
        }
        blocks
    })
}

/// The columns of the enemies on each diagonal.
struct Diagonals {
    /// By `height - column + MAX_COLUMNS`.
    left: [u32; 128],
    /// By `height + column`.
    right: [u32; 128],
}

impl Diagonals {
    fn new(board: &Board) -> Self {
        let mut diagonals = Self {
            left: [0; 128],
            right: [0; 128],
        };
        for (height, row) in board.rows_by_height() {
            for (column, &enemy) in row.iter().enumerate() {
                diagonals.left[height + MAX_COLUMNS - column] |= u32::from(enemy) << column;
                diagonals.right[height + column] |= u32::from(enemy) << column;
            }
        }
        diagonals
    }

    /// The columns of the enemies that have this rank for `archer`.
    fn of_rank(&self, archer: usize, rank: usize) -> u32 {
        let leftwards = (2 << archer) - 1;
        self.left[rank + MAX_COLUMNS - archer] & leftwards | self.right[rank + archer] & !leftwards
    }
}

/// The columns at most `radius` from `archer`.
fn around(archer: usize, radius: usize) -> u32 {
    let radius = radius.min(MAX_COLUMNS - 1);
    ((2u64 << (archer + radius)) - (1 << archer.saturating_sub(radius))) as u32
}

/// Plays a block, and gives each lane's kills in binary, lowest digit first.
#[inline(always)]
fn play(board: &Board, diagonals: &Diagonals, block: &Block) -> [Lanes; DIGITS] {
    let mut fallen = vec![[NONE; MAX_COLUMNS]; board.rows() + 1];
    // Below this rank, every enemy has left or has fallen in all the placements that use the column.
    let mut first_rank = [0; MAX_COLUMNS];
    let mut hits: Vec<(usize, usize, Lanes)> = Vec::with_capacity(128);
    for turn in 0..board.rows() {
        for archer in 0..board.columns() {
            let mut aiming = block[archer];
            let mut rank = first_rank[archer].max(turn + 1);
            let earlier_hits = hits.len();
            'aim: while rank <= turn + board.useful_reach() {
                let mut enemies = diagonals.of_rank(archer, rank) & around(archer, rank - turn - 1);
                while enemies != 0 {
                    let column = enemies.trailing_zeros() as usize;
                    let height = rank - column.abs_diff(archer);
                    let down = &fallen[height][column];
                    let hit = each(|word| aiming[word] & !down[word]);
                    if any(&hit) {
                        hits.push((height, column, hit));
                        aiming = each(|word| aiming[word] & down[word]);
                        if !any(&aiming) {
                            break 'aim;
                        }
                    }
                    enemies &= enemies - 1;
                }
                rank += 1;
                if hits.len() == earlier_hits {
                    first_rank[archer] = rank;
                }
            }
        }
        for (height, column, hit) in hits.drain(..) {
            let down = &mut fallen[height][column];
            *down = each(|word| down[word] | hit[word]);
        }
    }
    sum(fallen.as_flattened())
}

/// Counts, for each lane, the sets that hold it.
#[inline(always)]
fn sum(sets: &[Lanes]) -> [Lanes; DIGITS] {
    let mut digits = [NONE; DIGITS];
    for (count, set) in (1usize..).zip(sets.iter().filter(|set| any(set))) {
        let mut carry = *set;
        for digit in &mut digits[..=count.ilog2() as usize] {
            (*digit, carry) = (
                each(|word| digit[word] ^ carry[word]),
                each(|word| digit[word] & carry[word]),
            );
        }
    }
    digits
}

/// The greatest count, and the first lane that has it.
fn most(digits: &[Lanes; DIGITS]) -> (usize, usize) {
    let (mut leaders, mut count) = ([u64::MAX; WORDS], 0);
    for (place, digit) in digits.iter().enumerate().rev() {
        let ahead = each(|word| leaders[word] & digit[word]);
        if any(&ahead) {
            (leaders, count) = (ahead, count | 1 << place);
        }
    }
    let word = leaders.iter().take_while(|&&word| word == 0).count();
    (count, 64 * word + leaders[word].trailing_zeros() as usize)
}

#[inline(always)]
fn each(word: impl FnMut(usize) -> u64) -> Lanes {
    array::from_fn(word)
}

#[inline(always)]
fn any(lanes: &Lanes) -> bool {
    lanes.iter().fold(0, |all, word| all | word) != 0
}
