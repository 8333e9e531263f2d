//! The language's functions, and the totals that some of them make.

use banrye_text::Span;

use super::term::Term;
use super::{Parsed, Parser};
use crate::error::{Fault, Wanted};
use crate::expr::{Expr, Op};
use crate::model::{Fold, Origin, Slot, Spelling, Total};

const FUNCTIONS: [&str; 9] = [
    "abs", "count", "len", "max", "min", "sum", "border", "diagonal", "kinds",
];

impl Parser<'_> {
    /// Reads what follows the opening bracket of a call.
    pub(super) fn call(&mut self, function: &str, start: &Span) -> Parsed<Term> {
        let (term, fold) = match function {
            "abs" => (
                self.logic()?.join(Op::Distance, Term::constant(0, start))?,
                None,
            ),
            "len" => (self.len()?, None),
            "kinds" => (self.kinds(start)?, None),
            "border" => (self.border()?, None),
            "diagonal" => (self.diagonal()?, None),
            "sum" => (self.logic()?, Some(Fold::Sum)),
            "count" => match self.logic()? {
                test if test.is_truth() => (test, Some(Fold::Count)),
                _ => return self.wanted(Wanted::Condition),
            },
            "min" => self.extreme(Op::Min, Fold::Min)?,
            "max" => self.extreme(Op::Max, Fold::Max)?,
            _ => {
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
        };
        self.expect(")")?;
        match fold {
            Some(fold) => self.total(fold, term, self.since(start)),
            None => Ok(term),
        }
    }

    fn len(&mut self) -> Parsed<Term> {
        let (text, span) = self.name()?;
        let name = self.resolve(text, &span)?;
        let expr = match (name.map, name.length) {
            (Some(map), _) if !name.is_closed => Expr::Keys(map),
            (_, Some(length)) => Expr::Slot(length),
            _ => return Err((Fault::SingleValue, span)),
        };
        Ok(Term::integer(expr, &span))
    }

    /// One operand is a total, and several are compared with each other.
    fn extreme(&mut self, op: Op, fold: Fold) -> Parsed<(Term, Option<Fold>)> {
        let (mut term, mut fold) = (self.logic()?, Some(fold));
        while self.eat(",") {
            let other = if self.is_at_text() {
                self.value_like(term.like)?
            } else {
                self.logic()?
            };
            (term, fold) = (term.join(op, other)?, None);
        }
        Ok((term, fold))
    }

    fn total(&mut self, fold: Fold, term: Term, span: Span) -> Parsed<Term> {
        if term.part.is_some() || self.is_changing(&term.expr) {
            return Err((Fault::ChangingTerm, span));
        }
        let mut inputs = term.expr.slots();
        inputs.retain(|&slot| self.scope.is_many(slot));
        let Some(&last) = inputs
            .last()
            .filter(|_| inputs[0] >= self.scope.first_slot())
        else {
            return Err((Fault::SingleValue, span));
        };
        let depth = |slot: Slot| self.scope.enclosing[slot].len();
        let is_alongside =
            |&slot: &Slot| (slot..=last).all(|between| depth(between) >= depth(slot));
        let is_ready =
            term.expr.slots().last() == Some(&last) && self.variables[last].origin != Origin::Total;
        if !is_ready || !inputs.iter().all(is_alongside) {
            return Err((Fault::ManyValues, span));
        }
        let slot = self.variable(&self.source[span.clone()], &span, Origin::Total)?;
        self.variables[slot].spelling = Spelling::Number(term.places);
        let number = self.totals.len();
        for &input in &inputs {
            self.variables[input].feeds.push(number);
        }
        self.scope.block().totals.push(number);
        self.totals.push(Total {
            slot,
            fold,
            term: term.expr,
            inputs,
            depth: self.scope.indexes.len(),
            at_least: Vec::new(),
            at_most: Vec::new(),
        });
        let is_extreme = matches!(fold, Fold::Min | Fold::Max);
        Ok(Term {
            places: term.places,
            like: term.like.filter(|_| is_extreme),
            ..Term::integer(Expr::Slot(slot), &span)
        })
    }
}
