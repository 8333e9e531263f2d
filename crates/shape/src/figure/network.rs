//! Graphs, trees and linked lists, from each form in which an input may hold them.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::{Grid, is_short};
use crate::expr::{Expr, Op};
use crate::forms::{parents, tree};
use crate::graph::Graph;
use crate::model::{Form, List, Node, Shape};
use crate::state::State;
use crate::value::Value;

/// A network with more vertices, edges, or edges between two vertices is not drawn.
const MOST_VERTICES: usize = 24;
const MOST_EDGES: usize = 36;
const MOST_PARALLEL: usize = 4;

/// Vertices and edges.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Network {
    /// What it is known to be.
    pub structure: Structure,
    /// The text of each vertex. There is at least one.
    pub vertices: Vec<String>,
    /// The edges, in the order of the input.
    pub edges: Vec<Edge>,
    /// Whether an edge leads one way.
    pub is_directed: bool,
    /// The names of the values on each edge.
    pub label_names: Vec<String>,
    /// How many vertices with no edge did not fit.
    pub left_out: u64,
}

/// An edge, by the positions of its ends among the vertices.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edge {
    /// Where it starts, and where it ends.
    pub ends: [usize; 2],
    /// Its other values, such as a weight. Empty if it has none.
    pub label: String,
}

/// What a network is known to be.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Structure {
    /// Any graph.
    #[default]
    Graph,
    /// The graph of a square, with an edge for each cell off the diagonal that lacks this text.
    Matrix(String),
    /// A tree. If it is directed, its edges lead away from its root.
    Tree,
    /// A directed tree whose vertices are in order from left to right.
    BinaryTree,
    /// Each vertex leads to the next.
    LinkedList,
}

impl Edge {
    fn bare(ends: [usize; 2]) -> Self {
        let label = String::new();
        Self { ends, label }
    }
}

impl Network {
    /// `state` is that at the end of the list.
    pub(super) fn of_edges(
        state: &State,
        list: &List,
        graph: &Graph,
        elements: &[Value],
    ) -> Option<Self> {
        let shape = state.shape;
        let Node::Block(row) = &list.element else {
            return None;
        };
        let pairs = Vec::from_iter(elements.iter().map(|it| graph.edge(state, it)));
        let (vertices, left_out) = vertices(state, graph, &pairs);
        let name = |&vertex: &i64| {
            let value = graph.value(state, vertex);
            match &row.items[graph.columns[0]].node {
                end @ Node::Scalar(_) => shape.spelt(end, &Value::Number(value)),
                end => shape.spelt(end, &state.memory.letters(value)?.to_vec().into()),
            }
        };
        let name_of = |column: usize| &shape.variables[row.items[column].node.head()].name;
        // An item with no name is a literal, such as the arrow in `1 -> 2`.
        let is_label = |at: &usize| !graph.columns.contains(at) && !name_of(*at).is_empty();
        let labels = Vec::from_iter((0..row.items.len()).filter(is_label));
        let edge = |(pair, element): (&[i64; 2], &Value)| {
            let text = |&at: &usize| shape.spelt(&row.items[at].node, &element.items()[at]);
            let texts: Vec<String> = labels.iter().map(text).collect::<Option<_>>()?;
            Some(Edge {
                ends: pair.map(|end| vertices.partition_point(|&it| it < end)),
                label: texts.join(", "),
            })
        };
        let is_tree = graph.connected && graph.is_forest();
        Self {
            structure: if is_tree {
                Structure::Tree
            } else {
                Structure::Graph
            },
            vertices: vertices.iter().map(name).collect::<Option<_>>()?,
            edges: (pairs.iter().zip(elements).map(edge)).collect::<Option<_>>()?,
            is_directed: graph.directed,
            label_names: labels.iter().map(|&at| name_of(at).clone()).collect(),
            left_out,
        }
        .if_readable()
    }

    pub(super) fn of_parents(state: &State, list: &List, elements: &[Value]) -> Option<Self> {
        let mark = parents::root_mark(list, state);
        let edge = |(child, parent): (usize, &Value)| {
            let parent = parent.number().abs_diff(mark).checked_sub(1)?;
            Some(Edge::bare([parent as usize, child]))
        };
        let name = |step| mark.saturating_add(step as i64).to_string();
        Self::directed(
            Structure::Tree,
            (1..=elements.len()).map(name).collect(),
            elements.iter().enumerate().filter_map(edge).collect(),
        )
    }

    pub(super) fn of_binary_tree(shape: &Shape, list: &List, nodes: &[Value]) -> Option<Self> {
        let variable = &shape.variables[list.element.head()];
        let name = |node: &Value| variable.show(node.items()[tree::VALUE].number());
        let (_, children) = tree::link(nodes);
        let edges = (0..).zip(children).flat_map(|(parent, children)| {
            let children = children.into_iter().flatten();
            children.map(move |child| Edge::bare([parent, child]))
        });
        Self::directed(
            Structure::BinaryTree,
            nodes.iter().map(name).collect(),
            edges.collect(),
        )
    }

