//! Lock and Key: whether the key, turned and shifted, fills every groove and meets no bump.

use itertools::{Itertools, iproduct};

use crate::common::grid::{Cell, step};
use crate::prelude::*;

const GROOVE: u8 = 0;
const BUMP: u8 = 1;

type Square = Vec<Vec<u8>>;

#[derive(Deserialize, Serialize)]
pub struct Input {
    key: Square,
    lock: Square,
}

impl Model for Input {
    const NUMBER: u32 = 60059;
    type Answer = bool;

    /// Tries every turn and every shift. O(N⁴).
    fn answer(&self) -> bool {
        !self.has_grooves() || self.opens_with_the_key_on_it()
    }

    fn open_corner(&self) -> Option<Words> {
        (!self.has_grooves() && !self.opens_with_the_key_on_it()).then_some(Words::new(
            "the lock has no groove, and the key fits only when it is wholly outside the lock",
            "자물쇠에 홈이 없고, 열쇠를 자물쇠 밖에 완전히 빼놓아야만 맞는 경우",
        ))
    }

    /// A random key seldom fits, so the lock is cut for it, and sometimes spoilt in one cell.
    fn generate(draw: &mut Draw) -> Option<Self> {
        let Self { mut key, mut lock } = draw.described()?;
        if draw.chance(15) {
            return Some(Self { key, lock });
        }
        let mut offset = || draw.between(1 - lock.len() as i64, key.len() as i64 - 1) as isize;
        let shift = (offset(), offset());
        for (row, column) in cells(&lock) {
            lock[row][column] = BUMP - key_over(&key, (row, column), shift);
        }
        for _ in 0..draw.below(4) {
            key = turned(&key);
        }
        if draw.chance(50) {
            let spoilt = if draw.chance(50) { &mut key } else { &mut lock };
            let (row, column) = (draw.below(spoilt.len()), draw.below(spoilt.len()));
            spoilt[row][column] = BUMP - spoilt[row][column];
        }
        Some(Self { key, lock })
    }
}

impl Input {
    fn has_grooves(&self) -> bool {
        self.lock.iter().flatten().contains(&GROOVE)
    }

    fn opens_with_the_key_on_it(&self) -> bool {
        let offsets = 1 - self.lock.len() as isize..self.key.len() as isize;
        let keys = std::iter::successors(Some(self.key.clone()), |key| Some(turned(key)));
        keys.take(4).any(|key| {
            iproduct!(offsets.clone(), offsets.clone()).any(|shift| self.fits(&key, shift))
        })
    }

    /// Each cell of the lock needs one bump: its own or the key's.
    fn fits(&self, key: &Square, shift: (isize, isize)) -> bool {
        cells(&self.lock)
            .all(|(row, column)| self.lock[row][column] != key_over(key, (row, column), shift))
    }
}

fn cells(square: &Square) -> impl Iterator<Item = Cell> + use<> {
    iproduct!(0..square.len(), 0..square.len())
}

/// The part of the key that lies over a cell of the lock. Beyond the key there is no bump.
fn key_over(key: &Square, cell: Cell, shift: (isize, isize)) -> u8 {
    step(cell, shift, (key.len(), key.len())).map_or(GROOVE, |(row, column)| key[row][column])
}

/// A quarter turn clockwise.
fn turned(key: &Square) -> Square {
    let upwards = |column: usize| key.iter().rev().map(|row| row[column]).collect();
    (0..key.len()).map(upwards).collect()
}
