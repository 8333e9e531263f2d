//! Arithmetic, comparisons and logic.

use banrye_text::Span;

use super::term::Term;
use super::tokens::Token;
use super::{Parsed, Parser};
use crate::error::{Fault, Wanted};
use crate::expr::{Expr, Op};
use crate::model::{Origin, Slot};

const MOST_OPERANDS: usize = 100;

/// Operators, from the loosest to the tightest.
const LOGIC: [&[(&str, Op)]; 2] = [&[("or", Op::Or)], &[("and", Op::And)]];
const ARITHMETIC: [&[(&str, Op)]; 2] = [
    &[("+", Op::Add), ("-", Op::Subtract)],
    &[("*", Op::Multiply), ("/", Op::Divide), ("%", Op::Remainder)],
];
/// With whether the sides change places.
const COMPARISONS: [(&str, Op, bool); 6] = [
    ("<", Op::Less, false),
    ("<=", Op::AtMost, false),
    (">", Op::Less, true),
    (">=", Op::AtMost, true),
    ("=", Op::Equal, false),
    ("!=", Op::Unequal, false),
];

impl Parser<'_> {
    /// A bound or a length, which has one value at this point of the input.
    pub(super) fn amount(&mut self) -> Parsed<Term> {
        let term = self.arithmetic()?;
        self.single_valued(&term, None)?;
        Ok(term)
    }

    pub(super) fn number(&mut self) -> Parsed<Term> {
        self.operands = 0;
        let term = self.amount()?;
        match term.expr.constant() {
            Some(_) => Ok(term),
            None => Err((Fault::BadNumber, term.span)),
        }
    }

    pub(super) fn logic(&mut self) -> Parsed<Term> {
        self.operators(&LOGIC, Self::negation)
    }

    pub(super) fn arithmetic(&mut self) -> Parsed<Term> {
        self.operators(&ARITHMETIC, Self::signed)
    }

    fn operators(
        &mut self,
        levels: &[&[(&str, Op)]],
        operand: fn(&mut Self) -> Parsed<Term>,
    ) -> Parsed<Term> {
        let [level, tighter @ ..] = levels else {
            return operand(self);
        };
        let mut term = self.operators(tighter, operand)?;
        while let Some(&(_, op)) = level.iter().find(|(symbol, _)| self.eat(symbol)) {
            term = term.join(op, self.operators(tighter, operand)?)?;
        }
        Ok(term)
    }

    /// Counts operands that have been read, or that are used again.
    pub(super) fn count_operands(&mut self, count: usize) -> Parsed<Span> {
        self.operands += count;
        match self.operands > MOST_OPERANDS {
            true => Err((Fault::TooComplex, self.span())),
            false => Ok(self.span()),
        }
    }

    fn negation(&mut self) -> Parsed<Term> {
        if self.peek() != &Token::Word("not") {
            return self.comparison();
        }
        let start = self.count_operands(1)?;
        self.at += 1;
        self.negation()?.join(Op::Equal, Term::constant(0, &start))
    }

    /// The comparison that comes next, and whether its sides change places.
    pub(super) fn comparator(&mut self) -> Option<(Op, bool)> {
        let found = COMPARISONS.iter().find(|(symbol, ..)| self.eat(symbol));
        found.map(|&(_, op, is_swapped)| (op, is_swapped))
    }

    /// `a < b <= c` holds where both of its comparisons do.
    fn comparison(&mut self) -> Parsed<Term> {
        let (mut left, mut whole) = (self.arithmetic()?, None::<Term>);
        if self.eat_all(&["not", "in"]) {
            let test = self.membership(left)?;
            return Ok(Term {
                expr: test.expr.negated(),
                ..test
            });
        } else if self.eat("in") {
            return self.membership(left);
        }
        while let Some((op, is_swapped)) = self.comparator() {
            let before = self.operands;
            let right = self.value_like(left.like)?;
            // The middle of a chain is used twice, so it counts twice.
            self.operands += self.operands - before;
            let step = match is_swapped {
                true => self.compare(right.clone(), op, left)?,
                false => self.compare(left, op, right.clone())?,
            };
            whole = Some(match whole {
                Some(earlier) => earlier.join(Op::And, step)?,
                None => step,
            });
            left = right;
        }
        Ok(whole.unwrap_or(left))
    }

    pub(super) fn compare(&mut self, mut left: Term, op: Op, mut right: Term) -> Parsed<Term> {
        if matches!(op, Op::Equal | Op::Unequal) && self.are_whole(&left, &right) {
            (left, right) = (self.whole(left), self.whole(right));
        }
        let is_text = |term: &Term| self.is_word(term) || self.pattern_of(term).is_some();
        let are_unlike =
            is_text(&left) && is_text(&right) && !self.are_alike(left.like, right.like);
        let test = left.join(op, right)?;
        if are_unlike {
            Err((Fault::Unlike, test.span))
        } else {
            Ok(test)
        }
    }

    fn is_word(&self, term: &Term) -> bool {
        term.like
            .is_some_and(|slot| self.variables[slot].origin == Origin::Word)
    }

    /// Whether two sides are compared as whole strings. A string of one letter, outside the block
    /// of a longer one, is compared with each of that one's letters.
    fn are_whole(&self, left: &Term, right: &Term) -> bool {
        let is_letter = |letter: Slot| {
            let length = letter - 2;
            !self.scope.is_many(letter) && self.variables[length].high.value.constant() == Some(1)
        };
        let can_be_string = |term: &Term| match term.expr {
            Expr::Entry(..) => true,
            Expr::Slot(slot) if self.variables[slot].origin == Origin::State => true,
            _ => self
                .string_of(term)
                .is_some_and(|letter| !is_letter(letter)),
        };
        can_be_string(left) && can_be_string(right)
    }

    /// An amount, or text that is a value of the variable `like`.
    pub(super) fn value_like(&mut self, like: Option<Slot>) -> Parsed<Term> {
        let value = match self.peek() {
            Token::String(text) => self.value_of(like, text, &self.span()),
            Token::Word(truth @ ("true" | "false")) => self.value_of(like, truth, &self.span()),
            _ => return self.arithmetic(),
        };
        self.at += 1;
        value
    }

    fn signed(&mut self) -> Parsed<Term> {
        let start = self.count_operands(1)?;
        if self.eat("-") {
            return Term::constant(0, &start).join(Op::Subtract, self.signed()?);
        }
        let base = self.operand()?;
        if self.eat("^") {
            base.join(Op::Power, self.signed()?)
        } else {
            Ok(base)
        }
    }

    fn operand(&mut self) -> Parsed<Term> {
        let start = self.span();
        let term = if let Token::Number(value, places) = *self.peek() {
            self.at += 1;
            Term {
                places,
                ..Term::constant(value, &start)
            }
        } else if self.eat("(") {
            let term = self.logic()?;
            self.expect(")").map(|()| term)?
        } else if self.eat("index") {
            let &index = self
                .scope
                .indexes
                .last()
                .ok_or((Fault::NoIndex, start.clone()))?;
            self.variables[index].is_mentioned = true;
            Term::integer(Expr::Slot(index), &start)
        } else {
            let (name, _) = self.name().or_else(|_| self.wanted(Wanted::Operand))?;
            if self.eat("(") {
                self.call(name, &start)?
            } else {
                self.mention(name, &start)?
            }
        };
        Ok(Term {
            span: self.since(&start),
            ..term
        })
    }

    fn mention(&mut self, text: &str, span: &Span) -> Parsed<Term> {
        let name = self.resolve(text, span)?;
        let is_indexed = self.peek() == &Token::Word("[");
        match (name.map, name.value) {
            (Some(map), _) if is_indexed && !name.is_closed => {
                let key = self.bracketed_key(map)?;
                Ok(Term::integer(Expr::Entry(map, key.into()), span))
            }
            (_, Some(slot)) if is_indexed => self.indexed(slot, span),
            (_, Some(slot)) => Ok(self.term_like(slot, Expr::Slot(slot), span)),
            _ => Err((Fault::ManyValues, span.clone())),
        }
    }
}
