//! Draws one value, or one size, within its bounds.

use super::search::boundary;
use super::style::Style;
use super::{Generator, Size, Stuck};
use crate::corner::Pin;
use crate::expr::{Expr, Op};
use crate::model::{Block, Role, Slot, Strength};
use crate::state::State;

/// Where a bound is left open, a generated size stays within this of its least.
const OPEN_SPREAD: u64 = 100_000;

/// In an input that is not large, a pin takes a size no further than this from its least.
const MOST_PINNED: u64 = 1100;

/// Whether the input still fits its room, with the size that is set in the state.
pub type Fits<'f> = &'f dyn Fn(&mut State) -> bool;

impl Generator<'_> {
    /// A value that decides no size.
    #[inline]
    pub(super) fn scalar(&mut self, slot: Slot) -> Result<i64, Stuck> {
        let variable = &self.shape.variables[slot];
        let range = self.bounds(slot)?;
        let preset = self.presets[slot].take();
        self.steps += 1;
        if preset.is_some() || variable.is_entangled() {
            return self.entangled(slot, range, preset);
        }
        let value = self.draw(slot, range);
        Ok(self.settle(slot, value))
    }

    fn entangled(
        &mut self,
        slot: Slot,
        range: (i64, i64),
        preset: Option<i64>,
    ) -> Result<i64, Stuck> {
        self.aim(slot, range);
        let known = match preset {
            Some(value) if !self.admits(slot, value, range) => {
                return Err(self.obstacle(slot, value));
            }
            Some(value) => Some(value),
            None => self.recall(slot, range)?,
        };
        let mut value = known.unwrap_or_else(|| self.draw(slot, range));
        if known.is_none() && !self.admits(slot, value, range) {
            value = self.search(slot, value, range, &|this, range| {
                this.draw_uniform(slot, range)
            })?;
        }
        Ok(self.settle(slot, value))
    }

    /// A value that decides a size.
    pub(super) fn count(&mut self, slot: Slot, fits: Fits) -> Result<i64, Stuck> {
        let variable = &self.shape.variables[slot];
        let mut range = self.bounds(slot)?;
        let top = range.1;
        self.aim(slot, range);
        for condition in variable.conditions.iter().filter(|it| {
            it.strength == Strength::Implied && matches!(it.test, Expr::Binary(Op::AtMost, _))
        }) {
            range = self.narrow(slot, range, |state| state.holds(&condition.test));
        }
        let known = match self.presets[slot].take() {
            None if variable.pool.is_some() => self.recall(slot, range)?,
            preset => preset,
        };
        let mut value = known.unwrap_or_else(|| self.draw_size(slot, range, fits));
        if !self.admits(slot, value, range) {
            value = self.search(slot, value, range, &|this, range| {
                this.draw_size(slot, range, fits)
            })?;
        }
        if self.is_large() && value < top && slot >= self.favoured {
            self.curtailed.get_or_insert(slot);
        }
        Ok(self.settle(slot, value))
    }

    /// The position of the alternative to use. Their shares vary from input to input.
    pub(super) fn alternative(&mut self, choices: &[Block]) -> usize {
        let style = *self.styles[choices[0].tag()]
            .get_or_insert_with(|| Style::choose_for_symbols(&mut self.random));
        let style = if self.strain > 1 {
            Style::Uniform
        } else {
            style
        };
        style.draw(&mut self.random, 0, choices.len() as i64 - 1) as usize
    }

    #[inline]
    fn settle(&mut self, slot: Slot, value: i64) -> i64 {
        self.state.set(slot, value);
        self.peaks[slot] = self.peaks[slot].max(value);
        value
    }

    /// The present range of a variable, with open ends closed.
    #[inline]
    pub(super) fn bounds(&self, slot: Slot) -> Result<(i64, i64), Stuck> {
        let variable = &self.shape.variables[slot];
        let (low, high) = self.state.closed_range(slot);
        if low <= high {
            Ok((low, high))
        } else {
            Err(Stuck::at(
                variable.high.span.as_ref().unwrap_or(&variable.span),
            ))
        }
    }

    pub(super) fn style(&mut self, slot: Slot, (low, high): (i64, i64)) -> Style {
        let (variable, is_large) = (&self.shape.variables[slot], self.is_large());
        *self.styles[slot].get_or_insert_with(|| match self.mood {
            _ if variable.role == Role::Ceiling && !is_large && self.random.chance(60) => {
                Style::Low(self.spread.saturating_add(2))
            }
            _ if variable.high.value.constant().is_some() && high.abs_diff(low) < 4 => {
                Style::choose_for_symbols(&mut self.random)
            }
            Some(mood) => mood,
            None => Style::choose(&mut self.random, self.spread),
        })
    }

    #[inline]
    pub(super) fn draw(&mut self, slot: Slot, (low, high): (i64, i64)) -> i64 {
        let variable = &self.shape.variables[slot];
        if low == high {
            return low;
        }
        if let Some(pin) = self.pin(slot) {
            return match variable.members.len() {
                0 => self.pinned(slot, pin, (low, high)),
                count => variable.members[self.pinned(slot, pin, (0, count as i64 - 1)) as usize],
            };
        }
        if self.size == Size::Max && self.strain == 0 {
            let is_last_chance = self.lists.iter().all(|&(_, following)| following == 0);
            if (variable.role == Role::Ceiling || is_last_chance) && self.peaks[slot] <= high {
                let is_reached = self.peaks[slot] == high && variable.role == Role::Plain;
                if !is_reached {
                    return high;
                }
            }
        }
        let style = self.styles[slot].unwrap_or_else(|| self.style(slot, (low, high)));
        let style = if self.strain > 1 && self.random.chance(75) {
            Style::Uniform
        } else {
            style
        };
        match variable.members.len() {
            0 => style.draw(&mut self.random, low, high),
            count => variable.members[style.draw(&mut self.random, 0, count as i64 - 1) as usize],
        }
    }

    fn draw_uniform(&mut self, slot: Slot, (low, high): (i64, i64)) -> i64 {
        match &self.shape.variables[slot].members[..] {
            [] if self.random.chance(50) => self.random.between(low, high),
            [] => self
                .style(slot, (low, high))
                .draw(&mut self.random, low, high),
            members => self.random.pick(members),
        }
    }

    fn draw_size(&mut self, slot: Slot, (low, high): (i64, i64), fits: Fits) -> i64 {
        if low == high {
            return low;
        }
        let is_open = self.shape.variables[slot].high.span.is_none();
        let width = high
            .abs_diff(low)
            .min(if is_open { OPEN_SPREAD } else { u64::MAX });
        let reach = width.min(self.spread).min(i64::MAX as u64);
        let above = match self.pin(slot) {
            Some(Pin::Least) => 0,
            Some(Pin::At(size)) if size.abs_diff(low) <= MOST_PINNED => {
                size.max(low).abs_diff(low).min(width)
            }
            Some(Pin::Greatest) if width <= MOST_PINNED && self.size != Size::Small => width,
            Some(Pin::Greatest) => reach,
            _ if !self.is_large() => self.random.between(0, reach as i64) as u64,
            _ if slot < self.favoured => self.random.pick(&[0, 0, width.isqrt()]),
            _ => width,
        };
        self.has_met_ceiling |= above > self.ceiling;
        let mut value = low.saturating_add_unsigned(above.min(self.ceiling));
        self.sketch.slots.copy_from_slice(&self.state.slots);
        let mut has_room = |value: i64| {
            self.steps += 1;
            self.sketch.slots[slot] = value.into();
            fits(&mut self.sketch)
        };
        if !has_room(value) {
            value = boundary(low, value, has_room);
        }
        if self.is_large() && self.has_backed_away() {
            let retreat = value.abs_diff(low)
                >> self
                    .random
                    .below(value.abs_diff(low).max(1).ilog2() as usize + 2);
            value = value.saturating_sub_unsigned(retreat);
        }
        let members = &self.shape.variables[slot].members;
        members
            .get(
                members
                    .partition_point(|&member| member <= value)
                    .saturating_sub(1),
            )
            .copied()
            .unwrap_or(value)
    }
}
