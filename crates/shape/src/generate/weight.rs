//! How many values the rest of an input must hold, so that a size can leave room for them.

use crate::model::{Item, List, Node};
use crate::state::State;

/// The fewest values that a node holds, given the values before it.
fn weigh(sketch: &mut State, node: &Node) -> u64 {
    match node {
        &Node::Scalar(slot) => {
            sketch.slots[slot] = sketch.range(slot).0.into();
            1
        }
        Node::List(list) => weigh_list(sketch, list, sketch.range(list.length).0),
        Node::Block(block) => weigh_items(sketch, &block.items),
        Node::Choice(choices) => choices
            .iter()
            .map(|choice| weigh_items(sketch, &choice.items))
            .max()
            .unwrap_or(0),
    }
}

pub fn weigh_list(sketch: &mut State, list: &List, length: i64) -> u64 {
    sketch.slots[list.length] = length.into();
    sketch.slots[list.index] = (length / 2 + 1).into();
    weigh(sketch, &list.element)
        .max(1)
        .saturating_mul(length.max(0) as u64)
}

pub fn weigh_items(sketch: &mut State, items: &[Item]) -> u64 {
    items
        .iter()
        .fold(0, |sum, item| sum.saturating_add(weigh(sketch, &item.node)))
}
