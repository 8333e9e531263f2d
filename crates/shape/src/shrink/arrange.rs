//! Passes that keep an input's size and make it canonical, which often lets the other passes go on.

use foldhash::HashMap;

use super::rewrite::rewrite;
use super::{Kept, Shrinker};
use crate::model::{Block, Node, Role, Shape};
use crate::value::Value;

/// Longer lists are only sorted whole, and more labels are only numbered in order.
const SWAPPABLE: usize = 12;

impl Shrinker<'_> {
    /// Numbers vertices in the order of their first mention, and then swaps pairs of them.
    pub(super) fn relabel(&mut self) -> Kept {
        let (mut helped, mut index) = (false, 0);
        while let Some(&dimension) = self.survey.dimensions.get(index) {
            index += 1;
            if self.shape.variables[dimension.slot].role != Role::Size
                || !self.survey.has_labels(dimension.slot)
            {
                continue;
            }
            let mentions = |this: &Self| -> Vec<(usize, i64)> {
                this.survey
                    .scope(&dimension)
                    .filter_map(|(at, site)| Some((at, this.survey.position(&dimension, site)?)))
                    .collect()
            };
            let renumber = |this: &mut Self, new: &dyn Fn(i64) -> i64| {
                let (sites, labels): (Vec<usize>, _) = (
                    mentions(this).iter().map(|it| it.0).collect(),
                    this.survey.labels.clone(),
                );
                this.change(&sites, |_, site| {
                    labels[site.slot].map_or(site.value, |(_, first)| {
                        new(site.value - first).saturating_add(first)
                    })
                })
            };
            let mut order = HashMap::default();
            for (_, position) in mentions(self) {
                let next = order.len() as i64;
                order.entry(position).or_insert(next);
            }
            helped |= renumber(self, &|position| order[&position])?;
            let labels = if dimension.extent <= SWAPPABLE as i64 {
                dimension.extent
            } else {
                0
            };
            for (a, b) in (0..labels).flat_map(|b| (0..b).map(move |a| (a, b))) {
                helped |= renumber(self, &|position| {
                    if position == a || position == b {
                        a + b - position
                    } else {
                        position
                    }
                })?;
            }
        }
        Ok(helped)
    }

    /// Sorts each list, reverses it, and swaps its neighbours.
    pub(super) fn reorder(&mut self) -> Kept {
        let mut paths = Vec::new();
        find_lists(
            self.shape,
            &self.shape.root,
            &self.best,
            &mut Vec::new(),
            &mut paths,
        );
        let mut helped = false;
        for path in paths {
            let length = path
                .iter()
                .try_fold(&self.best, |value, &at| value.items().get(at))
                .map_or(0, |list| list.items().len());
            let swaps = if length <= SWAPPABLE { length } else { 0 };
            for edit in 0..swaps.max(1) + 1 {
                let mut candidate = self.best.clone();
                let Some(Value::List(elements)) = path.iter().try_fold(&mut candidate, part) else {
                    break;
                };
                match edit {
                    0 => elements.sort(),
                    1 => elements.reverse(),
                    _ if edit <= elements.len() => elements.swap(edit - 2, edit - 1),
                    _ => break,
                }
                helped |= self.offer(rewrite(self.shape, &self.survey, &candidate, None))?;
            }
        }
        Ok(helped)
    }
}

fn part<'v>(value: &'v mut Value, at: &usize) -> Option<&'v mut Value> {
    match value {
        Value::List(items) => items.get_mut(*at),
        Value::Number(_) => None,
    }
}

/// Collects the path to each list of two elements or more, inner lists first, so that a change to one
/// leaves the later paths as they were.
fn find_lists(
    shape: &Shape,
    block: &Block,
    value: &Value,
    path: &mut Vec<usize>,
    found: &mut Vec<Vec<usize>>,
) {
    for (at, (item, value)) in block.items.iter().zip(value.items()).enumerate() {
        path.push(at);
        find_lists_in(shape, &item.node, value, path, found);
        path.pop();
    }
}

fn find_lists_in(
    shape: &Shape,
    node: &Node,
    value: &Value,
    path: &mut Vec<usize>,
    found: &mut Vec<Vec<usize>>,
) {
    match node {
        Node::Scalar(_) => {}
        Node::Block(block) => find_lists(shape, block, value, path, found),
        Node::Choice(choices) => {
            find_lists(shape, shape.alternative(choices, value), value, path, found)
        }
        Node::List(list) => {
            for (at, element) in value.items().iter().enumerate() {
                path.push(at);
                find_lists_in(shape, &list.element, element, path, found);
                path.pop();
            }
            found.extend((value.items().len() > 1).then(|| path.clone()));
        }
    }
}
