//! `as tree(u, v)` and the like: the graph that a list's elements are the edges of.

use banrye_text::Span;

use super::tokens::Token;
use super::{Parsed, Parser};
use crate::error::{Fault, Wanted};
use crate::expr::{Expr, Op};
use crate::graph::Graph;
use crate::model::{Block, Node, Role, Slot, Spelling};

impl<'a> Parser<'a> {
    /// `simple connected graph(u, v)` and the like.
    pub(super) fn graph(&mut self) -> Parsed<(Graph, [(&'a str, Span); 2])> {
        let mut graph = Graph::default();
        loop {
            let Token::Word(word) = *self.peek() else {
                return self.wanted(Wanted::Structure);
            };
            match word {
                "directed" => graph.directed = true,
                "simple" => graph.simple = true,
                "connected" => graph.connected = true,
                "acyclic" => graph.acyclic = true,
                "rooted" => (graph.rooted, graph.directed) = (true, true),
                "tree" => {
                    (graph.connected, graph.acyclic, graph.directed) = (true, true, graph.rooted)
                }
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

    /// Finds the ends of an edge in `block`, and notes how many edges such a graph can have.
    pub(super) fn bind_graph(
        &mut self,
        mut graph: Graph,
        ends: [(&str, Span); 2],
        block: &Block,
        length: Slot,
    ) -> Parsed<Graph> {
        for (side, (name, span)) in ends.iter().enumerate() {
            let slot = self.resolve(name, span)?.value.unwrap_or(length);
            let variable = &self.variables[slot];
            let bound = if side == 0 {
                &variable.low
            } else {
                &variable.high
            };
            let is_fixed =
                bound.span.is_some() && bound.value.slots().iter().all(|&slot| slot < length);
            let is_usable = is_fixed
                && variable.spelling == Spelling::Number(0)
                && (side == 0 || slot != graph.ends[0]);
            let column = block
                .items
                .iter()
                .position(|item| matches!(item.node, Node::Scalar(it) if it == slot));
            graph.columns[side] = column
                .filter(|_| is_usable)
                .ok_or((Fault::BadEndpoint, span.clone()))?;
            graph.ends[side] = slot;
        }
        let (first, last) = (
            &self.variables[graph.ends[0]].low.value,
            &self.variables[graph.ends[1]].high.value,
        );
        let gaps = last.clone().join(Op::Subtract, first.clone());
        gaps.slots()
            .into_iter()
            .for_each(|slot| self.variables[slot].role = Role::Size);
        let (edges, span) = (self.length_of(length), self.variables[length].span.clone());
        if graph.connected {
            self.imply(gaps.clone(), edges.clone(), &span);
        }
        if graph.is_forest() {
            self.imply(edges, gaps, &span);
        } else if graph.simple || graph.acyclic {
            let pairs = gaps.clone().join(
                Op::Multiply,
                if graph.simple {
                    gaps.plus(1)
                } else {
                    Expr::Constant(i64::MAX.into())
                },
            );
            let ways = if graph.directed && !graph.acyclic {
                1
            } else {
                2
            };
            self.imply(edges, pairs.join(Op::Divide, Expr::Constant(ways)), &span);
        }
        Ok(graph)
    }
}
