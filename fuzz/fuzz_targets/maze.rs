//! Any bytes are refused, or are mazes whose routes verify.
#![no_main]

use banrye_solvers::maze::{self, read::Mazes};
use banrye_solvers::read::read_all;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for maze in read_all(bytes, Mazes { batch: true }).unwrap_or_default() {
        if let Ok(Some(best)) = maze::solve(&maze) {
            assert_eq!(maze::verify(&maze, best.route()), Ok(best.cost()));
        }
    }
});
