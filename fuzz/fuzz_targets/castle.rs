//! Any bytes are refused, or are boards whose answers verify.
#![no_main]

use banrye_solvers::castle::{self, read::Boards};
use banrye_solvers::read::read_all;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let boards = read_all(
        bytes,
        Boards {
            archers: castle::ARCHERS,
            batch: true,
        },
    )
    .unwrap_or_default();
    for board in boards.iter().filter(|board| board.columns() <= 20) {
        let best = castle::solve(board).unwrap();
        assert_eq!(castle::verify(board, best.archers()), Ok(best.kills()));
    }
});
