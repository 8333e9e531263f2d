//! A* over [states](super::states), with [legs](super::legs) for moves.
//!
//! States leave the queue in order of cost plus [lower bound](super::graph). So the first state to need a
//! gate's legs is also the cheapest, and legs that are too dear for it are too dear for all. The search ends
//! when no state left could beat the best route found, which proves that route the cheapest.
//!
//! Most mazes end within a few states. The rest get two more passes. A narrow search finds some route,
//! without proof. Then any trap that a cheaper route could no longer come back to is *forgotten*: states
//! that differ only in such traps have the same future, so they are one state. That keeps a long corridor
//! of traps linear.

use std::collections::HashMap;

use super::graph::{Graph, NEVER, add};
use super::legs::{Gate, Leg, LegFinder};
use super::states::{State, States};
use super::{MAX_COST, Maze, Solution};
use crate::{Options, Refusal};

/// The first pass gives up at this many bytes of states.
const FIRST_PASS: usize = 1 << 16;
/// The narrow pass goes on from this many states at each gate.
const NARROW: usize = 16;
const STATES_BETWEEN_REPORTS: usize = 1 << 16;

struct Search<'a> {
    finder: LegFinder<'a>,
    traps: usize,
    options: &'a Options<'a>,
    /// The legs from the start and from each gate, where they have been found.
    legs: Vec<Option<Vec<Leg>>>,
    /// The cost of the best route so far, and its states.
    best: u64,
    stops: Vec<State>,
}

pub(super) fn solve(maze: &Maze, options: &Options) -> Result<Option<Solution>, Refusal> {
    if maze.start() == maze.end() {
        return Ok(Some(Solution {
            cost: 0,
            route: vec![maze.start()],
        }));
    }
    let graph = Graph::new(maze);
    let traps = graph.traps.len();
    let legs = vec![None; 2 * traps + 1];
    let mut search = Search {
        finder: LegFinder::new(&graph),
        traps,
        options,
        legs,
        best: NEVER,
        stops: Vec::new(),
    };
    let out_of_memory = Refusal::Memory {
        budget: options.memory,
    };

    let everything = vec![u64::MAX; traps];
    if !search.pass(&everything, usize::MAX, FIRST_PASS.min(options.memory / 16)) {
        search.find_all_legs();
        search.pass(&everything, NARROW, options.memory);
        if !search.pass(&search.relevant_traps(), usize::MAX, options.memory) {
            return Err(out_of_memory);
        }
    }
    match search.best {
        NEVER => Ok(None),
        cost if cost > MAX_COST => Err(Refusal::Overflow),
        cost => {
            let route = search
                .route(maze.start(), graph.nodes() + options.memory / 8)
                .ok_or(out_of_memory)?;
            Ok(Some(Solution { cost, route }))
        }
    }
}

impl Search<'_> {
    /// Looks for a route cheaper than the best, going on from at most `width` states at each gate. Tells
    /// whether it finished within `memory`.
    fn pass(&mut self, relevant: &[u64], width: usize, memory: usize) -> bool {
        let mut states = States::at_start(relevant);
        let mut visits = vec![0; self.legs.len()];
        let mut next_report = STATES_BETWEEN_REPORTS;
        while let Some((number, state)) = states.next_below(self.best) {
            let slot = Gate::slot(state.gate());
            visits[slot] += 1;
            if visits[slot] > width {
                continue;
            }
            let limit = if self.best > MAX_COST {
                NEVER
            } else {
                self.best - state.cost
            };
            for leg in self.legs[slot].get_or_insert_with(|| self.finder.legs(state.gate(), limit))
            {
                let cost = add(state.cost, leg.cost);
                let estimate = add(cost, leg.bound);
                match leg.gate {
                    _ if estimate >= self.best => {}
                    None => (self.best, self.stops) = (cost, states.path_to(state)),
                    Some(Gate { trap, sprung }) if sprung == (state.sprung >> trap & 1 == 1) => {
                        let sprung = state.sprung ^ 1 << trap;
                        states.offer(
                            State {
                                sprung,
                                cost,
                                parent: number,
                                trap: Some(trap),
                            },
                            estimate,
                        );
                    }
                    Some(_) => {}
                }
            }
            if states.bytes() > memory {
                return false;
            }
            if states.count() >= next_report {
                next_report += STATES_BETWEEN_REPORTS;
                self.options
                    .report(states.count() as u64, states.bytes() as f64 / memory as f64);
            }
        }
        true
    }

    fn gates(&self) -> impl Iterator<Item = Gate> + use<> {
        (0..self.traps as u8).flat_map(|trap| [false, true].map(|sprung| Gate { trap, sprung }))
    }

    fn find_all_legs(&mut self) {
        for gate in self.gates().map(Some) {
            self.legs[Gate::slot(gate)].get_or_insert_with(|| self.finder.legs(gate, self.best));
        }
    }

    /// For each trap: itself, and the traps that a route cheaper than the best could enter after it.
    fn relevant_traps(&self) -> Vec<u64> {
        // Floyd and Warshall's distances, with any leg allowed. The start and the exit come after the traps.
        let (start, exit) = (self.traps, self.traps + 1);
        let mut distance = vec![vec![NEVER; exit + 1]; exit + 1];
        for from in self.gates().map(Some).chain([None]) {
            for leg in self.legs[Gate::slot(from)].iter().flatten() {
                let row = &mut distance[from.map_or(start, |gate| gate.trap.into())];
                let known = &mut row[leg.gate.map_or(exit, |gate| gate.trap.into())];
                *known = leg.cost.min(*known);
            }
        }
        let join = |a: u64, b: u64| {
            if a == NEVER || b == NEVER {
                NEVER
            } else {
                add(a, b)
            }
        };
        for via in 0..self.traps {
            let onwards = distance[via].clone();
            for row in &mut distance {
                let to_via = row[via];
                row.iter_mut()
                    .zip(&onwards)
                    .for_each(|(known, &rest)| *known = join(to_via, rest).min(*known));
            }
        }
        let relevant = |here: usize| {
            let through = |later: usize| {
                join(
                    join(distance[start][here], distance[here][later]),
                    distance[later][exit],
                )
            };
            (0..self.traps)
                .filter(|&later| through(later) < self.best)
                .fold(1 << here, |set, later| set | 1 << later)
        };
        (0..self.traps).map(relevant).collect()
    }

    /// The rooms of the best route, unless there are more than `most`.
    fn route(&mut self, start: usize, most: usize) -> Option<Vec<usize>> {
        let mut route = vec![start];
        let mut walked = HashMap::new();
        for (index, stop) in self.stops.iter().enumerate() {
            let from = stop.gate();
            let entered = self.stops.get(index + 1).and_then(State::gate);
            let to = entered.map(|gate| Gate {
                sprung: !gate.sprung,
                ..gate
            });
            let rooms = walked.entry([from, to].map(Gate::slot)).or_insert_with(|| {
                let legs = self.finder.legs(from, self.best - stop.cost + 1);
                self.finder.rooms(
                    from,
                    legs.iter()
                        .find(|leg| leg.gate == to)
                        .expect("the search took this leg"),
                )
            });
            if route.len() + rooms.len() > most {
                return None;
            }
            route.extend(&*rooms);
        }
        Some(route)
    }
}
