//! Checking Social Distance: in which rooms nobody is within two open steps of another.

use itertools::iproduct;

use crate::common::grid::{Cell, neighbours};
use crate::prelude::*;

const ROOMS: usize = 5;
const SIDE: usize = 5;
const PERSON: u8 = b'P';
const TABLE: u8 = b'O';
const PARTITION: u8 = b'X';

#[derive(Deserialize, Serialize)]
pub struct Input {
    places: Vec<Vec<String>>,
}

impl Model for Input {
    const NUMBER: u32 = 81302;
    type Answer = Vec<u8>;

    fn answer(&self) -> Vec<u8> {
        let verdicts = self.places.iter().map(|room| keeps_distance(room));
        verdicts.map(u8::from).collect()
    }

    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(15) {
            return None;
        }
        let places = (0..ROOMS).map(|_| nearly_safe_room(draw)).collect();
        Some(Self { places })
    }
}

fn cells() -> impl Iterator<Item = Cell> {
    iproduct!(0..SIDE, 0..SIDE)
}

/// Two people are too close if both are on or beside one cell that is no partition. O(cells).
fn keeps_distance(room: &[impl AsRef<[u8]>]) -> bool {
    let at = |(row, column): Cell| room[row].as_ref()[column];
    let people_near = |cell| {
        let near = neighbours(cell, (SIDE, SIDE)).chain([cell]);
        near.filter(|&cell| at(cell) == PERSON).count()
    };
    cells().all(|cell| at(cell) == PARTITION || people_near(cell) <= 1)
}

/// A room that is safe, or would be without one person. A random room breaks the rule many times
/// over, which hides a check that is missing.
fn nearly_safe_room(draw: &mut Draw) -> Vec<String> {
    let mut room = [[TABLE; SIDE]; SIDE];
    let partition_percent = draw.pick(&[0, 20, 40, 60]);
    for (row, column) in cells().filter(|_| draw.chance(partition_percent)) {
        room[row][column] = PARTITION;
    }
    for _ in 0..draw.below(16) {
        let mut fuller = room;
        fuller[draw.below(SIDE)][draw.below(SIDE)] = PERSON;
        if keeps_distance(&fuller) {
            room = fuller;
        }
    }
    if draw.chance(60) {
        room[draw.below(SIDE)][draw.below(SIDE)] = PERSON;
    }
    room.map(|row| row.map(char::from).iter().collect()).into()
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    fn every_pair_is_apart(room: &[String]) -> bool {
        let at = |(row, column): Cell| room[row].as_bytes()[column];
        let distance = |a: Cell, b: Cell| a.0.abs_diff(b.0) + a.1.abs_diff(b.1);
        let people = cells().filter(|&cell| at(cell) == PERSON).collect_vec();
        iproduct!(&people, &people).all(|(&a, &b)| match distance(a, b) {
            1 => false,
            2 => cells()
                .filter(|&cell| distance(a, cell) == 1 && distance(cell, b) == 1)
                .all(|between| at(between) == PARTITION),
            _ => true,
        })
    }

    #[test]
    fn agrees_with_checking_every_pair() {
        crate::twin::agrees(|input: &Input| {
            let verdicts = input.places.iter().map(|room| every_pair_is_apart(room));
            Some(verdicts.map(u8::from).collect())
        });
    }
}
