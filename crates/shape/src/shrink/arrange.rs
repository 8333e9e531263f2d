//! Passes that keep an input's size and make it canonical, which often lets the other passes go on.

use foldhash::HashMap;

use super::{Kept, Shrinker};
use crate::edit;
use crate::model::Role;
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
        self.shape
            .for_each_list(&self.best, &mut |_, elements, path| {
                paths.extend((elements.len() > 1).then(|| path.to_vec()))
            });
        let mut helped = false;
        for path in paths {
            let length = self.best.at(&path).map_or(0, |list| list.items().len());
            let swaps = if length <= SWAPPABLE { length } else { 0 };
            for edit in 0..swaps.max(1) + 1 {
                let mut candidate = self.best.clone();
                let Some(Value::List(elements)) = candidate.at_mut(&path) else {
                    break;
                };
                match edit {
                    0 => elements.sort(),
                    1 => elements.reverse(),
                    _ if edit <= elements.len() => elements.swap(edit - 2, edit - 1),
                    _ => break,
                }
                helped |= self.offer(edit::fit(self.shape, &candidate))?;
            }
        }
        Ok(helped)
    }
}
