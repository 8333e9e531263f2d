//! Which lists of lists are grids.

use super::is_short;
use crate::model::{Form, List, Node, Shape};
use crate::value::Value;

/// A grid with more rows or more columns is not drawn.
const LONGEST_SIDE: usize = 20;

/// Cells in rows of one length.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    /// The text of each cell. There is at least one.
    pub rows: Vec<Vec<String>>,
    /// The number of the first row and column: 0 in a function's array, and 1 on standard input.
    pub first: usize,
}

impl Grid {
    pub(super) fn of(shape: &Shape, list: &List, rows: &[Value]) -> Option<Self> {
        let row = list.row().filter(|row| is_grid(shape, list, row))?;
        let width = list.cells(rows.first()?).len();
        let is_even = rows.iter().all(|it| list.cells(it).len() == width);
        if !is_even || width == 0 || width.max(rows.len()) > LONGEST_SIDE {
            return None;
        }
        let text = |cell| shape.spelt(&row.element, cell).filter(|it| is_short(it));
        let texts = |element| list.cells(element).iter().map(text).collect();
        Some(Self {
            rows: rows.iter().map(texts).collect::<Option<_>>()?,
            first: usize::from(shape.function.is_none()),
        })
    }
}

/// Whether the description gives a height and one width, and leaves the order of the cells to mean
/// something. Any number of rows of a constant width are records, and so are pairs.
fn is_grid(shape: &Shape, list: &List, row: &List) -> bool {
    let height = &shape.variables[list.length];
    let width = &shape.variables[row.length];
    let is_one_width = width.low.value.slots().iter().all(|&it| it <= list.length);
    let are_records = (width.low.value.constant())
        .is_some_and(|fields| fields < 3 || height.low.value.constant().is_none());
    height.is_fixed()
        && width.is_fixed()
        && is_one_width
        && !are_records
        && list.columns.is_empty()
        && row.columns.is_empty()
        && row.form == Form::Plain
        && is_cell(shape, &row.element)
}

/// One value, or a string of one character.
fn is_cell(shape: &Shape, node: &Node) -> bool {
    match node {
        Node::Scalar(_) => true,
        Node::List(list) => {
            list.is_string() && shape.variables[list.length].high.value.constant() == Some(1)
        }
        Node::Block(_) | Node::Choice(_) => false,
    }
}
