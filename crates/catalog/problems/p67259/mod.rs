//! Building a Racetrack: the cheapest track across a board, when corners cost extra.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use crate::common::grid::{self, DIRECTIONS, step};
use crate::prelude::*;

const ROAD: u32 = 100;
const CORNER: u32 = 500;

#[derive(Deserialize, Serialize)]
pub struct Input {
    board: Vec<Vec<u8>>,
}

impl Model for Input {
    const NUMBER: u32 = 67259;
    type Answer = u32;

    fn answer(&self) -> u32 {
        self.least_cost().expect("a track can be built")
    }

    fn broken_promise(&self) -> Option<Words> {
        self.least_cost().is_none().then_some(Words::new(
            "a track can be built from the start to the finish",
            "출발점에서 도착점까지 경주로를 건설할 수 있습니다",
        ))
    }

    fn generate(draw: &mut Draw) -> Option<Self> {
        let side = draw.count(3, 25);
        let has_route = |board| Self { board }.least_cost().is_some();
        let board = grid::walled(draw, side, &[(0, 0)], has_route);
        Some(Self { board })
    }
}

impl Input {
    /// Dijkstra's algorithm. A dearer way into a cell may save a corner later, so a state is a cell
    /// together with a heading. O(N² log N).
    fn least_cost(&self) -> Option<u32> {
        let side = self.board.len();
        let mut settled = HashSet::new();
        let mut waiting = BinaryHeap::from(DIRECTIONS.map(|heading| (Reverse(0), (0, 0), heading)));
        while let Some((Reverse(cost), cell, heading)) = waiting.pop() {
            if cell == (side - 1, side - 1) {
                return Some(cost);
            }
            if !settled.insert((cell, heading)) {
                continue;
            }
            for direction in DIRECTIONS {
                let next = step(cell, direction, (side, side));
                if let Some(next) = next.filter(|&(row, column)| self.board[row][column] == 0) {
                    let corner = if direction == heading { 0 } else { CORNER };
                    waiting.push((Reverse(cost + ROAD + corner), next, direction));
                }
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::grid::{Cell, neighbours};

    fn cheapest_ending(board: &[Vec<u8>], track: &mut Vec<Cell>) -> Option<u32> {
        let (side, end) = (board.len(), *track.last()?);
        if end == (side - 1, side - 1) {
            let bends = |three: &&[Cell]| three[0].0 != three[2].0 && three[0].1 != three[2].1;
            let corners = track.windows(3).filter(bends).count() as u32;
            return Some(ROAD * (track.len() as u32 - 1) + CORNER * corners);
        }
        let costs = neighbours(end, (side, side)).filter_map(|next| {
            if board[next.0][next.1] == 1 || track.contains(&next) {
                return None;
            }
            track.push(next);
            let cost = cheapest_ending(board, track);
            track.pop();
            cost
        });
        costs.min()
    }

    #[test]
    fn agrees_with_trying_every_track() {
        crate::twin::agrees(|input: &Input| {
            let empty = input.board.iter().flatten().filter(|&&cell| cell == 0);
            (empty.count() <= 28).then(|| cheapest_ending(&input.board, &mut vec![(0, 0)]))?
        });
    }
}
