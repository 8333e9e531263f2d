//! Raider Choragi.

use banrye_shape::Value;
use banrye_solvers::ring;

use super::{Builtin, WITHIN_LIMITS};

/// Raider Choragi.
pub struct Ring;

fn rings(input: &Value) -> impl Iterator<Item = ring::Ring> {
    input.items()[1].items().iter().map(|case| {
        let counts = |at: usize| {
            case.items()[at].items().iter().map(|count| count.number() as u64).collect::<Vec<_>>()
        };
        ring::Ring::new(case.items()[1].number() as u64, counts(2), counts(3)).expect(WITHIN_LIMITS)
    })
}

impl Builtin for Ring {
    fn names(&self) -> [&'static str; 2] {
        ["ring", "1006"]
    }

    fn answer(&self, input: &Value) -> String {
        rings(input).map(|ring| format!("{}\n", ring::fewest_squads(&ring))).collect()
    }
}
