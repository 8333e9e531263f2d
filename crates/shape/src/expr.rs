//! Expressions in bounds, conditions and updates.

use num_bigint::BigInt;

use crate::arithmetic;
use crate::model::{MapId, Slot, TableId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    Min,
    Max,
    /// The absolute difference.
    Distance,
    Less,
    AtMost,
    Equal,
    Unequal,
    And,
    Or,
}

/// A number, or a truth value as 0 or 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expr {
    Constant(i128),
    /// A constant beyond 128 bits.
    Wide(Box<BigInt>),
    Slot(Slot),
    Binary(Op, Box<[Expr; 2]>),
    /// The value that a map has for a key, which is 0 for a key that it lacks.
    Entry(MapId, Box<Expr>),
    /// How many keys a map has.
    Keys(MapId),
    /// How many of a map's values repeat another.
    Repeats(MapId),
    /// The value in a table's row and cell, both from 0.
    Cell(TableId, Box<[Expr; 2]>),
}

impl Expr {
    /// `self op other`, worked out at once where both are constant.
    pub fn join(self, op: Op, other: Self) -> Self {
        match self.exactly().zip(other.exactly()) {
            Some((a, b)) => {
                let value = op.exact(a, b);
                i128::try_from(&value).map_or_else(|_| Self::Wide(value.into()), Self::Constant)
            }
            None => Self::Binary(op, Box::new([self, other])),
        }
    }

    pub fn plus(self, amount: i128) -> Self {
        self.join(Op::Add, Self::Constant(amount))
    }

    /// 1 where it is 0, and else 0.
    pub fn negated(self) -> Self {
        self.join(Op::Equal, Self::Constant(0))
    }

    /// Its value if it is a constant, as near as 128 bits come.
    pub fn constant(&self) -> Option<i128> {
        match self {
            Self::Constant(value) => Some(*value),
            Self::Wide(value) => Some(arithmetic::saturated(value)),
            _ => None,
        }
    }

    fn exactly(&self) -> Option<BigInt> {
        match self {
            Self::Constant(value) => Some((*value).into()),
            Self::Wide(value) => Some((**value).clone()),
            _ => None,
        }
    }

    fn operands(&self) -> &[Expr] {
        match self {
            Self::Binary(_, sides) | Self::Cell(_, sides) => &sides[..],
            Self::Entry(_, key) => std::slice::from_ref(key),
            Self::Constant(_)
            | Self::Wide(_)
            | Self::Slot(_)
            | Self::Keys(_)
            | Self::Repeats(_) => &[],
        }
    }

    /// Itself, and every expression within it.
    pub fn parts(&self) -> Vec<&Expr> {
        let mut parts = vec![self];
        let mut next = 0;
        while let Some(&part) = parts.get(next) {
            parts.extend(part.operands());
            next += 1;
        }
        parts
    }

    /// The slots that it reads, ascending.
    pub fn slots(&self) -> Vec<Slot> {
        let slot = |part: &Expr| {
            if let Self::Slot(slot) = part {
                Some(*slot)
            } else {
                None
            }
        };
        let mut slots: Vec<Slot> = self.parts().into_iter().filter_map(slot).collect();
        slots.sort_unstable();
        slots.dedup();
        slots
    }

    pub fn mentions(&self, wanted: Slot) -> bool {
        *self == Self::Slot(wanted) || self.operands().iter().any(|part| part.mentions(wanted))
    }

    /// Whether it looks into a map or a table.
    pub fn is_lookup(&self) -> bool {
        matches!(
            self,
            Self::Entry(..) | Self::Keys(_) | Self::Repeats(_) | Self::Cell(..)
        )
    }

    /// The same, with `new` wherever it has `old` as an operand of an operator.
    pub fn replacing(&self, old: &Expr, new: &Expr) -> Self {
        match self {
            _ if self == old => new.clone(),
            Self::Binary(op, sides) => Self::Binary(
                *op,
                Box::new(sides.each_ref().map(|side| side.replacing(old, new))),
            ),
            _ => self.clone(),
        }
    }

    /// The slot and the constant, if this is one plus the other.
    pub fn as_offset(&self) -> Option<(Slot, i128)> {
        let (inner, amount) = match self {
            Self::Slot(slot) => return Some((*slot, 0)),
            Self::Binary(op, sides) => match (op, &**sides) {
                (Op::Add, [inner, Self::Constant(amount)] | [Self::Constant(amount), inner]) => {
                    (inner, *amount)
                }
                (Op::Subtract, [inner, Self::Constant(amount)]) => (inner, amount.saturating_neg()),
                _ => return None,
            },
            _ => return None,
        };
        inner
            .as_offset()
            .map(|(slot, offset)| (slot, offset.saturating_add(amount)))
    }
}
