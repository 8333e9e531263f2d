//! `require`, `generate` and `if`. A condition is tested as soon as its last value is known.

use banrye_text::Span;

use super::term::Term;
use super::{Parsed, Parser};
use crate::error::{Fault, Wanted};
use crate::expr::{Expr, Op};
use crate::model::{
    Column, Condition, End, Fold, List, Node, Origin, Rule, Slot, Step, Strength, Total,
};

impl Parser<'_> {
    pub(super) fn conditions(&mut self, strength: Strength) -> Parsed<()> {
        self.each_after_a_comma(|parser| {
            let start = parser.span();
            if parser.eat_all(&["distinct", "("]) {
                return parser.distinct(strength, &start);
            }
            let term = parser.logic()?;
            // A state that holds 0 or 1 is a condition by itself.
            let is_state = match term.expr {
                Expr::Slot(slot) => parser.variables[slot].origin == Origin::State,
                ref other => matches!(other, Expr::Entry(..)),
            };
            match term.is_truth() || is_state {
                true => parser.condition(term, strength),
                false => parser.wanted(Wanted::Condition),
            }
        })
    }

    /// `distinct(x)`, for a list, one of its columns, or the values of a map.
    fn distinct(&mut self, strength: Strength, start: &Span) -> Parsed<()> {
        let (text, span) = self.name()?;
        let name = self.resolve(text, &span)?;
        self.expect(")")?;
        if let Some(map) = name.map.filter(|_| !name.is_closed) {
            return self.condition(
                Term::integer(Expr::Repeats(map).negated(), &self.since(start)),
                strength,
            );
        }
        let rule = Rule::Distinct(strength);
        let column_of = |list: &List| match Some(list.length) == name.length {
            true => Some(list.whole(rule)),
            false => Some(Column {
                item: Some(super::traits::position_of(name, &list.element)?),
                rule,
            }),
        };
        let found = self.own_lists().find_map(|list| {
            let column = column_of(list)?;
            list.columns.push(column);
            Some(list.clone())
        });
        self.imply_lengths(&found.ok_or((Fault::SingleValue, span))?);
        Ok(())
    }

    /// The lists that are items of the present block.
    fn own_lists(&mut self) -> impl Iterator<Item = &mut List> {
        self.scope
            .block()
            .items
            .iter_mut()
            .filter_map(|item| match &mut item.node {
                Node::List(list) => Some(&mut **list),
                _ => None,
            })
    }

    fn condition(&mut self, term: Term, strength: Strength) -> Parsed<()> {
        if let (Expr::Binary(Op::And, sides), None) = (&term.expr, &term.part) {
            let mut parts = sides.iter().map(|side| Term {
                expr: side.clone(),
                ..term.clone()
            });
            return parts.try_for_each(|part| self.condition(part, strength));
        }
        let test = match &term.part {
            Some(part) => part.test.clone().negated().join(Op::Or, term.expr.clone()),
            None => term.expr.clone(),
        };
        let slots = test.slots();
        let last = slots.last().copied();
        self.single_valued(&term, last)?;
        let is_changing = self.is_changing(&test);
        let holder =
            last.filter(|&slot| self.can_hold(slot, &test) && slot >= self.scope.first_slot());
        let is_elementwise =
            term.part.is_some() || last.is_some_and(|last| self.scope.is_many(last));
        let is_late = holder.is_none() && (is_changing || term.part.is_some());
        if is_elementwise && (is_late || self.waits_for_length(&term, &slots)) {
            return Err((Fault::ManyValues, term.span));
        }
        self.note_quota(&test);
        self.note_most_kinds(&test);
        let condition = Condition {
            test,
            strength,
            span: term.span,
        };
        match holder {
            Some(slot) => self.add_condition(slot, condition),
            None if is_changing => {
                self.guide_cells(&condition);
                self.scope.step(Step::Test(condition));
            }
            None => self.scope.block().conditions.push(condition),
        }
        Ok(())
    }

    /// An array's name stands for each of its elements, which cannot wait for its length to be found.
    fn waits_for_length(&mut self, term: &Term, slots: &[Slot]) -> bool {
        if let Some(part) = &term.part {
            let is_string = |length: Slot| self.word_slot(length + 2).is_some();
            let is_unknown =
                |&slot: &Slot| self.variables[slot].origin == Origin::Length && !is_string(slot);
            return !self.is_function() && part.test.slots().iter().any(is_unknown);
        }
        self.own_lists().any(|list| {
            list.end != End::Counted
                && slots.contains(&list.length)
                && slots.last() == Some(&(list.index + 1))
        })
    }

    /// Whether a test can be made when the variable in `slot` is read, with the outcome that it
    /// would have at the present point.
    fn can_hold(&self, slot: Slot, test: &Expr) -> bool {
        let is_read = matches!(
            self.variables[slot].origin,
            Origin::Value | Origin::Length | Origin::Word
        );
        let is_settled = || slot >= self.last_change && self.last_stored(test) < Some(slot);
        is_read && (!self.is_changing(test) || is_settled())
    }

    pub(super) fn add_condition(&mut self, slot: Slot, condition: Condition) {
        for other in condition
            .test
            .slots()
            .into_iter()
            .filter(|&other| other != slot)
        {
            let other = &mut self.variables[other];
            other.is_mentioned |= other.origin == Origin::Length;
        }
        self.variables[slot].conditions.push(condition);
    }

    /// Tells the generator what must hold for a list's structure to be possible.
    pub(super) fn imply(&mut self, test: Expr, span: &Span) {
        if let Some(slot) = test
            .slots()
            .pop()
            .filter(|&slot| self.can_hold(slot, &test))
        {
            self.add_condition(
                slot,
                Condition {
                    test,
                    strength: Strength::Implied,
                    span: span.clone(),
                },
            );
        }
    }

    /// Where a condition compares a sum or a count with something known beforehand, lets it be aimed at.
    fn note_quota(&mut self, test: &Expr) {
        let Expr::Binary(op @ (Op::Less | Op::AtMost | Op::Equal), sides) = test else {
            return;
        };
        for (side, limit) in [(0, &sides[1]), (1, &sides[0])] {
            let is_aimed_at = |total: &Total| {
                let is_known = || {
                    !self.is_changing(limit)
                        && limit
                            .slots()
                            .iter()
                            .all(|&slot| self.is_known_before(slot, total))
                };
                matches!(total.fold, Fold::Sum | Fold::Count)
                    && sides[side] == Expr::Slot(total.slot)
                    && is_known()
            };
            let Some(number) = self.totals.iter().position(is_aimed_at) else {
                continue;
            };
            let total = &mut self.totals[number];
            let gap = i128::from(*op == Op::Less);
            if side == 0 || *op == Op::Equal {
                total.at_most.push(limit.clone().plus(-gap));
            }
            if side == 1 || *op == Op::Equal {
                total.at_least.push(limit.clone().plus(gap));
            }
        }
    }

    /// Whether a slot has its value before a total's first term. Another total has, once its list is over.
    fn is_known_before(&self, slot: Slot, total: &Total) -> bool {
        let is_outside = |between: Slot| self.scope.enclosing[between].len() <= total.depth;
        let is_over = |other: &Total| {
            other
                .inputs
                .last()
                .is_some_and(|&last| (last..total.inputs[0]).any(is_outside))
        };
        slot < total.inputs[0]
            || self
                .totals
                .iter()
                .any(|other| other.slot == slot && is_over(other))
    }
}
