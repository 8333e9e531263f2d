//! What can be said of a list as a whole: `distinct`, `sorted by time`, `symmetric`, `as tree(u, v)`.

use banrye_text::Span;

use super::graph::Edges;
use super::scope::Name;
use super::{Parsed, Parser};
use crate::error::Fault;
use crate::expr::{Expr, Op};
use crate::model::{Column, End, Form, Layout, List, Node, Order, Rule, Spelling, Strength};
use crate::universe::universe;

/// The traits of a list of blocks are written before its element, so they are applied afterwards.
pub type Traits<'a> = Vec<(Trait<'a>, Span)>;

pub enum Trait<'a> {
    /// With the name after `by`.
    Rule(Rule, Option<(&'a str, Span)>),
    /// With its closing words, or none for the end of the input.
    Until(Option<(String, Span)>),
    Joined(String),
    Form(Form),
    Graph(Box<Edges<'a>>),
}

/// The position of the item that has this name in a row.
pub fn position_of(name: Name, row: &Node) -> Option<usize> {
    let Node::Block(block) = row else { return None };
    let head = name.length.or(name.value)?;
    block.items.iter().position(|item| item.node.head() == head)
}

impl<'a> Parser<'a> {
    pub(super) fn traits(&mut self) -> Parsed<Traits<'a>> {
        let mut traits = Vec::new();
        loop {
            let span = self.span();
            let next = if self.eat("distinct") {
                Trait::Rule(Rule::Distinct(Strength::Required), self.by()?)
            } else if self.eat("sorted") {
                Trait::Rule(Rule::Sorted(Order::Ascending), self.by()?)
            } else if self.eat("descending") {
                Trait::Rule(Rule::Sorted(Order::Descending), self.by()?)
            } else if self.eat("until") {
                Trait::Until(if self.eat("end") {
                    None
                } else {
                    Some(self.string()?)
                })
            } else if self.eat("joined") {
                self.expect("by")?;
                Trait::Joined(self.separator()?)
            } else if self.eat("symmetric") {
                Trait::Form(Form::Symmetric)
            } else if self.eat("balanced") {
                Trait::Form(Form::Balanced)
            } else if self.eat_all(&["as", "parents"]) {
                Trait::Form(Form::Parents { is_binary: false })
            } else if self.eat_all(&["as", "binary", "parents"]) {
                Trait::Form(Form::Parents { is_binary: true })
            } else if self.eat("as") {
                Trait::Graph(self.graph()?.into())
            } else {
                return Ok(traits);
            };
            traits.push((next, span));
        }
    }

    fn by(&mut self) -> Parsed<Option<(&'a str, Span)>> {
        self.eat("by").then(|| self.name()).transpose()
    }

    fn separator(&mut self) -> Parsed<String> {
        if self.peek() == &super::tokens::Token::String(String::new()) {
            self.at += 1;
            return Ok(String::new());
        }
        self.string().map(|(text, _)| text)
    }

    pub(super) fn apply(&mut self, traits: Traits<'a>, list: &mut List) -> Parsed<()> {
        for (next, span) in traits {
            match next {
                Trait::Rule(rule, by) => self.add_rule(list, rule, by)?,
                Trait::Until(_)
                    if list.end != End::Open || self.is_function() || list.is_string() =>
                {
                    return Err((Fault::Endless, span));
                }
                Trait::Until(None) => {}
                Trait::Until(Some((text, span))) => {
                    list.end = sentinel(list, &text).ok_or((Fault::BadText, span))?
                }
                Trait::Joined(separator) => join(list, separator).ok_or((Fault::NotAList, span))?,
                Trait::Form(form) => self.give_form(list, form).map_err(|fault| (fault, span))?,
                Trait::Graph(edges) => list.graph = Some(self.bind_graph(*edges, list)?),
            }
        }
        self.imply_lengths(list);
        Ok(())
    }

    fn add_rule(&mut self, list: &mut List, rule: Rule, by: Option<(&str, Span)>) -> Parsed<()> {
        let mut column = list.whole(rule);
        if let Some((text, span)) = by {
            let position = position_of(self.resolve(text, &span)?, &list.element);
            column.item = Some(position.ok_or((Fault::BadColumn, span))?);
        }
        // A list has one order, which `sorted descending` states in two words.
        if let (Rule::Sorted(order), Some((earlier, earlier_order))) = (rule, list.sorted()) {
            list.columns
                .retain(|column| matches!(column.rule, Rule::Distinct(_)));
            let order = if order == Order::Descending {
                order
            } else {
                earlier_order
            };
            column = Column {
                item: column.item.or(earlier.item),
                rule: Rule::Sorted(order),
            };
        }
        list.columns.push(column);
        Ok(())
    }

    fn give_form(&mut self, list: &mut List, form: Form) -> Result<(), Fault> {
        match (form, &mut list.element) {
            (Form::Balanced, Node::List(inner)) => return self.give_form(inner, form),
            (Form::Balanced, _) => {
                let variable = &self.variables[list.letter()];
                if !list.is_string()
                    || !matches!(&variable.spelling, Spelling::Letters(all) if all.len() % 2 == 0 && !all.contains(&' '))
                {
                    return Err(Fault::NotBrackets);
                }
                let is_even = self
                    .length_of(list.length)
                    .join(Op::Remainder, Expr::Constant(2))
                    .negated();
                self.imply(is_even, &variable.span.clone());
            }
            (Form::Symmetric, _) => {
                let is_square = |row: &&List| {
                    matches!(row.element, Node::Scalar(_))
                        && self.length_of(row.length) == self.length_of(list.length)
                };
                let row = list.row().filter(is_square).ok_or(Fault::NotSquare)?;
                self.variables[row.index].is_mentioned = true;
            }
            (_, &mut Node::Scalar(slot))
                if self.variables[slot].spelling == Spelling::Number(0)
                    && self.variables[slot].low.value.constant().is_some()
                    && self.variables[slot].low.span.is_some() => {}
            _ => return Err(Fault::NotParents),
        }
        self.variables[list.index].is_mentioned = true;
        list.form = form;
        Ok(())
    }

    /// A list is no longer than its distinct columns, and the lists that it takes from, allow.
    pub(super) fn imply_lengths(&mut self, list: &List) {
        let mut limits: Vec<Expr> = list
            .distinct()
            .filter_map(|column| self.count_of(list, list.part(column)))
            .collect();
        if let Some(pool) = self.pool_of(&list.element).filter(|pool| pool.is_taken) {
            let source = self.maps[pool.map].sources[0];
            let index = self.scope.enclosing[source]
                .last()
                .filter(|_| self.scope.dimensions(source) == 1);
            limits.extend(index.map(|index| self.length_of(index - 1)));
        }
        let place = if let Node::Scalar(slot) = list.element {
            slot
        } else {
            list.length
        };
        for limit in limits {
            self.imply(
                self.length_of(list.length).join(Op::AtMost, limit),
                &self.variables[place].span.clone(),
            );
        }
    }

    /// How many different values a part of a list's elements can have.
    fn count_of(&self, list: &List, node: &Node) -> Option<Expr> {
        if let Some(count) = universe(&self.variables, node) {
            return Some(Expr::Constant(count.into()));
        } else if let Some(pool) = self.pool_of(node) {
            return Some(Expr::Keys(pool.map)).filter(|_| self.last_change <= list.length);
        }
        let &Node::Scalar(slot) = node else {
            return None;
        };
        let variable = &self.variables[slot];
        let count = variable
            .high
            .value
            .clone()
            .join(Op::Subtract, variable.low.value.clone())
            .plus(1);
        let is_steady =
            !self.is_changing(&count) && count.slots().iter().all(|&slot| slot < list.length);
        is_steady.then_some(count)
    }
}

fn sentinel(list: &List, text: &str) -> Option<End> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let fits = words.len() == 1 || (words.len() > 1 && list.layout == Layout::Lines);
    fits.then(|| End::Sentinel(words.join(" ")))
}

/// In a grid it is each row that is joined.
fn join(list: &mut List, separator: String) -> Option<()> {
    let has_fields = !list.is_string() && list.form != Form::Tree;
    match &mut list.element {
        Node::List(row) if !row.is_string() => join(row, separator),
        _ if !has_fields => None,
        _ => {
            list.layout = Layout::Joined(separator);
            Some(())
        }
    }
}
