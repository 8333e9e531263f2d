//! Builds the edges of a graph directly: a spanning tree of some form, and further edges in some pattern.

use foldhash::HashSet;

use crate::corner::Pin;
use crate::graph::{Graph, Root};
use crate::random::Random;

#[derive(Clone, Copy)]
enum Tree {
    Path,
    Star,
    Binary,
    Caterpillar,
    Deep,
    Bushy,
}

#[derive(Clone, Copy, PartialEq)]
enum Extras {
    Anywhere,
    Nearby,
    Hub,
    Parallel,
    Cluster,
}

/// `count` edges between the vertices `first..=last`, if the graph can have that many. Edges are made from
/// a lower to a higher vertex, so they have no directed cycle until some are turned round.
pub fn plan(
    random: &mut Random,
    graph: &Graph,
    pin: Option<Pin>,
    (first, last): (i64, i64),
    count: usize,
) -> Option<Vec<[i64; 2]>> {
    let vertices = usize::try_from(last.checked_sub(first)?)
        .ok()?
        .checked_add(1)?;
    let one_way = graph.acyclic || !graph.directed;
    let pairs = (vertices as u128 * (vertices as u128 - 1)) >> u32::from(one_way);
    let has_loops = !graph.simple && !graph.acyclic;
    let most = match graph.is_forest() {
        true => vertices as u128 - 1,
        false if graph.simple || (pairs == 0 && !has_loops) => pairs,
        false => u128::MAX,
    };
    if count as u128 > most {
        return None;
    }
    let has_tree = graph.connected || graph.is_forest() || pin.is_some() || random.chance(50);
    let mut edges = tree(
        random,
        graph,
        pin,
        if has_tree { vertices.min(count + 1) } else { 1 },
        vertices,
    );
    let backwards = if one_way && graph.directed {
        0
    } else {
        random.pick(&[0, 10, 50, 50])
    };
    edges
        .iter_mut()
        .filter(|_| random.chance(backwards))
        .for_each(|edge| edge.reverse());

    let key = |[a, b]: [usize; 2]| if one_way && a > b { [b, a] } else { [a, b] };
    let mut taken: HashSet<[usize; 2]> = edges
        .iter()
        .filter(|_| graph.simple && edges.len() < count)
        .copied()
        .map(key)
        .collect();
    if graph.simple && count > edges.len() && count as u128 > pairs / 2 {
        let all = (0..vertices).flat_map(|a| (0..vertices).map(move |b| [a, b]));
        let mut free: Vec<_> = all
            .filter(|&edge| edge[0] != edge[1] && edge == key(edge) && !taken.contains(&edge))
            .collect();
        random.shuffle(&mut free);
        edges.extend(&free[..count - edges.len()]);
    }
    use Extras::{Anywhere, Cluster, Hub, Nearby, Parallel};
    let (pattern, mut refused) = (
        random.pick(&[Anywhere, Anywhere, Anywhere, Nearby, Hub, Parallel, Cluster]),
        false,
    );
    while edges.len() < count {
        let (a, b) = (random.below(vertices), random.below(vertices));
        let mut edge = match pattern {
            _ if refused || random.chance(15) => [a, b],
            Nearby => [a, (a + 1 + random.below(3)).min(vertices - 1)],
            Hub => [0, b],
            Parallel if !edges.is_empty() => random.pick(&edges),
            Cluster => [a, b].map(|end| end % (count.isqrt() + 2)),
            _ => [a, b],
        };
        if graph.acyclic {
            edge.sort_unstable();
        } else if random.chance(backwards) {
            edge.reverse();
        }
        refused = (edge[0] == edge[1] && !has_loops) || (graph.simple && !taken.insert(key(edge)));
        edges.extend((!refused).then_some(edge));
    }

    let mut labels: Vec<usize> = (0..if vertices <= 4 * count + 16 {
        vertices
    } else {
        0
    })
        .collect();
    let movable = labels
        .get_mut(usize::from(graph.root == Some(Root::FirstVertex))..)
        .unwrap_or_default();
    match random.below(10) {
        0..4 => {}
        4 => movable.reverse(),
        _ => random.shuffle(movable),
    }
    if random.chance(65) {
        random.shuffle(&mut edges);
    }
    let label = |vertex: usize| first + labels.get(vertex).copied().unwrap_or(vertex) as i64;
    Some(edges.into_iter().map(|edge| edge.map(label)).collect())
}

/// A tree on the first `size` vertices, from parents to children; or, for a forest, as many edges of a
/// tree on more of the `vertices`.
fn tree(
    random: &mut Random,
    graph: &Graph,
    pin: Option<Pin>,
    size: usize,
    vertices: usize,
) -> Vec<[usize; 2]> {
    use Tree::{Binary, Bushy, Caterpillar, Deep, Path, Star};
    let form = match pin {
        Some(Pin::Path) => Path,
        Some(Pin::Star) => Star,
        _ => random.pick(&[
            Path,
            Path,
            Star,
            Binary,
            Caterpillar,
            Deep,
            Deep,
            Bushy,
            Bushy,
            Bushy,
        ]),
    };
    let whole = if graph.is_forest() && !graph.connected {
        vertices.min(2 * size)
    } else {
        size
    };
    let mut parent = |child: usize| match form {
        Path => child - 1,
        Star => 0,
        Binary => (child - 1) / 2,
        Caterpillar => (child - 1) / 2 * 2,
        Deep => child - 1 - random.below(child.min(3)),
        Bushy => random.below(child),
    };
    let mut edges: Vec<[usize; 2]> = (1..whole).map(|child| [parent(child), child]).collect();
    // A vertex has no child yet when the next is made, so it can stand in for a parent that has two.
    let mut children = vec![0; if graph.binary { whole } else { 0 }];
    for [parent, child] in edges.iter_mut().filter(|_| graph.binary) {
        if children[*parent] == 2 {
            *parent = *child - 1;
        }
        children[*parent] += 1;
    }
    if whole > size {
        random.shuffle(&mut edges);
        edges.truncate(size - 1);
    }
    edges
}
