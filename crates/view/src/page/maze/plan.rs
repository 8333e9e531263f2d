//! Which rooms and roads of a maze are drawn, and where.

use std::collections::HashMap;

use banrye_judge::replay::{Leg, Walk};

use crate::page::svg::Point;
use crate::words::steps::maze::MOST_LEGS;

/// A maze is drawn whole if it has at most so many rooms with roads, roads, and roads between two rooms.
const MOST_ROOMS: usize = 12;
const MOST_ROADS: usize = 24;
const MOST_PARALLEL: usize = 5;
/// Of any other, only so many lines of its routes are drawn.
const MOST_LEGS_DRAWN: usize = 32;
/// A room's radius.
pub const ROOM: f64 = 22.0;
/// How far apart the middles of parallel roads are.
const SPREAD: f64 = 50.0;

/// A line between two rooms: a road, or several moves.
#[derive(Clone, Copy, PartialEq)]
pub struct Edge {
    from: usize,
    to: usize,
    pub cost: u64,
    pub road: Option<usize>,
}

impl Edge {
    fn of_road(walk: &Walk, at: usize) -> Self {
        let road = walk.maze.roads()[at];
        Self {
            from: road.from,
            to: road.to,
            cost: road.cost,
            road: Some(at),
        }
    }

    pub fn of_leg(walk: &Walk, leg: &Leg) -> Self {
        if leg.moves == 1 {
            Self::of_road(walk, leg.road)
        } else {
            Self {
                from: leg.from,
                to: leg.to,
                cost: leg.cost,
                road: None,
            }
        }
    }

    fn ends(&self) -> [usize; 2] {
        [self.from.min(self.to), self.from.max(self.to)]
    }

    /// The radius of the disc that holds its cost.
    pub fn badge(&self) -> f64 {
        (4.5 + 3.7 * self.cost.to_string().len() as f64).max(11.0)
    }
}

fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>, most: usize) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if kept.len() <= most && !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}

/// What is drawn. Scenes that stand side by side share one plan, so their rooms lie alike.
pub struct Plan {
    pub rooms: Vec<usize>,
    pub edges: Vec<Edge>,
    pub is_whole: bool,
    pub is_brief: bool,
    /// Whether more edges were wanted than could be drawn.
    pub is_cut: bool,
}

impl Plan {
    pub fn new(walks: &[&Walk]) -> Self {
        let (first, maze) = (walks[0], &walks[0].maze);
        let routes = || walks.iter().flat_map(|walk| walk.route());
        let roads: Vec<Edge> = (0..maze.roads().len().min(MOST_ROADS + 1))
            .map(|at| Edge::of_road(first, at))
            .collect();
        let rooms = distinct(
            routes()
                .chain([maze.end()])
                .chain(roads.iter().flat_map(Edge::ends)),
            MOST_ROOMS,
        );
        let is_crowded = |edge: &Edge| {
            roads
                .iter()
                .filter(|other| other.ends() == edge.ends())
                .count()
                > MOST_PARALLEL
        };
        if rooms.len() <= MOST_ROOMS && roads.len() <= MOST_ROADS && !roads.iter().any(is_crowded) {
            return Self {
                rooms,
                edges: roads,
                is_whole: true,
                is_brief: false,
                is_cut: false,
            };
        }
        let is_brief = distinct(routes(), MOST_ROOMS).len() > MOST_ROOMS;
        let legs = walks.iter().flat_map(|walk| {
            walk.legs(is_brief)
                .take(MOST_LEGS)
                .map(|leg| Edge::of_leg(walk, &leg))
        });
        let mut edges = distinct(legs, MOST_LEGS_DRAWN);
        let is_cut = edges.len() > MOST_LEGS_DRAWN;
        edges.truncate(MOST_LEGS_DRAWN);
        let rooms = distinct(
            [maze.start()]
                .into_iter()
                .chain(edges.iter().flat_map(|edge| [edge.from, edge.to]))
                .chain([maze.end()]),
            usize::MAX,
        );
        Self {
            rooms,
            edges,
            is_whole: false,
            is_brief,
            is_cut,
        }
    }

