//! Where the vertices of any graph stand.
//!
//! Each connected part is laid out by stress majorization, which sets vertices about as far apart
//! as the paths between them are long. That depends on where they start, so several starts and a
//! plain circle are tried, and the tidiest is kept. The parts are then set in rows like words.

use banrye_shape::Random;

use crate::page::svg::{Canvas, PHONE_WIDTH, Point};

const STARTS: u64 = 12;
const ROUNDS: usize = 80;

/// A place for each vertex, with edges of about `length`. The same graph always gets the same.
pub fn places(count: usize, edges: &[[usize; 2]], length: f64) -> Vec<Point> {
    let distances = distances(count, edges);
    let reached = |from: usize| {
        (0..count)
            .filter(|&to| distances[from][to].is_finite())
            .collect()
    };
    let mut parts: Vec<Vec<usize>> = (0..count).map(reached).collect();
    parts.sort_by_key(|part| (std::cmp::Reverse(part.len()), part[0]));
    parts.dedup();

    let mut places = vec![Point::default(); count];
    let mut cursor = Point::default();
    let mut bottom: f64 = 0.0;
    for members in parts {
        let laid = Part::new(&members, edges, &distances).tidiest();
        let laid = upright(laid.into_iter().map(|it| it * length).collect());
        // A loop needs room beside its vertex.
        let has_loop = members.iter().any(|&it| edges.contains(&[it, it]));
        let margin = length * if has_loop { 0.75 } else { 0.3 };
        let canvas = Canvas::around(laid.iter().copied(), Point(margin, margin));
        if cursor.0 > 0.0 && cursor.0 + canvas.size.0 > PHONE_WIDTH {
            cursor = Point(0.0, bottom);
        }
        for (&vertex, place) in members.iter().zip(laid) {
            places[vertex] = cursor + place - canvas.corner;
        }
        cursor.0 += canvas.size.0;
        bottom = bottom.max(cursor.1 + canvas.size.1);
    }
    places
}

/// The fewest edges between each two vertices, whatever their directions, by Floyd and Warshall.
fn distances(count: usize, edges: &[[usize; 2]]) -> Vec<Vec<f64>> {
    let direct = |from, to| match edges.contains(&[from, to]) || edges.contains(&[to, from]) {
        _ if from == to => 0.0,
        true => 1.0,
        false => f64::INFINITY,
    };
    let row = |from| Vec::from_iter((0..count).map(|to| direct(from, to)));
    let mut distances = Vec::from_iter((0..count).map(row));
    for via in 0..count {
        let onward = distances[via].clone();
        for row in &mut distances {
            let first = row[via];
            for (distance, rest) in row.iter_mut().zip(&onward) {
                *distance = distance.min(first + rest);
            }
        }
    }
    distances
}

/// Turns places so that they are longest across, or down if they would then not fit a phone.
fn upright(places: Vec<Point>) -> Vec<Point> {
    let turned = |step: u32| {
        let Point(sine, cosine) = Point::polar(1.0, f64::from(step) / 48.0);
        let turn = |it: &Point| Point(it.0 * cosine - it.1 * sine, it.0 * sine + it.1 * cosine);
        Vec::from_iter(places.iter().map(turn))
    };
    let size = |places: &[Point]| Canvas::around(places.iter().copied(), Point::default()).size;
    let flattest = (0..24).map(turned);
    let mut flattest = (flattest.min_by_key(|it| size(it).1 as u64)).unwrap_or_default();
    // The first vertex comes first in reading order.
    if flattest
        .first()
        .zip(flattest.last())
        .is_some_and(|(a, b)| a.0 > b.0)
    {
        flattest.iter_mut().for_each(|it| it.0 = -it.0);
    }
    if size(&flattest).0 > PHONE_WIDTH {
        flattest.iter_mut().for_each(|it| *it = Point(it.1, it.0));
    }
    flattest
}

/// A connected part, with its vertices numbered from 0 and with edges of length 1.
struct Part {
    distances: Vec<Vec<f64>>,
    edges: Vec<[usize; 2]>,
}

impl Part {
    fn new(members: &[usize], edges: &[[usize; 2]], distances: &[Vec<f64>]) -> Self {
        let own = |vertex| members.binary_search(&vertex).ok();
        let row = |&from: &usize| members.iter().map(|&to| distances[from][to]).collect();
        let edges = edges.iter().filter(|[from, to]| from != to);
        Self {
            distances: members.iter().map(row).collect(),
            edges: Vec::from_iter(edges.filter_map(|&[from, to]| Some([own(from)?, own(to)?]))),
        }
    }

