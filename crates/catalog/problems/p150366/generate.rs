//! Commands that keep coming back to the same few cells and values.

use itertools::Itertools;

use super::SIDE;
use crate::prelude::*;

const MOST_COMMANDS: usize = 1000;
const VALUES: [&str; 7] = ["a", "b", "ab", "1", "0", "empty", "abcdefgh90"];

/// The last commands print the cells, so that a wrong state shows.
pub fn commands(draw: &mut Draw) -> Vec<String> {
    let edits = draw.count(1, MOST_COMMANDS) * draw.pick(&[1, 2]);
    let cells = (0..2 + draw.below(2 + edits / 4))
        .map(|_| cell(draw))
        .collect_vec();
    let cells = cells.iter().map(String::as_str).collect_vec();
    let edits = edits.min(MOST_COMMANDS - cells.len());
    let mut commands = (0..edits).map(|_| command(draw, &cells)).collect_vec();
    commands.extend(cells.iter().map(|cell| format!("PRINT {cell}")));
    commands
}

/// Favours the edges, and places such as `1 11` and `11 1` that a careless key confuses.
fn cell(draw: &mut Draw) -> String {
    let places = [1, 1, 2, 11, SIDE, 1 + draw.below(SIDE)];
    format!("{} {}", draw.pick(&places), draw.pick(&places))
}

fn command(draw: &mut Draw, cells: &[&str]) -> String {
    let (cell, value) = (draw.pick(cells), draw.pick(&VALUES));
    match draw.below(10) {
        0..3 => format!("UPDATE {cell} {value}"),
        3 => format!("UPDATE {} {value}", draw.pick(&VALUES)),
        4..8 => format!("MERGE {cell} {}", draw.pick(cells)),
        8 => format!("UNMERGE {cell}"),
        _ => format!("PRINT {cell}"),
    }
}
