//! Corners and mutants.

use std::collections::HashSet;

use banrye_shape::{Lexicon, Random, Shape, Shrinker, Size};

use crate::{descriptions, rows};

fn corners(shape: &Shape, size: Size) -> Vec<String> {
    let corners = shape.corners();
    let all = corners.chief.iter().chain(&corners.further);
    all.map(|corner| shape.print(&shape.generate_at(corner, 1, size).unwrap()))
        .collect()
}

#[test]
fn every_corner_and_every_mutant_is_valid() {
    let lexicon = Lexicon {
        numbers: vec![0, 7, 64, i64::MAX, i64::MIN],
        words: vec!["ab".into(), String::new()],
    };
    for description in descriptions() {
        let (shape, mut random) = (Shape::parse(&description).unwrap(), Random::new(1));
        let drawn: Vec<_> = (0..20)
            .map(|_| shape.random_corner(&mut random, &lexicon.numbers))
            .collect();
        let mut mutants = 0;
        for (seed, corner) in (0..).zip(shape.corners().chief.iter().chain(&drawn)) {
            let mut input = shape
                .generate_at(corner, seed, Size::Small)
                .unwrap_or_else(|error| panic!("{description}\n{corner:?}: {error}"));
            for _ in 0..10 {
                let reading = shape
                    .read(&shape.print(&input))
                    .unwrap_or_else(|error| panic!("{description}\n{corner:?}: {error}"));
                assert_eq!(
                    (&reading.input, reading.unusual),
                    (&input, vec![]),
                    "{description}"
                );
                input = shape
                    .mutate(&input, &lexicon, &mut random)
                    .inspect(|_| mutants += 1)
                    .unwrap_or(input);
            }
        }
        assert!(mutants > 10, "{description}: {mutants}");
    }
}

#[test]
fn every_pair_of_variables_has_each_combination_of_their_bounds() {
    let shape = Shape::parse("N in 1..50, M in 2..60, a in 3..10^9, b in 4..10^9, c in 5..10^9, d in 6..10^9\nx[N] in 0\ny[M] in 0").unwrap();
    let firsts: Vec<Vec<i64>> = corners(&shape, Size::Large)
        .iter()
        .map(|text| rows(text).remove(0))
        .collect();
    for (one, other) in (0..6).flat_map(|one| (0..one).map(move |other| (one, other))) {
        let pairs: HashSet<_> = firsts.iter().map(|row| (row[one], row[other])).collect();
        assert_eq!(pairs.len(), 4, "{one} {other}");
    }
}

#[test]
fn arrays_grids_and_trees_take_their_extreme_forms() {
    let arrays = corners(&Shape::parse("a[4] in 10..40").unwrap(), Size::Large).concat();
    for array in [
        "40 40 40 40",
        "10 10 10 10",
        "10 40 10",
        "10 20 30 40",
        "40 30 20 10",
    ] {
        assert!(arrays.contains(array), "{array}: {arrays}");
    }
    let grid = Shape::parse(
        "H in 1..900, W in 1..900\nrequire H * W <= 900\nrepeat H:\n row in W of \".#\"",
    )
    .unwrap();
    let grids = corners(&grid, Size::Large);
    assert!(
        grids.contains(&format!("1 900\n{}\n", ".".repeat(900)))
            && grids.contains(&format!("900 1\n{}", "#\n".repeat(900)))
    );

    let tree =
        Shape::parse("N in 2..30\nrepeat N-1 as tree(u, v):\n u in 1..N, v in 1..N, w in 1..99")
            .unwrap();
    let heavy = corners(&tree, Size::Large)
        .into_iter()
        .filter(|text| text.matches(" 99\n").count() == 29);
    let busiest = |text: String| {
        (1..=30)
            .map(|vertex| {
                rows(&text)[1..]
                    .iter()
                    .filter(|edge| edge[..2].contains(&vertex))
                    .count()
            })
            .max()
    };
    assert_eq!(
        heavy.filter_map(busiest).collect::<HashSet<_>>(),
        HashSet::from([2, 29])
    );
}

#[test]
fn mutants_hold_values_that_mean_something() {
    let shape =
        Shape::parse("a in 1000..9999, b in 1000..9999, x in 1..10^12\ns in 1..9 of \"a-z\"")
            .unwrap();
    let lexicon = Lexicon {
        numbers: vec![998_244_353],
        words: vec!["Snuke".into()],
    };
    let (start, mut random) = (shape.read("1234 4321 5\nq").unwrap().input, Random::new(1));
    let mutants = (0..5000).filter_map(|_| shape.mutate(&start, &lexicon, &mut random));
    let words: HashSet<String> = mutants
        .flat_map(|it| {
            shape
                .print(&it)
                .split_whitespace()
                .map(String::from)
                .collect::<Vec<_>>()
        })
        .collect();
    // A constant and its neighbour, a product, a sum, a power, a square, a prime and a word.
    for wanted in [
        "998244353",
        "998244354",
        "5332114",
        "5555",
        "549755813888",
        "9801",
        "999999999989",
        "snuke",
    ] {
        assert!(words.contains(wanted), "{wanted}");
    }
}

#[test]
fn mutants_follow_the_format_that_a_program_checks() {
    let shape = Shape::parse("s in 1..20 of \"a-z0-9-\"").unwrap();
    let lexicon = Lexicon {
        numbers: vec![3, 4, 8, 2024],
        words: Vec::new(),
    };
    let (start, mut random) = (shape.read("q").unwrap().input, Random::new(1));
    let mut mutants = (0..20_000)
        .filter_map(|_| shape.mutate(&start, &lexicon, &mut random))
        .map(|it| shape.print(&it));
    assert!(
        mutants
            .any(|text| text.get(3..) == Some("-2024\n")
                && text[..3].chars().all(char::is_alphabetic))
    );
}

#[test]
fn a_failure_that_needs_size_is_shrunk_in_few_runs() {
    let shape = Shape::parse("N in 1..20000\na[N] in 1..9").unwrap();
    let start = shape
        .generate_at(&shape.corners().chief[0], 0, Size::Large)
        .unwrap();
    let mut runs = 0;
    let mut test = |_: &_, text: &str| {
        runs += 1;
        rows(text)[1].iter().sum::<i64>() >= 9 * 12_345
    };
    let mut shrinker = Shrinker::new(&shape, start, &mut test);
    assert!(shrinker.shrink());
    assert_eq!(shrinker.best().count(), 12_346);
    assert!(runs < 600, "{runs}");
}
