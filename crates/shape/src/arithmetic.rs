//! The operators, in 128 bits where that is enough, and else exactly.

use num_bigint::{BigInt, Sign};
use num_traits::{CheckedEuclid, Signed, Zero};

use crate::expr::Op;

/// A result is held to so many bits, which is nearly 5,000 digits. `2 ^ N` would otherwise fill the
/// memory.
const MOST_BITS: u64 = 1 << 14;

impl Op {
    /// None where 128 bits are too few.
    #[inline]
    pub fn checked(self, a: i128, b: i128) -> Option<i128> {
        Some(match self {
            Self::Add => a.checked_add(b)?,
            Self::Subtract => a.checked_sub(b)?,
            Self::Multiply => a.checked_mul(b)?,
            Self::Divide | Self::Remainder if b == 0 => 0,
            Self::Divide => a.checked_div_euclid(b)?,
            Self::Remainder => a.checked_rem_euclid(b)?,
            Self::Power if b < 0 => 0,
            // Beyond 128, only 0, 1 and -1 have a power that fits, and only its parity matters.
            Self::Power => a.checked_pow(b.min(128 + b % 2) as u32)?,
            Self::Min => a.min(b),
            Self::Max => a.max(b),
            Self::Distance => a.checked_sub(b)?.checked_abs()?,
            Self::Less => (a < b).into(),
            Self::AtMost => (a <= b).into(),
            Self::Equal => (a == b).into(),
            Self::Unequal => (a != b).into(),
            Self::And => (a != 0 && b != 0).into(),
            Self::Or => (a != 0 || b != 0).into(),
        })
    }

    pub fn exact(self, a: BigInt, b: BigInt) -> BigInt {
        let truth = |holds: bool| BigInt::from(u8::from(holds));
        let value = match self {
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            Self::Divide => a.checked_div_euclid(&b).unwrap_or_default(),
            Self::Remainder => a.checked_rem_euclid(&b).unwrap_or_default(),
            Self::Power => power(&a, &b),
            Self::Min => a.min(b),
            Self::Max => a.max(b),
            Self::Distance => (a - b).abs(),
            Self::Less => truth(a < b),
            Self::AtMost => truth(a <= b),
            Self::Equal => truth(a == b),
            Self::Unequal => truth(a != b),
            Self::And => truth(!a.is_zero() && !b.is_zero()),
            Self::Or => truth(!a.is_zero() || !b.is_zero()),
        };
        match value.bits() > MOST_BITS {
            true => value.signum() << MOST_BITS,
            false => value,
        }
    }
}

fn power(base: &BigInt, exponent: &BigInt) -> BigInt {
    if exponent.is_negative() {
        return BigInt::ZERO;
    }
    // An exponent of the same parity that is sure to pass the most bits will do as well.
    let enough = match base.bits() {
        0 | 1 => 2,
        bits => (MOST_BITS / (bits - 1) + 1).next_multiple_of(2),
    };
    let enough = enough as u32 + u32::from(exponent.bit(0));
    base.pow(u32::try_from(exponent).map_or(enough, |exponent| exponent.min(enough)))
}

/// The nearest 128-bit number.
pub fn saturated(value: &BigInt) -> i128 {
    let end = if value.sign() == Sign::Minus {
        i128::MIN
    } else {
        i128::MAX
    };
    value.try_into().unwrap_or(end)
}

/// The nearest 64-bit number.
#[inline]
pub fn narrowed(value: i128) -> i64 {
    value.clamp(i64::MIN.into(), i64::MAX.into()) as i64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_ways_agree_wherever_128_bits_are_enough() {
        use Op::*;
        let values = [
            i128::MIN,
            -(1 << 64),
            -7,
            -2,
            -1,
            0,
            1,
            2,
            7,
            131,
            1 << 64,
            i128::MAX,
        ];
        for op in [
            Add, Subtract, Multiply, Divide, Remainder, Power, Min, Max, Distance, Less, AtMost,
            Equal, Unequal, And, Or,
        ] {
            for (a, b) in values.iter().flat_map(|&a| values.map(|b| (a, b))) {
                let exact = op.exact(a.into(), b.into());
                match op.checked(a, b) {
                    Some(value) => assert_eq!(exact, value.into(), "{a} {op:?} {b}"),
                    None => assert!(
                        op == Remainder || i128::try_from(exact).is_err(),
                        "{a} {op:?} {b}"
                    ),
                }
            }
        }
    }
}
