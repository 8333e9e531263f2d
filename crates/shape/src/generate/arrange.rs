//! The order of a list's elements, once they are made.

use super::{Generator, Size};
use crate::corner::Pin;
use crate::model::{Layout, List, Node, Order};
use crate::value::Value;

impl Generator<'_> {
    /// Gives a list the order that it must have, or now and then one that it may have.
    pub(super) fn arrange(&mut self, list: &List, elements: &mut [Value]) {
        if self.shape.is_positional(list) || list.layout == Layout::Text || elements.len() < 2 {
            return;
        }
        let roll = self.random.below(100);
        let variable = match list.element {
            Node::Scalar(slot) if list.sorted().is_none() => match self.pin(slot) {
                Some(Pin::Ascending | Pin::Consecutive)
                    if self.shape.variables[slot].feeds.is_empty() =>
                {
                    return Order::Ascending.sort(elements);
                }
                Some(Pin::Descending) if self.shape.variables[slot].feeds.is_empty() => {
                    return Order::Descending.sort(elements);
                }
                Some(_) => return,
                None => &self.shape.variables[slot],
            },
            _ => return list.sort(elements),
        };
        let is_counted = !variable.maps.is_empty() || variable.pool.is_some();
        let can_copy = list.columns.is_empty() && !is_counted && self.size != Size::Max;
        let length = elements.len();
        match roll {
            _ if !variable.feeds.is_empty() => {}
            0..5 => Order::Descending.sort(elements),
            5..12 => Order::Ascending.sort(elements),
            12..15 if can_copy => {
                (0..length / 2).for_each(|at| elements[length - 1 - at] = elements[at].clone())
            }
            15..18 if can_copy => {
                let period = 2 + self.random.below(2);
                (period..length).for_each(|at| elements[at] = elements[at - period].clone());
            }
            _ => {}
        }
    }
}
