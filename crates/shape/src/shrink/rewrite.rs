//! Makes an edited input fit together again. It is one walk, which can also take positions out of a
//! dimension: rows, columns and cases go with their count, and the labels after them are renumbered.

use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::survey::{Dimension, Survey};
use crate::model::{Block, End, List, Node, Shape, Slot};
use crate::state::State;
use crate::value::Value;

/// Positions to take out of a dimension.
pub struct Removal {
    pub dimension: Dimension,
    /// Ascending, and apart.
    pub positions: Vec<Range<i64>>,
    pub orphans: Orphans,
}

/// What becomes of an element that mentions a label which is gone.
pub enum Orphans {
    /// It is deleted.
    Dropped,
    /// It mentions this other position instead, or else the next one. An edge that thereby becomes a loop,
    /// or a twin in a simple graph, is deleted.
    Moved(HashMap<i64, i64>),
}

/// `input` within its bounds and lengths again, after `removal` if there is one.
pub fn rewrite(shape: &Shape, survey: &Survey, input: &Value, removal: Option<&Removal>) -> Value {
    let positions = removal.map_or(&[][..], |removal| &removal.positions);
    let sums = positions.iter().scan(0, |sum, range| {
        *sum += range.end - range.start;
        Some(*sum)
    });
    let mut rewriter = Rewriter {
        state: State::new(shape),
        labels: &survey.labels,
        removal,
        removed_before: [0].into_iter().chain(sums).collect(),
        instances: 0,
        orphans: 0,
        losses: vec![0; shape.variables.len()],
    };
    rewriter.block(&shape.root, input)
}

struct Rewriter<'a> {
    state: State<'a>,
    labels: &'a [Option<(Slot, i64)>],
    removal: Option<&'a Removal>,
    /// For each range of the removal, how many positions the earlier ranges hold. The last is the total.
    removed_before: Vec<i64>,
    /// Instances of the dimension's slot that have been met.
    instances: usize,
    /// Labels met so far that are gone.
    orphans: usize,
    /// For each count, how many elements its lists have dropped.
    losses: Vec<i64>,
}

