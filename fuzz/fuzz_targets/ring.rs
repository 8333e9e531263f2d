//! Any bytes are refused, or are rings whose answers are the twin's.
#![no_main]

use banrye_solvers::read::read_all;
use banrye_solvers::ring::{self, read::Rings, twin};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for ring in read_all(bytes, Rings::default()).unwrap_or_default() {
        assert_eq!(
            ring::fewest_squads(&ring),
            twin::solve(&ring, twin::Rules::Right).total
        );
    }
});
