//! Boards at the limits, each named for what it breaks.

use banrye_shape::{Shape, Value};

use crate::builtin::{limit, list};

pub fn all(shape: &Shape) -> Vec<(&'static str, Value)> {
    let [rows, columns, reach] = ["N", "M", "D"].map(|name| limit(shape.highest(name)));
    let board = |[rows, columns, reach]: [usize; 3], has_enemy: &dyn Fn(usize, usize) -> bool| {
        let row = |row| {
            Value::from(vec![list(
                (0..columns).map(|column| has_enemy(row, column).into()),
            )])
        };
        let header = list([rows, columns, reach]);
        header
            .items()
            .iter()
            .cloned()
            .chain([(0..rows).map(row).collect()])
            .collect()
    };
    vec![
        (
            "tied-distances",
            board([rows, columns, reach], &|_, _| true),
        ),
        (
            "last-columns",
            board([rows, columns, 1], &|_, column| column + 3 >= columns),
        ),
        (
            "longest-search",
            board([rows, columns, reach], &|row, _| row == 0),
        ),
        (
            "edge-of-reach",
            board([rows, columns, reach], &|_, column| {
                column == 0 || column == columns - 1
            }),
        ),
        (
            "chequered",
            board([rows, columns, reach / 2], &|row, column| {
                (row + column) % 2 == 0
            }),
        ),
        (
            "wide-and-low",
            board([3, columns, 2], &|row, column| row + column + 4 >= columns),
        ),
        (
            "tall-and-narrow",
            board([rows, 3, reach], &|row, column| (row + column) % 3 > 0),
        ),
    ]
}
