//! Which rooms and roads of a maze are drawn.

use banrye_judge::replay::{Leg, Walk};

use crate::words::steps::maze::MOST_LEGS;

/// A maze is drawn whole if it has at most so many rooms with roads, roads, and roads between two rooms.
const MOST_ROOMS: usize = 12;
const MOST_ROADS: usize = 24;
const MOST_PARALLEL: usize = 5;
/// Of any other, only so many lines of its routes are drawn.
const MOST_LEGS_DRAWN: usize = 32;

/// A line between two rooms: a road, or several moves.
#[derive(Clone, Copy, PartialEq)]
pub struct Edge {
    pub from: usize,
    pub to: usize,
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
}
