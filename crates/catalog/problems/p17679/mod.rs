//! Friends 4 Block: how many blocks vanish when squares of four alike keep clearing.

use std::collections::HashSet;

use itertools::{Itertools, iproduct};

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    m: usize,
    n: usize,
    board: Vec<String>,
}

/// A column, and a height above the floor.
type Place = (usize, usize);

impl Model for Input {
    const NUMBER: u32 = 17679;
    type Answer = usize;

    /// Each column is a list from the floor up, so taking a block out makes those above it fall.
    /// A round takes O(mn), and there are at most mn / 4 of them.
    fn answer(&self) -> usize {
        let mut columns = (0..self.n).map(|x| self.column(x)).collect_vec();
        let mut removed = 0;
        loop {
            let matched = matched_places(&columns);
            if matched.is_empty() {
                return removed;
            }
            removed += matched.len();
            for (x, column) in columns.iter_mut().enumerate() {
                let kept = (0..column.len()).filter(|&y| !matched.contains(&(x, y)));
                *column = kept.map(|y| column[y]).collect();
            }
        }
    }

    /// A few letters, with squares pushed in from below so that clearing one can complete another.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(15) {
            return None;
        }
        let (m, n) = (draw.count(2, 30), draw.count(2, 30));
        let mut letters = ('A'..='Z').collect_vec();
        draw.shuffle(&mut letters);
        letters.truncate(draw.pick(&[2, 2, 3, 4, 26]));
        let mut columns = vec![Vec::new(); n];
        for column in &mut columns {
            column.resize_with(m, || draw.pick(&letters));
        }
        for _ in 0..draw.below(m * n / 3 + 1) {
            let (x, y, letter) = (draw.below(n - 1), draw.below(m - 1), draw.pick(&letters));
            for column in &mut columns[x..x + 2] {
                column.splice(y..y, [letter; 2]);
            }
        }
        let row = |y: usize| columns.iter().map(|column| column[y]).collect();
        let board = (0..m).rev().map(row).collect();
        Some(Self { m, n, board })
    }
}

impl Input {
    fn column(&self, x: usize) -> Vec<u8> {
        let rows = self.board.iter().rev();
        rows.map(|row| row.as_bytes()[x]).collect()
    }
}

/// The blocks that lie in a square of four alike.
fn matched_places(columns: &[Vec<u8>]) -> HashSet<Place> {
    let mut matched = HashSet::new();
    for (x, (left, right)) in columns.iter().tuple_windows().enumerate() {
        for y in 1..left.len().min(right.len()) {
            if [left[y - 1], right[y - 1], right[y]] == [left[y]; 3] {
                matched.extend(iproduct!([x, x + 1], [y - 1, y]));
            }
        }
    }
    matched
}
