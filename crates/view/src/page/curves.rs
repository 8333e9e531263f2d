//! The lines between the vertices of a graph, and the places of their labels.

use super::svg::Point;

/// How far apart the middles of parallel edges are.
const SPREAD: f64 = 46.0;
/// How far a bundle of edges may be bent to get round the vertices in its way, the least first.
const BENDS: [f64; 9] = [0.0, 18.0, -18.0, 36.0, -36.0, 56.0, -56.0, 80.0, -80.0];
/// The room that is wanted between an edge and a vertex that it passes.
const CLEARANCE: f64 = 12.0;

/// A vertex or a label, as all that an edge needs to know of it.
#[derive(Clone, Copy)]
pub struct Disc {
    pub centre: Point,
    pub radius: f64,
}

impl Disc {
    fn distance(self, point: Point) -> f64 {
        (self.centre - point).length() - self.radius
    }
}

/// A cubic Bézier curve: its start, two control points, and its end.
#[derive(Clone, Copy)]
pub struct Curve([Point; 4]);

impl Curve {
    /// The curve whose middle lies `aside` from that of the straight line.
    fn bowed(from: Point, to: Point, aside: Point) -> Self {
        let control = |share: f64| from + (to - from) * share + aside * (4.0 / 3.0);
        Self([from, control(1.0 / 3.0), control(2.0 / 3.0), to])
    }

    /// The point at a share of the way, from 0 to 1.
    pub fn at(&self, share: f64) -> Point {
        let [a, b, c, d] = self.0;
        let rest = 1.0 - share;
        a * rest.powi(3)
            + b * (3.0 * rest * rest * share)
            + c * (3.0 * rest * share * share)
            + d * share.powi(3)
    }

    /// Points along it, from end to end.
    pub fn trace(&self) -> impl Iterator<Item = Point> {
        (0..=40).map(|step| self.at(f64::from(step) / 40.0))
    }

    /// The `d` of a path.
    pub fn path(&self) -> String {
        let [a, b, c, d] = self.0;
        format!("M{a}C{b} {c} {d}")
    }
}

/// A curve for each edge, which names its ends by their positions. Parallel edges fan out, loops
/// nest, and an edge bends round the vertices that it would run through.
pub fn curves(vertices: &[Disc], edges: &[[usize; 2]]) -> Vec<Curve> {
    let ordered = |[a, b]: [usize; 2]| [a.min(b), a.max(b)];
    let curve = |(position, &[from, to]): (usize, &[usize; 2])| {
        let [low, high] = ordered([from, to]);
        let is_twin = |other: &&[usize; 2]| ordered(**other) == [low, high];
        let rank = edges[..position].iter().filter(is_twin).count() as f64;
        if from == to {
            return self_loop(vertices, edges, from, rank);
        }
        let twins = edges.iter().filter(is_twin).count();
        let offset = |rank: f64| (rank - (twins - 1) as f64 / 2.0) * SPREAD;
        let offsets = Vec::from_iter((0..twins).map(|rank| offset(rank as f64)));
        let bend = best_bend(vertices, [low, high], &offsets);
        let side = (vertices[high].centre - vertices[low].centre).sideways();
        let aside = side * (bend + offset(rank));
        Curve::bowed(vertices[from].centre, vertices[to].centre, aside)
    };
    edges.iter().enumerate().map(curve).collect()
}

/// The least bend that keeps a bundle clear of other vertices, or else the one that comes nearest to that.
fn best_bend(vertices: &[Disc], ends: [usize; 2], offsets: &[f64]) -> f64 {
    let [from, to] = ends.map(|end| vertices[end].centre);
    let others = (0..vertices.len()).filter(|at| !ends.contains(at));
    let clearance = |bend: f64| {
        let mut least = CLEARANCE;
        for offset in offsets {
            let curve = Curve::bowed(from, to, (to - from).sideways() * (bend + offset));
            for point in curve.trace() {
                let distances = others.clone().map(|at| vertices[at].distance(point));
                least = distances.fold(least, f64::min);
            }
        }
        least
    };
    best(BENDS, clearance)
}

