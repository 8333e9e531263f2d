//! Passes a value that is already made through the state, as if it had been read.

use super::State;
use crate::model::{List, Slot};
use crate::value::Value;

impl State<'_> {
    /// Settles a value, and tells whether it keeps its bounds, its pool and its conditions.
    pub fn settle(&mut self, slot: Slot, value: i64) -> bool {
        let (low, high) = self.range(slot);
        let is_allowed = (low..=high).contains(&value) && self.is_in_pool(slot, value);
        self.set(slot, value);
        is_allowed
            && self
                .first_broken(&self.shape.variables[slot].conditions)
                .is_none()
    }

    /// Settles a string, and tells whether all of it is valid.
    pub fn settle_string(&mut self, list: &List, letters: &[Value]) -> bool {
        let mut is_valid = self.settle(list.length, letters.len() as i64);
        for (index, letter) in (1..).zip(letters) {
            self.slots[list.index] = index;
            is_valid &= self.settle(list.letter(), letter.number());
        }
        let word = self.word(list, letters);
        is_valid & word.is_none_or(|(slot, number)| self.settle(slot, number))
    }
}
