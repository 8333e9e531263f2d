//! Lists whose elements are the edges of a graph, and what can be asked of that graph.

mod parts;
mod trail;

use foldhash::HashSet;

use self::parts::{Numbers, Parts, edge_on_cycle};
pub use self::trail::{Leg, trail};
use crate::arithmetic::narrowed;
use crate::expr::Expr;
use crate::model::{MapId, Slot};
use crate::state::State;
use crate::value::Value;

#[derive(Clone, Debug, Default)]
pub struct Graph {
    /// The variables at the two ends of an edge.
    pub ends: [Slot; 2],
    /// Their positions among the items of an element.
    pub columns: [usize; 2],
    /// Where the ends are drawn from a list, the map of its values. A vertex is then a position in
    /// that map.
    pub names: Option<MapId>,
    pub directed: bool,
    pub simple: bool,
    pub connected: bool,
    pub acyclic: bool,
    /// Every edge leads away from the root.
    pub root: Option<Root>,
    /// No vertex has more than two children.
    pub binary: bool,
    /// One walk uses every edge once.
    pub walk: bool,
    /// Where that walk starts.
    pub start: Option<Expr>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Root {
    FirstVertex,
    AnyVertex,
}

/// How edges fail to form the graph that was described.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum GraphFlaw<Vertex = String> {
    #[error("an edge from a vertex to itself")]
    Loop,
    #[error("an edge that is given twice")]
    Parallel,
    #[error("an edge on a cycle")]
    Cycle,
    #[error("vertex {vertex} is not connected to vertex {first}")]
    Disconnected { first: Vertex, vertex: Vertex },
    #[error("vertex {vertex} has a parent too many")]
    ExtraParent { vertex: Vertex },
    #[error("vertex {vertex} has a child too many")]
    ThirdChild { vertex: Vertex },
    #[error("no walk uses every edge once")]
    NoWalk,
}

impl GraphFlaw<i64> {
    pub(crate) fn named(self, name: impl Fn(i64) -> String) -> GraphFlaw {
        match self {
            Self::Loop => GraphFlaw::Loop,
            Self::Parallel => GraphFlaw::Parallel,
            Self::Cycle => GraphFlaw::Cycle,
            Self::NoWalk => GraphFlaw::NoWalk,
            Self::Disconnected { first, vertex } => GraphFlaw::Disconnected {
                first: name(first),
                vertex: name(vertex),
            },
            Self::ExtraParent { vertex } => GraphFlaw::ExtraParent {
                vertex: name(vertex),
            },
            Self::ThirdChild { vertex } => GraphFlaw::ThirdChild {
                vertex: name(vertex),
            },
        }
    }
}

/// A flaw, with the position of the edge that shows it.
pub type Checked = Result<(), (usize, GraphFlaw<i64>)>;

impl Graph {
    /// A tree whose edges lead from parents to children.
    pub fn rooted_tree(root: Root, binary: bool) -> Self {
        Self {
            directed: true,
            connected: true,
            acyclic: true,
            root: Some(root),
            binary,
            ..Self::default()
        }
    }

    /// The first and the last vertex.
    pub fn vertices(&self, state: &State) -> (i64, i64) {
        match self.names {
            Some(names) => (0, state.memory.map(names).len() as i64 - 1),
            None => (state.range(self.ends[0]).0, state.range(self.ends[1]).1),
        }
    }

    /// The vertex that a number, or the number of a string, stands for.
    fn vertex(&self, state: &State, key: i64) -> i64 {
        let position = |names| state.memory.map(names).get_index_of(&key);
        self.names
            .map_or(key, |names| position(names).map_or(-1, |at| at as i64))
    }

    /// The opposite: the value that an end has at a vertex.
    pub fn value(&self, state: &State, vertex: i64) -> i64 {
        let named = self
            .names
            .and_then(|names| state.memory.key_at(names, vertex as usize));
        named.unwrap_or(vertex)
    }

