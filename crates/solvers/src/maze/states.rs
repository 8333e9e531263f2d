//! The states of a search: the trap just entered, and the set of sprung traps.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use super::legs::Gate;

#[derive(Clone, Copy)]
pub(super) struct State {
    pub sprung: u64,
    pub cost: u64,
    pub parent: u32,
    /// `None` at the start.
    pub trap: Option<u8>,
}

impl State {
    pub(super) fn gate(&self) -> Option<Gate> {
        self.trap.map(|trap| Gate {
            trap,
            sprung: self.sprung >> trap & 1 == 1,
        })
    }
}

/// Every state found so far, at its lowest known cost.
pub(super) struct States<'a> {
    /// For each trap, the traps whose bits tell its states apart.
    relevant: &'a [u64],
    all: Vec<State>,
    numbers: HashTable<u32>,
    /// The estimate, the cost so far, and the state. Among equal estimates the one that is farthest on
    /// comes first, which crosses a plateau in a straight line.
    queue: BinaryHeap<(Reverse<u64>, u64, u32)>,
}

impl<'a> States<'a> {
    pub(super) fn at_start(relevant: &'a [u64]) -> Self {
        let mut states = Self {
            relevant,
            all: Vec::new(),
            numbers: HashTable::new(),
            queue: BinaryHeap::new(),
        };
        states.offer(
            State {
                sprung: 0,
                cost: 0,
                parent: 0,
                trap: None,
            },
            0,
        );
        states
    }

    /// Queues a state, unless it is known at no higher cost.
    pub(super) fn offer(&mut self, state: State, estimate: u64) {
        let key = |state: &State| {
            state
                .trap
                .map(|trap| (trap, state.sprung & self.relevant[usize::from(trap)]))
        };
        let hash = |state: &State| FixedState::default().hash_one(key(state));
        let all = &mut self.all;
        let same = |&number: &u32| key(&all[number as usize]) == key(&state);
        let number = match self
            .numbers
            .entry(hash(&state), same, |&number| hash(&all[number as usize]))
        {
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

    /// The most promising state and its number, if its estimate is below `limit`.
    pub(super) fn next_below(&mut self, limit: u64) -> Option<(u32, State)> {
        loop {
            let (_, cost, number) = self
                .queue
                .pop()
                .filter(|&(Reverse(estimate), ..)| estimate < limit)?;
            let state = self.all[number as usize];
            if cost == state.cost {
                return Some((number, state));
            }
        }
    }

    /// The states from the start to `last`.
    pub(super) fn path_to(&self, last: State) -> Vec<State> {
        let parent = |state: &State| state.trap.map(|_| self.all[state.parent as usize]);
        let mut path: Vec<State> = std::iter::successors(Some(last), parent).collect();
        path.reverse();
        path
    }

    pub(super) fn count(&self) -> usize {
        self.all.len()
    }

    /// The bytes in use, with room for the table to grow, counted alike on every platform.
    pub(super) fn bytes(&self) -> usize {
        if self.all.len() > i32::MAX as usize {
            usize::MAX
        } else {
            40 * self.all.len() + 24 * self.queue.len()
        }
    }
}
