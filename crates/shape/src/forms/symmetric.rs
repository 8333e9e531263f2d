//! Squares that are their own transposes.

use crate::model::{List, Node};
use crate::value::Value;

/// The row and the column of the first cell that differs from its mirror image.
pub fn first_difference(list: &List, rows: &[Value]) -> Option<(usize, usize)> {
    let cell = |row: usize, column: usize| list.cells(&rows[row]).get(column);
    let mut below = (0..rows.len()).flat_map(|row| (0..row).map(move |column| (row, column)));
    below.find(|&(row, column)| cell(row, column) != cell(column, row))
}

/// The cells that the next row must start with.
pub fn next_row_start(list: &List, rows: &[Value]) -> Vec<i64> {
    let mirrored = rows
        .iter()
        .filter_map(|row| list.cells(row).get(rows.len()));
    mirrored.map(Value::number).collect()
}

/// Gives both cells of each pair the value that is nearer to zero, so lowering one lowers both.
pub fn mend(list: &List, rows: &mut [Value]) {
    let path = |column: usize| match list.element {
        Node::Block(_) => vec![0, column],
        _ => vec![column],
    };
    for row in 0..rows.len() {
        let (above, rest) = rows.split_at_mut(row);
        for (column, other) in above.iter_mut().enumerate() {
            if list.cells(&rest[0]).get(column) != list.cells(other).get(row)
                && let Some((a, b)) = rest[0].at_mut(&path(column)).zip(other.at_mut(&path(row)))
            {
                let nearer = std::cmp::min_by_key(a.number(), b.number(), |it| it.unsigned_abs());
                *a = Value::Number(nearer);
                *b = Value::Number(nearer);
            }
        }
    }
}
