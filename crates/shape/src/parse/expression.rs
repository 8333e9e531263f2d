//! Arithmetic, comparisons and totals.

use banrye_text::Span;

use super::tokens::Token;
use super::{Parsed, Parser};
use crate::error::{Fault, Wanted};
use crate::expr::{Expr, Op};
use crate::model::{Fold, Origin, Slot, Spelling, Total};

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

/// An expression, with its decimal places and its place in the description.
#[derive(Clone)]
pub struct Term {
    pub expr: Expr,
    pub places: u32,
    pub span: Span,
}

impl Term {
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

    fn join(self, op: Op, other: Self) -> Parsed<Self> {
        let span = self.span.start.min(other.span.start)..self.span.end.max(other.span.end);
        let (places, common) = (self.places + other.places, self.places.max(other.places));
        let (expr, places) = match op {
            Op::Multiply if places <= 18 => (self.expr.join(op, other.expr), places),
            Op::Multiply | Op::Divide | Op::Remainder | Op::Power => {
                (self.scaled(0)?.join(op, other.scaled(0)?), 0)
            }
            _ => (self.scaled(common)?.join(op, other.scaled(common)?), common),
        };
        let joined = Self { expr, places, span };
        Ok(Self {
            places: if joined.is_truth() { 0 } else { places },
            ..joined
        })
    }

    fn zero(span: Span) -> Self {
        Self {
            expr: Expr::Constant(0),
            places: 0,
            span,
        }
    }
}

