//! Arithmetic in bounds and conditions. It is done in 128 bits, and saturates beyond them.

use crate::model::Slot;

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
    Slot(Slot),
    Binary(Op, Box<[Expr; 2]>),
}

impl Op {
    fn apply(self, a: i128, b: i128) -> i128 {
        match self {
            Self::Add => a.saturating_add(b),
            Self::Subtract => a.saturating_sub(b),
            Self::Multiply => a.saturating_mul(b),
            Self::Divide => a.checked_div_euclid(b).unwrap_or(0),
            Self::Remainder => a.checked_rem_euclid(b).unwrap_or(0),
            Self::Power if b < 0 => 0,
            Self::Power => a.saturating_pow(b.min(128 + b % 2) as u32),
            Self::Min => a.min(b),
            Self::Max => a.max(b),
            Self::Distance => a.saturating_sub(b).saturating_abs(),
            Self::Less => (a < b).into(),
            Self::AtMost => (a <= b).into(),
            Self::Equal => (a == b).into(),
            Self::Unequal => (a != b).into(),
            Self::And => (a != 0 && b != 0).into(),
            Self::Or => (a != 0 || b != 0).into(),
        }
    }
}

impl Expr {
    /// `self op other`, worked out at once where both are constant.
    pub fn join(self, op: Op, other: Self) -> Self {
        match (&self, &other) {
            (Self::Constant(a), Self::Constant(b)) => Self::Constant(op.apply(*a, *b)),
            _ => Self::Binary(op, Box::new([self, other])),
        }
    }

    pub fn plus(self, amount: i128) -> Self {
        self.join(Op::Add, Self::Constant(amount))
    }

    #[inline]
    pub fn eval(&self, slots: &[i128]) -> i128 {
        match self {
            Self::Constant(value) => *value,
            Self::Slot(slot) => slots[*slot],
            Self::Binary(op, sides) => Self::eval_binary(*op, sides, slots),
        }
    }

    fn eval_binary(op: Op, [left, right]: &[Expr; 2], slots: &[i128]) -> i128 {
        op.apply(left.eval(slots), right.eval(slots))
    }

    pub fn constant(&self) -> Option<i128> {
        if let Self::Constant(value) = self {
            Some(*value)
        } else {
            None
        }
    }

    /// The slots that it reads, ascending.
    pub fn slots(&self) -> Vec<Slot> {
        let mut slots = match self {
            Self::Constant(_) => Vec::new(),
            Self::Slot(slot) => vec![*slot],
            Self::Binary(_, sides) => sides.iter().flat_map(Self::slots).collect(),
        };
        slots.sort_unstable();
        slots.dedup();
        slots
    }

    pub fn mentions(&self, wanted: Slot) -> bool {
        match self {
            Self::Constant(_) => false,
            Self::Slot(slot) => *slot == wanted,
            Self::Binary(_, sides) => sides.iter().any(|side| side.mentions(wanted)),
        }
    }

    /// The slot and the constant, if this is one plus the other.
    pub fn as_offset(&self) -> Option<(Slot, i128)> {
        let (inner, amount) = match self {
            Self::Slot(slot) => return Some((*slot, 0)),
            Self::Constant(_) => return None,
            Self::Binary(op, sides) => match (op, &**sides) {
                (Op::Add, [inner, Self::Constant(amount)] | [Self::Constant(amount), inner]) => {
                    (inner, *amount)
                }
                (Op::Subtract, [inner, Self::Constant(amount)]) => (inner, amount.saturating_neg()),
                _ => return None,
            },
        };
        inner
            .as_offset()
            .map(|(slot, offset)| (slot, offset.saturating_add(amount)))
    }
}