    fn radius(&self) -> f64 {
        (60.0 + 17.0 * self.rooms.len() as f64 + 3.0 * self.edges.len() as f64).max(125.0)
    }

    /// The start is on the left, and the route runs clockwise.
    pub fn place(&self, room: usize) -> Option<Point> {
        let position = self.rooms.iter().position(|&it| it == room)?;
        Some(Point::polar(
            self.radius(),
            position as f64 / self.rooms.len() as f64 - 0.25,
        ))
    }

    /// Each edge's curve, as its two ends and two control points.
    pub fn curves(&self) -> Vec<[Point; 4]> {
        let mut drawn: HashMap<[usize; 2], f64> = HashMap::new();
        let curve = |edge: &Edge| {
            let [from, to, low, high] = [edge.from, edge.to, edge.ends()[0], edge.ends()[1]]
                .map(|room| self.place(room).unwrap_or_default());
            let before = drawn.get(&edge.ends()).copied().unwrap_or(0.0);
            drawn.insert(edge.ends(), before + 1.0);
            if edge.from == edge.to {
                let (out, side) = (
                    from * ((95.0 + 55.0 * before) / from.length()),
                    from.sideways() * 60.0,
                );
                return [from, from + out + side, from + out - side, to];
            }
            let twins = self
                .edges
                .iter()
                .filter(|other| other.ends() == edge.ends())
                .count() as f64;
            let bend =
                (high - low).sideways() * ((before - (twins - 1.0) / 2.0) * SPREAD * 4.0 / 3.0);
            [
                from,
                from + (to - from) * (1.0 / 3.0) + bend,
                from + (to - from) * (2.0 / 3.0) + bend,
                to,
            ]
        };
        self.edges.iter().map(curve).collect()
    }

    /// For each curve, how far along it its cost stands: where it is clearest of rooms and of other costs,
    /// and then of other roads. A few rounds let early ones make way for later ones.
    pub fn badges(&self, curves: &[[Point; 4]]) -> Vec<f64> {
        let mut chosen = vec![0.5; curves.len()];
        let rooms: Vec<Point> = self
            .rooms
            .iter()
            .filter_map(|&room| self.place(room))
            .collect();
        let traces: Vec<Vec<Point>> = curves
            .iter()
            .map(|curve| {
                (0..=30)
                    .map(|step| along(curve, f64::from(step) / 30.0))
                    .collect()
            })
            .collect();
        for own in (0..4).flat_map(|_| 0..curves.len()) {
            let merit = |&share: &f64| {
                let (point, others) = (
                    along(&curves[own], share),
                    (0..curves.len()).filter(|&other| other != own),
                );
                let to_badges = others.clone().map(|other| {
                    (along(&curves[other], chosen[other]) - point).length()
                        - self.edges[other].badge()
                        - 10.0
                });
                let clear = to_badges
                    .chain(
                        rooms
                            .iter()
                            .map(|&room| (room - point).length() - ROOM - 6.0),
                    )
                    .fold(f64::MAX, f64::min);
                let to_roads = others
                    .flat_map(|other| &traces[other])
                    .map(|&near| (near - point).length())
                    .fold(f64::MAX, f64::min);
                let reach = self.edges[own].badge() + 12.0;
                4.0 * clear.min(reach) + to_roads.min(reach) - 6.0 * (share - 0.5).abs()
            };
            let shares = (0..=32).map(|step| 0.18 + 0.02 * f64::from(step));
            chosen[own] = shares
                .map(|share| (merit(&share), share))
                .max_by(|a, b| a.0.total_cmp(&b.0))
                .map_or(0.5, |best| best.1);
        }
        chosen
    }
}

pub fn along(&[a, b, c, d]: &[Point; 4], share: f64) -> Point {
    let rest = 1.0 - share;
    a * rest.powi(3)
        + b * (3.0 * rest * rest * share)
        + c * (3.0 * rest * share * share)
        + d * share.powi(3)
}
