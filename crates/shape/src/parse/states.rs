//! `state` and `then`: what is kept while an input is read, and how each line changes it.

use super::pool::MapUse;
use super::scope::Name;
use super::term::Term;
use super::tokens::Token;
use super::{Parsed, Parser};
use crate::error::{Fault, Wanted};
use crate::expr::{Expr, Op};
use crate::model::{MapId, Origin, Spelling, Step};

impl Parser<'_> {
    /// `state held = 0, parked[]`
    pub(super) fn states(&mut self) -> Parsed<()> {
        self.at += 1;
        self.each_after_a_comma(Self::state)
    }

    fn state(&mut self) -> Parsed<()> {
        let (text, span) = self.name()?;
        if self.eat_all(&["[", "]"]) {
            let echo = self.new_map(MapUse::default());
            let map = self.new_map(MapUse {
                echo: Some(echo),
                ..MapUse::default()
            });
            self.scope.step(Step::ClearMap(echo));
            self.change(Step::ClearMap(map));
            return self.declare(
                Name {
                    text,
                    map: Some(map),
                    ..Name::default()
                },
                &span,
            );
        }
        self.expect("=")?;
        let first = self.new_value()?;
        let slot = self.variable(text, &span, Origin::State)?;
        let pattern = self.pattern_of(&first).cloned();
        self.variables[slot].spelling =
            pattern.map_or(Spelling::Number(first.places), Spelling::Pattern);
        self.change(Step::Assign(slot, first.expr));
        self.declare(
            Name {
                text,
                value: Some(slot),
                ..Name::default()
            },
            &span,
        )
    }

    /// `then held += x, parked[car] = 1`
    pub(super) fn changes(&mut self) -> Parsed<()> {
        self.at += 1;
        self.each_after_a_comma(Self::assignment)
    }

    fn assignment(&mut self) -> Parsed<()> {
        let (text, span) = self.name()?;
        let name = self.resolve(text, &span)?;
        let step = match (name.map, name.value) {
            _ if name.is_closed => return Err((Fault::NotAState, span)),
            (Some(map), _) => {
                let key = self.bracketed_key(map)?;
                let old = Term::integer(Expr::Entry(map, key.clone().into()), &span);
                Step::Put(map, key, self.assigned(old)?)
            }
            (_, Some(slot)) if self.variables[slot].origin == Origin::State => Step::Assign(
                slot,
                self.assigned(self.term_like(slot, Expr::Slot(slot), &span))?,
            ),
            _ => return Err((Fault::NotAState, span)),
        };
        self.change(step);
        Ok(())
    }

    /// Reads `= value`, `+= value` or `-= value`, and gives what becomes of `old`.
    fn assigned(&mut self, old: Term) -> Parsed<Expr> {
        let op = match self.peek() {
            Token::Word("=") => None,
            Token::Word("+=") => Some(Op::Add),
            Token::Word("-=") => Some(Op::Subtract),
            _ => return self.wanted(Wanted::Assignment),
        };
        self.at += 1;
        let value = if self.is_at_text() {
            self.value_like(old.like)?
        } else {
            self.new_value()?
        };
        let value = value.scaled(old.places)?;
        Ok(match op {
            Some(op) => old.expr.join(op, value),
            None => value,
        })
    }

    fn new_value(&mut self) -> Parsed<Term> {
        self.operands = 0;
        let value = self.logic()?;
        let value = self.whole(value);
        self.single_valued(&value, None).map(|()| value)
    }

    pub(super) fn bracketed_key(&mut self, map: MapId) -> Parsed<Expr> {
        self.expect("[")?;
        let key = self.value_like(self.maps[map].key.as_ref().and_then(|key| key.like))?;
        let key = self.key(map, key)?;
        self.single_valued(&key, None)?;
        self.expect("]").map(|()| key.expr)
    }

    fn change(&mut self, step: Step) {
        self.last_change = self.variables.len();
        self.scope.step(step);
    }
}
