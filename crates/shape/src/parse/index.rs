//! Elements and parts of arrays: `a[0]`, `a[r][c]`, `a[*][0]`, `border(a)` and `diagonal(a)`.

use banrye_text::Span;

use super::term::{Part, Term};
use super::{Parsed, Parser};
use crate::error::Fault;
use crate::expr::{Expr, Op};
use crate::model::{Condition, Slot, Step, Strength};

/// Whether the `index` in this slot is at a position that counts from 0.
fn is_at(index: Slot, position: Expr) -> Expr {
    Expr::Slot(index).join(Op::Equal, position.plus(1))
}

impl Parser<'_> {
    /// Reads the brackets that follow a name.
    pub(super) fn indexed(&mut self, slot: Slot, start: &Span) -> Parsed<Term> {
        let mut positions = Vec::new();
        while self.eat("[") {
            positions.push(if self.eat("*") {
                None
            } else {
                Some(self.position()?)
            });
            self.expect("]")?;
        }
        let span = self.since(start);
        let enclosing = self.scope.enclosing[slot].len();
        if enclosing == 0 {
            return Err((Fault::NotAList, start.clone()));
        }
        let dimensions = self.scope.dimensions(slot);
        let fits = (dimensions..=enclosing.min(2)).contains(&positions.len());
        match positions.iter().cloned().collect::<Option<Vec<Expr>>>() {
            Some(positions) if fits => {
                let cell = self.cell(slot, positions);
                Ok(self.term_like(slot, cell, &span))
            }
            _ => match (dimensions, &positions[..]) {
                (2, [Some(row)] | [Some(row), None]) => {
                    self.part(slot, &span, Some(row.clone()), |_, [rows, _]| {
                        is_at(rows, row.clone())
                    })
                }
                (2, [None, Some(cell)]) => self.part(slot, &span, None, |_, [_, cells]| {
                    is_at(cells, cell.clone())
                }),
                _ => Err((Fault::BadIndex, span)),
            },
        }
    }

    fn position(&mut self) -> Parsed<Expr> {
        let term = self.amount()?;
        match term.expr.constant() {
            Some(..0) => Err((Fault::BadIndex, term.span)),
            _ => term.scaled(0),
        }
    }

    /// The value of a variable at these positions of its innermost lists.
    pub(super) fn cell(&mut self, slot: Slot, mut positions: Vec<Expr>) -> Expr {
        let enclosing = &self.scope.enclosing[slot];
        let outer = enclosing.len() - positions.len();
        let wanted = (slot, enclosing[outer..].to_vec());
        let table = self
            .tables
            .iter()
            .position(|table| *table == wanted)
            .unwrap_or_else(|| {
                let table = self.tables.len();
                wanted
                    .1
                    .iter()
                    .for_each(|&index| self.variables[index].is_mentioned = true);
                self.variables[slot].tables.push(table);
                self.scope.step_in_each(outer, Step::ClearTable(table));
                self.tables.push(wanted);
                table
            });
        let cell = positions.pop().expect("an index has a position");
        Expr::Cell(
            table,
            Box::new([positions.pop().unwrap_or(Expr::Constant(0)), cell]),
        )
    }

    /// The elements of a grid at which a test on its two indexes holds.
    fn part(
        &mut self,
        element: Slot,
        span: &Span,
        row: Option<Expr>,
        test: impl FnOnce(&Self, [Slot; 2]) -> Expr,
    ) -> Parsed<Term> {
        let indexes = match self.scope.enclosing[element][..] {
            [.., rows, cells] if self.scope.dimensions(element) == 2 => [rows, cells],
            _ => return Err((Fault::BadIndex, span.clone())),
        };
        indexes
            .iter()
            .for_each(|&index| self.variables[index].is_mentioned = true);
        let part = Some(Part {
            element,
            test: test(self, indexes),
            row,
        });
        Ok(Term {
            part,
            ..self.term_like(element, Expr::Slot(element), span)
        })
    }

    fn grid(&mut self) -> Parsed<(Slot, Span)> {
        let (name, span) = self.name()?;
        let slot = self.resolve(name, &span)?.value;
        Ok((slot.ok_or((Fault::BadIndex, span.clone()))?, span))
    }

    pub(super) fn diagonal(&mut self) -> Parsed<Term> {
        let (slot, span) = self.grid()?;
        self.part(slot, &span, None, |_, [rows, cells]| {
            Expr::Slot(rows).join(Op::Equal, Expr::Slot(cells))
        })
    }

    pub(super) fn border(&mut self) -> Parsed<Term> {
        let (slot, span) = self.grid()?;
        self.part(slot, &span, None, |parser, indexes| {
            let [rows, cells] = indexes.map(|index| {
                let last = parser.length_of(index - 1).plus(-1);
                is_at(index, Expr::Constant(0)).join(Op::Or, is_at(index, last))
            });
            rows.join(Op::Or, cells)
        })
    }

    /// A condition on elements by their positions is tested after their list. This lets the
    /// generator meet it when it comes to the last of them.
    pub(super) fn guide_cells(&mut self, condition: &Condition) {
        let test = &condition.test;
        let Some(slot) = self
            .last_stored(test)
            .filter(|&slot| slot >= self.scope.first_slot())
        else {
            return;
        };
        let is_own =
            |part: &&Expr| matches!(part, Expr::Cell(table, _) if self.tables[*table].0 == slot);
        let cells: Vec<&Expr> = test.parts().into_iter().filter(is_own).collect();
        if test.slots().last().is_some_and(|&last| last >= slot) || self.last_change > 0 {
            return;
        }
        for &cell in &cells {
            let Expr::Cell(table, place) = cell else {
                continue;
            };
            let indexes = self.tables[*table].1.iter().rev().zip(place.iter().rev());
            let mut tests: Vec<Expr> = indexes
                .map(|(&index, position)| is_at(index, position.clone()))
                .collect();
            tests.extend(
                cells
                    .iter()
                    .filter(|&&other| other != cell)
                    .map(|other| comes_before(other, cell)),
            );
            let is_due = tests
                .into_iter()
                .reduce(|a, b| a.join(Op::And, b))
                .expect("a table has a dimension");
            let test = is_due
                .negated()
                .join(Op::Or, test.replacing(cell, &Expr::Slot(slot)));
            self.add_condition(
                slot,
                Condition {
                    test,
                    strength: Strength::Implied,
                    span: condition.span.clone(),
                },
            );
        }
    }
}

/// Whether one cell is read before another.
fn comes_before(one: &Expr, other: &Expr) -> Expr {
    let (Expr::Cell(_, one), Expr::Cell(_, other)) = (one, other) else {
        unreachable!("both are cells")
    };
    let compare = |side: usize, op: Op| one[side].clone().join(op, other[side].clone());
    compare(0, Op::Less).join(
        Op::Or,
        compare(0, Op::Equal).join(Op::And, compare(1, Op::Less)),
    )
}
