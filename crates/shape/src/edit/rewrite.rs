//! Makes an edited input fit together again. It is one walk, which can also take positions out of a
//! dimension: rows, columns and cases go with their count, and the labels after them are renumbered.
//! An element that refers to something that is gone, or that the state no longer allows, goes too.

use std::borrow::Cow;
use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::survey::{Dimension, Survey};
use crate::forms;
use crate::model::{Block, End, Form, List, Node, Shape, Slot};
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

/// Lists are filled with no more numbers than this.
const MOST_FILLED: usize = 4000;

/// `input` within its bounds and lengths again. A list that is too short lowers its count.
pub fn fit(shape: &Shape, input: &Value) -> Value {
    Rewriter::new(shape).block(&shape.root, input)
}

/// Like [`fit`], but a list that is too short repeats its elements.
pub fn refit(shape: &Shape, input: &Value) -> Value {
    Rewriter {
        filling: MOST_FILLED,
        ..Rewriter::new(shape)
    }
    .block(&shape.root, input)
}

/// The input of a survey, after a removal.
pub fn without(shape: &Shape, survey: &Survey, input: &Value, removal: &Removal) -> Value {
    let sums = removal.positions.iter().scan(0, |sum, range| {
        *sum += range.end - range.start;
        Some(*sum)
    });
    let mut rewriter = Rewriter {
        labels: &survey.labels,
        removal: Some(removal),
        removed_before: [0].into_iter().chain(sums).collect(),
        ..Rewriter::new(shape)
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
    /// Values met so far that their pool, their conditions or the state do not allow.
    breaches: usize,
    /// For each count, how many elements its lists have dropped.
    losses: Vec<i64>,
    /// How many numbers may still be added to lists that are too short.
    filling: usize,
}

impl<'a> Rewriter<'a> {
    fn new(shape: &'a Shape) -> Self {
        Self {
            state: State::new(shape),
            labels: &[],
            removal: None,
            removed_before: Vec::new(),
            instances: 0,
            orphans: 0,
            breaches: 0,
            losses: vec![0; shape.variables.len()],
            filling: 0,
        }
    }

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
        self.breaches += usize::from(self.state.take_all(&block.first).is_some());
        let mut values = Vec::with_capacity(block.items.len());
        for (item, value) in block.items.iter().zip(value.items()) {
            values.push(self.node(&item.node, value));
            self.breaches += usize::from(self.state.take_all(&item.then).is_some());
        }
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
            Node::List(list) => match list
                .word()
                .filter(|&word| self.state.shape.variables[word].pool.is_some())
            {
                Some(word) => self.copied_string(list, word, value),
                None => self.list(list, value.items()).into(),
            },
            Node::Block(block) => self.block(block, value),
            Node::Choice(choices) => {
                self.block(self.state.shape.alternative(choices, value), value)
            }
        }
    }

    fn scalar(&mut self, slot: Slot, mut value: i64) -> i64 {
        value = value.saturating_sub(self.meet(slot));
        if let Some(&Some((count, first))) = self.labels.get(slot)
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
        value = self.in_pool(slot, value);
        self.settle(slot, value);
        value
    }

    fn settle(&mut self, slot: Slot, value: i64) {
        self.breaches += usize::from(!self.state.settle(slot, value));
    }

    /// A value that its pool has lost is a breach. For where it cannot be dropped, it becomes another.
    fn in_pool(&mut self, slot: Slot, value: i64) -> i64 {
        let pool = self.state.shape.variables[slot].pool.as_ref();
        let Some(pool) = pool.filter(|_| !self.state.is_in_pool(slot, value)) else {
            return value;
        };
        self.breaches += 1;
        self.state.memory.key_at(pool.map, 0).unwrap_or(value)
    }

    fn copied_string(&mut self, list: &List, word: Slot, value: &Value) -> Value {
        let last_letter = Value::Number(self.state.range(list.letter()).1);
        let spelt: Vec<Value> = value
            .items()
            .iter()
            .map(|letter| letter.min(&last_letter).clone())
            .collect();
        let number = self.state.memory.number_of(&spelt);
        let number = self.in_pool(word, number);
        let letters: Box<[Value]> = self.state.memory.letters(number).unwrap_or_default().into();
        self.breaches += usize::from(!self.state.settle_string(list, &letters));
        Value::List(letters)
    }

    fn list(&mut self, list: &List, elements: &[Value]) -> Vec<Value> {
        let formula = &self.state.shape.variables[list.length].low.value;
        let (low, high) = self.state.range(list.length);
        let elements = &*self.filled(elements, low);
        let (wanted, own) = match list.end {
            End::Counted => (
                low,
                self.removal
                    .filter(|it| formula.mentions(it.dimension.slot)),
            ),
            _ => (
                (elements.len() as i64 - self.meet(list.length)).min(high),
                self.removal_of(list.length),
            ),
        };
        let length = (wanted.max(0) as usize).min(elements.len());
        self.state.set(list.length, length as i64);
        let count = formula.as_offset().filter(|_| list.end == End::Counted);
        let mut kept = match own
            .filter(|it| self.removal_of(it.dimension.slot).is_some() && length < elements.len())
        {
            Some(removal) => self.shortened(list, elements, removal, length),
            None => self.survivors(
                list,
                elements[..length].iter(),
                count.is_some() || list.end != End::Counted,
            ),
        };
        list.sort(&mut kept);
        forms::mend(list, &self.state, &mut kept);
        if let Some((count, _)) = count {
            self.losses[count] = self.losses[count].max(wanted.saturating_sub(kept.len() as i64));
        }
        self.state.slots[list.length] = kept.len() as i128;
        if let Some((word, number)) = self.state.word(list, &kept) {
            self.settle(word, number);
        }
        kept
    }

    fn filled<'v>(&mut self, elements: &'v [Value], least: i64) -> Cow<'v, [Value]> {
        let mut filled = Cow::Borrowed(elements);
        for element in elements.iter().cycle() {
            if filled.len() as i64 >= least || self.filling == 0 {
                break;
            }
            self.filling = self.filling.saturating_sub(element.count().max(1));
            filled.to_mut().push(element.clone());
        }
        filled
    }

    /// The elements of a list that loses positions, and has `length` left.
    fn shortened(
        &mut self,
        list: &List,
        elements: &[Value],
        removal: &Removal,
        length: usize,
    ) -> Vec<Value> {
        // A tree's edges, a permutation's values and a shuffle's go with what they refer to, where enough of them do.
        let refers = list.graph.is_some()
            || list.distinct().next().is_some()
            || self.state.shape.has_memory();
        if refers && list.end == End::Counted {
            let (mark, breaches) = (self.state.mark(), self.breaches);
            let mut kept = self.survivors(list, elements.iter(), true);
            let is_enough = kept.len() == length
                || (length + 1..elements.len()).contains(&kept.len())
                    && self.state.shape.has_memory();
            if !is_enough {
                self.state.go_back(&mark);
                self.breaches = breaches;
            }
            self.state.close(mark);
            if is_enough {
                kept.truncate(length);
                return kept;
            }
        }
        let stays = self.staying(removal, elements.len(), length);
        let staying = elements
            .iter()
            .zip(stays)
            .filter_map(|(element, stays)| stays.then_some(element));
        let may_drop = self.state.shape.has_memory()
            && (list.end != End::Counted || self.state.shape.is_positional(list));
        self.survivors(list, staying.take(length), may_drop)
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

    /// Rewrites elements, and if `may_drop` leaves out those that no longer fit.
    fn survivors<'v>(
        &mut self,
        list: &List,
        elements: impl Iterator<Item = &'v Value>,
        may_drop: bool,
    ) -> Vec<Value> {
        let (mut kept, mut edges) = (Vec::new(), HashSet::default());
        let drops_orphans = self
            .removal
            .is_some_and(|removal| matches!(removal.orphans, Orphans::Dropped));
        let drops_breaches = may_drop
            && self.state.shape.has_memory()
            && !list.is_string()
            && list.form == Form::Plain;
        for old in elements {
            let (orphans, breaches) = (self.orphans, self.breaches);
            let mark = drops_breaches.then(|| self.state.mark());
            self.state.slots[list.index] = kept.len() as i128 + 1;
            let new = self.node(&list.element, old);
            let has_collapsed = list.graph.as_ref().is_some_and(|graph| {
                let ([from, to], before) =
                    (graph.edge(&self.state, &new), graph.edge(&self.state, old));
                (from == to && before[0] != before[1])
                    || (graph.simple && !edges.insert(graph.key([from, to])))
            });
            let is_orphan = self.removal.is_some()
                && (has_collapsed || (drops_orphans && self.orphans > orphans));
            if (may_drop && is_orphan) || (drops_breaches && self.breaches > breaches) {
                (self.orphans, self.breaches) = (orphans, breaches);
                mark.iter().for_each(|mark| self.state.go_back(mark));
            } else {
                kept.push(new);
            }
            mark.into_iter().for_each(|mark| self.state.close(mark));
        }
        kept
    }
}
