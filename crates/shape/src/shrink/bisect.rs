//! The first pass on a large input: bisection on its counts.
//!
//! A failure that needs size, such as an overflow, fails on every input above some count. Deleting
//! blocks would try each block of each size to find that count, and bisection takes twenty runs.

use super::{Kept, LARGE, Shrinker};
use crate::edit::{self, Orphans, Removal};
use crate::model::{Role, Slot};

impl Shrinker<'_> {
    pub(super) fn bisect_counts(&mut self) -> Kept {
        let is_count = |slot: Slot| self.shape.variables[slot].role == Role::Size;
        let outermost = self
            .survey
            .dimensions
            .iter()
            .filter(|it| it.depth == 0 && is_count(it.slot));
        let counts: Vec<Slot> = outermost.map(|dimension| dimension.slot).collect();
        let mut helped = false;
        for keeps_start in [true, false] {
            for &slot in &counts {
                helped |= self.bisect(slot, keeps_start)?;
            }
        }
        Ok(helped)
    }

    /// Cuts as much as will go from one end of a count's positions.
    fn bisect(&mut self, slot: Slot, keeps_start: bool) -> Kept {
        // Cutting this many, or more, is known not to work.
        let mut too_many = i64::MAX;
        let mut helped = false;
        while let Some(&dimension) = self
            .survey
            .dimensions
            .iter()
            .find(|it| it.slot == slot && self.rank.0 > LARGE)
        {
            too_many = too_many.min(dimension.spare.saturating_add(1));
            let size = too_many / 2;
            if size == 0 {
                break;
            }
            let start = if keeps_start {
                dimension.extent - size
            } else {
                0
            };
            let removal = Removal {
                dimension,
                positions: std::iter::once(start..start + size).collect(),
                orphans: Orphans::Dropped,
            };
            let is_kept = self.offer(edit::without(
                self.shape,
                &self.survey,
                &self.best,
                &removal,
            ))?;
            too_many = if is_kept { too_many - size } else { size };
            helped |= is_kept;
        }
        Ok(helped)
    }
}
