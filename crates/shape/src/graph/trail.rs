//! A walk that uses every edge once.

use foldhash::HashMap;

/// One edge of a walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    /// Its position among the edges.
    pub edge: usize,
    /// Which of its ends the walk comes from.
    pub side: usize,
}

/// The edges in the order of such a walk, if there is one. Hierholzer's algorithm, O(E).
pub fn trail(edges: &[[i64; 2]], is_directed: bool, start: Option<i64>) -> Option<Vec<Leg>> {
    let mut leaving: HashMap<i64, Vec<Leg>> = HashMap::default();
    let mut surplus: HashMap<i64, i64> = HashMap::default();
    for (edge, ends) in edges.iter().enumerate().rev() {
        for (side, &end) in ends
            .iter()
            .enumerate()
            .take(if is_directed { 1 } else { 2 })
        {
            leaving.entry(end).or_default().push(Leg { edge, side });
        }
        *surplus.entry(ends[0]).or_default() += 1;
        *surplus.entry(ends[1]).or_default() -= 1;
    }
    // A walk that is not closed must start where more edges leave than enter, or an odd number meet.
    let must_start = |vertex: &i64| {
        if is_directed {
            surplus[vertex] > 0
        } else {
            surplus[vertex] % 2 != 0
        }
    };
    let forced = || edges.iter().flatten().copied().find(must_start);
    let Some(start) = start.or_else(forced).or(edges.first().map(|edge| edge[0])) else {
        return Some(Vec::new());
    };

    let mut is_used = vec![false; edges.len()];
    let mut path: Vec<Leg> = Vec::new();
    let mut backwards = Vec::with_capacity(edges.len());
    let end_of = |leg: &Leg| edges[leg.edge][1 - leg.side];
    loop {
        let here = path.last().map_or(start, end_of);
        match leaving.get_mut(&here).and_then(Vec::pop) {
            Some(leg) if is_used[leg.edge] => {}
            Some(leg) => {
                is_used[leg.edge] = true;
                path.push(leg);
            }
            None if path.is_empty() => break,
            None => backwards.extend(path.pop()),
        }
    }
    backwards.reverse();
    let arrivals = std::iter::once(start).chain(backwards.iter().map(end_of));
    let is_unbroken = backwards
        .iter()
        .zip(arrivals)
        .all(|(leg, here)| edges[leg.edge][leg.side] == here);
    (is_unbroken && backwards.len() == edges.len()).then_some(backwards)
}

#[cfg(test)]
mod tests {
    use super::trail;
    use crate::Random;

    fn by_trying_every_order(edges: &[[i64; 2]], is_directed: bool, here: i64) -> bool {
        let goes_on = |at: usize, side: usize| {
            let rest = [&edges[..at], &edges[at + 1..]].concat();
            edges[at][side] == here
                && by_trying_every_order(&rest, is_directed, edges[at][1 - side])
        };
        edges.is_empty()
            || (0..edges.len()).any(|at| goes_on(at, 0) || (!is_directed && goes_on(at, 1)))
    }

    #[test]
    fn a_walk_is_found_wherever_there_is_one() {
        let mut random = Random::new(1);
        for round in 0..3000 {
            let edges: Vec<[i64; 2]> = (0..round % 6)
                .map(|_| [(); 2].map(|()| random.between(0, 3)))
                .collect();
            let is_directed = random.chance(50);
            let from = |start| by_trying_every_order(&edges, is_directed, start);
            assert_eq!(
                trail(&edges, is_directed, Some(0)).is_some(),
                from(0),
                "{edges:?}"
            );
            assert_eq!(
                trail(&edges, is_directed, None).is_some(),
                (0..4).any(from),
                "{edges:?}"
            );
        }
    }
}
