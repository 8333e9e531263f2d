//! `as tree(u, v)` and the like: the graph that a list's elements are the edges of.

use banrye_text::Span;

use super::term::Term;
use super::tokens::Token;
use super::traits::position_of;
use super::{Parsed, Parser};
use crate::error::{Fault, Wanted};
use crate::expr::{Expr, Op};
use crate::graph::{Graph, Root};
use crate::model::{List, MapId, Node, Origin, Role, Slot};

/// A graph whose ends are known only by their names.
pub struct Edges<'a> {
    graph: Graph,
    ends: [(&'a str, Span); 2],
    start: Option<Start>,
}

enum Start {
    Value(Term),
    Text(String, Span),
}

impl<'a> Parser<'a> {
    /// `simple connected graph(u, v)` and the like.
    pub(super) fn graph(&mut self) -> Parsed<Edges<'a>> {
        let graph = self.graph_words()?;
        self.expect("(")?;
        let from = self.name()?;
        self.expect(",")?;
        let to = self.name()?;
        self.expect(")")?;
        let start = (graph.walk && self.eat("from"))
            .then(|| self.start())
            .transpose()?;
        Ok(Edges {
            graph,
            ends: [from, to],
            start,
        })
    }

    fn graph_words(&mut self) -> Parsed<Graph> {
        let mut graph = Graph::default();
        loop {
            let Token::Word(word) = *self.peek() else {
                return self.wanted(Wanted::Structure);
            };
            let is_rooted = graph.root.is_some();
            match word {
                "directed" => graph.directed = true,
                "simple" => graph.simple = true,
                "connected" => graph.connected = true,
                "acyclic" => graph.acyclic = true,
                "rooted" => graph.root = Some(Root::FirstVertex),
                "binary" => (graph.root, graph.binary) = (Some(Root::FirstVertex), true),
                "tree" => {
                    (graph.connected, graph.acyclic, graph.directed) = (true, true, is_rooted)
                }
                "graph" if !is_rooted => {}
                "walk" if !is_rooted && !graph.acyclic => graph.walk = true,
                _ => return self.wanted(Wanted::Structure),
            }
            self.at += 1;
            if matches!(word, "tree" | "graph" | "walk") {
                return Ok(graph);
            }
        }
    }

    fn start(&mut self) -> Parsed<Start> {
        if self.is_at_text() {
            return self.string().map(|(text, span)| Start::Text(text, span));
        }
        let term = self.arithmetic()?;
        let term = self.whole(term);
        self.single_valued(&term, None).map(|()| Start::Value(term))
    }

    /// Finds the ends of an edge among the items of a list's element.
    pub(super) fn bind_graph(&mut self, edges: Edges, list: &List) -> Parsed<Graph> {
        let Edges {
            mut graph,
            ends,
            start,
        } = edges;
        for (side, (text, span)) in ends.iter().enumerate() {
            let unusable = (Fault::BadEndpoint, span.clone());
            let column = position_of(self.resolve(text, span)?, &list.element);
            let (Some(column), Node::Block(row)) = (column, &list.element) else {
                return Err(unusable);
            };
            let slot = row.items[column].node.key().ok_or(unusable.clone())?;
            if side == 0 {
                graph.names = self.names_of(slot);
            }
            if !self.can_be_end(&graph, side, slot, list) {
                return Err(unusable);
            }
            (graph.columns[side], graph.ends[side]) = (column, slot);
        }
        if graph.names.is_some() {
            graph.root = graph.root.and(Some(Root::AnyVertex));
        }
        let like = self.like(graph.ends[0]);
        graph.start = match start {
            Some(Start::Text(text, span)) => Some(self.value_of(like, &text, &span)?.expr),
            Some(Start::Value(term))
                if self.are_alike(term.like, like) && !self.is_changing_in(&term.expr, list) =>
            {
                Some(term.scaled(0)?)
            }
            Some(Start::Value(term)) => return Err((Fault::Unlike, term.span)),
            None => None,
        };
        self.imply_edges(&graph, list.length);
        Ok(graph)
    }

    fn like(&self, slot: Slot) -> Option<Slot> {
        self.term_like(slot, Expr::Slot(slot), &(0..0)).like
    }

    /// Whether a value may differ from one element of a list to the next.
    fn is_changing_in(&self, expr: &Expr, list: &List) -> bool {
        expr.slots().last() >= Some(&list.length)
            || (self.is_changing(expr) && self.last_change > list.length)
    }

    /// The map of the list that a variable's values are drawn from.
    fn names_of(&self, slot: Slot) -> Option<MapId> {
        let pool = self.variables[slot].pool.as_ref()?;
        (!pool.is_taken && !self.maps[pool.map].sources.is_empty()).then_some(pool.map)
    }

    fn can_be_end(&self, graph: &Graph, side: usize, slot: Slot, list: &List) -> bool {
        let variable = &self.variables[slot];
        let sources = |names: Option<MapId>| names.map(|map| &self.maps[map].sources);
        let goes_with_first = slot != graph.ends[0]
            && self.are_alike(self.like(slot), self.like(graph.ends[0]))
            && sources(self.names_of(slot)) == sources(graph.names);
        let bound = [&variable.low, &variable.high][side];
        let is_bounded = variable.origin == Origin::Value
            && variable.pool.is_none()
            && variable.places() == 0
            && bound.span.is_some()
            && !self.is_changing_in(&bound.value, list);
        (side == 0 || goes_with_first) && (graph.names.is_some() || is_bounded)
    }

    /// Notes how many edges such a graph can have.
    fn imply_edges(&mut self, graph: &Graph, length: Slot) {
        let [first, last] = graph.ends.map(|end| &self.variables[end]);
        let gaps = match graph.names {
            Some(names) => Expr::Keys(names).plus(-1),
            None => last
                .high
                .value
                .clone()
                .join(Op::Subtract, first.low.value.clone()),
        };
        for slot in gaps.slots() {
            self.variables[slot].role = Role::Size;
        }
        let (edges, span) = (self.length_of(length), self.variables[length].span.clone());
        if graph.connected {
            self.imply(gaps.clone().join(Op::AtMost, edges.clone()), &span);
        }
        let most = if graph.is_forest() {
            gaps
        } else if graph.simple || graph.acyclic {
            let partners = if graph.simple {
                gaps.clone().plus(1)
            } else {
                Expr::Constant(i64::MAX.into())
            };
            let ways = if graph.directed && !graph.acyclic {
                1
            } else {
                2
            };
            gaps.join(Op::Multiply, partners)
                .join(Op::Divide, Expr::Constant(ways))
        } else {
            return;
        };
        self.imply(edges.join(Op::AtMost, most), &span);
    }
}
