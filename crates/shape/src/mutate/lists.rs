//! Edits of whole lists.

use super::Mutator;
use crate::edit;
use crate::model::{List, Node, Spelling};
use crate::value::Value;

impl Mutator<'_> {
    pub(super) fn edit_list(&mut self, input: &Value) -> Option<Value> {
        let mut lists: Vec<(&List, Vec<usize>)> = Vec::new();
        self.shape.for_each_list(input, &mut |list, _, path| {
            lists.push((list, path.to_vec()))
        });
        let (list, path) = self.pick_evenly(&lists, |(list, _)| list.length)?;
        let mut elements = input.at(path)?.items().to_vec();
        match (
            &self.shape.variables[list.element.head()].spelling,
            self.random.below(10),
        ) {
            (Spelling::Letters(alphabet), 0..6) if list.is_string() => {
                self.write(alphabet, &mut elements)?
            }
            (_, 6 | 7) if lists.len() > 1 => {
                let twins: Vec<_> = lists
                    .iter()
                    .filter(|(other, at)| at != path && are_alike(&list.element, &other.element))
                    .collect();
                let (_, twin) = twins.get(self.random.below(twins.len()))?;
                elements = input.at(twin)?.items().to_vec();
                if self.random.chance(50) {
                    self.rearrange(&mut elements)?;
                }
            }
            _ => self.rearrange(&mut elements)?,
        }
        let mut edited = input.clone();
        *edited.at_mut(path)? = elements.into();
        Some(edit::refit(self.shape, &edited))
    }

    fn rearrange(&mut self, elements: &mut Vec<Value>) -> Option<()> {
        let last = elements.len().checked_sub(1)?;
        let [a, b] = [(); 2].map(|()| self.random.below(last + 1));
        let (from, to) = (a.min(b), a.max(b));
        match self.random.below(9) {
            0 => elements.swap(a, b),
            1 => elements.reverse(),
            2 => elements[from..=to].reverse(),
            3 => elements.rotate_left(a),
            4 => elements.sort(),
            5 => elements[a] = elements[b].clone(),
            6 => (from..to).for_each(|at| elements[at + 1] = elements[at].clone()),
            7 => (0..=last / 2).for_each(|at| elements[last - at] = elements[at].clone()),
            _ => _ = elements.splice(to..to, elements[from..=to].to_vec()),
        }
        Some(())
    }
}

/// Whether a value of one node has the form of a value of the other.
fn are_alike(one: &Node, other: &Node) -> bool {
    match (one, other) {
        (Node::Scalar(_), Node::Scalar(_)) => true,
        (Node::List(one), Node::List(other)) => are_alike(&one.element, &other.element),
        (Node::Block(one), Node::Block(other)) => {
            one.items.len() == other.items.len()
                && one
                    .items
                    .iter()
                    .zip(&other.items)
                    .all(|(a, b)| are_alike(&a.node, &b.node))
        }
        _ => false,
    }
}