impl Parser<'_> {
    /// A bound or a length, which has one value at this point of the input.
    pub(super) fn amount(&mut self) -> Parsed<Term> {
        let term = self.arithmetic()?;
        self.single_valued(&term, None)?;
        Ok(term)
    }

    /// Fails if a term mentions a name of many values, other than `allowed`.
    pub(super) fn single_valued(&self, term: &Term, allowed: Option<Slot>) -> Parsed<()> {
        let is_closed = |slot| {
            self.scope
                .names
                .iter()
                .any(|it| it.is_closed && [it.value, it.length].contains(&Some(slot)))
        };
        let is_many =
            |&slot: &Slot| is_closed(slot) || (self.scope.is_many(slot) && Some(slot) != allowed);
        if term.expr.slots().iter().any(is_many) {
            Err((Fault::ManyValues, term.span.clone()))
        } else {
            Ok(())
        }
    }

    pub(super) fn logic(&mut self) -> Parsed<Term> {
        self.operators(&LOGIC, Self::negation)
    }

    fn arithmetic(&mut self) -> Parsed<Term> {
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

    fn count_operand(&mut self) -> Parsed<Span> {
        self.operands += 1;
        if self.operands > MOST_OPERANDS {
            Err((Fault::TooComplex, self.span()))
        } else {
            Ok(self.span())
        }
    }

    fn negation(&mut self) -> Parsed<Term> {
        if self.peek() != &Token::Word("not") {
            return self.comparison();
        }
        let start = self.count_operand()?;
        self.at += 1;
        self.negation()?.join(Op::Equal, Term::zero(start))
    }

    /// `a < b <= c` holds where both of its comparisons do.
    fn comparison(&mut self) -> Parsed<Term> {
        let (mut left, mut whole) = (self.arithmetic()?, None::<Term>);
        while let Some(&(_, op, is_swapped)) =
            COMPARISONS.iter().find(|(symbol, ..)| self.eat(symbol))
        {
            let before = self.operands;
            let right = self.word_of(&left).unwrap_or_else(|| self.arithmetic())?;
            // The middle of a chain is used twice, so it counts twice.
            self.operands += self.operands - before;
            let step = if is_swapped {
                right.clone().join(op, left)
            } else {
                left.join(op, right.clone())
            }?;
            whole = Some(match whole {
                Some(earlier) => earlier.join(Op::And, step)?,
                None => step,
            });
            left = right;
        }
        Ok(whole.unwrap_or(left))
    }

    /// A word or a letter, if one comes next, as a value of the variable that it is compared with.
    fn word_of(&mut self, variable: &Term) -> Option<Parsed<Term>> {
        let (span, word) = match self.peek() {
            Token::String(word) => (self.span(), word.as_str()),
            Token::Word(word @ ("true" | "false")) => (self.span(), *word),
            _ => return None,
        };
        let position = match variable.expr {
            Expr::Slot(slot) => match &self.variables[slot].spelling {
                Spelling::Words(words) => words.iter().position(|known| known == word),
                Spelling::Letters(letters) => {
                    letters.iter().position(|&letter| word.chars().eq([letter]))
                }
                Spelling::Number(_) => None,
            },
            _ => None,
        };
        self.at += 1;
        let term = position.map(|position| Term {
            expr: Expr::Constant(position as i128),
            places: 0,
            span: span.clone(),
        });
        Some(term.ok_or((Fault::ForeignWord, span)))
    }

    fn signed(&mut self) -> Parsed<Term> {
        let start = self.count_operand()?;
        if self.eat("-") {
            return Term::zero(start).join(Op::Subtract, self.signed()?);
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
        let (expr, places) = match *self.peek() {
            Token::Number(value, places) => {
                self.at += 1;
                (Expr::Constant(value), places)
            }
            Token::Word("(") => {
                self.at += 1;
                let Term { expr, places, .. } = self.logic()?;
                self.expect(")")?;
                (expr, places)
            }
            Token::Word("index") => {
                self.at += 1;
                let (slot, is_mentioned) = self
                    .scope
                    .indexes
                    .last_mut()
                    .ok_or((Fault::NoIndex, start.clone()))?;
                *is_mentioned = true;
                (Expr::Slot(*slot), 0)
            }
            _ => {
                let (name, _) = self.name().or_else(|_| self.wanted(Wanted::Operand))?;
                if self.eat("(") {
                    self.call(name, &start)?
                } else {
                    self.mention(name, &start)?
                }
            }
        };
        Ok(Term {
            expr,
            places,
            span: self.since(&start),
        })
    }

    fn mention(&self, name: &str, span: &Span) -> Parsed<(Expr, u32)> {
        let slot = self
            .resolve(name, span)?
            .value
            .ok_or((Fault::ManyValues, span.clone()))?;
        let places = if let Spelling::Number(places) = self.variables[slot].spelling {
            places
        } else {
            0
        };
        Ok((Expr::Slot(slot), places))
    }

    fn call(&mut self, function: &str, start: &Span) -> Parsed<(Expr, u32)> {
        const FUNCTIONS: [&str; 6] = ["abs", "count", "len", "max", "min", "sum"];
        if !FUNCTIONS.contains(&function) {
            let nearest = FUNCTIONS
                .into_iter()
                .min_by_key(|known| strsim::osa_distance(known, function));
            return Err((
                Fault::Unknown {
                    nearest: nearest.map(str::to_owned),
                },
                start.clone(),
            ));
        }
        if function == "len" {
            let (name, span) = self.name()?;
            let length = self
                .resolve(name, &span)?
                .length
                .ok_or((Fault::SingleValue, span))?;
            return self.expect(")").map(|()| (Expr::Slot(length), 0));
        }
        let mut term = self.logic()?;
        let (mut fold, op) = match function {
            "sum" => (Some(Fold::Sum), None),
            "count" if !term.is_truth() => return self.wanted(Wanted::Condition),
            "count" => (Some(Fold::Count), None),
            "min" => (Some(Fold::Min), Some(Op::Min)),
            "max" => (Some(Fold::Max), Some(Op::Max)),
            _ => {
                term = term.join(Op::Distance, Term::zero(start.clone()))?;
                (None, None)
            }
        };
        while let Some(op) = op
            && self.eat(",")
        {
            (term, fold) = (term.join(op, self.logic()?)?, None);
        }
        self.expect(")")?;
        match fold {
            Some(fold) => self.total(fold, term, self.since(start)),
            None => Ok((term.expr, term.places)),
        }
    }

    fn total(&mut self, fold: Fold, term: Term, span: Span) -> Parsed<(Expr, u32)> {
        let inputs: Vec<Slot> = term
            .expr
            .slots()
            .into_iter()
            .filter(|&slot| self.scope.is_many(slot))
            .collect();
        if inputs
            .first()
            .is_none_or(|&first| first < self.scope.first_slot())
        {
            return Err((Fault::SingleValue, span));
        }
        let last = inputs[inputs.len() - 1];
        let is_alongside = |&slot: &Slot| {
            (slot..=last).all(|between| self.scope.depths[between] >= self.scope.depths[slot])
        };
        let is_ready =
            term.expr.slots().last() == Some(&last) && self.variables[last].origin != Origin::Total;
        if !is_ready || !inputs.iter().all(is_alongside) {
            return Err((Fault::ManyValues, span));
        }
        let (slot, number) = (
            self.variable(&self.source[span.clone()], &span, Origin::Total)?,
            self.totals.len(),
        );
        self.variables[slot].spelling = Spelling::Number(term.places);
        inputs
            .iter()
            .for_each(|&input| self.variables[input].feeds.push(number));
        self.scope.block().totals.push(number);
        let depth = self.scope.indexes.len();
        self.totals.push(Total {
            slot,
            fold,
            term: term.expr,
            inputs,
            depth,
            at_least: Vec::new(),
            at_most: Vec::new(),
        });
        Ok((Expr::Slot(slot), term.places))
    }
}
