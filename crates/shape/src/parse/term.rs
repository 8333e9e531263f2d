//! An expression while it is being parsed, and what kind of value it has.

use banrye_text::Span;

use super::{Parsed, Parser};
use crate::error::Fault;
use crate::expr::{Expr, Op};
use crate::model::{Origin, Slot, Spelling};
use crate::pattern::Pattern;

#[derive(Clone)]
pub struct Term {
    pub expr: Expr,
    /// Its number of decimal places.
    pub places: u32,
    pub span: Span,
    /// A variable whose values are spelt as its own are.
    pub like: Option<Slot>,
    pub part: Option<Part>,
}

/// Some of an array's elements, such as a row or the border. The term stands for each of them.
#[derive(Clone, PartialEq)]
pub struct Part {
    pub element: Slot,
    /// Holds at those elements.
    pub test: Expr,
    /// Its position, if it is one row.
    pub row: Option<Expr>,
}

impl Term {
    pub fn integer(expr: Expr, span: &Span) -> Self {
        Self {
            expr,
            places: 0,
            span: span.clone(),
            like: None,
            part: None,
        }
    }

    pub fn constant(value: i128, span: &Span) -> Self {
        Self::integer(Expr::Constant(value), span)
    }

    /// The expression in units of `places` decimal places.
    pub fn scaled(self, places: u32) -> Parsed<Expr> {
        match places.checked_sub(self.places) {
            Some(0) => Ok(self.expr),
            Some(more) if places <= 36 => Ok(self
                .expr
                .join(Op::Multiply, Expr::Constant(10i128.pow(more)))),
            _ => Err((Fault::TooPrecise, self.span)),
        }
    }

    pub fn is_truth(&self) -> bool {
        use Op::{And, AtMost, Equal, Less, Or, Unequal};
        matches!(
            self.expr,
            Expr::Binary(Less | AtMost | Equal | Unequal | And | Or, _)
        )
    }

    pub fn join(mut self, op: Op, mut other: Self) -> Parsed<Self> {
        let span = self.span.start.min(other.span.start)..self.span.end.max(other.span.end);
        let part = match (self.part.take(), other.part.take()) {
            (Some(one), Some(another)) if one != another => return Err((Fault::ManyValues, span)),
            (one, another) => one.or(another),
        };
        // A time moved by an amount is a time, and the difference of two is not.
        let like = match (op, self.like, other.like) {
            (Op::Add | Op::Subtract, like, None)
            | (Op::Add, None, like)
            | (Op::Min | Op::Max, like, _) => like,
            _ => None,
        };
        let (places, common) = (self.places + other.places, self.places.max(other.places));
        let (expr, places) = match op {
            Op::Multiply if places <= 18 => (self.expr.join(op, other.expr), places),
            Op::Multiply | Op::Divide | Op::Remainder | Op::Power => {
                (self.scaled(0)?.join(op, other.scaled(0)?), 0)
            }
            _ => (self.scaled(common)?.join(op, other.scaled(common)?), common),
        };
        let joined = Self {
            expr,
            places,
            span,
            like,
            part,
        };
        Ok(Self {
            places: if joined.is_truth() { 0 } else { places },
            ..joined
        })
    }
}

impl Parser<'_> {
    /// `expr`, which has the values of the variable in `slot`. A plain number is like no other.
    pub(super) fn term_like(&self, slot: Slot, expr: Expr, span: &Span) -> Term {
        let variable = &self.variables[slot];
        let is_plain =
            variable.origin != Origin::Word && matches!(variable.spelling, Spelling::Number(_));
        Term {
            places: variable.places(),
            like: (!is_plain).then_some(slot),
            ..Term::integer(expr, span)
        }
    }

    pub(super) fn pattern_of(&self, term: &Term) -> Option<&Pattern> {
        if let Spelling::Pattern(pattern) = &self.variables[term.like?].spelling {
            Some(pattern)
        } else {
            None
        }
    }

    /// Whether equal values mean the same text in two kinds of value. None is a plain number.
    pub(super) fn are_alike(&self, one: Option<Slot>, other: Option<Slot>) -> bool {
        fn agree<T: PartialEq>(a: &[T], b: &[T]) -> bool {
            a.starts_with(b) || b.starts_with(a)
        }
        let (Some(one), Some(other)) = (one, other) else {
            return one == other;
        };
        let (a, b) = (&self.variables[one], &self.variables[other]);
        match (&a.spelling, &b.spelling) {
            _ if a.origin == Origin::Word && b.origin == Origin::Word => {
                self.are_alike(Some(one - 1), Some(other - 1))
            }
            (Spelling::Letters(a), Spelling::Letters(b)) => agree(a, b),
            (Spelling::Words(a), Spelling::Words(b)) => agree(a, b),
            (Spelling::Pattern(a), Spelling::Pattern(b)) => a.agrees_with(b),
            _ => false,
        }
    }

    /// The value that `text` has in the variable `like`.
    pub(super) fn value_of(&self, like: Option<Slot>, text: &str, span: &Span) -> Parsed<Term> {
        let value = like.and_then(|slot| match &self.variables[slot].spelling {
            Spelling::Words(words) => words
                .iter()
                .position(|word| word == text)
                .map(|at| at as i64),
            Spelling::Letters(letters) => letters
                .iter()
                .position(|&it| text.chars().eq([it]))
                .map(|at| at as i64),
            Spelling::Pattern(pattern) => pattern.read(text),
            Spelling::Number(_) => None,
        });
        let value = value.ok_or((Fault::ForeignWord, span.clone()))?;
        Ok(Term {
            like,
            ..Term::constant(value.into(), span)
        })
    }

    /// The slot of the letters, if a term is a string's name or one row of an array of strings.
    pub(super) fn string_of(&self, term: &Term) -> Option<Slot> {
        let Expr::Slot(letter) = term.expr else {
            return None;
        };
        let is_whole = term.part.as_ref().is_none_or(|part| part.row.is_some());
        self.word_slot(letter).filter(|_| is_whole).map(|_| letter)
    }

    /// A string's name stands for each of its letters. This makes it stand for the whole string.
    pub(super) fn whole(&mut self, term: Term) -> Term {
        let Some(letter) = self.string_of(&term) else {
            return term;
        };
        let word = letter + 1;
        self.variables[word].is_mentioned = true;
        let expr = match term.part.and_then(|part| part.row) {
            Some(row) => self.cell(word, vec![row]),
            None => Expr::Slot(word),
        };
        self.term_like(word, expr, &term.span)
    }

    /// Whether an expression's value depends on when it is worked out.
    pub(super) fn is_changing(&self, expr: &Expr) -> bool {
        let is_state = |slot: &Slot| self.variables[*slot].origin == Origin::State;
        expr.slots().iter().any(is_state) || expr.parts().iter().any(|part| part.is_lookup())
    }

    /// Fails if a term mentions a name of many values, other than `allowed`.
    pub(super) fn single_valued(&self, term: &Term, allowed: Option<Slot>) -> Parsed<()> {
        let part = term.part.as_ref().map(|part| part.element);
        let is_many = |slot: Slot| {
            let named = slot - usize::from(self.variables[slot].origin == Origin::Word);
            match Some(slot) == allowed {
                true => self.scope.is_closed(named) && part != allowed,
                false => self.scope.is_closed(named) || self.scope.is_many(slot),
            }
        };
        match term.expr.slots().into_iter().any(is_many) || (part.is_some() && part != allowed) {
            true => Err((Fault::ManyValues, term.span.clone())),
            false => Ok(()),
        }
    }
}
