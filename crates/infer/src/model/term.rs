//! Formulas whose names have been resolved.

use super::Id;
use crate::math::{Comparison, Number, Op};

#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    Number(Number),
    Quoted(String),
    /// Each value of a slot.
    Slot(Id),
    /// One element of a list or a text, at positions from 0.
    At(Id, Vec<Term>),
    /// The first letter of each value of a slot.
    Initial(Id),
    /// The position in the nearest list, from 1.
    Index,
    Binary(Op, Box<[Term; 2]>),
    Magnitude(Box<Term>),
    Sum(Box<Term>),
    /// How often a slot has a value.
    Count(Id, Box<Term>),
}

/// A comparison that every valid input keeps. It never falls: `a ≥ b` is kept as `b ≤ a`.
#[derive(Clone, Debug, PartialEq)]
pub struct Relation {
    pub left: Term,
    pub link: Comparison,
    pub right: Term,
    pub sentence: Option<usize>,
    /// Whether others imply it, so that it is of use only as a bound.
    pub is_implied: bool,
}

impl Relation {
    pub fn new(left: Term, link: Comparison, right: Term, sentence: Option<usize>) -> Self {
        if link.is_falling() {
            return Self::new(right, link.mirrored(), left, sentence);
        }
        Self {
            left,
            link,
            right,
            sentence,
            is_implied: false,
        }
    }

    pub fn slots(&self) -> Vec<Id> {
        [self.left.slots(), self.right.slots()].concat()
    }
}

impl Term {
    pub fn integer(units: i128) -> Self {
        Self::Number(Number { units, places: 0 })
    }

    pub fn as_integer(&self) -> Option<i128> {
        match *self {
            Self::Number(Number { units, places: 0 }) => Some(units),
            _ => None,
        }
    }

    pub fn join(self, op: Op, right: Self) -> Self {
        let both = self.as_integer().zip(right.as_integer());
        match both.and_then(|(left, right)| op.apply(left, right)) {
            Some(value) => Self::integer(value),
            None => Self::Binary(op, [self, right].into()),
        }
    }

    /// The sum with a constant, which is merged with one that ends it.
    pub fn plus(self, amount: i128) -> Self {
        if let Self::Binary(op @ (Op::Add | Op::Subtract), sides) = &self
            && let Some(total) = sides[1].as_integer().and_then(|it| op.apply(amount, it))
        {
            return sides[0].clone().plus(total);
        }
        match amount {
            0 => self,
            1.. => self.join(Op::Add, Self::integer(amount)),
            _ => self.join(Op::Subtract, Self::integer(amount.saturating_neg())),
        }
    }

    /// It and all the terms within it.
    pub fn parts(&self) -> Vec<&Self> {
        let inner: &[Self] = match self {
            Self::At(_, positions) => positions,
            Self::Binary(_, sides) => &**sides,
            Self::Magnitude(only) | Self::Sum(only) | Self::Count(_, only) => {
                std::slice::from_ref(only)
            }
            Self::Number(_) | Self::Quoted(_) | Self::Slot(_) | Self::Initial(_) | Self::Index => {
                &[]
            }
        };
        let inner = inner.iter().flat_map(Self::parts);
        std::iter::once(self).chain(inner).collect()
    }

    pub fn slots(&self) -> Vec<Id> {
        let slot = |part: &Self| match *part {
            Self::Slot(id) | Self::Initial(id) | Self::At(id, _) | Self::Count(id, _) => Some(id),
            _ => None,
        };
        self.parts().into_iter().filter_map(slot).collect()
    }

    /// Its value, if it is arithmetic on slots whose values are known.
    pub fn value(&self, known: &dyn Fn(Id) -> Option<i128>) -> Option<i128> {
        match self {
            Self::Slot(id) => known(*id),
            Self::Binary(op, sides) => op.apply(sides[0].value(known)?, sides[1].value(known)?),
            other => other.as_integer(),
        }
    }
}
