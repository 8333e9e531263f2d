//! Values that come from an earlier list or a map, and tests of whether they do.

use banrye_text::Span;

use super::domain::Domain;
use super::term::Term;
use super::tokens::Token;
use super::{Parsed, Parser};
use crate::error::Fault;
use crate::expr::{Expr, Op};
use crate::model::{Echo, End, MapId, Node, Origin, Pool, Slot, Spelling, Step};

/// What the description has said of a map.
#[derive(Default)]
pub struct MapUse {
    /// The variables whose values it counts. A state has none.
    pub sources: Vec<Slot>,
    /// Its first key.
    pub key: Option<Term>,
    /// For a state, the map of all the keys that it has been given.
    pub echo: Option<MapId>,
}

impl<'a> Parser<'a> {
    pub(super) fn new_map(&mut self, map: MapUse) -> MapId {
        self.maps.push(map);
        self.maps.len() - 1
    }

    /// A new map of the values that some variables have had in their lists.
    fn count_values(&mut self, sources: Vec<Slot>, span: &Span) -> MapId {
        let map = self.maps.len();
        for &source in &sources {
            self.variables[source].maps.push(map);
            self.variables[source].is_mentioned = true;
        }
        let lists = sources
            .iter()
            .map(|&source| self.scope.open_around(source))
            .min();
        self.scope
            .step_in_each(lists.unwrap_or(0), Step::ClearMap(map));
        let key = Some(self.term_like(sources[0], Expr::Slot(sources[0]), span));
        self.new_map(MapUse {
            sources,
            key,
            echo: None,
        })
    }

    /// The last variable whose values an expression looks up.
    pub(super) fn last_stored(&self, expr: &Expr) -> Option<Slot> {
        let stored = |part: &Expr| match *part {
            Expr::Entry(map, _) | Expr::Keys(map) => self.maps[map].sources.iter().max().copied(),
            Expr::Cell(table, _) => Some(self.tables[table].0),
            _ => None,
        };
        expr.parts().into_iter().filter_map(stored).max()
    }

    /// Reads the name of a list or a column, and gives the slot of its elements. Those of one
    /// string are its letters.
    fn elements(&mut self) -> Parsed<(Slot, Span)> {
        let (name, span) = self.name()?;
        let value = self.resolve(name, &span)?.value;
        let candidates = value
            .into_iter()
            .flat_map(|slot| [self.word_slot(slot), Some(slot)]);
        match candidates
            .flatten()
            .find(|&slot| self.scope.dimensions(slot) > 0)
        {
            Some(slot) => Ok((slot, span)),
            None => Err((Fault::NotAList, span)),
        }
    }

    /// Reads the name of a list, a column or a state, and gives the map that has its values as keys.
    fn collection(&mut self, may_be_state: bool) -> Parsed<(MapId, Span)> {
        let span = self.span();
        if let &Token::Word(text) = self.peek()
            && let Some(map) = self
                .scope
                .find(text)
                .filter(|name| may_be_state && !name.is_closed)
                .and_then(|name| name.map)
        {
            self.at += 1;
            return Ok((map, span));
        }
        let (source, span) = self.elements()?;
        Ok((self.count_values(vec![source], &span), span))
    }

    /// Whether the name of a list, a column or a state comes next, and is no part of a bound.
    pub(super) fn is_at_collection(&self) -> bool {
        let [(Token::Word(text), _), (after, _), ..] = self.rest() else {
            return false;
        };
        let is_operator = matches!(
            after,
            Token::Word(".." | "[" | "(" | "+" | "-" | "*" | "/" | "%" | "^" | "of")
        );
        let has_many = |slot: Slot| self.scope.dimensions(slot) > 0;
        !is_operator
            && self
                .scope
                .find(text)
                .is_some_and(|name| name.map.is_some() || name.value.is_some_and(has_many))
    }

    /// What follows `x in` or `x from`, where that is a collection.
    pub(super) fn pooled(&mut self, name: &str, span: &Span, is_taken: bool) -> Parsed<Domain> {
        let (map, place) = self.collection(!is_taken)?;
        let key = self.maps[map]
            .key
            .clone()
            .ok_or((Fault::UnknownKeys, place.clone()))?;
        let model = if let Expr::Slot(slot) = key.expr {
            Some(slot)
        } else {
            key.like
        };
        let domain = match model {
            Some(word) if self.variables[word].origin == Origin::Word => {
                self.string_like(word - 1, name, span)?
            }
            _ => {
                let slot = self.variable(name, span, Origin::Value)?;
                self.variables[slot].spelling = Spelling::Number(key.places);
                self.copy_domain(model, slot);
                Domain::scalar(slot)
            }
        };
        let variable = &mut self.variables[domain.node.key().expect("it is a value or a string")];
        variable.pool = Some(Pool {
            map,
            is_taken,
            span: place,
        });
        variable.is_mentioned = true;
        // Taking from a list is only interesting if some of its values repeat.
        if is_taken {
            let source = self.maps[map].sources[0];
            self.variables[source]
                .echo
                .get_or_insert(Echo { map, most: None });
        }
        Ok(domain)
    }

