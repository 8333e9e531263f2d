//! Finds a value that meets a variable's conditions, once the one that was drawn does not.

use super::{Generator, Size, Stuck};
use crate::expr::{Expr, Op};
use crate::model::{Condition, Role, Slot};
use crate::state::State;

impl Generator<'_> {
    pub(super) fn admits(&mut self, slot: Slot, value: i64, (low, high): (i64, i64)) -> bool {
        let variable = &self.shape.variables[slot];
        self.steps += 1;
        self.state.slots[slot] = value.into();
        (low..=high).contains(&value)
            && self.state.is_in_pool(slot, value)
            && (variable.members.is_empty() || variable.members.binary_search(&value).is_ok())
            && variable
                .conditions
                .iter()
                .all(|condition| self.state.holds(&condition.test))
            && variable
                .feeds
                .iter()
                .all(|&total| self.quotas[total].admits(&mut self.state, total, slot))
    }

    /// Looks for an admitted value once `first` has been refused.
    pub(super) fn search(
        &mut self,
        slot: Slot,
        first: i64,
        range: (i64, i64),
        draw: &dyn Fn(&mut Self, (i64, i64)) -> i64,
    ) -> Result<i64, Stuck> {
        let variable = &self.shape.variables[slot];
        let stays_near = variable.role == Role::Size || self.size == Size::Max;
        for is_relaxed in [false, true] {
            if is_relaxed {
                variable
                    .feeds
                    .iter()
                    .for_each(|&total| self.quotas[total].relax());
            }
            for attempt in 0..4 {
                let value = if stays_near {
                    first.saturating_sub(attempt)
                } else {
                    draw(self, range)
                };
                if self.admits(slot, value, range) {
                    return Ok(value);
                }
            }
            let narrow = self.narrow_by_all(slot, range);
            let start = draw(self, narrow).clamp(narrow.0, narrow.1);
            let nearby = (0..128).map(|step| {
                start.saturating_add(if step % 2 == 0 {
                    step / 2
                } else {
                    -step / 2 - 1
                })
            });
            let mut candidates = nearby
                .chain(variable.members.iter().copied())
                .filter(|it| (range.0..=range.1).contains(it));
            if let Some(value) = candidates.find(|&value| self.admits(slot, value, range)) {
                return Ok(value);
            }
        }
        Err(self.obstacle(slot, first))
    }

    fn narrow_by_all(&mut self, slot: Slot, mut range: (i64, i64)) -> (i64, i64) {
        let variable = &self.shape.variables[slot];
        for Condition { test, .. } in &variable.conditions {
            if let Expr::Binary(Op::Equal, sides) = test {
                for [left, right] in [[&sides[0], &sides[1]], [&sides[1], &sides[0]]] {
                    range = self.narrow(slot, range, |state| state.eval(left) <= state.eval(right));
                }
            } else {
                range = self.narrow(slot, range, |state| state.holds(test));
            }
        }
        for &total in &variable.feeds {
            let quota = self.quotas[total];
            for half in quota.halves() {
                range = self.narrow(slot, range, |state| half.admits(state, total, slot));
            }
        }
        range
    }

    /// Where a test holds at just one end of a range, cuts the range where the test changes.
    pub(super) fn narrow(
        &mut self,
        slot: Slot,
        (low, high): (i64, i64),
        test: impl Fn(&mut State) -> bool,
    ) -> (i64, i64) {
        let mut holds = |value: i64| {
            self.steps += 1;
            self.state.slots[slot] = value.into();
            test(&mut self.state)
        };
        match (holds(low), holds(high)) {
            (true, false) => (low, boundary(low, high, holds)),
            (false, true) => (boundary(high, low, holds), high),
            _ => (low, high),
        }
    }

    /// What stands in the way of a value, taken as near as it can be to what the conditions allow.
    #[cold]
    pub(super) fn obstacle(&mut self, slot: Slot, value: i64) -> Stuck {
        let variable = &self.shape.variables[slot];
        let range = self.state.range(slot);
        let (low, high) = self.narrow_by_all(slot, range);
        self.state.slots[slot] = value.min(high).max(low).into();
        let condition = variable
            .conditions
            .iter()
            .find(|it| !self.state.holds(&it.test))
            .map(|it| &it.span);
        let total = variable
            .feeds
            .first()
            .map(|&total| &self.shape.variables[self.shape.totals[total].slot].span);
        Stuck::at(condition.or(total).unwrap_or(&variable.span))
    }
}

/// The last value on the way from `good` to `bad` for which a test holds, by bisection.
pub fn boundary(mut good: i64, mut bad: i64, mut holds: impl FnMut(i64) -> bool) -> i64 {
    while good.abs_diff(bad) > 1 {
        let middle = good.midpoint(bad);
        *(if holds(middle) { &mut good } else { &mut bad }) = middle;
    }
    good
}
