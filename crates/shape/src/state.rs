//! What is known at one point of a walk through an input: the latest value of every slot.

use crate::expr::Expr;
use crate::model::{Block, Fold, Shape, Slot};

#[derive(Clone)]
pub struct State<'a> {
    pub shape: &'a Shape,
    pub slots: Vec<i128>,
}

impl<'a> State<'a> {
    pub fn new(shape: &'a Shape) -> Self {
        Self {
            shape,
            slots: vec![0; shape.variables.len()],
        }
    }

    #[inline]
    pub fn eval(&self, expr: &Expr) -> i128 {
        expr.eval(&self.slots)
    }

    #[inline]
    pub fn holds(&self, test: &Expr) -> bool {
        self.eval(test) != 0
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

    /// Starts an instance of a block.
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

    /// Settles a value, and adds the terms that it completes to their totals.
    #[inline]
    pub fn set(&mut self, slot: Slot, value: i64) {
        self.slots[slot] = value.into();
        for total in self.shape.variables[slot]
            .feeds
            .iter()
            .map(|&total| &self.shape.totals[total])
        {
            if total.inputs.last() == Some(&slot) {
                let (so_far, term) = (self.slots[total.slot], self.eval(&total.term));
                self.slots[total.slot] = match total.fold {
                    Fold::Sum | Fold::Count => so_far.saturating_add(term),
                    Fold::Min => so_far.min(term),
                    Fold::Max => so_far.max(term),
                };
            }
        }
    }
}

/// The nearest 64-bit number.
#[inline]
pub fn narrowed(value: i128) -> i64 {
    value.clamp(i64::MIN.into(), i64::MAX.into()) as i64
}
