//! A tree as the parent of each vertex. The least value marks the root, and the vertices are
//! numbered from one above it.

use crate::error::Breach;
use crate::graph::{Graph, Root};
use crate::model::List;
use crate::state::State;
use crate::value::Value;

pub fn root_mark(list: &List, state: &State) -> i64 {
    state.range(list.element.head()).0
}

/// Each vertex with its parent.
fn pairs(mark: i64, parents: &[Value]) -> impl Iterator<Item = [i64; 2]> {
    let vertices = (1..).map(move |step| mark.saturating_add(step));
    parents
        .iter()
        .zip(vertices)
        .map(|(parent, child)| [parent.number(), child])
}

pub fn check(mark: i64, is_binary: bool, parents: &[Value]) -> Result<(), (usize, Breach)> {
    let last = mark.saturating_add(parents.len() as i64);
    if let Some(at) = parents.iter().position(|parent| parent.number() > last) {
        return Err((
            at,
            Breach::NoSuchVertex {
                vertex: parents[at].number(),
            },
        ));
    }
    let edges: Vec<[i64; 2]> = pairs(mark, parents)
        .filter(|edge| edge[0] != mark)
        .collect();
    let checked = Graph::rooted_tree(Root::AnyVertex, is_binary)
        .check_edges((mark.saturating_add(1), last), &edges);
    checked.map_err(|(at, flaw)| {
        let position = edges.get(at).map_or(0, |edge| edge[1] - mark - 1);
        (
            position as usize,
            Breach::Graph(flaw.named(|vertex| vertex.to_string())),
        )
    })
}

/// The parents in a tree on the vertices from 0 that has these edges.
pub fn of_edges(mark: i64, vertices: usize, edges: &[[i64; 2]]) -> Vec<i64> {
    let mut parents = vec![mark; vertices];
    for &[parent, child] in edges {
        parents[child as usize] = mark.saturating_add(1 + parent);
    }
    parents
}

/// A vertex that has taken the place of its parent is now the root.
pub fn mend(mark: i64, parents: &mut [Value]) {
    for (step, parent) in (1..).zip(parents) {
        if parent.number() == mark.saturating_add(step) {
            *parent = Value::Number(mark);
        }
    }
}