/// A loop on the side of its vertex that is furthest from the other vertices and from its own edges.
fn self_loop(vertices: &[Disc], edges: &[[usize; 2]], vertex: usize, rank: f64) -> Curve {
    let Disc { centre, radius } = vertices[vertex];
    let is_neighbour = |other| edges.contains(&[vertex, other]) || edges.contains(&[other, vertex]);
    let obstacle = |other: usize| {
        let way = vertices[other].centre - centre;
        match is_neighbour(other) {
            true => way.with_length(radius + 30.0),
            false => way,
        }
    };
    let others = (0..vertices.len()).filter(|&other| other != vertex);
    let obstacles = Vec::from_iter(others.map(obstacle));
    let room = |turns: f64| {
        let tip = Point::polar(radius + 30.0, turns);
        let distances = obstacles.iter().map(|&it| (it - tip).length());
        distances.fold(4.0 * radius, f64::min)
    };
    let turns = best((0..16).map(|step| f64::from(step) / 16.0), room);
    let out = Point::polar(radius + 50.0 + 40.0 * rank, turns);
    let side = out.sideways() * (44.0 + 24.0 * rank);
    Curve([centre, centre + out + side, centre + out - side, centre])
}

/// For each curve, how far along it a label of its radius stands: where that is clearest of vertices and of
/// other labels, and then of other edges. A few rounds let early ones make way for later ones.
pub fn label_shares(vertices: &[Disc], curves: &[Curve], radii: &[f64]) -> Vec<f64> {
    let mut chosen = vec![0.5; curves.len()];
    let traces = Vec::from_iter(curves.iter().map(|it| Vec::from_iter(it.trace())));
    for own in (0..4).flat_map(|_| 0..curves.len()) {
        let others = (0..curves.len()).filter(|&other| other != own);
        let labels = others.clone().map(|other| Disc {
            centre: curves[other].at(chosen[other]),
            radius: radii[other] + 4.0,
        });
        let discs = Vec::from_iter(labels.chain(vertices.iter().copied()));
        let reach = radii[own] + 12.0;
        let merit = |share: f64| {
            let point = curves[own].at(share);
            let to_discs = discs.iter().map(|disc| disc.distance(point) - 6.0);
            let on_edges = others.clone().flat_map(|other| &traces[other]);
            let to_edges = on_edges.map(|&near| (near - point).length());
            4.0 * to_discs.fold(reach, f64::min) + to_edges.fold(reach, f64::min)
                - 6.0 * (share - 0.5).abs()
        };
        chosen[own] = best((0..=32).map(|step| 0.18 + 0.02 * f64::from(step)), merit);
    }
    chosen
}

/// The first of the choices with the greatest merit.
fn best(choices: impl IntoIterator<Item = f64>, merit: impl Fn(f64) -> f64) -> f64 {
    let rated = choices.into_iter().map(|choice| (-merit(choice), choice));
    rated
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .map_or(0.0, |best| best.1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn in_a_row() -> [Disc; 3] {
        [0.0, 100.0, 200.0].map(|x| Disc {
            centre: Point(x, 0.0),
            radius: 18.0,
        })
    }

    #[test]
    fn an_edge_goes_round_a_vertex_in_its_way() {
        let vertices = in_a_row();
        let curves = curves(&vertices, &[[0, 1], [0, 2]]);
        assert_eq!(curves[0].at(0.5).1, 0.0);
        let is_clear = |point| vertices[1].distance(point) >= CLEARANCE;
        assert!(curves[1].trace().all(is_clear));
    }

    #[test]
    fn parallel_edges_and_loops_lie_apart() {
        let curves = curves(&in_a_row(), &[[0, 1], [1, 0], [0, 1], [2, 2], [2, 2]]);
        for (position, one) in curves.iter().enumerate() {
            for other in &curves[..position] {
                assert!((one.at(0.5) - other.at(0.5)).length() > 25.0);
            }
        }
    }
}