    fn string_like(&mut self, letter: Slot, name: &str, span: &Span) -> Parsed<Domain> {
        let Spelling::Letters(letters) = self.variables[letter].spelling.clone() else {
            unreachable!("a whole string follows its letters")
        };
        let length = self.variable(name, span, Origin::Length)?;
        self.variables[length].low.value = Expr::Constant(1);
        self.copy_domain(Some(letter - 2), length);
        let end = if self.variables[length].is_fixed() {
            End::Counted
        } else {
            End::Open
        };
        self.open_index(length)?;
        self.string_of_letters(length, end, letters)
    }

    /// Gives a variable the spelling of another, and those of its bounds that hold everywhere.
    fn copy_domain(&mut self, from: Option<Slot>, to: Slot) {
        let is_settled = |slot: &Slot| {
            self.variables[*slot].origin == Origin::Value
                && self.scope.enclosing[*slot].is_empty()
                && !self.scope.is_closed(*slot)
        };
        let lasts =
            |bound: &&Expr| !self.is_changing(bound) && bound.slots().iter().all(is_settled);
        let mut copy = self.variables[to].clone();
        if let Some(model) = from.map(|slot| &self.variables[slot]) {
            for (bound, known) in [(&mut copy.low, &model.low), (&mut copy.high, &model.high)] {
                bound.value = Some(&known.value)
                    .filter(lasts)
                    .unwrap_or(&bound.value)
                    .clone();
            }
            copy.spelling = match &model.spelling {
                Spelling::Letters(letters) => {
                    Spelling::Words(letters.iter().map(char::to_string).collect())
                }
                other => other.clone(),
            };
        }
        copy.low.span = Some(copy.span.clone());
        copy.high.span = Some(copy.span.clone());
        self.variables[to] = copy;
    }

    /// What follows `x in` in a condition.
    pub(super) fn membership(&mut self, value: Term) -> Parsed<Term> {
        let start = value.span.clone();
        let test = if self.eat("{") {
            self.one_of(&value)?
        } else {
            let (map, _) = self.collection(true)?;
            let value = self.key(map, value)?;
            let count = Term {
                expr: Expr::Entry(map, value.expr.into()),
                places: 0,
                ..value
            };
            count.join(Op::Unequal, Term::constant(0, &start))?
        };
        Ok(Term {
            span: self.since(&start),
            ..test
        })
    }

    fn one_of(&mut self, value: &Term) -> Parsed<Term> {
        let mut test = Term::constant(0, &value.span);
        loop {
            self.count_operands(value.expr.parts().len())?;
            let member = self.value_like(value.like)?;
            test = test.join(Op::Or, self.compare(value.clone(), Op::Equal, member)?)?;
            if !self.eat(",") {
                return self.expect("}").map(|()| test);
            }
        }
    }

    /// A term as a key of a map. All the keys of one map are of one kind.
    pub(super) fn key(&mut self, map: MapId, term: Term) -> Parsed<Term> {
        let term = self.whole(term);
        let first = self.maps[map]
            .key
            .get_or_insert_with(|| term.clone())
            .clone();
        let is_constant = term.like.is_none() && term.expr.constant().is_some();
        if !self.are_alike(first.like, term.like) || (first.places != term.places && !is_constant) {
            return Err((Fault::Unlike, term.span));
        }
        if let (Some(echo), &Expr::Slot(slot)) = (self.maps[map].echo, &term.expr) {
            let variable = &mut self.variables[slot];
            if matches!(variable.origin, Origin::Value | Origin::Word) && variable.echo.is_none() {
                variable.echo = Some(Echo {
                    map: echo,
                    most: None,
                });
                variable.maps.push(echo);
            }
        }
        Ok(Term {
            expr: term.clone().scaled(first.places)?,
            like: None,
            ..term
        })
    }

    /// `kinds(a, b)`: how many different values some lists hold.
    pub(super) fn kinds(&mut self, start: &Span) -> Parsed<Term> {
        let mut sources: Vec<Slot> = Vec::new();
        while sources.is_empty() || self.eat(",") {
            let (source, span) = self.elements()?;
            let like = |slot: Slot| self.term_like(slot, Expr::Slot(slot), &span).like;
            if !self.are_alike(like(source), like(*sources.first().unwrap_or(&source))) {
                return Err((Fault::Unlike, span));
            }
            sources.push(source);
        }
        let map = self.count_values(sources.clone(), start);
        for source in sources {
            self.variables[source].echo = Some(Echo { map, most: None });
        }
        Ok(Term::integer(Expr::Keys(map), start))
    }

    /// Where a condition bounds `kinds` from above, lets the generator stay within that.
    pub(super) fn note_most_kinds(&mut self, test: &Expr) {
        let Expr::Binary(op @ (Op::Less | Op::AtMost | Op::Equal), sides) = test else {
            return;
        };
        let [Expr::Keys(map), limit] = &**sides else {
            return;
        };
        for &source in &self.maps[*map].sources {
            let is_known =
                !self.is_changing(limit) && limit.slots().iter().all(|&slot| slot < source);
            if let Some(echo) = self.variables[source]
                .echo
                .as_mut()
                .filter(|echo| is_known && echo.map == *map)
            {
                echo.most = Some(limit.clone().plus(-i128::from(*op == Op::Less)));
            }
        }
    }

    /// The pool of a node that is one value or one string.
    pub(super) fn pool_of(&self, node: &Node) -> Option<&Pool> {
        self.variables[node.key()?].pool.as_ref()
    }
}
