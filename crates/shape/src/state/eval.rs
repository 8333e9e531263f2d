//! Works expressions out. The arithmetic is exact: what overflows 128 bits is done again without a
//! bound.

use foldhash::HashSet;
use num_bigint::BigInt;
use num_traits::Zero;

use super::State;
use crate::arithmetic::{narrowed, saturated};
use crate::expr::{Expr, Op};
use crate::model::Slot;

/// Why an expression has no value in 128 bits.
enum Unfit {
    TooWide,
    /// It indexes a list where that has no element.
    Outside,
}

impl State<'_> {
    /// The value, as near as 128 bits come. It is 0 where an index is outside its list.
    #[inline]
    pub fn eval(&self, expr: &Expr) -> i128 {
        match expr {
            Expr::Constant(value) => *value,
            Expr::Slot(slot) => self.slots[*slot],
            _ => match self.narrow(expr) {
                Ok(value) => value,
                Err(Unfit::Outside) => 0,
                Err(Unfit::TooWide) => self.exact(expr).map_or(0, |value| saturated(&value)),
            },
        }
    }

    /// A test fails where an index is outside its list.
    #[inline]
    pub fn holds(&self, test: &Expr) -> bool {
        self.eval(test) != 0
    }

    pub(super) fn assign(&mut self, slot: Slot, expr: &Expr) {
        match self.narrow(expr) {
            Ok(value) if fits(value) => self.slots[slot] = value,
            _ => self.store(slot, self.exact(expr).unwrap_or_default()),
        }
    }

    pub(super) fn accumulate(&mut self, slot: Slot, op: Op, term: &Expr) {
        let so_far = Some(self.slots[slot]).filter(|&value| fits(value));
        let both = so_far.zip(self.narrow(term).ok());
        match both.and_then(|(so_far, term)| op.checked(so_far, term)) {
            Some(value) if fits(value) => self.slots[slot] = value,
            _ => {
                let term = self.exact(term).unwrap_or_default();
                self.store(slot, op.exact(self.exact_slot(slot), term));
            }
        }
    }

    fn store(&mut self, slot: Slot, value: BigInt) {
        self.slots[slot] = saturated(&value);
        self.wide.insert(slot, value);
    }

    fn exact_slot(&self, slot: Slot) -> BigInt {
        let wide = self.wide.get(&slot).filter(|_| !fits(self.slots[slot]));
        wide.cloned().unwrap_or_else(|| self.slots[slot].into())
    }

    fn narrow(&self, expr: &Expr) -> Result<i128, Unfit> {
        let memory = &self.memory;
        match expr {
            Expr::Constant(value) => Ok(*value),
            Expr::Slot(slot) if fits(self.slots[*slot]) => Ok(self.slots[*slot]),
            Expr::Slot(_) | Expr::Wide(_) => Err(Unfit::TooWide),
            Expr::Binary(op, sides) => match (op, self.narrow(&sides[0])?) {
                (Op::And, 0) => Ok(0),
                (Op::Or, left) if left != 0 => Ok(1),
                (_, left) => op
                    .checked(left, self.narrow(&sides[1])?)
                    .ok_or(Unfit::TooWide),
            },
            Expr::Entry(map, key) => Ok(memory.get(*map, self.key(key)?).into()),
            Expr::Keys(map) => Ok(memory.map(*map).len() as i128),
            Expr::Repeats(map) => {
                let values: HashSet<&i64> = memory.map(*map).values().collect();
                Ok((memory.map(*map).len() - values.len()) as i128)
            }
            Expr::Cell(table, place) => {
                let value = memory.read(*table, self.key(&place[0])?, self.key(&place[1])?);
                value.map(Into::into).ok_or(Unfit::Outside)
            }
        }
    }

    fn key(&self, expr: &Expr) -> Result<i64, Unfit> {
        match self.narrow(expr) {
            Err(Unfit::TooWide) => self
                .exact(expr)
                .map(|key| saturated(&key))
                .ok_or(Unfit::Outside),
            other => other,
        }
        .map(narrowed)
    }

    /// None where an index is outside its list.
    #[cold]
    fn exact(&self, expr: &Expr) -> Option<BigInt> {
        Some(match expr {
            Expr::Wide(value) => (**value).clone(),
            Expr::Slot(slot) => self.exact_slot(*slot),
            Expr::Binary(op, sides) => match (op, self.exact(&sides[0])?) {
                (Op::And, left) if left.is_zero() => left,
                (Op::Or, left) if !left.is_zero() => 1.into(),
                (_, left) => op.exact(left, self.exact(&sides[1])?),
            },
            _ => self.narrow(expr).ok()?.into(),
        })
    }
}

/// A slot at either end of its range stands for a wider value.
#[inline]
fn fits(value: i128) -> bool {
    value != i128::MAX && value != i128::MIN
}
