//! Lists whose elements are the edges of a graph, and what can be asked of that graph.

use foldhash::{HashMap, HashSet};

use crate::model::Slot;
use crate::state::State;
use crate::value::Value;

#[derive(Clone, Copy, Debug, Default)]
pub struct Graph {
    /// The variables at the two ends of an edge.
    pub ends: [Slot; 2],
    /// Their positions among the items of an element.
    pub columns: [usize; 2],
    pub directed: bool,
    pub simple: bool,
    pub connected: bool,
    pub acyclic: bool,
    /// Every edge leads away from the first vertex.
    pub rooted: bool,
}

/// How edges fail to form the graph that was described.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum GraphFlaw {
    #[error("an edge from a vertex to itself")]
    Loop,
    #[error("an edge that is given twice")]
    Parallel,
    #[error("an edge on a cycle")]
    Cycle,
    #[error("vertex {vertex} is not connected to vertex {first}")]
    Disconnected { first: i64, vertex: i64 },
    #[error("vertex {vertex} has a parent too many")]
    ExtraParent { vertex: i64 },
}

impl Graph {
    /// The first and the last vertex.
    pub fn vertices(&self, state: &State) -> (i64, i64) {
        (state.range(self.ends[0]).0, state.range(self.ends[1]).1)
    }

    pub fn edge(&self, element: &Value) -> [i64; 2] {
        self.columns.map(|column| element.items()[column].number())
    }

    /// Whether even an undirected cycle is forbidden.
    pub fn is_forest(&self) -> bool {
        self.acyclic && (self.rooted || !self.directed)
    }

    /// The same for any two edges that are parallel.
    pub fn key(&self, [from, to]: [i64; 2]) -> [i64; 2] {
        if self.directed || from <= to {
            [from, to]
        } else {
            [to, from]
        }
    }

    /// Finds a flaw, with the position of the edge that shows it. O(E α(E)).
    pub fn check(
        &self,
        (first, last): (i64, i64),
        elements: &[Value],
    ) -> Result<(), (usize, GraphFlaw)> {
        if self.simple && !self.is_forest() {
            let mut seen = HashSet::default();
            for (position, edge) in elements
                .iter()
                .map(|element| self.edge(element))
                .enumerate()
            {
                if edge[0] == edge[1] || !seen.insert(self.key(edge)) {
                    return Err((
                        position,
                        if edge[0] == edge[1] {
                            GraphFlaw::Loop
                        } else {
                            GraphFlaw::Parallel
                        },
                    ));
                }
            }
        }
        if !self.connected && !self.acyclic {
            return Ok(());
        }
        let mut numbers = Numbers::new(first, last, elements.len());
        let edges: Vec<[usize; 2]> = elements
            .iter()
            .map(|it| self.edge(it).map(|end| numbers.of(end)))
            .collect();
        let mut parts = Parts((0..numbers.count()).collect());
        let mut has_parent = vec![false; numbers.count()];
        for (position, &[from, to]) in edges.iter().enumerate() {
            let vertex = || self.edge(&elements[position])[1];
            if !parts.join(from, to) && self.is_forest() {
                return Err((
                    position,
                    if from == to {
                        GraphFlaw::Loop
                    } else {
                        GraphFlaw::Cycle
                    },
                ));
            }
            if self.rooted && (std::mem::replace(&mut has_parent[to], true) || to == 0) {
                return Err((position, GraphFlaw::ExtraParent { vertex: vertex() }));
            }
        }
        if self.acyclic
            && !self.is_forest()
            && let Some(position) = edge_on_cycle(numbers.count(), &edges)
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
                elements.len().saturating_sub(1),
                GraphFlaw::Disconnected { first, vertex },
            )),
            None => Ok(()),
        }
    }
}

/// Numbers the vertices from 0, the first one first. Those far beyond the count of edges are hashed.
struct Numbers {
    first: i64,
    dense: usize,
    sparse: HashMap<i64, usize>,
}

impl Numbers {
    fn new(first: i64, last: i64, edges: usize) -> Self {
        Self {
            first,
            dense: last.abs_diff(first).min(2 * edges as u64) as usize + 1,
            sparse: HashMap::default(),
        }
    }

    fn count(&self) -> usize {
        self.dense + self.sparse.len()
    }

    fn known(&self, vertex: i64) -> Option<usize> {
        let offset = usize::try_from(vertex.checked_sub(self.first).unwrap_or(-1)).ok();
        offset
            .filter(|&offset| offset < self.dense)
            .or_else(|| self.sparse.get(&vertex).copied())
    }

    fn of(&mut self, vertex: i64) -> usize {
        let next = self.count();
        self.known(vertex)
            .unwrap_or_else(|| *self.sparse.entry(vertex).or_insert(next))
    }
}

/// Disjoint sets, with path halving.
struct Parts(Vec<usize>);

impl Parts {
    fn root(&mut self, mut vertex: usize) -> usize {
        while self.0[vertex] != vertex {
            self.0[vertex] = self.0[self.0[vertex]];
            vertex = self.0[vertex];
        }
        vertex
    }

    /// Whether the two were apart.
    fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.0[a.max(b)] = a.min(b);
        a != b
    }
}

/// Peels off vertices that no edge enters. Each that is left has an edge from another, so walking those
/// edges backwards ends on a cycle.
fn edge_on_cycle(vertices: usize, edges: &[[usize; 2]]) -> Option<usize> {
    let (mut entering, mut leaving) = (vec![0; vertices], vec![Vec::new(); vertices]);
    for &[from, to] in edges {
        entering[to] += 1;
        leaving[from].push(to);
    }
    let mut free: Vec<usize> = (0..vertices)
        .filter(|&vertex| entering[vertex] == 0)
        .collect();
    while let Some(vertex) = free.pop() {
        for &next in &leaving[vertex] {
            entering[next] -= 1;
            free.extend((entering[next] == 0).then_some(next));
        }
    }
    let mut way_in = vec![None; vertices];
    for (position, &[_, to]) in edges
        .iter()
        .enumerate()
        .filter(|(_, edge)| entering[edge[0]] > 0)
    {
        way_in[to] = Some(position);
    }
    (0..vertices).try_fold(way_in.iter().find_map(|&edge| edge)?, |edge, _| {
        way_in[edges[edge][0]]
    })
}