    fn tidiest(&self) -> Vec<Point> {
        let count = self.distances.len();
        let on_circle = |at| Point::polar(1.0, at as f64 / count as f64);
        let circle = Vec::from_iter((0..count).map(on_circle));
        let scattered = |seed| {
            let mut random = Random::new(seed);
            let mut coordinate = || random.below(1000) as f64 / 300.0;
            Vec::from_iter((0..count).map(|_| Point(coordinate(), coordinate())))
        };
        let starts = [circle.clone()]
            .into_iter()
            .chain((0..STARTS).map(scattered));
        let layouts = starts.map(|start| self.relaxed(start)).chain([circle]);
        let rated = layouts.map(spaced).map(|it| (self.untidiness(&it), it));
        let tidiest = rated.min_by(|a, b| a.0.total_cmp(&b.0));
        tidiest.map(|it| it.1).unwrap_or_default()
    }

    /// Moves each vertex in turn to the mean of where the others want it, near ones counting most.
    fn relaxed(&self, mut places: Vec<Point>) -> Vec<Point> {
        let count = places.len();
        for own in (0..ROUNDS).flat_map(|_| 0..count).filter(|_| count > 1) {
            let mut sum = Point::default();
            let mut weights = 0.0;
            for other in (0..count).filter(|&other| other != own) {
                let distance = self.distances[own][other];
                let wanted = places[other] + (places[own] - places[other]).with_length(distance);
                sum = sum + wanted * distance.powi(-2);
                weights += distance.powi(-2);
            }
            places[own] = sum * weights.recip();
        }
        places
    }

    /// Crossings count against a layout, a vertex on an edge counts more, and so does its size.
    fn untidiness(&self, places: &[Point]) -> f64 {
        let mut faults = 0;
        for edge in &self.edges {
            let line = edge.map(|end| places[end]);
            let apart = (self.edges.iter()).filter(|it| it.iter().all(|end| !edge.contains(end)));
            faults += apart
                .filter(|it| cross(line, it.map(|end| places[end])))
                .count();
            let others = (0..places.len()).filter(|it| !edge.contains(it));
            faults += 4 * others
                .filter(|&it| distance(line, places[it]) < 0.3)
                .count();
        }
        let span = gaps(places).fold(0.0, f64::max);
        faults as f64 + span * span / 4.0
    }
}

/// The distance between each two places.
fn gaps(places: &[Point]) -> impl Iterator<Item = f64> {
    (0..places.len()).flat_map(move |at| {
        places[..at]
            .iter()
            .map(move |&it| (it - places[at]).length())
    })
}

/// Scales places so that the nearest two are most of an edge apart.
fn spaced(places: Vec<Point>) -> Vec<Point> {
    let nearest = gaps(&places).fold(f64::MAX, f64::min).max(0.01);
    places.into_iter().map(|it| it * (0.85 / nearest)).collect()
}

fn cross(one: [Point; 2], other: [Point; 2]) -> bool {
    let parts = |[from, to]: [Point; 2], ends: [Point; 2]| {
        let [first, second] = ends.map(|end| (to - from).sideways().dot(end - from));
        first * second < 0.0
    };
    parts(one, other) && parts(other, one)
}

fn distance([from, to]: [Point; 2], point: Point) -> f64 {
    let line = to - from;
    let share = (line.dot(point - from) / line.dot(line)).clamp(0.0, 1.0);
    (from + line * share - point).length()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cycle_has_no_crossing_in_whatever_order_it_is_numbered() {
        let edges = [[0, 3], [3, 1], [1, 4], [4, 2], [2, 5], [5, 0]];
        let places = places(6, &edges, 80.0);
        for (one, other) in [
            (0, 2),
            (0, 3),
            (0, 4),
            (1, 3),
            (1, 4),
            (1, 5),
            (2, 4),
            (2, 5),
            (3, 5),
        ] {
            let [one, other] = [one, other].map(|edge| edges[edge].map(|end| places[end]));
            assert!(!cross(one, other));
        }
    }

    #[test]
    fn no_two_vertices_overlap() {
        let mut random = Random::new(1);
        for count in 1..=24 {
            let edge = |_| [random.below(count), random.below(count)];
            let edges = Vec::from_iter((0..count * 3 / 2).map(edge));
            assert!(gaps(&places(count, &edges, 80.0)).all(|gap| gap > 45.0));
        }
    }
}
