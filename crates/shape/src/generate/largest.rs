//! Finds the largest input that can be made, where the conditions cannot be met at the size that was
//! asked for. A ceiling on every size is doubled for as long as that works, and then bisected.

use super::{Generator, MOST_VALUES, PATIENCE};
use crate::value::Value;

const BISECTIONS: u32 = 5;
/// How many doublings in a row may fail after one that worked.
const FAILURES: u32 = 2;

/// The larger of `input` and what a search finds.
pub fn improve<'a>(fresh: impl Fn() -> Generator<'a>, input: Value) -> Value {
    find(fresh, u64::MAX)
        .filter(|found| found.count() > input.count())
        .unwrap_or(input)
}

/// No size is more than `spread` above its least.
pub fn find<'a>(fresh: impl Fn() -> Generator<'a>, spread: u64) -> Option<Value> {
    // With whether a higher ceiling would have made a difference.
    let under = |ceiling: u64| {
        let mut generator = Generator {
            ceiling,
            patience: PATIENCE / 40,
            ..fresh()
        };
        (generator.input().ok(), generator.has_met_ceiling)
    };
    let doublings = (0..)
        .map(|power| (1 << power) / 2)
        .take_while(|&ceiling| ceiling <= spread.min(MOST_VALUES));
    let (mut best, mut failures) = (None, 0);
    for ceiling in doublings {
        let (input, can_grow) = under(ceiling);
        failures = if input.is_some() || best.is_none() {
            0
        } else {
            failures + 1
        };
        best = input.map(|input| (input, ceiling)).or(best);
        if !can_grow || failures == FAILURES {
            break;
        }
    }
    let (mut best, mut good) = best?;
    let mut bad = 2 * good;
    for _ in 0..BISECTIONS {
        let middle = good.midpoint(bad);
        if failures == 0 || middle == good {
            break;
        }
        match under(middle).0 {
            Some(input) => (best, good) = (input, middle),
            None => bad = middle,
        }
    }
    Some(best)
}
