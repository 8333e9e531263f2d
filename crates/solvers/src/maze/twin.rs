//! The textbook method: Dijkstra's algorithm over a room and the set of sprung traps.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use super::{Maze, Road, Solution};

/// The right rules, or the rules with one known mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    Right,
    LastParallelRoadWins,
    AllRoadsFlip,
    EitherEndFlips,
    NoSecondVisit,
    VisitedByOwnTrap,
}

/// A set of traps, with a bit for each in the order of [`Maze::traps`].
pub type Sprung = u64;

/// One step of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub from: usize,
    pub to: usize,
    /// The road's index in [`Maze::roads`].
    pub road: usize,
    pub cost: u64,
    /// The sprung traps once the room has been entered.
    pub sprung: Sprung,
}

/// A maze under some rules.
pub struct Game<'a> {
    maze: &'a Maze,
    rules: Rules,
    /// For each end of each road: that room, the other room, and the road's index. Sorted.
    ends: Vec<(usize, usize, usize)>,
}

impl<'a> Game<'a> {
    pub fn new(maze: &'a Maze, rules: Rules) -> Self {
        let mut roads: Vec<(usize, &Road)> = maze.roads().iter().enumerate().collect();
        if rules == Rules::LastParallelRoadWins {
            let last: HashMap<_, _> = roads
                .iter()
                .map(|&(index, road)| ((road.from, road.to), index))
                .collect();
            roads.retain(|&(index, road)| last[&(road.from, road.to)] == index);
        }
        let both = |(index, road): (usize, &Road)| {
            [(road.from, road.to, index), (road.to, road.from, index)]
        };
        let mut ends: Vec<_> = roads.into_iter().flat_map(both).collect();
        ends.sort_unstable();
        Self { maze, rules, ends }
    }

    /// The room's bit in a set of traps: none for an ordinary room.
    pub fn bit(&self, room: usize) -> Sprung {
        self.maze
            .traps()
            .iter()
            .position(|&trap| trap == room)
            .map_or(0, |index| 1 << index)
    }

    /// Whether a road points backwards while these traps are sprung.
    pub fn is_reversed(&self, road: &Road, sprung: Sprung) -> bool {
        let (from, to) = (
            sprung & self.bit(road.from) != 0,
            sprung & self.bit(road.to) != 0,
        );
        match self.rules {
            Rules::AllRoadsFlip => sprung.count_ones() % 2 == 1,
            Rules::EitherEndFlips => from || to,
            _ => from != to,
        }
    }

    /// The moves that are open from a room.
    pub fn moves(&self, from: usize, sprung: Sprung) -> impl Iterator<Item = Move> {
        let first = self.ends.partition_point(|&(room, ..)| room < from);
        self.ends[first..]
            .iter()
            .take_while(move |&&(room, ..)| room == from)
            .filter_map(move |&(_, to, index)| {
                let road = &self.maze.roads()[index];
                let after = match self.rules {
                    Rules::NoSecondVisit => sprung | self.bit(to),
                    _ => sprung ^ self.bit(to),
                };
                let is_open = (road.from == from) != self.is_reversed(road, sprung);
                is_open.then_some(Move {
                    from,
                    to,
                    road: index,
                    cost: road.cost,
                    sprung: after,
                })
            })
    }

    /// Follows a route by the cheapest open road at each step, as far as the rules allow.
    pub fn follow(&self, route: &[usize]) -> impl Iterator<Item = Move> {
        route.windows(2).scan(0, |sprung, step| {
            let next = self
                .moves(step[0], *sprung)
                .filter(|next| next.to == step[1])
                .min_by_key(|next| next.cost)?;
            *sprung = next.sprung;
            Some(next)
        })
    }

    /// What the search remembers of the traps when it marks a room as visited.
    pub fn remembered(&self, room: usize, sprung: Sprung) -> Sprung {
        if self.rules == Rules::VisitedByOwnTrap {
            sprung & self.bit(room)
        } else {
            sprung
        }
    }
}

/// A cheapest route, if there is one. It takes O(n · 2ᵏ) memory, so it is for mazes near the judge's limits.
pub fn solve(maze: &Maze, rules: Rules) -> Option<Solution> {
    search(maze, rules, |_, _| {})
}

/// Like [`solve`], and tells `report` of each room, with the sprung traps, as it is marked visited.
pub fn search(
    maze: &Maze,
    rules: Rules,
    mut report: impl FnMut(usize, Sprung),
) -> Option<Solution> {
    const UNSEEN: usize = 0;
    let game = Game::new(maze, rules);
    let state = |room: usize, sprung: Sprung| {
        game.remembered(room, sprung) as usize * (maze.rooms() + 1) + room
    };
    // The state from which each was first reached. Room 0 does not exist, so state 0 is free to mean none.
    let mut came_from = vec![UNSEEN; (maze.rooms() + 1) << maze.traps().len()];
    let start = state(maze.start(), 0);
    let mut queue = BinaryHeap::from([Reverse((0u64, maze.start(), 0, start))]);
    while let Some(Reverse((cost, room, sprung, previous))) = queue.pop() {
        let here = state(room, sprung);
        if came_from[here] != UNSEEN {
            continue;
        }
        came_from[here] = previous;
        report(room, sprung);
        if room == maze.end() {
            let states =
                std::iter::successors(Some(here), |&at| (at != start).then(|| came_from[at]));
            let mut route: Vec<usize> = states.map(|state| state % (maze.rooms() + 1)).collect();
            route.reverse();
            return Some(Solution { cost, route });
        }
        for next in game
            .moves(room, sprung)
            .filter(|next| came_from[state(next.to, next.sprung)] == UNSEEN)
        {
            queue.push(Reverse((
                cost.saturating_add(next.cost),
                next.to,
                next.sprung,
                here,
            )));
        }
    }
    None
}
