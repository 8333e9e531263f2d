//! Passes that delete rows, columns, cases, elements, edges and vertices, together with their counts.

use std::collections::VecDeque;
use std::ops::Range;

use foldhash::HashMap;

use super::{Kept, Shrinker};
use crate::edit::{self, Dimension, Orphans, Removal, Survey};
use crate::model::Role;
use crate::value::Value;

/// Inputs with more numbers than this are spared the pass that tries pairs of edits.
const AMENDABLE: usize = 24;

impl Shrinker<'_> {
    /// Outer dimensions come first: an input with many rows has as many inner ones, and most will go.
    pub(super) fn cut(&mut self) -> Kept {
        let mut helped = self.cut_dimensions(0)?;
        if self
            .survey
            .dimensions
            .iter()
            .any(|dimension| dimension.depth > 0)
        {
            helped |= self.cut_dimensions(usize::MAX)?;
        }
        Ok(helped)
    }

    /// Cuts halves from every dimension down to a depth, then quarters, and so on to single positions.
    fn cut_dimensions(&mut self, deepest: usize) -> Kept {
        let (mut helped, mut pieces) = (false, 1);
        loop {
            let (mut index, mut is_finest) = (0, true);
            while let Some(&dimension) = self.survey.dimensions.get(index) {
                if dimension.depth > deepest {
                    index += 1;
                    continue;
                }
                let is_size = self.shape.variables[dimension.slot].role == Role::Size;
                if pieces == 1 {
                    helped |= self.cut_unused(index)?;
                }
                // A bound such as a capacity has no positions of its own, only those that values use.
                if is_size || dimension.extent <= self.survey.sites.len() as i64 {
                    let block = self.survey.dimensions[index]
                        .extent
                        .saturating_add(pieces - 1)
                        / pieces;
                    is_finest &= block <= 1;
                    helped |= self.cut_blocks(index, block.max(1), pieces == 1)?;
                }
                index += 1;
            }
            if is_finest {
                return Ok(helped);
            }
            pieces = pieces.saturating_mul(2);
        }
    }

    /// Tries to delete each block of one dimension, from the last to the first.
    fn cut_blocks(&mut self, index: usize, block: i64, is_first_round: bool) -> Kept {
        let (mut helped, mut end) = (false, i64::MAX);
        while let Some(&dimension) = self
            .survey
            .dimensions
            .get(index)
            .filter(|it| it.spare > 0 && end > 0)
        {
            end = end.min(dimension.extent);
            let size = block.min(dimension.spare);
            // The first round has one block, as large as can be: it is tried at either end.
            let range = (end - size).max(0)..end.max(size);
            helped |= self.cut_positions(dimension, vec![range.clone()])?;
            end = if is_first_round {
                range.start.min(size)
            } else {
                range.start
            };
        }
        Ok(helped)
    }

    /// Deletes all the labels that nothing mentions.
    fn cut_unused(&mut self, index: usize) -> Kept {
        let dimension = self.survey.dimensions[index];
        if !self.survey.has_labels(dimension.slot) {
            return Ok(false);
        }
        let mut used: Vec<i64> = self
            .survey
            .scope(&dimension)
            .filter_map(|(_, it)| self.survey.position(&dimension, it))
            .collect();
        used.extend([-1, dimension.extent]);
        used.retain(|position| (-1..=dimension.extent).contains(position));
        used.sort_unstable();
        let mut spare = dimension.spare;
        let mut gaps: Vec<Range<i64>> = Vec::new();
        for pair in used.windows(2).rev() {
            let size = (pair[1] - 1).saturating_sub(pair[0]).min(spare);
            if size > 0 {
                gaps.push(pair[1] - size..pair[1]);
                spare -= size;
            }
        }
        gaps.reverse();
        Ok(!gaps.is_empty() && self.offer(self.without(dimension, gaps, Orphans::Dropped))?)
    }

    pub(super) fn cut_positions(
        &mut self,
        dimension: Dimension,
        positions: Vec<Range<i64>>,
    ) -> Kept {
        for candidate in 0..if self.survey.has_labels(dimension.slot) {
            4
        } else {
            1
        } {
            let orphans = match candidate {
                0 => Orphans::Dropped,
                1 if !self.survey.parents.is_empty() => {
                    Orphans::Moved(self.ancestors(&dimension, &positions[0]))
                }
                1 | 2 => {
                    Orphans::Moved(self.contraction(&dimension, &positions[0], candidate == 2))
                }
                _ => Orphans::Moved(HashMap::default()),
            };
            if self.offer(self.without(dimension, positions.clone(), orphans))? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub(super) fn without(
        &self,
        dimension: Dimension,
        positions: Vec<Range<i64>>,
        orphans: Orphans,
    ) -> Value {
        edit::without(
            self.shape,
            &self.survey,
            &self.best,
            &Removal {
                dimension,
                positions,
                orphans,
            },
        )
    }

    /// In a tree that is given by its parents, sends each vertex that goes to its first ancestor that stays.
    fn ancestors(&self, dimension: &Dimension, gone: &Range<i64>) -> HashMap<i64, i64> {
        let sites = self
            .survey
            .scope(dimension)
            .filter(|(_, site)| site.slot == self.survey.parents[0]);
        let parents: Vec<i64> = sites
            .filter_map(|(_, site)| self.survey.position(dimension, site))
            .collect();
        let mut moves = HashMap::default();
        for vertex in (0..parents.len() as i64).filter(|vertex| gone.contains(vertex)) {
            let (mut path, mut top) = (Vec::new(), vertex);
            while let Some(&parent) = parents.get(top as usize).filter(|_| {
                gone.contains(&top) && !moves.contains_key(&top) && path.len() < parents.len()
            }) {
                path.push(std::mem::replace(&mut top, parent));
            }
            let home = moves.get(&top).copied().unwrap_or(top);
            moves.extend(path.into_iter().map(|vertex| (vertex, home)));
        }
        moves
    }

    /// Sends each vertex that goes to the nearest that stays. That contracts edges, so a tree remains a
    /// tree. Where there is no graph, labels go to the one below.
    fn contraction(
        &self,
        dimension: &Dimension,
        gone: &Range<i64>,
        from_last_edge: bool,
    ) -> HashMap<i64, i64> {
        let (mut edges, mut latest, mut moves) = (
            Vec::new(),
            vec![0; self.shape.variables.len()],
            HashMap::default(),
        );
        for (_, site) in self.survey.scope(dimension) {
            let Some(position) = self.survey.position(dimension, site) else {
                continue;
            };
            latest[site.slot] = position;
            let closed = self
                .survey
                .graphs
                .iter()
                .filter(|ends| ends[0].max(ends[1]) == site.slot);
            edges.extend(closed.map(|ends| ends.map(|end| latest[end])));
            if self.survey.graphs.is_empty() && gone.contains(&position) && gone.start > 0 {
                moves.insert(position, gone.start - 1);
            }
        }
        if from_last_edge {
            edges.reverse();
        }
        let (mut inside, mut queue) = (HashMap::<i64, Vec<i64>>::default(), VecDeque::new());
        for [from, to] in edges
            .into_iter()
            .flat_map(|[a, b]| [[a, b], [b, a]])
            .filter(|edge| gone.contains(&edge[1]))
        {
            if gone.contains(&from) {
                inside.entry(from).or_default().push(to)
            } else {
                queue.push_back((to, from))
            }
        }
        while let Some((vertex, home)) = queue.pop_front() {
            moves.entry(vertex).or_insert(home);
            queue.extend(
                inside
                    .remove(&vertex)
                    .into_iter()
                    .flatten()
                    .map(|next| (next, home)),
            );
        }
        moves
    }

    /// Deletes one position and raises one value, for failures that need a sum, a length or a parity kept.
    pub(super) fn cut_and_amend(&mut self) -> Kept {
        let is_size =
            |it: &&Dimension| it.spare > 0 && self.shape.variables[it.slot].role == Role::Size;
        let dimensions: Vec<Dimension> = self
            .survey
            .dimensions
            .iter()
            .filter(is_size)
            .copied()
            .collect();
        let values: Vec<i64> = self.survey.sites.iter().map(|site| site.value).collect();
        if values.len() > AMENDABLE {
            return Ok(false);
        }
        for dimension in dimensions
            .into_iter()
            .filter(|it| it.extent <= AMENDABLE as i64)
        {
            for position in 0..dimension.extent {
                let shorter = self.without(
                    dimension,
                    std::iter::once(position..position + 1).collect(),
                    Orphans::Dropped,
                );
                let sum = |input: &Value| {
                    let mut sum = 0i64;
                    input.for_each_number(&mut |number| sum = sum.saturating_add(number));
                    sum
                };
                // The count itself has lost one.
                let lost = sum(&self.best)
                    .saturating_sub(sum(&shorter))
                    .saturating_sub(1);
                let sites = Survey::of(self.shape, &shorter).sites;
                for (at, site) in sites.iter().enumerate() {
                    for amount in [lost, 1] {
                        if site.is_free(self.shape)
                            && self.offer(
                                self.edited(&shorter, &[(at, site.value.saturating_add(amount))]),
                            )?
                        {
                            return Ok(true);
                        }
                    }
                }
            }
        }
        Ok(false)
    }
}
