//! Numbering vertices, joining them into parts, and finding a cycle.

use foldhash::HashMap;

/// Numbers the vertices from 0, the first one first. Those far beyond the count of edges are hashed.
pub struct Numbers {
    first: i64,
    dense: usize,
    sparse: HashMap<i64, usize>,
}

impl Numbers {
    pub fn new(first: i64, last: i64, edges: usize) -> Self {
        Self {
            first,
            dense: last.abs_diff(first).min(2 * edges as u64) as usize + 1,
            sparse: HashMap::default(),
        }
    }

    pub fn count(&self) -> usize {
        self.dense + self.sparse.len()
    }

    pub fn known(&self, vertex: i64) -> Option<usize> {
        let offset = usize::try_from(vertex.checked_sub(self.first).unwrap_or(-1)).ok();
        offset
            .filter(|&offset| offset < self.dense)
            .or_else(|| self.sparse.get(&vertex).copied())
    }

    pub fn of(&mut self, vertex: i64) -> usize {
        let next = self.count();
        self.known(vertex)
            .unwrap_or_else(|| *self.sparse.entry(vertex).or_insert(next))
    }
}

/// Disjoint sets, with path halving.
pub struct Parts(pub Vec<usize>);

impl Parts {
    pub fn root(&mut self, mut vertex: usize) -> usize {
        while self.0[vertex] != vertex {
            self.0[vertex] = self.0[self.0[vertex]];
            vertex = self.0[vertex];
        }
        vertex
    }

    /// Whether the two were apart.
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.0[a.max(b)] = a.min(b);
        a != b
    }
}

/// Peels off vertices that no edge enters. Each that is left has an edge from another, so walking those
/// edges backwards ends on a cycle.
pub fn edge_on_cycle(vertices: usize, edges: &[[usize; 2]]) -> Option<usize> {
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