    pub(super) fn of_linked_list(shape: &Shape, list: &List, nodes: &[Value]) -> Option<Self> {
        let names = nodes.iter().map(|node| shape.spelt(&list.element, node));
        let edges = (1..nodes.len()).map(|next| Edge::bare([next - 1, next]));
        Self::directed(
            Structure::LinkedList,
            names.collect::<Option<_>>()?,
            edges.collect(),
        )
    }

    /// A square is a graph if it is symmetric, or if a condition speaks of its diagonal. All of
    /// its diagonal must be alike, since that is not drawn.
    pub(super) fn of_matrix(shape: &Shape, list: &List, grid: &Grid) -> Option<Self> {
        let (row, cells) = (list.row()?, &grid.rows);
        let count = cells.len();
        let is_directed = list.form != Form::Symmetric;
        if count != cells[0].len()
            || (is_directed && !has_ruled_diagonal(shape, list, row))
            || !(0..count).map(|at| &cells[at][at]).all_equal()
        {
            return None;
        }
        // The least value must be one that plainly says "no edge".
        let cell = &shape.variables[row.element.head()];
        let [low, high] = [&cell.low, &cell.high].map(|bound| bound.value.constant());
        let is_weighted = high != Some(low? + 1);
        let ends = [low, high.filter(|_| !is_weighted)].into_iter().flatten();
        let mut texts = ends.map(|value| cell.show(value as i64));
        let absent = texts.find(|text| ["0", "N", "false"].contains(&text.as_str()))?;

        let is_edge = |&(from, to): &(usize, usize)| {
            (from < to || (is_directed && from > to)) && cells[from][to] != absent
        };
        let edge = |(from, to): (usize, usize)| Edge {
            ends: [from, to],
            label: String::from_iter(is_weighted.then_some(cells[from][to].as_str())),
        };
        let pairs = (0..count).cartesian_product(0..count);
        Self {
            edges: pairs.filter(is_edge).map(edge).collect(),
            vertices: (0..count).map(|at| (grid.first + at).to_string()).collect(),
            structure: Structure::Matrix(absent),
            is_directed,
            ..Self::default()
        }
        .if_readable()
    }

    fn directed(structure: Structure, vertices: Vec<String>, edges: Vec<Edge>) -> Option<Self> {
        Self {
            structure,
            vertices,
            edges,
            is_directed: true,
            ..Self::default()
        }
        .if_readable()
    }

    fn if_readable(self) -> Option<Self> {
        let unordered = |Edge { ends: [a, b], .. }: &Edge| (*a.min(b), *a.max(b));
        let parallels = self.edges.iter().map(unordered).counts();
        let is_readable = (1..=MOST_VERTICES).contains(&self.vertices.len())
            && self.edges.len() <= MOST_EDGES
            && parallels.values().all(|&count| count <= MOST_PARALLEL)
            && self.vertices.iter().all(|it| is_short(it))
            && self.edges.iter().all(|it| is_short(&it.label));
        is_readable.then_some(self)
    }
}

/// The vertices to draw, ascending, and how many are left out. Where all are too many, only those
/// with an edge are drawn. A wide range with constant bounds holds possible names, not vertices.
fn vertices(state: &State, graph: &Graph, edges: &[[i64; 2]]) -> (Vec<i64>, u64) {
    let (first, last) = graph.vertices(state);
    let all = (i128::from(last) - i128::from(first) + 1).clamp(0, u64::MAX.into()) as u64;
    let mut drawn: BTreeSet<i64> = edges.iter().flatten().copied().collect();
    if all <= MOST_VERTICES as u64 {
        drawn.extend(first..=last);
    }
    let top = &state.shape.variables[graph.ends[1]].high.value;
    let is_counted = graph.names.is_some() || top.constant().is_none();
    let left_out = all.saturating_sub(drawn.len() as u64) * u64::from(is_counted);
    (drawn.into_iter().collect(), left_out)
}

/// Whether a condition on the cells compares the position of their row with that of their column.
fn has_ruled_diagonal(shape: &Shape, list: &List, row: &List) -> bool {
    let is_diagonal = |part: &Expr| match part {
        Expr::Binary(Op::Equal | Op::Unequal, sides) => {
            **sides == [list.index, row.index].map(Expr::Slot)
        }
        _ => false,
    };
    let conditions = shape.variables[row.element.head()].conditions.iter();
    conditions.flat_map(|it| it.test.parts()).any(is_diagonal)
}
