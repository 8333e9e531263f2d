//! The values of a variable that a corner has pinned.

use super::Generator;
use crate::corner::Pin;
use crate::model::Slot;
use crate::random::{Random, scale};

impl Generator<'_> {
    /// Under strain a pin is let go, since it may be what cannot be met.
    #[inline]
    pub(super) fn pin(&self, slot: Slot) -> Option<Pin> {
        self.pins
            .get(slot)
            .copied()
            .flatten()
            .filter(|_| self.strain <= 1)
    }

    /// The value that a pin gives at the present position of the innermost list.
    pub(super) fn pinned(&self, slot: Slot, pin: Pin, (low, high): (i64, i64)) -> i64 {
        let position_in = |&(length, following): &(u64, u64)| length - following - 1;
        let (length, position) = self
            .lists
            .last()
            .map_or((1, 0), |list| (list.0, position_in(list)));
        // The same for a key throughout one input.
        let bits = |key: u64| Random::new(self.salt ^ ((slot as u64) << 32) ^ key).bits();
        let any = |key: u64| scale(bits(key), low, high);
        let end = |is_high: bool| if is_high { high } else { low };
        let part = |steps: u64| {
            (u128::from(high.abs_diff(low)) * u128::from(steps) / u128::from((length - 1).max(1)))
                as u64
        };
        let special = [0, length - 1, length / 2, bits(1) % length][bits(2) as usize % 4];
        match pin {
            Pin::Greatest | Pin::Path | Pin::Star => high,
            Pin::Least => low,
            Pin::At(value) => value.clamp(low, high),
            Pin::Alternating => {
                end(self.lists.iter().map(position_in).sum::<u64>() % 2 == bits(3) % 2)
            }
            Pin::Ascending => low.saturating_add_unsigned(part(position)),
            Pin::Descending => high.saturating_sub_unsigned(part(position)),
            Pin::Consecutive if bits(4) % 2 == 0 => low.saturating_add_unsigned(position).min(high),
            Pin::Consecutive => high.saturating_sub_unsigned(length - 1 - position).max(low),
            Pin::OneApart => end((position == special) == (bits(5) % 2 == 0)),
            Pin::Runs => any(8 + position * (2 + bits(6) % 3) / length),
            Pin::Periodic => any(8 + position % (2 + bits(6) % 4)),
            Pin::Mirrored if position == special => any(7),
            Pin::Mirrored => any(8 + position.min(length - 1 - position)),
        }
    }
}
