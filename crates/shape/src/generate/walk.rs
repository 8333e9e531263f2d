//! Builds the edges of a graph by walking them.

use foldhash::HashSet;

use super::guide::Deck;
use crate::graph::Graph;
use crate::random::Random;

/// `count` edges that one walk uses, among at most `most` of the vertices `first..=last`.
pub fn plan(
    random: &mut Random,
    graph: &Graph,
    (first, last): (i64, i64),
    start: Option<i64>,
    most: usize,
    count: usize,
) -> Option<Vec<[i64; 2]>> {
    let vertices = usize::try_from(last.checked_sub(first)?)
        .ok()?
        .saturating_add(1);
    let most = most.min(vertices).min(count + 1).max(1);
    // A simple graph needs room for its edges, with some to spare so that the walk is seldom trapped.
    let fewest = if graph.simple {
        2 * count.isqrt() + 1
    } else {
        2
    }
    .min(most);
    let visits = match random.below(4) {
        _ if graph.connected => most,
        0 => most,
        1 => fewest + random.below(3.min(most - fewest) + 1),
        _ => fewest + random.below(most - fewest + 1),
    };
    let reach = if random.chance(50) {
        last
    } else {
        last.min(first.saturating_add(visits as i64))
    };
    let mut unvisited = Deck::new(first, reach);
    let mut here = start.or_else(|| unvisited.deal(random))?;
    let mut stops = vec![here];
    let has_loops = !graph.simple && random.chance(10);
    let mut used = HashSet::default();
    let mut edges = Vec::with_capacity(count);
    while edges.len() < count {
        let is_open = |&next: &i64| {
            (next != here || has_loops)
                && !(graph.simple && used.contains(&graph.key([here, next])))
        };
        let is_due = random.below(count - edges.len()) < visits.saturating_sub(stops.len());
        let from = random.below(stops.len());
        let known = stops[from..]
            .iter()
            .chain(&stops[..from])
            .copied()
            .find(is_open)
            .filter(|_| !is_due);
        let next = known.or_else(|| {
            let new = std::iter::from_fn(|| unvisited.deal(random)).find(|&new| Some(new) != start);
            stops.extend(new);
            new.or((!graph.simple).then_some(here))
        })?;
        used.extend(graph.simple.then(|| graph.key([here, next])));
        edges.push(if graph.directed || random.chance(50) {
            [here, next]
        } else {
            [next, here]
        });
        here = next;
    }
    if random.chance(80) {
        random.shuffle(&mut edges);
    }
    Some(edges)
}
