//! Shortest Path on the Game Map: the fewest cells on a way from the top left to the bottom right.

use std::collections::VecDeque;

use crate::common::grid::{Cell, neighbours};
use crate::prelude::*;

const WALL: u8 = 0;
const FREE: u8 = 1;

#[derive(Deserialize, Serialize)]
pub struct Input {
    maps: Vec<Vec<u8>>,
}

impl Model for Input {
    const NUMBER: u32 = 1844;
    type Answer = i32;

    /// A breadth-first search reaches each cell first by a shortest way. O(NM).
    fn answer(&self) -> i32 {
        let (height, width) = self.size();
        let mut is_reached = vec![vec![false; width]; height];
        is_reached[0][0] = true;
        let mut queue = VecDeque::from([((0, 0), 1)]);
        while let Some((cell, passed)) = queue.pop_front() {
            if cell == self.camp() {
                return passed;
            }
            for (row, column) in neighbours(cell, self.size()) {
                if self.maps[row][column] == FREE && !is_reached[row][column] {
                    is_reached[row][column] = true;
                    queue.push_back(((row, column), passed + 1));
                }
            }
        }
        -1
    }

    fn open_corner(&self) -> Option<Words> {
        let is_wall = |(row, column): Cell| self.maps[row][column] == WALL;
        (is_wall((0, 0)) || is_wall(self.camp())).then_some(Words::new(
            "the start or the other team's camp is a wall",
            "출발 칸이나 상대 팀 진영이 벽인 경우",
        ))
    }

    /// Random walls seldom leave a way, and hardly ever one that turns back.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(25) {
            return None;
        }
        let size = (draw.count(1, 100), draw.count(2, 100));
        let mut maps = maze(draw, size);
        let gaps = draw.pick(&[0, 0, 5, 30, 100]);
        for cell in maps.iter_mut().flatten() {
            if draw.chance(gaps) {
                *cell = FREE;
            }
        }
        maps[size.0 - 1][size.1 - 1] = FREE;
        Some(Self { maps })
    }
}

impl Input {
    fn size(&self) -> (usize, usize) {
        (self.maps.len(), self.maps[0].len())
    }

    fn camp(&self) -> Cell {
        let (height, width) = self.size();
        (height - 1, width - 1)
    }
}

/// Winding passages that are dug from the top left, and never meet one another.
fn maze(draw: &mut Draw, size: (usize, usize)) -> Vec<Vec<u8>> {
    let mut maps = vec![vec![WALL; size.1]; size.0];
    let mut to_dig = vec![(0, 0)];
    while let Some((row, column)) = to_dig.pop() {
        let mut around: Vec<Cell> = neighbours((row, column), size).collect();
        let passages = around
            .iter()
            .filter(|&&(row, column)| maps[row][column] == FREE);
        if maps[row][column] == WALL && passages.count() <= 1 {
            maps[row][column] = FREE;
            draw.shuffle(&mut around);
            to_dig.extend(around);
        }
    }
    maps
}
