//! The maze as compact arrays, and a lower bound on the cost from each room to the exit.
//!
//! The bound lets every road that touches a trap run both ways. Any real route is a route of that looser
//! maze, so the bound is never too high; being a distance, it also falls by at most a road's cost along it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{MAX_COST, Maze};

/// The cost of what cannot be reached.
pub(super) const NEVER: u64 = u64::MAX;

/// Adds costs. Every sum above [`MAX_COST`] becomes the one value between that and [`NEVER`].
pub(super) fn add(a: u64, b: u64) -> u64 {
    a.saturating_add(b).min(MAX_COST + 1)
}

/// One end's view of a road.
#[derive(Clone, Copy, Default)]
pub(super) struct Arc {
    pub cost: u64,
    pub to: u32,
    /// Whether the road points this way before any trap is sprung.
    pub forward: bool,
}

/// Rooms are renumbered from 0 as *nodes*.
pub(super) struct Graph {
    pub start: u32,
    pub end: u32,
    /// Each trap's node.
    pub traps: Vec<u32>,
    trap_of: Vec<Option<u8>>,
    /// A node's arcs are `arcs[offsets[node]..offsets[node + 1]]`.
    offsets: Vec<u32>,
    arcs: Vec<Arc>,
    /// Each node's room, where most rooms have no road and were left out.
    rooms: Option<Vec<usize>>,
}

impl Graph {
    pub(super) fn new(maze: &Maze) -> Self {
        let rooms = (maze.rooms() / 2 > maze.roads().len()).then(|| {
            let mut rooms: Vec<usize> = maze
                .roads()
                .iter()
                .flat_map(|road| [road.from, road.to])
                .collect();
            rooms.extend(maze.traps().iter().chain(&[maze.start(), maze.end()]));
            rooms.sort_unstable();
            rooms.dedup();
            rooms
        });
        let node = |room: usize| match &rooms {
            Some(rooms) => rooms.partition_point(|&other| other < room),
            None => room - 1,
        };
        let nodes = rooms.as_ref().map_or(maze.rooms(), Vec::len);

        let mut offsets = vec![0u32; nodes + 1];
        for road in maze.roads() {
            offsets[node(road.from)] += 1;
            offsets[node(road.to)] += 1;
        }
        (1..=nodes).for_each(|node| offsets[node] += offsets[node - 1]);
        let mut arcs = vec![Arc::default(); 2 * maze.roads().len()];
        for road in maze.roads() {
            let (from, to) = (node(road.from), node(road.to));
            for (here, there, forward) in [(from, to, true), (to, from, false)] {
                offsets[here] -= 1;
                arcs[offsets[here] as usize] = Arc {
                    cost: road.cost,
                    to: there as u32,
                    forward,
                };
            }
        }
        let traps: Vec<u32> = maze.traps().iter().map(|&room| node(room) as u32).collect();
        let mut trap_of = vec![None; nodes];
        (0..)
            .zip(&traps)
            .for_each(|(trap, &node)| trap_of[node as usize] = Some(trap));
        let (start, end) = (node(maze.start()) as u32, node(maze.end()) as u32);
        Self {
            start,
            end,
            traps,
            trap_of,
            offsets,
            arcs,
            rooms,
        }
    }

    pub(super) fn nodes(&self) -> usize {
        self.trap_of.len()
    }

    pub(super) fn room(&self, node: u32) -> usize {
        self.rooms
            .as_ref()
            .map_or(node as usize + 1, |rooms| rooms[node as usize])
    }

    pub(super) fn trap_of(&self, node: u32) -> Option<u8> {
        self.trap_of[node as usize]
    }

    pub(super) fn arcs(&self, node: u32) -> &[Arc] {
        &self.arcs[self.offsets[node as usize] as usize..self.offsets[node as usize + 1] as usize]
    }

    /// Each node's lower bound, by Dijkstra's algorithm backwards from the exit.
    pub(super) fn bounds(&self) -> Vec<u64> {
        let mut bounds = vec![NEVER; self.nodes()];
        let mut queue = Queue::default();
        bounds[self.end as usize] = 0;
        queue.push(0, self.end);
        while let Some((bound, node)) = queue.pop() {
            if bound > bounds[node as usize] {
                continue;
            }
            let is_trap = self.trap_of(node).is_some();
            for arc in self.arcs(node) {
                let leads_here = !arc.forward | is_trap | self.trap_of(arc.to).is_some();
                let through = if leads_here {
                    add(bound, arc.cost)
                } else {
                    NEVER
                };
                if through < bounds[arc.to as usize] {
                    bounds[arc.to as usize] = through;
                    queue.push(through, arc.to);
                }
            }
        }
        bounds
    }
}

/// Nodes by cost, lowest first. An entry is one integer, which compares without a branch.
#[derive(Default)]
pub(super) struct Queue(BinaryHeap<Reverse<u128>>);

impl Queue {
    pub(super) fn push(&mut self, cost: u64, node: u32) {
        self.0
            .push(Reverse(u128::from(cost) << 64 | u128::from(node)));
    }

    pub(super) fn pop(&mut self) -> Option<(u64, u32)> {
        self.0
            .pop()
            .map(|Reverse(entry)| ((entry >> 64) as u64, entry as u32))
    }
}
