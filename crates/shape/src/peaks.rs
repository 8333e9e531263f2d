//! How far an input goes in each direction that could make a program slow.

use crate::model::{Block, Node, Origin, Shape, Spelling};
use crate::value::Value;

impl Shape {
    /// The greatest size that each number and each length has in an input. A position means the
    /// same variable in every input of this description. O(the input's size).
    pub fn peaks(&self, input: &Value) -> Vec<u64> {
        let mut peaks = vec![0; self.variables.len()];
        self.raise_for_block(&mut peaks, &self.root, input);
        peaks
    }

    /// One of the peaks as a condition would write it, such as `N = 5` or `len(a) = 3`, if its
    /// variable has a name.
    pub fn show_peak(&self, position: usize, peak: u64) -> Option<String> {
        let variable = self
            .variables
            .get(position)
            .filter(|it| !it.name.is_empty())?;
        let value = variable.show(peak.try_into().unwrap_or(i64::MAX));
        Some(format!("{} = {value}", variable.label()))
    }

    fn raise_for_block(&self, peaks: &mut [u64], block: &Block, value: &Value) {
        for (item, value) in block.items.iter().zip(value.items()) {
            self.raise(peaks, &item.node, value);
        }
    }

    fn raise(&self, peaks: &mut [u64], node: &Node, value: &Value) {
        match node {
            &Node::Scalar(slot) => {
                let variable = &self.variables[slot];
                if matches!(variable.spelling, Spelling::Number(_))
                    && variable.origin == Origin::Value
                {
                    peaks[slot] = peaks[slot].max(value.number().unsigned_abs());
                }
            }
            Node::List(list) => {
                peaks[list.length] = peaks[list.length].max(value.items().len() as u64);
                for element in value.items() {
                    self.raise(peaks, &list.element, element);
                }
            }
            Node::Block(block) => self.raise_for_block(peaks, block, value),
            Node::Choice(choices) => {
                self.raise_for_block(peaks, self.alternative(choices, value), value)
            }
        }
    }
}
