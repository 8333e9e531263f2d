//! Merging cells: what a table prints as its cells are updated, merged and unmerged.

mod generate;

use itertools::Itertools;

use crate::prelude::*;

const SIDE: usize = 50;

#[derive(Deserialize, Serialize)]
pub struct Input {
    commands: Vec<String>,
}

/// Cells are numbered row by row, from 0.
enum Command<'a> {
    Write(usize, &'a str),
    Replace(&'a str, &'a str),
    Merge(usize, usize),
    Unmerge(usize),
    Print(usize),
}

impl<'a> Command<'a> {
    fn read(line: &'a str) -> Option<Self> {
        Some(match line.split(' ').collect_vec()[..] {
            ["UPDATE", r, c, value] => Self::Write(cell(r, c)?, value),
            ["UPDATE", old, new] => Self::Replace(old, new),
            ["MERGE", r1, c1, r2, c2] => Self::Merge(cell(r1, c1)?, cell(r2, c2)?),
            ["UNMERGE", r, c] => Self::Unmerge(cell(r, c)?),
            ["PRINT", r, c] => Self::Print(cell(r, c)?),
            _ => return None,
        })
    }
}

fn cell(row: &str, column: &str) -> Option<usize> {
    let place = |word: &str| {
        let number: usize = word.parse().ok()?;
        (!word.starts_with('0') && number <= SIDE).then(|| number - 1)
    };
    Some(place(row)? * SIDE + place(column)?)
}

/// One cell of each merged group is its owner, and only the owner holds a value.
struct Table<'a> {
    owners: Vec<usize>,
    values: Vec<Option<&'a str>>,
}

impl<'a> Table<'a> {
    fn new() -> Self {
        Self {
            owners: (0..SIDE * SIDE).collect(),
            values: vec![None; SIDE * SIDE],
        }
    }

    fn value(&mut self, cell: usize) -> &mut Option<&'a str> {
        &mut self.values[self.owners[cell]]
    }

    fn replace(&mut self, old: &str, new: &'a str) {
        for value in self.values.iter_mut().flatten() {
            if *value == old {
                *value = new;
            }
        }
    }

    fn merge(&mut self, first: usize, second: usize) {
        let values = (self.value(first).take(), self.value(second).take());
        let (kept, absorbed) = (self.owners[first], self.owners[second]);
        for owner in &mut self.owners {
            if *owner == absorbed {
                *owner = kept;
            }
        }
        *self.value(first) = values.0.or(values.1);
    }

    fn unmerge(&mut self, cell: usize) {
        let value = self.value(cell).take();
        let group = self.owners[cell];
        for (member, owner) in self.owners.iter_mut().enumerate() {
            if *owner == group {
                *owner = member;
            }
        }
        *self.value(cell) = value;
    }
}

impl Model for Input {
    const NUMBER: u32 = 150366;
    type Answer = Vec<String>;

    /// The table is small enough for each command to look at every cell. O(commands × cells).
    fn answer(&self) -> Vec<String> {
        let mut table = Table::new();
        let mut printed = Vec::new();
        for command in self.commands.iter().filter_map(|line| Command::read(line)) {
            match command {
                Command::Write(cell, value) => *table.value(cell) = Some(value),
                Command::Replace(old, new) => table.replace(old, new),
                Command::Merge(first, second) => table.merge(first, second),
                Command::Unmerge(cell) => table.unmerge(cell),
                Command::Print(cell) => {
                    printed.push(table.value(cell).unwrap_or("EMPTY").to_owned())
                }
            }
        }
        printed
    }

    fn broken_promise(&self) -> Option<Words> {
        let is_unreadable = self
            .commands
            .iter()
            .any(|line| Command::read(line).is_none());
        is_unreadable.then_some(Words::new(
            "in `UPDATE r c value`, r and c are integers from 1 to 50",
            "`UPDATE r c value`의 r과 c는 1 이상 50 이하의 정수입니다",
        ))
    }

    fn generate(draw: &mut Draw) -> Option<Self> {
        let commands = generate::commands(draw);
        Some(Self { commands })
    }
}
