//! Moving the Block: how soon a robot that covers two cells can slide and turn to the last cell.

use std::collections::{HashSet, VecDeque};

use itertools::Itertools;

use crate::common::grid::{Cell, DIRECTIONS, step};
use crate::prelude::*;

/// The two cells that the robot covers, in order.
type Robot = [Cell; 2];

const START: Robot = [(0, 0), (0, 1)];

#[derive(Deserialize, Serialize)]
pub struct Input {
    board: Vec<Vec<u8>>,
}

impl Model for Input {
    const NUMBER: u32 = 60063;
    type Answer = u32;

    fn answer(&self) -> u32 {
        self.least_time().expect("the robot can arrive")
    }

    fn broken_promise(&self) -> Option<Words> {
        self.least_time().is_none().then_some(Words::new(
            "the robot can reach the last cell",
            "로봇이 목적지에 도착할 수 있습니다",
        ))
    }

    /// Walls go up in a random order, until about the last one that leaves a route.
    fn generate(draw: &mut Draw) -> Option<Self> {
        let side = draw.count(5, 100);
        let mut cells = (0..side).cartesian_product(0..side).collect_vec();
        cells.retain(|cell| ![START[0], START[1], (side - 1, side - 1)].contains(cell));
        draw.shuffle(&mut cells);
        let with_walls = |count: usize| {
            let mut board = vec![vec![0; side]; side];
            for &(row, column) in &cells[..count] {
                board[row][column] = 1;
            }
            Self { board }
        };
        let counts = (1..=cells.len()).collect_vec();
        let most = counts.partition_point(|&count| with_walls(count).least_time().is_some());
        let spared = if draw.chance(70) {
            0
        } else {
            draw.below(most + 1)
        };
        Some(with_walls(most - spared))
    }
}

impl Input {
    /// Every move takes a second, so a breadth-first search finds the fastest way. O(N²).
    fn least_time(&self) -> Option<u32> {
        let last = self.board.len() - 1;
        let mut seen = HashSet::from([START]);
        let mut waiting = VecDeque::from([(START, 0)]);
        while let Some((robot, time)) = waiting.pop_front() {
            if robot.contains(&(last, last)) {
                return Some(time);
            }
            for mut next in self.moves(robot) {
                next.sort_unstable();
                if seen.insert(next) {
                    waiting.push_back((next, time + 1));
                }
            }
        }
        None
    }

    /// A turn sweeps the same two cells that a slide to that side would cover.
    fn moves(&self, robot: Robot) -> Vec<[Cell; 2]> {
        let mut moves = Vec::new();
        for direction in DIRECTIONS {
            let [Some(first), Some(second)] = robot.map(|cell| self.empty_beside(cell, direction))
            else {
                continue;
            };
            moves.push([first, second]);
            let is_sideways = !robot.contains(&first) && !robot.contains(&second);
            if is_sideways {
                moves.push([robot[0], first]);
                moves.push([robot[1], second]);
            }
        }
        moves
    }

    fn empty_beside(&self, cell: Cell, direction: (isize, isize)) -> Option<Cell> {
        let side = self.board.len();
        step(cell, direction, (side, side)).filter(|&(row, column)| self.board[row][column] == 0)
    }
}
