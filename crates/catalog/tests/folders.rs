//! Holds every problem of the catalogue to its folder: a few tests for each.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::Path;

use banrye_catalog::{ALL, Entry, OPEN_CORNERS, Validity};
use banrye_shape::{Lexicon, Random, Shape, Size, Value};
use libtest_mimic::{Arguments, Trial};

type Test = fn(&Entry, &Shape);

const TESTS: [(&str, Test); 6] = [
    ("is_described_in_both_languages", is_described),
    ("answers_its_samples", answers_its_samples),
    ("has_valid_corners", has_valid_corners),
    ("generates_at_each_size", generates_at_each_size),
    ("generates_varied_answers", generates_varied_answers),
    ("survives_edited_inputs", survives_edited_inputs),
];

fn main() {
    let trials = ALL.iter().flat_map(|entry| {
        TESTS.map(|(name, test)| {
            Trial::test(format!("p{}::{name}", entry.number), move || {
                let shape = Shape::parse(entry.file("input.shape").unwrap())?;
                test(entry, &shape);
                Ok(())
            })
        })
    });
    let listed = Trial::test("every_folder_is_listed", || {
        every_folder_is_listed();
        Ok(())
    });
    libtest_mimic::run(&Arguments::from_args(), trials.chain([listed]).collect()).exit();
}

fn every_folder_is_listed() {
    let problems = Path::new(env!("CARGO_MANIFEST_DIR")).join("problems");
    let entries = problems.read_dir().unwrap().map(|entry| entry.unwrap());
    let number = |name: OsString| name.to_str()?.strip_prefix('p')?.parse().ok();
    let mut folders: Vec<u32> = entries.filter_map(|it| number(it.file_name())).collect();
    folders.sort();
    assert_eq!(
        Vec::from_iter(ALL.iter().map(|entry| entry.number)),
        folders
    );
}

/// Each `NAME.in` of an inner folder, as the description prints it, and whether it is unusual.
fn inputs(entry: &Entry, shape: &Shape, inner: &str) -> Vec<(String, String, bool)> {
    let folder = entry.folder();
    let files = folder.get_dir(folder.path().join(inner)).into_iter();
    let files = files.flat_map(|inner| inner.files());
    files
        .filter_map(|file| {
            let name = file.path().file_name()?.to_str()?.strip_suffix(".in")?;
            let reading = shape.read(file.contents_utf8()?);
            let reading = reading.unwrap_or_else(|invalid| panic!("{inner}/{name}: {invalid}"));
            let is_unusual = !reading.unusual.is_empty();
            Some((name.to_owned(), shape.print(&reading.input), is_unusual))
        })
        .collect()
}

fn is_described(entry: &Entry, shape: &Shape) {
    let settings: toml::Table = entry.file("problem.toml").unwrap().parse().unwrap();
    let text = |key: &str| settings[key].as_str().unwrap();
    assert_eq!(text("source"), format!("Programmers {}", entry.number));
    assert_eq!(text("judge"), "programmers");
    assert!(!text("set").is_empty() && !text("title-ko").is_empty());
    let has_hangul = |key| text(key).chars().any(|it| ('가'..='힣').contains(&it));
    assert!(!has_hangul("title") && !has_hangul("method") && has_hangul("method-ko"));
    for method in ["method", "method-ko"] {
        assert_eq!(text(method).split(". ").count(), 2, "two sentences");
    }
    assert_eq!(shape.signature().unwrap().name, "solution");
    assert!(!shape.has_promises(), "only `broken_promise` is asked");
}

fn answers_its_samples(entry: &Entry, shape: &Shape) {
    let samples = inputs(entry, shape, "samples");
    assert!(!samples.is_empty());
    for (name, input, _) in samples {
        assert_eq!(entry.validity(&input), Validity::Valid, "sample {name}");
        let expected = entry.file(&format!("samples/{name}.out")).unwrap();
        assert_eq!(entry.answer(&input), expected, "sample {name}");
    }
}

fn has_valid_corners(entry: &Entry, shape: &Shape) {
    let corners = inputs(entry, shape, "corners");
    assert!(corners.len() >= 2);
    for (name, input, is_unusual) in corners {
        assert_eq!(entry.validity(&input), Validity::Valid, "{name}");
        assert!(!is_unusual, "{name} breaks a `generate` line");
        assert!(!entry.answer(&input).is_empty());
    }
    for (name, input, _) in inputs(entry, shape, OPEN_CORNERS) {
        let validity = entry.validity(&input);
        assert!(
            matches!(validity, Validity::Open(_)),
            "{name}: {validity:?}"
        );
        assert!(!entry.answer(&input).is_empty());
    }
}

/// Inputs of a size are made directly, and not found by luck among invalid ones.
fn generates_at_each_size(entry: &Entry, shape: &Shape) {
    let sizes = [
        (Size::Within(1), 20, 1),
        (Size::Small, 60, 15),
        (Size::Medium, 20, 4),
        (Size::Max, 6, 1),
    ];
    for (size, tries, wanted) in sizes {
        let made = (0..tries).filter_map(|seed| entry.attempt(shape, seed, size).unwrap());
        let made: Vec<Value> = made.take(wanted).collect();
        assert_eq!(made.len(), wanted, "too few valid inputs of size {size:?}");
        for input in made.iter().map(|input| shape.print(input)) {
            assert!(shape.read(&input).unwrap().unusual.is_empty(), "{input}");
            assert!(!entry.answer(&input).is_empty());
        }
    }
}

/// Inputs that nearly all have one answer, such as "impossible", would catch few mistakes.
fn generates_varied_answers(entry: &Entry, shape: &Shape) {
    let mut counts: HashMap<String, usize> = HashMap::new();
    for seed in 0..100 {
        let input = entry.generate(shape, seed, Size::Small).unwrap();
        *counts
            .entry(entry.answer(&shape.print(&input)))
            .or_default() += 1;
    }
    let (answer, count) = counts.iter().max_by_key(|(_, count)| **count).unwrap();
    assert!(*count <= 75, "{count} of 100 small inputs give {answer}");
}

/// A hunt pins and mutates inputs under the description alone. The problem's code must take them
/// all without a panic, an overflow included.
fn survives_edited_inputs(entry: &Entry, shape: &Shape) {
    let mut random = Random::new(1);
    let corners = shape.corners();
    let corners = corners.chief.iter().chain(&corners.further);
    let pinned = corners.filter_map(|corner| shape.generate_at(corner, 1, Size::Small).ok());
    let mutants = (0..150).filter_map(|seed| {
        let input = entry.generate(shape, seed, Size::Small).unwrap();
        shape.mutate(&input, &Lexicon::default(), &mut random)
    });
    let described = (0..50).filter_map(|seed| shape.generate(seed, Size::Small).ok());
    for input in pinned.chain(mutants).chain(described) {
        let input = shape.print(&input);
        if !matches!(entry.validity(&input), Validity::Invalid(_)) {
            assert!(!entry.answer(&input).is_empty());
        }
    }
}
