//! Finds the lists of an input.

use crate::model::{Block, List, Node, Shape};
use crate::value::Value;

/// Is given a list, its elements, and the positions that lead to it from the root.
pub type Visit<'v, 's> = &'v mut dyn FnMut(&'s List, &[Value], &[usize]);

impl Shape {
    /// Visits inner lists first, so that a change to one leaves the later paths as they were.
    pub(crate) fn for_each_list<'s>(&'s self, input: &Value, visit: Visit<'_, 's>) {
        self.lists_of_block(&self.root, input, &mut Vec::new(), visit);
    }

    fn lists_of_block<'s>(
        &self,
        block: &'s Block,
        value: &Value,
        path: &mut Vec<usize>,
        visit: Visit<'_, 's>,
    ) {
        for (at, (item, value)) in block.items.iter().zip(value.items()).enumerate() {
            path.push(at);
            self.lists_of(&item.node, value, path, visit);
            path.pop();
        }
    }

    fn lists_of<'s>(
        &self,
        node: &'s Node,
        value: &Value,
        path: &mut Vec<usize>,
        visit: Visit<'_, 's>,
    ) {
        match node {
            Node::Scalar(_) => {}
            Node::Block(block) => self.lists_of_block(block, value, path, visit),
            Node::Choice(choices) => {
                self.lists_of_block(self.alternative(choices, value), value, path, visit)
            }
            Node::List(list) => {
                let has_inner = !matches!(list.element, Node::Scalar(_));
                for (at, element) in value.items().iter().enumerate().filter(|_| has_inner) {
                    path.push(at);
                    self.lists_of(&list.element, element, path, visit);
                    path.pop();
                }
                visit(list, value.items(), path);
            }
        }
    }
}

impl Value {
    /// The part at the end of a path, if there is one.
    pub(crate) fn at(&self, path: &[usize]) -> Option<&Value> {
        path.iter()
            .try_fold(self, |value, &at| value.items().get(at))
    }

    pub(crate) fn at_mut(&mut self, path: &[usize]) -> Option<&mut Value> {
        path.iter().try_fold(self, |value, &at| match value {
            Self::List(items) => items.get_mut(at),
            Self::Number(_) => None,
        })
    }
}
