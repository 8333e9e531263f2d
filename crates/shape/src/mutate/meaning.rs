//! Numbers that are special in any problem: powers, squares, primes and round numbers.

use crate::random::Random;

#[derive(Clone, Copy)]
pub enum Special {
    /// Of this base.
    PowerOf(u64),
    /// A square or a cube.
    ToThe(u32),
    Prime,
    /// A square, or a product of two.
    OfPrimes,
    /// A product of so many of the first primes.
    Smooth(usize),
    /// A multiple of a power of ten, or of half of one.
    Round,
}

impl Special {
    pub fn choose(random: &mut Random) -> Self {
        let smooth = Self::Smooth(2 + random.below(3));
        random.pick(&[
            Self::PowerOf(2),
            Self::PowerOf(10),
            Self::PowerOf(3),
            Self::ToThe(2),
            Self::ToThe(2),
            Self::ToThe(3),
            Self::Prime,
            Self::OfPrimes,
            smooth,
            smooth,
            Self::Round,
        ])
    }

    /// One that is at most `limit`, and not far below it.
    pub fn near(self, limit: u64, random: &mut Random) -> u64 {
        let limit = limit.max(1);
        match self {
            Self::PowerOf(base) => base.pow(limit.ilog(base)),
            Self::ToThe(exponent) => root(limit, exponent).pow(exponent),
            Self::Prime => prime_up_to(limit),
            Self::OfPrimes => {
                let exponent = random.pick(&[2, 2, 3]);
                let first = prime_up_to(root(limit, exponent));
                let rest = limit / first;
                random.pick(&[
                    first.pow(exponent),
                    first * prime_up_to(rest),
                    first * first * prime_up_to(rest / first),
                ])
            }
            Self::Smooth(count) => {
                let times = |product: &u64| {
                    product
                        .checked_mul(random.pick(&[2, 3, 5, 7][..count]))
                        .filter(|&it| it <= limit)
                };
                std::iter::successors(Some(1), times).last().unwrap_or(1)
            }
            Self::Round => {
                let unit = 10_u64.pow(random.below(limit.ilog10() as usize + 1) as u32);
                let whole = limit / unit * unit;
                random.pick(&[whole, whole - unit / 2])
            }
        }
    }
}

/// The greatest number whose power is within `limit`.
fn root(limit: u64, exponent: u32) -> u64 {
    let fits = |root: u64| {
        root.checked_pow(exponent)
            .is_some_and(|power| power <= limit)
    };
    (0..32).rev().fold(0, |root, bit| {
        Some(root | 1 << bit).filter(|&it| fits(it)).unwrap_or(root)
    })
}

/// Below 2 there is none, and it gives 1.
fn prime_up_to(limit: u64) -> u64 {
    (2..=limit)
        .rev()
        .find(|&number| primal_check::miller_rabin(number))
        .unwrap_or(1)
}
