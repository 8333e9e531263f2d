//! The input language, from a description to a shrunk input.

mod generating;
mod parsing;
mod reading;
mod shrinking;

use std::path::Path;

use banrye_shape::Shape;

fn examples_folder() -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples")
}

fn example(name: &str) -> Shape {
    Shape::parse(&std::fs::read_to_string(examples_folder().join(format!("{name}.shape"))).unwrap())
        .unwrap()
}

/// The text of every description in `examples/` and on the reference page.
fn descriptions() -> Vec<String> {
    let mut paths: Vec<_> = examples_folder()
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    paths.retain(|path| {
        path.extension()
            .is_some_and(|extension| extension == "shape")
    });
    paths.sort();
    let mut texts: Vec<String> = paths
        .iter()
        .map(|path| std::fs::read_to_string(path).unwrap())
        .collect();
    texts.extend(documented().into_iter().map(|(description, _)| description));
    assert!(texts.len() > 25);
    texts
}

/// Each description on the reference page, with the input that is shown under it.
fn documented() -> Vec<(String, String)> {
    let page =
        std::fs::read_to_string(examples_folder().join("../docs/input-language.md")).unwrap();
    let blocks: Vec<&str> = page.split("```").skip(1).step_by(2).collect();
    let pair = |pair: &[&str]| {
        Some((
            pair[0].strip_prefix("shape\n")?.into(),
            pair[1].strip_prefix("text\n").unwrap().into(),
        ))
    };
    blocks.windows(2).filter_map(pair).collect()
}

/// The whole numbers of each line.
fn rows(text: &str) -> Vec<Vec<i64>> {
    text.lines()
        .map(|line| {
            line.split(' ')
                .filter_map(|word| word.parse().ok())
                .collect()
        })
        .collect()
}

fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config {
        cases,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..Config::default()
    }
}
