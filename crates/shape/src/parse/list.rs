//! Lists of every kind: their lengths and their traits.

use banrye_text::Span;

use super::expression::Term;
use super::item::Range;
use super::tokens::Token;
use super::{Parsed, Parser};
use crate::error::Fault;
use crate::expr::{Expr, Op};
use crate::model::{End, Layout, List, Node, Order, Origin, Slot, Strength};

/// A list whose element is being read.
pub struct Opened {
    pub length: Slot,
    end: End,
}

impl<'a> Parser<'a> {
    pub(super) fn open_list(&mut self, name: &str, span: &Span, range: Range) -> Parsed<Opened> {
        let end = if range.is_single {
            End::Counted
        } else {
            End::Open
        };
        let length = self.variable(name, span, Origin::Length)?;
        self.bound(length, range)?;
        let index = self.variable("index", span, Origin::Index)?;
        self.scope.indexes.push((index, false));
        Ok(Opened { length, end })
    }

    pub(super) fn close_list(&mut self, opened: Opened, element: Node, layout: Layout) -> Node {
        let list = List::new(opened.length, element, layout, opened.end);
        Node::List(Box::new(List {
            is_positional: self.scope.close_index(),
            ..list
        }))
    }

    /// `repeat N:`, `repeat 1..9 until "0":` and the like.
    pub(super) fn repeat(&mut self, indent: usize) -> Parsed<Node> {
        let span = self.span();
        self.at += 1;
        let range = match self.peek() {
            Token::Word("until") => {
                let low = Some(Term {
                    expr: Expr::Constant(1),
                    places: 0,
                    span: span.clone(),
                });
                Range {
                    low,
                    high: None,
                    is_single: false,
                    span: span.clone(),
                }
            }
            _ => self.range()?,
        };
        let opened = self.open_list("", &span, range)?;
        self.body(opened, &span, indent)
    }

    /// `roads[1..9]:`, which is a `repeat` with a name.
    pub(super) fn rows(&mut self, indent: usize) -> Parsed<Node> {
        let (name, span) = self.name()?;
        self.expect("[")?;
        let range = self.range()?;
        self.expect("]")?;
        let opened = self.open_list(name, &span, range)?;
        let length = opened.length;
        let node = self.body(opened, &span, indent)?;
        self.declare(name, &span, None, Some(length)).map(|()| node)
    }

    fn body(&mut self, opened: Opened, span: &Span, indent: usize) -> Parsed<Node> {
        let Opened { length, end } = opened;
        // The traits are written before the element, which takes its place below.
        let mut list = List::new(length, Node::Choice(Vec::new()), Layout::Lines, end);
        self.traits(&mut list)?;
        let graph = if self.eat("as") {
            Some(self.graph()?)
        } else {
            None
        };
        self.traits(&mut list)?;
        let inner = self.open_body(indent)?;
        self.scope.open(self.variables.len());
        self.statements(inner)?;
        let mut block = self.close_block(span.clone())?;
        list.is_positional = self.scope.close_index();
        if let Some((graph, ends)) = graph {
            list.graph = Some(self.bind_graph(graph, ends, &block, length)?);
        }
        let is_choice = matches!(&block.items[..], [only] if matches!(only.node, Node::Choice(_)));
        let is_bare = block.conditions.is_empty() && block.totals.is_empty();
        list.element = if is_choice && is_bare {
            block.items.remove(0).node
        } else {
            Node::Block(block)
        };
        if !self.is_function {
            self.check_end(&list, true, true, span)?;
        }
        Ok(Node::List(Box::new(list)))
    }

    /// `distinct`, `sorted`, `descending` and `until`, in any order.
    pub(super) fn traits(&mut self, list: &mut List) -> Parsed<()> {
        loop {
            let span = self.span();
            if self.eat("distinct") {
                list.distinct = Some(Strength::Required);
            } else if self.eat("sorted") {
                list.order.get_or_insert(Order::Ascending);
            } else if self.eat("descending") {
                list.order = Some(Order::Descending);
            } else if !self.eat("until") {
                return Ok(());
            } else if list.end != End::Open || self.is_function || list.is_string() {
                return Err((Fault::Endless, span));
            } else if !self.eat("end") {
                let (text, span) = self.string()?;
                let words: Vec<&str> = text.split_whitespace().collect();
                if words.is_empty() || (words.len() > 1 && list.layout != Layout::Lines) {
                    return Err((Fault::BadText, span));
                }
                list.end = End::Sentinel(words.join(" "));
            }
        }
    }

    /// A list's length, in terms of earlier values where they decide it.
    pub(super) fn length_of(&self, length: Slot) -> Expr {
        let variable = &self.variables[length];
        if variable.is_fixed() {
            variable.low.value.clone()
        } else {
            Expr::Slot(length)
        }
    }

    /// Distinct numbers cannot outnumber their range.
    pub(super) fn imply_distinct(&mut self, list: &List) {
        if let (Some(_), &Node::Scalar(slot), false) =
            (list.distinct, &list.element, list.is_positional)
        {
            let element = &self.variables[slot];
            let count = match element.members.len() {
                0 => element
                    .high
                    .value
                    .clone()
                    .join(Op::Subtract, element.low.value.clone())
                    .plus(1),
                members => Expr::Constant(members as i128),
            };
            self.imply(self.length_of(list.length), count, &element.span.clone());
        }
    }
}
