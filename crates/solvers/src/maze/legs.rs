//! Legs: the cheapest ways from one trap to the next, through ordinary rooms only.
//!
//! Roads between ordinary rooms never turn, so a leg depends on two bits alone: whether the trap that it
//! leaves is sprung, and whether the one that it enters is. One search from each trap in each of its two
//! conditions, and one from the start, gives every leg.

use super::graph::{Graph, NEVER, Queue, add};

/// A trap in one of its two conditions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Gate {
    pub trap: u8,
    pub sprung: bool,
}

impl Gate {
    /// A number for each gate from 1, and 0 for the start or the exit.
    pub(super) fn slot(gate: Option<Self>) -> usize {
        gate.map_or(0, |gate| {
            1 + 2 * usize::from(gate.trap) + usize::from(gate.sprung)
        })
    }
}

/// A leg that ends at a gate, or at the exit.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    /// The trap entered, in the condition that it must have just before; `None` for the exit.
    pub gate: Option<Gate>,
    pub cost: u64,
    /// The lower bound on the rest of the route.
    pub bound: u64,
    /// The node before the leg's last.
    previous: u32,
}

pub(super) struct LegFinder<'a> {
    graph: &'a Graph,
    bounds: Vec<u64>,
    costs: Vec<u64>,
    previous: Vec<u32>,
    touched: Vec<u32>,
}

impl<'a> LegFinder<'a> {
    pub(super) fn new(graph: &'a Graph) -> Self {
        let (costs, previous) = (vec![NEVER; graph.nodes()], vec![0; graph.nodes()]);
        Self {
            graph,
            bounds: graph.bounds(),
            costs,
            previous,
            touched: Vec::new(),
        }
    }

    fn node(&self, gate: Option<Gate>, otherwise: u32) -> u32 {
        gate.map_or(otherwise, |gate| self.graph.traps[usize::from(gate.trap)])
    }

    /// The legs from a gate, or from the start, that could lead to the exit for less than `limit`.
    ///
    /// The search is A*, and ends at the exit: a leg that looks dearer than going straight out is of no use.
    pub(super) fn legs(&mut self, from: Option<Gate>, mut limit: u64) -> Vec<Leg> {
        self.touched
            .drain(..)
            .for_each(|node| self.costs[node as usize] = NEVER);
        let graph = self.graph;
        let source = self.node(from, graph.start);
        let mut legs: Vec<Option<Leg>> = vec![None; 2 * graph.traps.len() + 1];
        let mut queue = Queue::default();
        self.costs[source as usize] = 0;
        self.touched.push(source);
        queue.push(add(0, self.bounds[source as usize]), source);

        while let Some((estimate, node)) = queue.pop().filter(|&(estimate, _)| estimate < limit) {
            if estimate > add(self.costs[node as usize], self.bounds[node as usize]) {
                continue;
            }
            let sprung_here = node == source && from.is_some_and(|gate| gate.sprung);
            for arc in graph.arcs(node) {
                // The road is open if its far end is in this condition.
                let sprung_there = arc.forward == sprung_here;
                let gate = graph.trap_of(arc.to).map(|trap| Gate {
                    trap,
                    sprung: sprung_there,
                });
                let (cost, bound) = (
                    add(self.costs[node as usize], arc.cost),
                    self.bounds[arc.to as usize],
                );
                if (sprung_there && gate.is_none()) || bound == NEVER || add(cost, bound) >= limit {
                    continue;
                }
                if gate.is_some() || arc.to == graph.end {
                    let slot = &mut legs[Gate::slot(gate)];
                    if slot.is_none_or(|leg| cost < leg.cost) {
                        *slot = Some(Leg {
                            gate,
                            cost,
                            bound,
                            previous: node,
                        });
                    }
                    limit = if gate.is_none() { cost } else { limit };
                } else if cost < self.costs[arc.to as usize] {
                    self.touched.push(arc.to);
                    self.costs[arc.to as usize] = cost;
                    self.previous[arc.to as usize] = node;
                    queue.push(add(cost, bound), arc.to);
                }
            }
        }
        legs.into_iter().flatten().collect()
    }

    /// The rooms of a leg that the last call of [`LegFinder::legs`] gave, without the first.
    pub(super) fn rooms(&self, from: Option<Gate>, leg: &Leg) -> Vec<usize> {
        let source = self.node(from, self.graph.start);
        let mut rooms = vec![self.graph.room(self.node(leg.gate, self.graph.end))];
        let mut node = leg.previous;
        while node != source {
            rooms.push(self.graph.room(node));
            node = self.previous[node as usize];
        }
        rooms.reverse();
        rooms
    }
}
