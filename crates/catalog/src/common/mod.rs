//! Small tools that several references need.

pub mod clock;
mod disjoint_sets;
pub mod grid;

pub use self::disjoint_sets::DisjointSets;

/// Tries every divisor up to the square root. O(√number).
pub fn is_prime(number: u64) -> bool {
    number >= 2 && (2..=number.isqrt()).all(|divisor| !number.is_multiple_of(divisor))
}

/// A field that the description has read as a number.
pub fn number<T: std::str::FromStr>(field: &str) -> T {
    let parsed = field.parse().ok();
    parsed.expect("the description has a number here")
}

/// The first fields of a string that the description has split by spaces.
pub fn fields<const N: usize>(line: &str) -> [&str; N] {
    let mut words = line.split(' ');
    std::array::from_fn(|_| words.next().expect("the description has a field here"))
}
