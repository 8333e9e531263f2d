//! A table that can be sorted and filtered, with a row for each section of the page below it.

use askama::Template;

use crate::Lang;

#[derive(Template)]
#[template(path = "table.html")]
pub struct Table {
    pub lang: Lang,
    pub columns: Vec<Column>,
    pub rows: Vec<Row>,
    /// What it can be filtered by: each value of a `data-verdict` below it, with its name.
    pub verdicts: Vec<(&'static str, String)>,
}

pub struct Column {
    /// Says how the style sheet sets it: `name`, `verdict`, `number` or `remark`.
    pub class: &'static str,
    pub heading: &'static str,
}

pub struct Row {
    /// The id of its section. Its first cell links to that.
    pub target: String,
    pub cells: Vec<Cell>,
}

#[derive(Default)]
pub struct Cell {
    pub text: String,
    /// Follows the text in small letters.
    pub note: String,
    /// What it is sorted by, if not by its text.
    pub number: Option<u64>,
    /// The class of its text.
    pub tone: &'static str,
}

impl Cell {
    pub fn new(text: String, tone: &'static str) -> Self {
        Self {
            text,
            tone,
            ..Self::default()
        }
    }

    pub fn sorted_by(self, number: Option<u64>) -> Self {
        Self { number, ..self }
    }
}

impl Table {
    /// Leaves out each column in which no row has anything.
    pub fn without_empty_columns(mut self) -> Self {
        for at in (0..self.columns.len()).rev() {
            if self.rows.iter().all(|row| row.cells[at].text.is_empty()) {
                self.columns.remove(at);
                self.rows
                    .iter_mut()
                    .for_each(|row| _ = row.cells.remove(at));
            }
        }
        self
    }
}
