//! Columns that line up in a terminal, under Hangul too.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use crate::terminal::paint::{STRONG, paint};

pub(crate) struct Table {
    rows: Vec<Vec<String>>,
}

/// The columns that styled text takes.
pub(crate) fn width(text: &str) -> usize {
    anstream::adapter::strip_str(text)
        .map(UnicodeWidthStr::width)
        .sum()
}

impl Table {
    pub fn new(headings: &[&str]) -> Self {
        Self {
            rows: vec![
                headings
                    .iter()
                    .map(|heading| paint(STRONG, heading))
                    .collect(),
            ],
        }
    }

    /// Rows with no headings.
    pub fn of(rows: impl IntoIterator<Item = Vec<String>>) -> Self {
        let rows = rows.into_iter().collect();
        Self { rows }
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = String>) {
        self.rows.push(cells.into_iter().collect());
    }
}

impl fmt::Display for Table {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let widest = |column: usize| {
            self.rows
                .iter()
                .filter_map(|row| row.get(column))
                .map(|cell| width(cell))
                .max()
        };
        let widths: Vec<usize> = (0..).map_while(widest).collect();
        self.rows.iter().try_for_each(|row| {
            let padded = row
                .iter()
                .zip(&widths)
                .map(|(cell, wide)| format!("{cell}{}", " ".repeat(wide + 2 - width(cell))));
            writeln!(out, "{}", padded.collect::<String>().trim_end())
        })
    }
}
