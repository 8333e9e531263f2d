//! Castle Defense.

use banrye_shape::Value;
use banrye_solvers::castle::{self, Board};

use super::{Builtin, WITHIN_LIMITS, numbers};

/// Castle Defense.
pub struct Castle;

fn board(input: &Value) -> Board {
    let [rows, columns, reach] = numbers(input);
    let cells = input.items()[3].items().iter().flat_map(|row| row.items()[0].items());
    Board::new(rows, columns, reach, castle::ARCHERS, cells.map(|cell| cell.number() == 1).collect())
        .expect(WITHIN_LIMITS)
}

impl Builtin for Castle {
    fn names(&self) -> [&'static str; 2] {
        ["castle", "17135"]
    }

    fn answer(&self, input: &Value) -> String {
        format!("{}\n", castle::solve(&board(input)).expect(WITHIN_LIMITS).kills())
    }
}
