//! How one variable's values are spread in one input. Uniform noise seldom gives ties, extremes or runs.

use crate::random::{Random, scale};

#[derive(Clone, Copy, Debug)]
pub enum Style {
    Uniform,
    /// Within this much of the value nearest to zero.
    Low(u64),
    /// Within this much of the upper bound.
    High(u64),
    /// Within this much of the middle, so that two values add up to about the bound.
    Middle(u64),
    /// On a bound, or next to one.
    Edges,
    /// Every number of digits is as likely as any other.
    Magnitudes,
    /// One favourite, at this fraction of the range, in so many cases of a hundred.
    Mostly(u64, usize),
    /// One of a few values that this salt picks.
    Few(u64, usize),
}

impl Style {
    /// Small inputs lean to low values, which make ties and are easy to read.
    pub fn choose(random: &mut Random, spread: u64) -> Self {
        let near = random.pick(&[1, 2, 2, 3, 5, 9, 30]);
        match random.below(if spread <= 12 { 20 } else { 15 }) {
            0..5 => Self::Uniform,
            5 => Self::High(near - 1),
            6 => Self::Middle(near),
            7 | 8 => Self::Edges,
            9 => Self::Magnitudes,
            10 | 11 => Self::mostly(random),
            12 => Self::Few(random.bits(), 2 + random.below(3)),
            _ => Self::Low(near),
        }
    }

    /// For a handful of symbols, only their density can vary.
    pub fn choose_for_symbols(random: &mut Random) -> Self {
        if random.chance(40) {
            Self::Uniform
        } else {
            Self::mostly(random)
        }
    }

    fn mostly(random: &mut Random) -> Self {
        let anywhere = random.bits();
        Self::Mostly(
            random.pick(&[0, 0, u64::MAX, anywhere]),
            random.pick(&[30, 30, 50, 50, 70, 70, 85, 97, 100]),
        )
    }

    #[inline]
    pub fn draw(self, random: &mut Random, low: i64, high: i64) -> i64 {
        let around = |random: &mut Random, centre: i64, reach: u64| {
            random.between(
                centre.saturating_sub_unsigned(reach).max(low),
                centre.saturating_add_unsigned(reach).min(high),
            )
        };
        match self {
            Self::Low(reach) => around(random, 0.clamp(low, high), reach),
            Self::High(reach) => around(random, high, reach),
            Self::Middle(reach) => around(random, low.midpoint(high), reach),
            Self::Edges => random
                .pick(&[
                    low,
                    low,
                    low.saturating_add(1),
                    high.saturating_sub(1),
                    high,
                    high,
                ])
                .clamp(low, high),
            Self::Magnitudes => {
                let width = high.abs_diff(low);
                let reach = width >> random.below(width.max(1).ilog2() as usize + 1);
                around(random, 0.clamp(low, high), reach)
            }
            Self::Mostly(favourite, percent) if random.chance(percent) => {
                scale(favourite, low, high)
            }
            Self::Few(salt, count) => scale(
                salt.wrapping_mul(2 * random.below(count) as u64 + 1),
                low,
                high,
            ),
            Self::Uniform | Self::Mostly(..) => random.between(low, high),
        }
    }
}