    pub fn edge(&self, state: &State, element: &Value) -> [i64; 2] {
        self.columns.map(|column| match &element.items()[column] {
            Value::Number(number) => self.vertex(state, *number),
            Value::List(letters) => self.vertex(state, state.memory.number_for(letters)),
        })
    }

    /// The vertex at which its walk must start.
    pub fn start(&self, state: &State) -> Option<i64> {
        let start = self.start.as_ref()?;
        Some(self.vertex(state, narrowed(state.eval(start))))
    }

    /// Whether even an undirected cycle is forbidden.
    pub fn is_forest(&self) -> bool {
        self.acyclic && (self.root.is_some() || !self.directed)
    }

    /// The same for any two edges that are parallel.
    pub fn key(&self, [from, to]: [i64; 2]) -> [i64; 2] {
        if self.directed || from <= to {
            [from, to]
        } else {
            [to, from]
        }
    }

    /// Holds the elements of a list to it. O(E α(E)).
    pub fn check(&self, state: &State, elements: &[Value]) -> Checked {
        let edges: Vec<[i64; 2]> = elements.iter().map(|it| self.edge(state, it)).collect();
        if self.walk && trail(&edges, self.directed, self.start(state)).is_none() {
            return Err((0, GraphFlaw::NoWalk));
        }
        self.check_edges(self.vertices(state), &edges)
    }

    pub fn check_edges(&self, vertices: (i64, i64), edges: &[[i64; 2]]) -> Checked {
        if self.simple && !self.is_forest() {
            self.check_simple(edges)?;
        }
        if self.connected || self.acyclic {
            self.check_parts(vertices, edges)?;
        }
        Ok(())
    }

    fn check_simple(&self, edges: &[[i64; 2]]) -> Checked {
        let mut seen = HashSet::default();
        for (position, &edge) in edges.iter().enumerate() {
            if edge[0] == edge[1] {
                return Err((position, GraphFlaw::Loop));
            }
            if !seen.insert(self.key(edge)) {
                return Err((position, GraphFlaw::Parallel));
            }
        }
        Ok(())
    }

    fn check_parts(&self, (first, last): (i64, i64), edges: &[[i64; 2]]) -> Checked {
        let mut numbers = Numbers::new(first, last, edges.len());
        let numbered: Vec<[usize; 2]> = edges
            .iter()
            .map(|edge| edge.map(|end| numbers.of(end)))
            .collect();
        let mut parts = Parts((0..numbers.count()).collect());
        let mut has_parent = vec![false; numbers.count()];
        has_parent[0] = self.root == Some(Root::FirstVertex);
        let mut children = vec![0_u8; numbers.count()];
        for (position, (&[from, to], &[parent, child])) in numbered.iter().zip(edges).enumerate() {
            let closes_cycle = !parts.join(from, to) && self.is_forest();
            children[from] = children[from].saturating_add(1);
            let flaw = if closes_cycle && from == to {
                GraphFlaw::Loop
            } else if closes_cycle {
                GraphFlaw::Cycle
            } else if self.root.is_some() && std::mem::replace(&mut has_parent[to], true) {
                GraphFlaw::ExtraParent { vertex: child }
            } else if self.binary && children[from] > 2 {
                GraphFlaw::ThirdChild { vertex: parent }
            } else {
                continue;
            };
            return Err((position, flaw));
        }
        if self.acyclic
            && !self.is_forest()
            && let Some(position) = edge_on_cycle(numbers.count(), &numbered)
        {
            return Err((position, GraphFlaw::Cycle));
        }
        let is_apart = |&vertex: &i64| {
            numbers
                .known(vertex)
                .is_none_or(|it| parts.root(it) != parts.root(0))
        };
        match self
            .connected
            .then(|| (first..=last).find(is_apart))
            .flatten()
        {
            Some(vertex) => Err((
                edges.len().saturating_sub(1),
                GraphFlaw::Disconnected { first, vertex },
            )),
            None => Ok(()),
        }
    }
}
