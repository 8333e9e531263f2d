//! What a walk through an input remembers: maps, tables, and a number for each different string.

use std::hash::BuildHasher;

use foldhash::HashMap;
use foldhash::fast::FixedState;
use indexmap::IndexMap;

use crate::model::{MapId, Shape, TableId};
use crate::value::Value;

/// Holds only the keys whose value is not 0, in an order that is the same on every platform.
pub type Map = IndexMap<i64, i64, FixedState>;

/// The numbers of strings lie above this, far from any that a description would give a state.
const FIRST_WORD: i64 = 1 << 62;

pub struct Memory {
    maps: Vec<Map>,
    /// A cell is None where its row has another alternative.
    tables: Vec<Vec<Vec<Option<i64>>>>,
    words: HashMap<i64, Box<[Value]>>,
    /// How to undo each change to a map, while a mark is open. A table needs no such care, since
    /// writing at a position cuts off all that follows it.
    journal: Vec<Undo>,
    open_marks: usize,
}

enum Undo {
    Put(MapId, i64, i64),
    Restore(MapId, Box<Map>),
}

#[derive(Clone, Copy)]
pub struct Mark {
    journal: usize,
    enclosing: usize,
}

impl Memory {
    pub fn new(shape: &Shape) -> Self {
        Self {
            maps: vec![Map::default(); shape.maps],
            tables: vec![Vec::new(); shape.tables.len()],
            words: HashMap::default(),
            journal: Vec::new(),
            open_marks: 0,
        }
    }

    pub fn map(&self, map: MapId) -> &Map {
        &self.maps[map]
    }

    pub fn get(&self, map: MapId, key: i64) -> i64 {
        self.maps[map].get(&key).copied().unwrap_or(0)
    }

    /// The key at a position of a map.
    pub fn key_at(&self, map: MapId, position: usize) -> Option<i64> {
        self.maps[map].get_index(position).map(|(&key, _)| key)
    }

    pub fn put(&mut self, map: MapId, key: i64, value: i64) {
        let old = put(&mut self.maps[map], key, value);
        if self.open_marks > 0 {
            self.journal.push(Undo::Put(map, key, old));
        }
    }

    pub fn add(&mut self, map: MapId, key: i64, amount: i64) {
        self.put(map, key, (self.get(map, key) + amount).max(0));
    }

    pub fn clear_map(&mut self, map: MapId) {
        let old = std::mem::take(&mut self.maps[map]);
        if self.open_marks > 0 {
            self.journal.push(Undo::Restore(map, old.into()));
        }
    }

    pub fn write(&mut self, table: TableId, row: usize, cell: usize, value: i64) {
        let rows = &mut self.tables[table];
        rows.resize(row + 1, Vec::new());
        rows[row].resize(cell, None);
        rows[row].push(Some(value));
    }

    pub fn read(&self, table: TableId, row: i64, cell: i64) -> Option<i64> {
        let row = self.tables[table].get(usize::try_from(row).ok()?)?;
        *row.get(usize::try_from(cell).ok()?)?
    }

    pub fn clear_table(&mut self, table: TableId) {
        self.tables[table].clear();
    }

    /// The number that stands for a string, which is remembered.
    pub fn number_of(&mut self, letters: &[Value]) -> i64 {
        let number = self.number_for(letters);
        self.words.entry(number).or_insert_with(|| letters.into());
        number
    }

    /// It is a hash, so it does not depend on which strings a generator has made and given up.
    pub fn number_for(&self, letters: &[Value]) -> i64 {
        let mut number = FIRST_WORD + (FixedState::default().hash_one(letters) >> 3) as i64;
        while self.letters(number).is_some_and(|other| other != letters) {
            number += 1;
        }
        number
    }

    /// The string that a number stands for. A state may hold a key that stands for none.
    pub fn letters(&self, number: i64) -> Option<&[Value]> {
        self.words.get(&number).map(|letters| &**letters)
    }

    pub(super) fn mark(&mut self) -> Mark {
        self.open_marks += 1;
        Mark {
            journal: self.journal.len(),
            enclosing: self.open_marks - 1,
        }
    }

    pub(super) fn go_back(&mut self, mark: Mark) {
        for undo in self.journal.drain(mark.journal..).rev() {
            match undo {
                Undo::Put(map, key, old) => _ = put(&mut self.maps[map], key, old),
                Undo::Restore(map, old) => self.maps[map] = *old,
            }
        }
        self.open_marks = mark.enclosing + 1;
    }

    pub(super) fn close(&mut self, mark: Mark) {
        self.open_marks = mark.enclosing;
        if self.open_marks == 0 {
            self.journal.clear();
        }
    }
}

/// Gives the value that the key had.
fn put(map: &mut Map, key: i64, value: i64) -> i64 {
    let old = match value {
        0 => map.swap_remove(&key),
        _ => map.insert(key, value),
    };
    old.unwrap_or(0)
}
