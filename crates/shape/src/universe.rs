//! Counts and numbers all the values of a plain node, so that distinct ones can be dealt directly.

use crate::model::{Form, List, Node, Shape, Slot, Variable};
use crate::value::Value;

impl Shape {
    /// How many values a node has, if it is one value, one string or a row of those, and constants
    /// alone decide them.
    pub(crate) fn universe(&self, node: &Node) -> Option<u64> {
        universe(&self.variables, node)
    }

    /// The value with a number below the node's universe. Shorter strings come first.
    pub(crate) fn unrank(&self, node: &Node, mut rank: u64) -> Value {
        match node {
            &Node::Scalar(slot) => {
                let variable = &self.variables[slot];
                let low = variable.low.value.constant().unwrap_or(0) as i64;
                let member = variable.members.get(rank as usize).copied();
                Value::Number(member.unwrap_or(low.wrapping_add_unsigned(rank)))
            }
            Node::List(list) => self.nth_string(list, rank),
            Node::Block(block) => {
                let part = |node: &Node| {
                    let count = self.universe(node).unwrap_or(1);
                    let own = rank % count;
                    rank /= count;
                    self.unrank(node, own)
                };
                block
                    .items
                    .iter()
                    .map(|item| &item.node)
                    .map(part)
                    .collect()
            }
            Node::Choice(_) => unreachable!("alternatives have no universe"),
        }
    }

    /// The strings of an alphabet in order of length, from the least that the list allows.
    pub(crate) fn nth_string(&self, list: &List, mut rank: u64) -> Value {
        let alphabet = width(&self.variables, list.letter()).unwrap_or(1);
        let shortest = self.variables[list.length].low.value.constant();
        let mut length = shortest.unwrap_or(1) as u32;
        while let Some(count) = alphabet.checked_pow(length).filter(|&count| count <= rank) {
            rank -= count;
            length += 1;
        }
        let mut letters = vec![Value::Number(0); length as usize];
        for letter in letters.iter_mut().rev() {
            *letter = Value::Number((rank % alphabet) as i64);
            rank /= alphabet;
        }
        letters.into()
    }
}

/// None also where there are more than 64 bits can count.
pub fn universe(variables: &[Variable], node: &Node) -> Option<u64> {
    match node {
        &Node::Scalar(slot) => width(variables, slot),
        Node::List(list)
            if list.is_string() && list.columns.is_empty() && list.form == Form::Plain =>
        {
            let alphabet = width(variables, list.letter())?;
            let lengths = width(variables, list.length).filter(|&count| count <= 64)?;
            let shortest = u32::try_from(variables[list.length].low.value.constant()?).ok()?;
            let of_length = |more: u32| alphabet.checked_pow(shortest.checked_add(more)?);
            let is_free = variables[list.word()?].pool.is_none();
            (0..lengths as u32)
                .try_fold(0_u64, |sum, more| sum.checked_add(of_length(more)?))
                .filter(|_| is_free)
        }
        Node::Block(block) if block.is_plain() => {
            let mut counts = block
                .items
                .iter()
                .map(|item| universe(variables, &item.node));
            counts.try_fold(1_u64, |product, count| product.checked_mul(count?))
        }
        _ => None,
    }
}

fn width(variables: &[Variable], slot: Slot) -> Option<u64> {
    let variable = &variables[slot];
    let span = variable.high.value.constant()? - variable.low.value.constant()?;
    match variable.members.len() {
        _ if variable.pool.is_some() => None,
        0 => u64::try_from(span + 1).ok(),
        count => Some(count as u64),
    }
}
