//! Rings at the limits, each named for what it breaks.

use banrye_shape::{Shape, Value};

use crate::builtin::{limit, list};

pub fn all(shape: &Shape) -> Vec<(&'static str, Value)> {
    let [cases, columns, size] = ["T", "N", "W"].map(|name| limit(shape.highest(name)));
    let rings = |length: &dyn Fn(usize) -> usize, count: &dyn Fn(usize, usize, usize) -> usize| {
        let case = |case: usize| {
            let side =
                |side: usize| list((0..length(case)).map(|column| count(case, side, column)));
            list([length(case), size])
                .items()
                .iter()
                .cloned()
                .chain([side(0), side(1)])
                .collect()
        };
        Value::from(vec![
            Value::Number(cases as i64),
            (0..cases).map(case).collect(),
        ])
    };
    let odd_and_even = |case: usize| columns - case % 2;
    vec![
        ("no-pair-fits", rings(&|_| columns, &|_, _, _| size)),
        ("every-pair-fits", rings(&odd_and_even, &|_, _, _| 1)),
        (
            "exact-fits",
            rings(&odd_and_even, &|case, side, column| {
                if (side + column) % 2 == 0 {
                    case + 1
                } else {
                    size - case - 1
                }
            }),
        ),
        (
            "staggered-pairs",
            rings(&odd_and_even, &|case, side, column| {
                if (column + side + case) % 3 == 0 {
                    size
                } else {
                    size / 2
                }
            }),
        ),
        (
            "long-then-short",
            rings(
                &|case| if case % 2 == 0 { columns } else { case },
                &|case, _, column| 1 + (case + column) * 2741 % size,
            ),
        ),
    ]
}
