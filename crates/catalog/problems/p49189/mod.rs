//! The Farthest Nodes: how many nodes are at the greatest distance from node 1.

use itertools::Itertools;

use crate::prelude::*;

const MOST_EDGES: usize = 50_000;

#[derive(Deserialize, Serialize)]
pub struct Input {
    n: usize,
    /// The two ends of each edge.
    vertex: Vec<(usize, usize)>,
}

impl Model for Input {
    const NUMBER: u32 = 49189;
    type Answer = usize;

    /// The farthest nodes are the last layer of a breadth-first search. O(N + E).
    fn answer(&self) -> usize {
        self.layers().last().map_or(0, Vec::len)
    }

    fn open_corner(&self) -> Option<Words> {
        if self.layers().concat().len() < self.n {
            return Some(Words::new(
                "a node cannot be reached from node 1",
                "1번 노드에서 갈 수 없는 노드가 있는 경우",
            ));
        }
        let has_loop = self.vertex.iter().any(|(a, b)| a == b);
        let has_repeat = !self.vertex.iter().map(undirected).all_unique();
        (has_loop || has_repeat).then_some(Words::new(
            "an edge is repeated, or joins a node to itself",
            "간선이 중복되거나 한 노드를 자기 자신과 잇는 경우",
        ))
    }

    /// A tree with further edges. The shorter their reach, the deeper the graph.
    fn generate(draw: &mut Draw) -> Option<Self> {
        let n = draw.count(2, 20_000);
        let reach = draw.pick(&[1, 2, 4, n, n]);
        let extra = draw.count(0, MOST_EDGES - (n - 1));
        let extra = if draw.chance(25) { 0 } else { extra };
        let mut nodes = (1..=n).collect_vec();
        let kept_in_place = draw.below(2);
        draw.shuffle(&mut nodes[kept_in_place..]);

        let mut places = (1..n).collect_vec();
        places.extend((0..extra).map(|_| 1 + draw.below(n - 1)));
        let edges = places.into_iter().map(|place| {
            let earlier = place - 1 - draw.below(reach.min(place));
            let (a, b) = (nodes[earlier], nodes[place]);
            draw.pick(&[(a, b), (b, a)])
        });
        let mut vertex = edges.unique_by(undirected).collect_vec();
        draw.shuffle(&mut vertex);
        Some(Self { n, vertex })
    }
}

impl Input {
    /// The nodes at each distance from node 1.
    fn layers(&self) -> Vec<Vec<usize>> {
        let mut neighbours = vec![Vec::new(); self.n + 1];
        for &(a, b) in &self.vertex {
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
        let mut is_seen = vec![false; self.n + 1];
        is_seen[1] = true;
        let mut layers = Vec::new();
        let mut layer = vec![1];
        while !layer.is_empty() {
            let mut next_layer = Vec::new();
            for &next in layer.iter().flat_map(|&node| &neighbours[node]) {
                if !is_seen[next] {
                    is_seen[next] = true;
                    next_layer.push(next);
                }
            }
            layers.push(layer);
            layer = next_layer;
        }
        layers
    }
}

fn undirected(&(a, b): &(usize, usize)) -> (usize, usize) {
    (a.min(b), a.max(b))
}
