//! Values that have been met before: those of a pool, and those that a variable goes back to.

use super::style::Style;
use super::{Generator, Stuck};
use crate::model::{List, MapId, Slot};
use crate::value::Value;

/// How many keys of a map are tried in turn, once a few at random have been refused.
const SCANNED: usize = 200;
const ANY: (i64, i64) = (i64::MIN, i64::MAX);

impl Generator<'_> {
    /// An earlier value that the variable admits, if it must or would now take one.
    pub(super) fn recall(&mut self, slot: Slot, range: (i64, i64)) -> Result<Option<i64>, Stuck> {
        let variable = &self.shape.variables[slot];
        if let Some(pool) = &variable.pool {
            return self
                .pick(slot, pool.map, range)
                .map(Some)
                .ok_or_else(|| Stuck::at(&pool.span));
        }
        let Some(echo) = &variable.echo else {
            return Ok(None);
        };
        let known = self.state.memory.map(echo.map).len();
        if echo
            .most
            .as_ref()
            .is_some_and(|most| known as i128 >= self.state.eval(most))
        {
            return self
                .pick(slot, echo.map, range)
                .map(Some)
                .ok_or_else(|| Stuck::at(&variable.span));
        }
        let rate = *self.echoes[slot]
            .get_or_insert_with(|| self.random.pick(&[0, 20, 50, 50, 70, 70, 90, 99]));
        let rate = if self.strain > 0 { 50 } else { rate };
        if known == 0 || !self.random.chance(rate) {
            return Ok(None);
        }
        let key = self.state.memory.key_at(echo.map, self.random.below(known));
        Ok(key.filter(|&key| self.admits(slot, key, range)))
    }

    fn pick(&mut self, slot: Slot, map: MapId, range: (i64, i64)) -> Option<i64> {
        let count = self.state.memory.map(map).len();
        let last = count.checked_sub(1)? as i64;
        let style = *self.styles[slot].get_or_insert_with(|| match self.random.chance(50) {
            true => Style::Uniform,
            false => Style::choose(&mut self.random, self.spread),
        });
        let mut position = 0;
        (0..4 + count.min(SCANNED)).find_map(|attempt| {
            position = match attempt {
                0 if self.strain == 0 => style.draw(&mut self.random, 0, last) as usize,
                0..4 => self.random.below(count),
                _ => (position + 1) % count,
            };
            self.state
                .memory
                .key_at(map, position)
                .filter(|&key| self.admits(slot, key, range))
        })
    }

    /// A whole string that is not to be made letter by letter, if this is one.
    pub(super) fn known_string(&mut self, list: &List, word: Slot) -> Result<Option<Value>, Stuck> {
        let variable = &self.shape.variables[word];
        let preset = self.presets[word].take();
        let is_bound_to = preset.is_some() || variable.pool.is_some();
        let number = if preset.is_some() {
            preset
        } else {
            self.recall(word, ANY)?
        };
        let Some(letters) = number.and_then(|number| self.state.memory.letters(number)) else {
            return if is_bound_to {
                Err(Stuck::at(&variable.span))
            } else {
                Ok(None)
            };
        };
        let letters: Box<[Value]> = letters.into();
        self.made += letters.len() as u64;
        self.steps += letters.len() as u64;
        match self.state.settle_string(list, &letters) && self.made <= super::MOST_VALUES {
            true => Ok(Some(Value::List(letters))),
            false => Err(Stuck::at(&variable.span)),
        }
    }
}
