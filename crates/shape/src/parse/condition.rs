//! `require` and `generate` lines. A condition is tested as soon as its last value is known.

use banrye_text::Span;

use super::expression::Term;
use super::tokens::Token;
use super::{Parsed, Parser};
use crate::error::{Fault, Wanted};
use crate::expr::{Expr, Op};
use crate::model::{Condition, End, Fold, List, Node, Origin, Slot, Strength};

impl Parser<'_> {
    pub(super) fn conditions(&mut self, strength: Strength) -> Parsed<()> {
        loop {
            if let [(Token::Word("distinct"), _), (Token::Word("("), _), ..] = self.rest() {
                self.distinct(strength)?;
            } else {
                let term = self.logic()?;
                if !term.is_truth() {
                    return self.wanted(Wanted::Condition);
                }
                self.condition(term, strength)?;
            }
            if !self.eat(",") {
                return Ok(());
            }
        }
    }

    fn distinct(&mut self, strength: Strength) -> Parsed<()> {
        self.at += 2;
        let (name, span) = self.name()?;
        let length = self.resolve(name, &span)?.length;
        let list = self
            .own_list(|list| Some(list.length) == length)
            .ok_or((Fault::SingleValue, span))?;
        list.distinct.get_or_insert(strength);
        let list = list.clone();
        self.imply_distinct(&list);
        self.expect(")")
    }

    /// A list that is an item of the present block.
    fn own_list(&mut self, is_wanted: impl Fn(&List) -> bool) -> Option<&mut List> {
        self.scope
            .block()
            .items
            .iter_mut()
            .find_map(|item| match &mut item.node {
                Node::List(list) if is_wanted(list) => Some(&mut **list),
                _ => None,
            })
    }

    fn condition(&mut self, term: Term, strength: Strength) -> Parsed<()> {
        if let Expr::Binary(Op::And, sides) = &term.expr {
            let mut parts = sides.iter().map(|side| Term {
                expr: side.clone(),
                ..term.clone()
            });
            return parts.try_for_each(|part| self.condition(part, strength));
        }
        let slots = term.expr.slots();
        let last = slots.last().copied();
        // An array's name stands for each of its elements, which cannot wait for its length to be found.
        self.single_valued(&term, last)?;
        let is_elementwise = last.is_some_and(|last| self.scope.is_many(last));
        let uncounted = |list: &List| list.end != End::Counted && slots.contains(&list.length);
        if is_elementwise
            && self
                .own_list(|list| uncounted(list) && Some(list.index + 1) == last)
                .is_some()
        {
            return Err((Fault::ManyValues, term.span));
        }
        self.note_quota(&term.expr);
        self.attach(Condition {
            test: term.expr,
            strength,
            span: term.span,
        });
        Ok(())
    }

    fn attach(&mut self, condition: Condition) {
        let is_own = |&slot: &Slot| {
            slot >= self.scope.first_slot() || condition.strength == Strength::Implied
        };
        let is_read =
            |&slot: &Slot| matches!(self.variables[slot].origin, Origin::Value | Origin::Length);
        match condition.test.slots().pop().filter(is_own).filter(is_read) {
            Some(slot) => self.variables[slot].conditions.push(condition),
            None if condition.strength == Strength::Implied => {}
            None => self.scope.block().conditions.push(condition),
        }
    }

    /// Tells the generator that `low <= high` must hold for a list's structure to be possible.
    pub(super) fn imply(&mut self, low: Expr, high: Expr, span: &Span) {
        self.attach(Condition {
            test: low.join(Op::AtMost, high),
            strength: Strength::Implied,
            span: span.clone(),
        });
    }

    /// Where a condition compares a sum or a count with something known beforehand, lets it be aimed at.
    fn note_quota(&mut self, test: &Expr) {
        let Expr::Binary(op @ (Op::Less | Op::AtMost | Op::Equal), sides) = test else {
            return;
        };
        for total in self
            .totals
            .iter_mut()
            .filter(|total| matches!(total.fold, Fold::Sum | Fold::Count))
        {
            let Some(side) = sides
                .iter()
                .position(|side| *side == Expr::Slot(total.slot))
            else {
                continue;
            };
            let limit = sides[1 - side].clone();
            if limit.slots().iter().any(|&slot| slot >= total.inputs[0]) {
                continue;
            }
            let gap = i128::from(*op == Op::Less);
            if side == 0 || *op == Op::Equal {
                total.at_most.push(limit.clone().plus(-gap));
            }
            if side == 1 || *op == Op::Equal {
                total.at_least.push(limit.plus(gap));
            }
        }
    }
}
