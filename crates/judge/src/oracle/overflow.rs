//! A reference that counts on a promise such as "the answer is at most 2×10⁹" may overflow where
//! that is broken. Its answer then seems to keep the promise, and a right program seems wrong.

use banrye_runner::{Ending, Language};

use crate::inputs::{Case, Expected};
use crate::prepared::PreparedProblem;
use crate::trial::Judged;

/// Whether the program's answer breaks a promise, with a number that a reference may be too
/// narrow for. A wrong program does that too, as one that prints its infinity.
pub fn is_possible(prepared: &PreparedProblem, case: &Case, judged: &Judged) -> bool {
    let problem = &prepared.problem;
    let mut references = prepared.references.seated.iter();
    let may_wrap = problem.has_promises()
        && case.expected == Expected::ToBeAsked
        && judged.outcome.ending == Ending::Exited(0)
        && references.any(|it| it.profile.language != Some(Language::Python));
    may_wrap && {
        let got = judged.outcome.text();
        problem.broken_promise(&got).is_some() && integers(&got).any(is_wide)
    }
}

/// Whether, beyond that, the reference's answer is the program's in its lowest 32 bits.
pub fn is_evident(prepared: &PreparedProblem, case: &Case, judged: &Judged) -> bool {
    let is_cut = |expected: &str| agree_in_32_bits(expected, &judged.outcome.text());
    is_possible(prepared, case, judged) && judged.answer.text().is_some_and(is_cut)
}

fn agree_in_32_bits(one: &str, other: &str) -> bool {
    integers(one)
        .map(low_bits)
        .eq(integers(other).map(low_bits))
}

fn integers(text: &str) -> impl Iterator<Item = &str> {
    let is_integer = |word: &&str| {
        let digits = word.strip_prefix('-').unwrap_or(word);
        !digits.is_empty() && digits.bytes().all(|it| it.is_ascii_digit())
    };
    text.split(|it: char| it.is_whitespace() || "[],".contains(it))
        .filter(is_integer)
}

fn is_wide(integer: &str) -> bool {
    integer.parse::<i32>().is_err()
}

fn low_bits(integer: &str) -> u32 {
    let digits = integer.chars().filter_map(|it| it.to_digit(10));
    let size = digits.fold(0u32, |high, digit| {
        high.wrapping_mul(10).wrapping_add(digit)
    });
    match integer.starts_with('-') {
        true => size.wrapping_neg(),
        false => size,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn integers_of_any_length_are_compared_as_an_int_holds_them() {
        for (one, other, agree) in [
            ("-1961361076", "2333606220", true),
            (
                "[1, 5]",
                "[1,340282366920938463463374607431768211461]",
                true,
            ),
            ("1", "-4294967295", true),
            ("-1", "1000000000000000000", false),
            ("1 0", "4294967297", false),
        ] {
            assert_eq!(agree_in_32_bits(one, other), agree, "{other}");
        }
    }
}
