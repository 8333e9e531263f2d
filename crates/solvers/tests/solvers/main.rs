//! The fast solvers against their textbook twins, exhaustive search, and independently computed answers.

mod castle;
mod maze;
mod readers;
mod released_api;
mod ring;

use proptest::prelude::ProptestConfig;
use proptest::test_runner::RngSeed;

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(17135),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Each line's input, and the whole line.
fn recorded(lines: &str) -> Vec<(String, serde_json::Value)> {
    let cases: Vec<serde_json::Value> = lines
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert!(cases.len() >= 200);
    cases
        .into_iter()
        .map(|case| (case["input"].as_str().unwrap().to_owned(), case))
        .collect()
}
