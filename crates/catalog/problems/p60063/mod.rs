//! Moving the Block: how soon a robot that covers two cells can slide and turn to the last cell.

use std::collections::{HashSet, VecDeque};

use crate::common::grid::{self, Cell, DIRECTIONS, step};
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

    fn generate(draw: &mut Draw) -> Option<Self> {
        let side = draw.count(5, 100);
        let has_route = |board| Self { board }.least_time().is_some();
        let board = grid::walled(draw, side, &START, has_route);
        Some(Self { board })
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
