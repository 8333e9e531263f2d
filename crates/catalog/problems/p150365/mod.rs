//! Maze Escape Commands: the alphabetically first route of exactly k steps to the exit.

use crate::common::grid::{Cell, step};
use crate::prelude::*;

/// In alphabetical order.
const MOVES: [(char, (isize, isize)); 4] =
    [('d', (1, 0)), ('l', (0, -1)), ('r', (0, 1)), ('u', (-1, 0))];
const IMPOSSIBLE: &str = "impossible";

/// A grid of `n` rows and `m` columns, with the start at `(x, y)` and the exit at `(r, c)`.
#[derive(Deserialize, Serialize)]
pub struct Input {
    n: usize,
    m: usize,
    x: usize,
    y: usize,
    r: usize,
    c: usize,
    k: usize,
}

impl Input {
    fn start(&self) -> Cell {
        (self.x - 1, self.y - 1)
    }

    fn distance_to_exit(&self, (row, column): Cell) -> usize {
        row.abs_diff(self.r - 1) + column.abs_diff(self.c - 1)
    }

    /// Spare steps can be spent only in pairs, there and back.
    fn can_exit(&self, cell: Cell, steps: usize) -> bool {
        let spare = steps.checked_sub(self.distance_to_exit(cell));
        spare.is_some_and(|spare| spare.is_multiple_of(2))
    }

    fn moves_from(&self, cell: Cell) -> impl Iterator<Item = (char, Cell)> {
        let moves = MOVES.into_iter();
        moves.filter_map(move |(letter, by)| Some((letter, step(cell, by, (self.n, self.m))?)))
    }
}

impl Model for Input {
    const NUMBER: u32 = 150365;
    type Answer = String;

    /// Each step takes the first letter after which the exit can still be reached. O(k).
    fn answer(&self) -> String {
        let mut cell = self.start();
        let mut route = String::new();
        for steps_left in (0..self.k).rev() {
            let mut moves = self.moves_from(cell);
            let Some((letter, next)) = moves.find(|&(_, next)| self.can_exit(next, steps_left))
            else {
                return IMPOSSIBLE.to_owned();
            };
            route.push(letter);
            cell = next;
        }
        route
    }

    /// A number of steps that is near the distance, and mostly of the right parity.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(30) {
            return None;
        }
        let mut input: Self = draw.described()?;
        let distance = input.distance_to_exit(input.start());
        let detours = draw.count(0, (2500 - distance) / 2);
        let shortfall = draw.pick(&[0, 0, 0, 0, 1, 2]);
        input.k = (distance + 2 * detours).saturating_sub(shortfall).max(1);
        Some(input)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[test]
    fn agrees_with_keeping_the_first_route_to_every_cell() {
        crate::twin::agrees(|input: &Input| {
            if input.k > 40 {
                return None;
            }
            let mut routes = BTreeMap::from([(input.start(), String::new())]);
            for _ in 0..input.k {
                for (cell, route) in std::mem::take(&mut routes) {
                    for (letter, next) in input.moves_from(cell) {
                        let longer = format!("{route}{letter}");
                        if routes.get(&next).is_none_or(|best| longer < *best) {
                            routes.insert(next, longer);
                        }
                    }
                }
            }
            let route = routes.remove(&(input.r - 1, input.c - 1));
            Some(route.unwrap_or(IMPOSSIBLE.to_owned()))
        });
    }
}
