//! Table Editing: which rows are left after a cursor has moved, deleted rows and brought them back.

use crate::common::number;
use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    n: usize,
    k: usize,
    cmd: Vec<String>,
}

impl Model for Input {
    const NUMBER: u32 = 81303;
    type Answer = String;

    /// A linked list skips the deleted rows. O(n + commands + the sum of X).
    fn answer(&self) -> String {
        let mut table = Table::new(self.n, self.k);
        for command in &self.cmd {
            match command.split_once(' ') {
                Some(("U", rows)) => table.move_up(number(rows)),
                Some((_, rows)) => table.move_down(number(rows)),
                None if command == "C" => table.delete(),
                None => table.restore(),
            }
        }
        let mut marks = vec!['O'; self.n];
        for row in table.deleted {
            marks[row] = 'X';
        }
        marks.into_iter().collect()
    }
}

/// The rows in a ring, closed by one extra row, so that every row has both neighbours.
struct Table {
    above: Vec<usize>,
    below: Vec<usize>,
    extra_row: usize,
    cursor: usize,
    deleted: Vec<usize>,
}

impl Table {
    fn new(rows: usize, cursor: usize) -> Self {
        Self {
            above: [rows].into_iter().chain(0..rows).collect(),
            below: (1..=rows).chain([0]).collect(),
            extra_row: rows,
            cursor,
            deleted: Vec::new(),
        }
    }

    fn move_up(&mut self, rows: usize) {
        for _ in 0..rows {
            self.cursor = self.above[self.cursor];
        }
    }

    fn move_down(&mut self, rows: usize) {
        for _ in 0..rows {
            self.cursor = self.below[self.cursor];
        }
    }

    fn delete(&mut self) {
        let (above, below) = (self.above[self.cursor], self.below[self.cursor]);
        self.below[above] = below;
        self.above[below] = above;
        self.deleted.push(self.cursor);
        self.cursor = if below == self.extra_row {
            above
        } else {
            below
        };
    }

    /// Rows come back in reverse order, so the neighbours that a row remembers are still right.
    fn restore(&mut self) {
        let row = self.deleted.pop().expect("a row has been deleted");
        self.below[self.above[row]] = row;
        self.above[self.below[row]] = row;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_a_plain_list() {
        crate::twin::agrees(|input: &Input| {
            if input.n > 1000 {
                return None;
            }
            let mut rows: Vec<usize> = (0..input.n).collect();
            let mut deleted = Vec::new();
            let mut at = input.k;
            for command in &input.cmd {
                match &command[..1] {
                    "U" => at -= number::<usize>(&command[2..]),
                    "D" => at += number::<usize>(&command[2..]),
                    "C" => {
                        deleted.push((at, rows.remove(at)));
                        at = at.min(rows.len() - 1);
                    }
                    _ => {
                        let (place, row) = deleted.pop()?;
                        rows.insert(place, row);
                        at += usize::from(place <= at);
                    }
                }
            }
            let mark = |row| if rows.contains(&row) { 'O' } else { 'X' };
            Some((0..input.n).map(mark).collect())
        });
    }
}
