//! Passes that bring values nearer to zero, alone and together.

use super::{Kept, Shrinker};
use crate::edit::{self, Site};
use crate::model::{Role, Slot, Spelling};
use crate::value::Value;

/// Inputs with more numbers than this are spared the passes that try pairs of values.
const PAIRABLE: usize = 30;

/// The value that lies `step` nearer to `floor`, or the floor itself.
fn toward(value: i64, floor: i64, step: u64) -> i64 {
    if value >= floor {
        value.saturating_sub_unsigned(step).max(floor)
    } else {
        value.saturating_add_unsigned(step).min(floor)
    }
}

impl Shrinker<'_> {
    /// `input` with new values at some ascending sites, and the rest made to fit them.
    pub(super) fn edited(&self, input: &Value, edits: &[(usize, i64)]) -> Value {
        edit::fit(self.shape, &edit::with_values(input, edits))
    }

    /// Offers the best input with `change` made to each of some ascending sites.
    pub(super) fn change(&mut self, sites: &[usize], change: impl Fn(usize, &Site) -> i64) -> Kept {
        let known = sites.iter().filter_map(|&at| {
            Some((
                at,
                self.survey
                    .sites
                    .get(at)
                    .filter(|site| site.is_free(self.shape))?,
            ))
        });
        let edits: Vec<(usize, i64)> = known.map(|(at, site)| (at, change(at, site))).collect();
        Ok(edits
            .iter()
            .any(|&(at, value)| self.survey.sites[at].value != value)
            && self.offer(self.edited(&self.best, &edits))?)
    }

    fn free_sites(&self, is_wanted: impl Fn(&Site) -> bool) -> Vec<usize> {
        let sites = self.survey.sites.iter().enumerate();
        sites
            .filter(|(_, site)| site.is_free(self.shape) && is_wanted(site))
            .map(|(at, _)| at)
            .collect()
    }

    /// Moves sites by one amount, as far as will go: all the way, or else by a bisection whose first
    /// probes are small, because a value that cannot lose one seldom loses more.
    fn slide(&mut self, sites: &[usize], moved: impl Fn(usize, &Site, u64) -> i64) -> Kept {
        let distance = |this: &Self| {
            let distances = sites
                .iter()
                .filter_map(|&at| this.survey.sites.get(at))
                .map(Site::height);
            distances
                .filter(|&distance| distance > 0)
                .min()
                .unwrap_or(0)
        };
        let by = |this: &mut Self, step: u64| {
            Ok(step > 0 && this.change(sites, |at, site| moved(at, site, step))?)
        };
        let whole = distance(self);
        for rest in [0, 1, 2] {
            if by(self, whole.saturating_sub(rest))? {
                return Ok(true);
            }
        }
        if !(by(self, whole / 2)? || by(self, 1)? || by(self, 2.min(whole))?) {
            return Ok(false);
        }
        let mut step = distance(self).checked_ilog2().map_or(0, |bits| 1 << bits);
        while step > 0 {
            by(self, step.min(distance(self)))?;
            step /= 2;
        }
        Ok(true)
    }

    fn slide_down(&mut self, sites: &[usize]) -> Kept {
        self.slide(sites, |_, site, step| toward(site.value, site.floor, step))
    }

    /// Lowers whole groups in ways that keep their order, their differences or their ratios: all numbers,
    /// each bound with the values under it, each variable, and each set of equal values.
    pub(super) fn lower_together(&mut self) -> Kept {
        let is_number =
            |slot: Slot| matches!(self.shape.variables[slot].spelling, Spelling::Number(_));
        let is_vertex = |slot: Slot| {
            self.survey.labels[slot]
                .is_some_and(|(count, _)| self.shape.variables[count].role == Role::Size)
        };
        let mut groups =
            vec![self.free_sites(|site| is_number(site.slot) && !is_vertex(site.slot))];
        groups.extend(
            (0..self.shape.variables.len()).map(|slot| self.free_sites(|site| site.slot == slot)),
        );
        groups.retain(|group| group.len() > 1);
        groups.dedup();
        let mut helped = false;
        for group in groups {
            helped |= self.change(&group, |_, site| site.floor)?;
            let mut sizes: Vec<u64> = group
                .iter()
                .filter_map(|&at| self.survey.sites.get(at))
                .map(Site::height)
                .collect();
            sizes.sort_unstable();
            sizes.dedup();
            let rank = |site: &Site| sizes.partition_point(|&size| size < site.height()) as u64;
            helped |= self.change(&group, |_, site| toward(site.floor, site.value, rank(site)))?;
            for divisor in [1 << 16, 100, 10, 3, 2] {
                while self.change(&group, |_, site| site.value / divisor)? {
                    helped = true;
                }
            }
            helped |= self.slide_down(&group)?;
        }
        let mut values: Vec<i64> = self
            .survey
            .sites
            .iter()
            .filter(|site| site.is_free(self.shape))
            .map(|site| site.value)
            .collect();
        values.sort_unstable();
        for equal in values
            .chunk_by(i64::eq)
            .filter(|equal| equal.len() > 1)
            .take(PAIRABLE)
        {
            helped |= self.slide_down(
                &self.free_sites(|site| site.value == equal[0] && site.value != site.floor),
            )?;
        }
        Ok(helped)
    }

    /// Sets runs of values to their floors, long runs first.
    pub(super) fn lower_in_blocks(&mut self) -> Kept {
        let (mut helped, mut block) = (false, self.survey.sites.len() / 2);
        while block > 1 {
            for run in self
                .free_sites(|site| site.value != site.floor)
                .chunks(block)
            {
                helped |= self.change(run, |_, site| site.floor)?;
            }
            block /= 2;
        }
        Ok(helped)
    }

    pub(super) fn lower_each(&mut self) -> Kept {
        let mut helped = false;
        for at in self.free_sites(|site| site.value != site.floor) {
            helped |= self.slide_down(&[at])?;
            helped |= self.change(&[at], |_, site| site.value.saturating_abs())?;
        }
        Ok(helped)
    }

    /// Lowers two values together, or moves an amount from the first to the second.
    pub(super) fn lower_in_pairs(&mut self) -> Kept {
        let (mut helped, sites) = (false, self.free_sites(|_| true));
        for (position, &first) in sites.iter().enumerate().filter(|_| sites.len() <= PAIRABLE) {
            for &second in &sites[position + 1..] {
                let Some([a, b]) = self
                    .survey
                    .sites
                    .get(first)
                    .zip(self.survey.sites.get(second))
                    .map(|(a, b)| [*a, *b])
                else {
                    continue;
                };
                if a.value == a.floor {
                    break;
                }
                helped |= b.value != b.floor && self.slide_down(&[first, second])?;
                helped |= self.change(&[first, second], |at, _| {
                    if at == first { b.value } else { a.value }
                })?;

                let mut step = self.survey.sites.get(first).map_or(0, Site::height);
                let shift = |this: &mut Self, step: u64| {
                    this.change(&[first, second], |at, site| match at == first {
                        true => toward(site.value, site.floor, step),
                        false => site.value.saturating_add_unsigned(step),
                    })
                };
                let is_movable = shift(self, step)? || shift(self, 1)?;
                while is_movable && step > 0 {
                    shift(self, step.div_ceil(2))?;
                    step /= 2;
                }
                helped |= is_movable;
            }
        }
        Ok(helped)
    }
}
