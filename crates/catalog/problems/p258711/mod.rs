//! Donuts and Bars: the vertex that was added to some graphs, and how many there are of each kind.

mod generate;
mod validate;

use crate::prelude::*;

type Edge = (usize, usize);

#[derive(Deserialize, Serialize)]
pub struct Input {
    edges: Vec<Edge>,
}

/// The edges into and out of each number, which need not be a vertex.
struct Degrees {
    incoming: Vec<u32>,
    outgoing: Vec<u32>,
}

impl Degrees {
    fn of(edges: &[Edge]) -> Self {
        let last = edges.iter().map(|&(from, to)| from.max(to)).max();
        let mut incoming = vec![0; last.unwrap_or(0) + 1];
        let mut outgoing = incoming.clone();
        for &(from, to) in edges {
            outgoing[from] += 1;
            incoming[to] += 1;
        }
        Self { incoming, outgoing }
    }

    fn vertices(&self) -> impl Iterator<Item = usize> {
        (0..self.incoming.len()).filter(|&it| self.incoming[it] + self.outgoing[it] > 0)
    }

    /// The added vertex. The head of a bar may have no edge in either, but has only one out.
    fn hub(&self) -> Option<usize> {
        self.vertices()
            .find(|&it| self.incoming[it] == 0 && self.outgoing[it] >= 2)
    }
}

impl Model for Input {
    const NUMBER: u32 = 258711;
    type Answer = [usize; 4];

    /// A bar has one dead end and an eight has one fork. The hub's other edges lead to donuts.
    /// O(V + E).
    fn answer(&self) -> [usize; 4] {
        let degrees = Degrees::of(&self.edges);
        let hub = degrees.hub().expect("a vertex was added");
        let with_edges_out = |count| {
            let others = degrees.vertices().filter(|&vertex| vertex != hub);
            others
                .filter(|&vertex| degrees.outgoing[vertex] == count)
                .count()
        };
        let (bars, eights) = (with_edges_out(0), with_edges_out(2));
        let donuts = degrees.outgoing[hub] as usize - bars - eights;
        [hub, donuts, bars, eights]
    }

    fn broken_promise(&self) -> Option<Words> {
        (!validate::is_well_formed(&self.edges)).then_some(Words::new(
            "one vertex has an edge into each of two or more donuts, bars and figure eights",
            "정점 하나에서 둘 이상의 도넛, 막대, 8자 모양 그래프로 간선이 하나씩 이어집니다",
        ))
    }

    fn generate(draw: &mut Draw) -> Option<Self> {
        let edges = generate::edges(draw);
        Some(Self { edges })
    }
}
