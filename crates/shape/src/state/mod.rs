//! What is known at one point of a walk through an input: the latest value of every slot, and what
//! is remembered of earlier ones.

mod eval;
mod memory;
mod replay;

use foldhash::HashMap;
use num_bigint::BigInt;

pub use self::memory::Memory;
use crate::arithmetic::narrowed;
use crate::expr::Op;
use crate::model::{Block, Condition, Fold, List, Origin, Shape, Slot, Step, Strength};
use crate::value::Value;

/// Where a bound is left open, values that are made stay within this, so that they fit 32 bits.
const OPEN_BOUND: i64 = 1_000_000_000;

pub struct State<'a> {
    pub shape: &'a Shape,
    pub slots: Vec<i128>,
    /// The exact values of those totals and states that have outgrown their slots.
    wide: HashMap<Slot, BigInt>,
    pub memory: Memory,
}

/// A point to come back to, if the element that follows it is given up.
pub struct Mark {
    carried: Vec<i128>,
    wide: HashMap<Slot, BigInt>,
    memory: memory::Mark,
}

impl<'a> State<'a> {
    pub fn new(shape: &'a Shape) -> Self {
        Self {
            shape,
            slots: vec![0; shape.variables.len()],
            wide: HashMap::default(),
            memory: Memory::new(shape),
        }
    }

    /// The present bounds of a variable. The range is empty if the first is above the second.
    #[inline]
    pub fn range(&self, slot: Slot) -> (i64, i64) {
        let variable = &self.shape.variables[slot];
        (
            narrowed(self.eval(&variable.low.value)),
            narrowed(self.eval(&variable.high.value)),
        )
    }

    /// The same, with open ends closed.
    #[inline]
    pub fn closed_range(&self, slot: Slot) -> (i64, i64) {
        let variable = &self.shape.variables[slot];
        let (mut low, mut high) = self.range(slot);
        if variable.high.span.is_none() {
            high = high.min(OPEN_BOUND.max(low.saturating_add(OPEN_BOUND / 2)));
        }
        if variable.low.span.is_none() {
            low = low.max((-OPEN_BOUND).min(high.saturating_sub(OPEN_BOUND / 2)));
        }
        (
            if variable.origin == Origin::Length {
                low.max(0)
            } else {
                low
            },
            high,
        )
    }

    /// Starts the totals of an instance of a block.
    #[inline]
    pub fn enter(&mut self, block: &Block) {
        for total in block.totals.iter().map(|&total| &self.shape.totals[total]) {
            self.slots[total.slot] = match total.fold {
                Fold::Sum | Fold::Count => 0,
                Fold::Min => i64::MAX.into(),
                Fold::Max => i64::MIN.into(),
            };
        }
    }

    /// Whether a value is in its variable's pool, if that has one.
    #[inline]
    pub fn is_in_pool(&self, slot: Slot, value: i64) -> bool {
        let pool = self.shape.variables[slot].pool.as_ref();
        pool.is_none_or(|pool| self.memory.get(pool.map, value) != 0)
    }

    /// Settles a value. It is remembered wherever that is needed, and the terms that it completes
    /// are added to their totals.
    #[inline]
    pub fn set(&mut self, slot: Slot, value: i64) {
        self.slots[slot] = value.into();
        if self.shape.variables[slot].is_entangled() {
            self.pass_on(slot, value);
        }
    }

    fn pass_on(&mut self, slot: Slot, value: i64) {
        let shape = self.shape;
        let variable = &shape.variables[slot];
        for total in variable.feeds.iter().map(|&total| &shape.totals[total]) {
            if total.inputs.last() == Some(&slot) {
                let op = match total.fold {
                    Fold::Sum | Fold::Count => Op::Add,
                    Fold::Min => Op::Min,
                    Fold::Max => Op::Max,
                };
                self.accumulate(total.slot, op, &total.term);
            }
        }
        for &map in &variable.maps {
            self.memory.add(map, value, 1);
        }
        if let Some(pool) = variable.pool.as_ref().filter(|pool| pool.is_taken) {
            self.memory.add(pool.map, value, -1);
        }
        for &table in &variable.tables {
            let (row, cell) = shape.tables[table];
            let position = |index: Slot| self.slots[index] as usize - 1;
            self.memory
                .write(table, row.map_or(0, position), position(cell), value);
        }
    }

    /// The slot that stands for a whole string and the string's number, if anything depends on it.
    #[inline]
    pub fn word(&mut self, list: &List, letters: &[Value]) -> Option<(Slot, i64)> {
        let slot = list
            .word()
            .filter(|&slot| self.shape.variables[slot].is_mentioned)?;
        Some((slot, self.memory.number_of(letters)))
    }

    /// Takes a step, and gives its condition if it is a test.
    pub fn take<'s>(&mut self, step: &'s Step) -> Option<&'s Condition> {
        match step {
            Step::Test(condition) => return Some(condition),
            Step::Assign(slot, value) => self.assign(*slot, value),
            Step::Put(map, key, value) => {
                let [key, value] = [key, value].map(|expr| narrowed(self.eval(expr)));
                self.memory.put(*map, key, value);
            }
            Step::ClearMap(map) => self.memory.clear_map(*map),
            Step::ClearTable(table) => self.memory.clear_table(*table),
        }
        None
    }

    /// Takes all the steps, and gives the first test among them that fails.
    #[inline]
    pub fn take_all<'s>(&mut self, steps: &'s [Step]) -> Option<&'s Condition> {
        let mut failed = None;
        for step in steps {
            let test = self.take(step).filter(|it| !self.holds(&it.test));
            failed = failed.or(test);
        }
        failed
    }

    /// The first of some conditions that is stated, and fails.
    #[inline]
    pub fn first_broken<'c>(&self, conditions: &'c [Condition]) -> Option<&'c Condition> {
        let mut stated = conditions
            .iter()
            .filter(|it| it.strength != Strength::Implied);
        stated.find(|condition| !self.holds(&condition.test))
    }

    pub fn mark(&mut self) -> Mark {
        Mark {
            carried: self
                .shape
                .carried
                .iter()
                .map(|&slot| self.slots[slot])
                .collect(),
            wide: self.wide.clone(),
            memory: self.memory.mark(),
        }
    }

    /// Undoes all that has happened since a mark, which stays open.
    pub fn go_back(&mut self, mark: &Mark) {
        for (&slot, &value) in self.shape.carried.iter().zip(&mark.carried) {
            self.slots[slot] = value;
        }
        self.wide.clone_from(&mark.wide);
        self.memory.go_back(mark.memory);
    }

    pub fn close(&mut self, mark: Mark) {
        self.memory.close(mark.memory);
    }
}
