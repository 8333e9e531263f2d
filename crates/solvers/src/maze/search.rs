//! A* over the only states that matter: the trap just entered, and the set of sprung traps.
//!
//! The moves are [legs](super::legs), found when a state first needs them. States leave the queue in order
//! of cost plus [lower bound](super::graph), so the first state to need a gate's legs is also the cheapest,
//! and legs that are too dear for it are too dear for all. The search ends when no state left could beat
//! the best route found, which proves that route the cheapest.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use super::graph::{Graph, NEVER, add};
use super::legs::{Gate, Leg, LegFinder};
use super::{MAX_COST, Maze, Solution};
use crate::{Options, Refusal};

const STATES_BETWEEN_REPORTS: usize = 1 << 16;

#[derive(Clone, Copy)]
struct State {
    sprung: u64,
    cost: u64,
    parent: u32,
    /// `None` at the start.
    trap: Option<u8>,
}

impl State {
    fn key(&self) -> (Option<u8>, u64) {
        (self.trap, self.sprung)
    }

    fn gate(&self) -> Option<Gate> {
        self.trap.map(|trap| Gate { trap, sprung: self.sprung >> trap & 1 == 1 })
    }
}

/// The estimate, then the cost so far, then the state. Among equal estimates the one that is farthest on
/// comes first, which crosses a plateau in a straight line.
type Waiting = (Reverse<u64>, u64, u32);

/// Every state found so far, at its lowest known cost.
struct States {
    all: Vec<State>,
    numbers: HashTable<u32>,
    queue: BinaryHeap<Waiting>,
}

impl States {
    fn offer(&mut self, state: State, estimate: u64) {
        let hash = |state: &State| FixedState::default().hash_one(state.key());
        let all = &mut self.all;
        let same = |&number: &u32| all[number as usize].key() == state.key();
        let number = match self.numbers.entry(hash(&state), same, |&number| hash(&all[number as usize])) {
            Entry::Occupied(known) if all[*known.get() as usize].cost <= state.cost => return,
            Entry::Occupied(known) => {
                all[*known.get() as usize] = state;
                *known.get()
            }
            Entry::Vacant(slot) => {
                all.push(state);
                *slot.insert(all.len() as u32 - 1).get()
            }
        };
        self.queue.push((Reverse(estimate), state.cost, number));
    }

    /// The bytes in use, with room for the table to grow. It does not depend on the platform.
    fn bytes(&self) -> usize {
        if self.all.len() > u32::MAX as usize / 2 {
            return usize::MAX;
        }
        self.all.len() * (size_of::<State>() + 16) + self.queue.len() * 24
    }
}

pub(super) fn solve(maze: &Maze, options: &Options) -> Result<Option<Solution>, Refusal> {
    if maze.start() == maze.end() {
        return Ok(Some(Solution { cost: 0, route: vec![maze.start()] }));
    }
    let graph = Graph::new(maze);
    let mut finder = LegFinder::new(&graph);
    let Some((cost, stops)) = cheapest_stops(&mut finder, graph.traps.len(), options)? else {
        return Ok(None);
    };
    if cost > MAX_COST {
        return Err(Refusal::Overflow);
    }

    let mut route = vec![maze.start()];
    let mut walked = hashbrown::HashMap::with_hasher(FixedState::default());
    for (index, stop) in stops.iter().enumerate() {
        let from = stop.gate();
        let entered = stops.get(index + 1).and_then(State::gate);
        let to = entered.map(|gate| Gate { sprung: !gate.sprung, ..gate });
        let rooms = walked.entry([from, to].map(|gate| gate.map(Gate::index))).or_insert_with(|| {
            let legs = finder.legs(from, cost - stop.cost + 1);
            finder.rooms(from, legs.iter().find(|leg| leg.gate == to).expect("the search took this leg"))
        });
        if route.len() + rooms.len() > graph.nodes() + options.memory / size_of::<u64>() {
            return Err(Refusal::Memory { budget: options.memory });
        }
        route.extend(&*rooms);
    }
    Ok(Some(Solution { cost, route }))
}

/// The least cost, and the states on a route that has it.
fn cheapest_stops(
    finder: &mut LegFinder,
    traps: usize,
    options: &Options,
) -> Result<Option<(u64, Vec<State>)>, Refusal> {
    let mut legs_from: Vec<Option<Vec<Leg>>> = vec![None; 2 * traps + 1];
    let mut states = States { all: Vec::new(), numbers: HashTable::new(), queue: BinaryHeap::new() };
    states.offer(State { sprung: 0, cost: 0, parent: 0, trap: None }, 0);
    let (mut best, mut last) = (NEVER, None);
    let mut next_report = STATES_BETWEEN_REPORTS;

    while let Some((_, cost, number)) = states.queue.pop().filter(|&(Reverse(estimate), ..)| estimate < best)
    {
        let state = states.all[number as usize];
        if cost > state.cost {
            continue;
        }
        let limit = if best > MAX_COST { NEVER } else { best - cost };
        let slot = &mut legs_from[state.gate().map_or(0, |gate| gate.index() + 1)];
        for leg in slot.get_or_insert_with(|| finder.legs(state.gate(), limit)) {
            let cost = add(cost, leg.cost);
            let estimate = add(cost, leg.bound);
            match leg.gate {
                _ if estimate >= best => {}
                None => (best, last) = (cost, Some(state)),
                Some(Gate { trap, sprung }) if sprung == (state.sprung >> trap & 1 == 1) => {
                    let sprung = state.sprung ^ 1 << trap;
                    states.offer(State { sprung, cost, parent: number, trap: Some(trap) }, estimate);
                }
                Some(_) => {}
            }
        }
        if states.bytes() > options.memory {
            return Err(Refusal::Memory { budget: options.memory });
        }
        if states.all.len() >= next_report {
            next_report += STATES_BETWEEN_REPORTS;
            options.report(states.all.len() as u64, states.bytes() as f64 / options.memory as f64);
        }
    }
    let parent = |state: &State| state.trap.map(|_| states.all[state.parent as usize]);
    let mut stops: Vec<State> = std::iter::successors(last, parent).collect();
    stops.reverse();
    Ok(last.map(|_| (best, stops)))
}
