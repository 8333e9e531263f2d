//! Lists of every kind: their lengths, their traits and their graphs.

use banrye_text::Span;

use super::expression::Term;
use super::item::Range;
use super::tokens::Token;
use super::{Parsed, Parser};
use crate::error::{Fault, Wanted};
use crate::expr::{Expr, Op};
use crate::graph::Graph;
use crate::model::{Block, End, Layout, List, Node, Order, Origin, Role, Slot, Spelling, Strength};

/// A list whose element is being read.
pub struct Opened {
    pub length: Slot,
    end: End,
}

impl<'a> Parser<'a> {
    pub(super) fn open_list(&mut self, name: &str, span: &Span, range: Range) -> Parsed<Opened> {
        let end = if range.is_single { End::Counted } else { End::Open };
        let length = self.variable(name, span, Origin::Length)?;
        self.bound(length, range)?;
        let index = self.variable("index", span, Origin::Index)?;
        self.scope.indexes.push((index, false));
        Ok(Opened { length, end })
    }

    pub(super) fn close_list(
        &mut self,
        Opened { length, end }: Opened,
        element: Node,
        layout: Layout,
    ) -> Node {
        let (index, is_positional) = self.scope.indexes.pop().expect("each list is closed once");
        let (distinct, order, graph) = (None, None, None);
        Node::List(Box::new(List {
            length,
            index,
            element,
            layout,
            end,
            distinct,
            order,
            graph,
            is_positional,
        }))
    }

    /// `repeat N:`, `repeat 1..9 until "0":` and the like.
    pub(super) fn repeat(&mut self, indent: usize) -> Parsed<Node> {
        let span = self.span();
        self.at += 1;
        let range = match self.peek() {
            Token::Word("until") => {
                let low = Some(Term { expr: Expr::Constant(1), places: 0, span: span.clone() });
                Range { low, high: None, is_single: false, span: span.clone() }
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
        let (length, index) = (opened.length, opened.length + 1);
        let (element, layout, end) = (Node::Choice(Vec::new()), Layout::Lines, opened.end.clone());
        let mut list = List {
            length,
            index,
            element,
            layout,
            end,
            distinct: None,
            order: None,
            graph: None,
            is_positional: false,
        };
        self.traits(&mut list)?;
        let graph = if self.eat("as") { Some(self.graph()?) } else { None };
        self.traits(&mut list)?;
        let inner = self.open_body(indent)?;
        self.scope.open(self.variables.len());
        self.statements(inner)?;
        let mut block = self.close_block(span.clone())?;
        list.is_positional = self.scope.indexes.pop().is_some_and(|(_, is_mentioned)| is_mentioned);
        if let Some((graph, ends)) = graph {
            list.graph = Some(self.bind_graph(graph, ends, &block, length)?);
        }
        let is_choice = matches!(&block.items[..], [only] if matches!(only.node, Node::Choice(_)));
        let is_bare = block.conditions.is_empty() && block.totals.is_empty();
        list.element = if is_choice && is_bare { block.items.remove(0).node } else { Node::Block(block) };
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
            } else if list.end != End::Open
                || self.is_function
                || matches!(list.layout, Layout::Word | Layout::Text)
            {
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

    /// `simple connected graph(u, v)` and the like.
    fn graph(&mut self) -> Parsed<(Graph, [(&'a str, Span); 2])> {
        let mut graph = Graph::default();
        loop {
            let Token::Word(word) = *self.peek() else { return self.wanted(Wanted::Structure) };
            match word {
                "directed" => graph.directed = true,
                "simple" => graph.simple = true,
                "connected" => graph.connected = true,
                "acyclic" => graph.acyclic = true,
                "rooted" => (graph.rooted, graph.directed) = (true, true),
                "tree" => (graph.connected, graph.acyclic, graph.directed) = (true, true, graph.rooted),
                "graph" if !graph.rooted => {}
                _ => return self.wanted(Wanted::Structure),
            }
            self.at += 1;
            if matches!(word, "tree" | "graph") {
                break;
            }
        }
        self.expect("(")?;
        let from = self.name()?;
        self.expect(",")?;
        let to = self.name()?;
        self.expect(")").map(|()| (graph, [from, to]))
    }

    fn bind_graph(
        &mut self,
        mut graph: Graph,
        ends: [(&str, Span); 2],
        block: &Block,
        length: Slot,
    ) -> Parsed<Graph> {
        for (side, (name, span)) in ends.iter().enumerate() {
            let slot = self.resolve(name, span)?.value.unwrap_or(length);
            let variable = &self.variables[slot];
            let bound = if side == 0 { &variable.low } else { &variable.high };
            let is_fixed = bound.span.is_some() && bound.value.slots().iter().all(|&slot| slot < length);
            let is_usable =
                is_fixed && variable.spelling == Spelling::Number(0) && (side == 0 || slot != graph.ends[0]);
            let column =
                block.items.iter().position(|item| matches!(item.node, Node::Scalar(it) if it == slot));
            graph.columns[side] = column.filter(|_| is_usable).ok_or((Fault::BadEndpoint, span.clone()))?;
            graph.ends[side] = slot;
        }
        let (first, last) =
            (&self.variables[graph.ends[0]].low.value, &self.variables[graph.ends[1]].high.value);
        let gaps = last.clone().join(Op::Subtract, first.clone());
        gaps.slots().into_iter().for_each(|slot| self.variables[slot].role = Role::Size);
        let (edges, span) = (self.length_of(length), self.variables[length].span.clone());
        if graph.connected {
            self.imply(gaps.clone(), edges.clone(), &span);
        }
        if graph.is_forest() {
            self.imply(edges, gaps, &span);
        } else if graph.simple || graph.acyclic {
            let pairs = gaps.clone().join(
                Op::Multiply,
                if graph.simple { gaps.plus(1) } else { Expr::Constant(i64::MAX.into()) },
            );
            let ways = if graph.directed && !graph.acyclic { 1 } else { 2 };
            self.imply(edges, pairs.join(Op::Divide, Expr::Constant(ways)), &span);
        }
        Ok(graph)
    }

    /// A list's length, in terms of earlier values where they decide it.
    fn length_of(&self, length: Slot) -> Expr {
        let variable = &self.variables[length];
        if variable.is_fixed() { variable.low.value.clone() } else { Expr::Slot(length) }
    }

    /// Distinct numbers cannot outnumber their range.
    pub(super) fn imply_distinct(&mut self, list: &List) {
        if let (Some(_), &Node::Scalar(slot), false) = (list.distinct, &list.element, list.is_positional) {
            let element = &self.variables[slot];
            let count = match element.members.len() {
                0 => element.high.value.clone().join(Op::Subtract, element.low.value.clone()).plus(1),
                members => Expr::Constant(members as i128),
            };
            self.imply(self.length_of(list.length), count, &element.span.clone());
        }
    }
}