impl<'a> Rewriter<'a> {
    /// The removal, if it concerns the latest instance of `slot`.
    fn removal_of(&self, slot: Slot) -> Option<&'a Removal> {
        self.removal
            .filter(|it| it.dimension.slot == slot && self.instances == it.dimension.instance + 1)
    }

    /// Passes an instance of a count, and gives the number of positions that it loses.
    fn meet(&mut self, slot: Slot) -> i64 {
        self.instances += usize::from(
            self.removal
                .is_some_and(|removal| removal.dimension.slot == slot),
        );
        self.removal_of(slot)
            .and(self.removed_before.last().copied())
            .unwrap_or(0)
    }

    /// The new number of a position, and whether it is gone.
    fn renumber(&self, removal: &Removal, position: i64) -> (i64, bool) {
        let passed = removal
            .positions
            .partition_point(|range| range.end <= position);
        let around = removal
            .positions
            .get(passed)
            .filter(|range| range.contains(&position));
        (
            around.map_or(position, |range| range.start) - self.removed_before[passed],
            around.is_some(),
        )
    }

    fn block(&mut self, block: &Block, value: &Value) -> Value {
        self.state.enter(block);
        let mut values: Vec<Value> = block
            .items
            .iter()
            .zip(value.items())
            .map(|(item, value)| self.node(&item.node, value))
            .collect();
        for (item, value) in block.items.iter().zip(&mut values) {
            if let (&Node::Scalar(slot), Value::Number(count)) = (&item.node, value) {
                *count = count.saturating_sub(std::mem::take(&mut self.losses[slot]));
            }
        }
        values.into()
    }

    fn node(&mut self, node: &Node, value: &Value) -> Value {
        match node {
            &Node::Scalar(slot) => Value::Number(self.scalar(slot, value.number())),
            Node::List(list) => self.list(list, value.items()).into(),
            Node::Block(block) => self.block(block, value),
            Node::Choice(choices) => {
                self.block(self.state.shape.alternative(choices, value), value)
            }
        }
    }

    fn scalar(&mut self, slot: Slot, mut value: i64) -> i64 {
        value = value.saturating_sub(self.meet(slot));
        if let Some((count, first)) = self.labels[slot]
            && let Some(removal) = self.removal_of(count)
        {
            let position = value.saturating_sub(first);
            let (mut renumbered, is_gone) = self.renumber(removal, position);
            if let Orphans::Moved(moves) = &removal.orphans
                && let Some(&other) = moves.get(&position)
            {
                renumbered = self.renumber(removal, other).0;
            }
            self.orphans += usize::from(is_gone);
            value = renumbered.saturating_add(first);
        }
        let (low, high) = self.state.range(slot);
        let members = &self.state.shape.variables[slot].members;
        value = value.min(high).max(low);
        value = members
            .get(members.partition_point(|&member| member < value))
            .copied()
            .unwrap_or(value);
        self.state.set(slot, value);
        value
    }

    fn list(&mut self, list: &List, elements: &[Value]) -> Vec<Value> {
        let formula = &self.state.shape.variables[list.length].low.value;
        let (length, own) = match list.end {
            End::Counted => (
                self.state.range(list.length).0,
                self.removal
                    .filter(|it| formula.mentions(it.dimension.slot)),
            ),
            _ => (
                (elements.len() as i64 - self.meet(list.length))
                    .min(self.state.range(list.length).1),
                self.removal_of(list.length),
            ),
        };
        let length = (length.max(0) as usize).min(elements.len());
        let own = own
            .filter(|it| self.removal_of(it.dimension.slot).is_some() && length < elements.len());
        self.state.set(list.length, length as i64);

        // A tree's edges and a permutation's values go with their labels, where just enough of them do.
        let by_label = own
            .filter(|_| list.graph.is_some() || list.distinct.is_some())
            .map(|_| self.survivors(list, elements.iter(), true));
        let mut kept = match (by_label.filter(|kept| kept.len() == length), own) {
            (Some(kept), _) => kept,
            (None, Some(removal)) => {
                let stays = self.staying(removal, elements.len(), length);
                self.survivors(
                    list,
                    elements
                        .iter()
                        .zip(stays)
                        .filter_map(|(it, stays)| stays.then_some(it))
                        .take(length),
                    false,
                )
            }
            (None, None) => {
                let count = formula.as_offset().filter(|_| list.end == End::Counted);
                let kept = self.survivors(
                    list,
                    elements[..length].iter(),
                    count.is_some() || list.end != End::Counted,
                );
                if let Some((count, _)) = count {
                    self.losses[count] = self.losses[count].max((length - kept.len()) as i64);
                }
                kept
            }
        };
        list.sort(&mut kept);
        kept
    }

    /// Which of `old` elements stay, where `new` of them must. A list of 2N loses two for each position, and
    /// a list of N − 1 loses its last element in place of one that it does not have.
    fn staying(&self, removal: &Removal, old: usize, new: usize) -> Vec<bool> {
        let each =
            ((old - new) as i64 / self.removed_before[removal.positions.len()].max(1)).max(1);
        (0..old as i64)
            .map(|at| !self.renumber(removal, at / each).1)
            .collect()
    }

    /// Rewrites elements, and leaves out the orphans if `may_drop`.
    fn survivors<'v>(
        &mut self,
        list: &List,
        elements: impl Iterator<Item = &'v Value>,
        may_drop: bool,
    ) -> Vec<Value> {
        let (mut kept, mut edges) = (Vec::new(), HashSet::default());
        let drops_all = self
            .removal
            .is_some_and(|removal| matches!(removal.orphans, Orphans::Dropped));
        for old in elements {
            let orphans = self.orphans;
            self.state.slots[list.index] = kept.len() as i128 + 1;
            let new = self.node(&list.element, old);
            let has_collapsed = list.graph.is_some_and(|graph| {
                let ([from, to], before) = (graph.edge(&new), graph.edge(old));
                (from == to && before[0] != before[1])
                    || (graph.simple && !edges.insert(graph.key([from, to])))
            });
            if !(may_drop
                && self.removal.is_some()
                && (has_collapsed || (drops_all && self.orphans > orphans)))
            {
                kept.push(new);
            } else {
                self.orphans = orphans;
            }
        }
        kept
    }
}
