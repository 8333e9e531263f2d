use std::collections::HashSet;

use banrye_shape::{Fault, MOST_VALUES, Random, Shape, Size};

use crate::{descriptions, example, rows};

fn generated(shape: &Shape, seed: u64, size: Size) -> Vec<Vec<i64>> {
    rows(&shape.print(&shape.generate(seed, size).unwrap()))
}

#[test]
fn everything_generated_is_valid_and_reads_back_the_same() {
    let awkward = [
        "N in 1..5, M in N+1..5\na[M] in 1..M distinct sorted",
        "N in 1..9\nrepeat N distinct:\n x in 1..3, y in 1..3",
        "N in 1..50, S in 1..500\na[N] in 1..10\nrequire sum(a) = S",
        "T in 1..100\nrepeat T:\n N in 1..99, M in 1..99\n g[N][M] in 0..1\nrequire sum(N*M) <= 5000",
        "N in 1..30, M in 0..999\nrepeat M as simple graph(u, v):\n u in 0..N-2, v in u+1..N-1",
        "N in 1..30, M in 0..40\nrepeat M as acyclic graph(u, v):\n u in 1..N, v in 1..N",
        "M in 1..40\nrepeat M distinct as directed graph(u, v):\n u in 1..10^9, v in 1..10^9",
        "M in 1..40\nrepeat M distinct as directed graph(u, v):\n u in 1..7, v in 1..7\n require u != v",
        "a in 1..10^9, b in 1..10^9, c in 1..10^9\nrequire a + b = c",
        "function int f(int[][] g)\nH in 0..2, W in 1..9\ng[H][W] in 0..1",
        "function int f(int[][] g)\nH in 0..2, W in 1..9\ng[H][W] in 0..1\nrequire W > 2",
        "repeat until \"0\":\n n in 0..3",
        "N in 2..9\nrepeat N:\n x in 0..9 * (index > 1)\nrequire sum(x) >= 1",
        "N in {2, 4, 8}\na[N] in {-1, 1}\nK in 1..max(a)+2",
    ];
    for description in descriptions().iter().map(String::as_str).chain(awkward) {
        let shape = Shape::parse(description).unwrap();
        for (size, seeds) in [
            (Size::Small, 300),
            (Size::Medium, 20),
            (Size::Below(20), 20),
        ] {
            for seed in 0..seeds {
                let input = shape
                    .generate(seed, size)
                    .unwrap_or_else(|error| panic!("{description}\n{seed} {size:?}: {error}"));
                let text = shape.print(&input);
                let reading = shape
                    .read(&text)
                    .unwrap_or_else(|error| panic!("{description}\n{text}{error}"));
                assert_eq!(
                    (reading.input, reading.unusual),
                    (input, vec![]),
                    "{description}"
                );
            }
        }
    }
}

#[test]
fn the_largest_input_of_each_description_is_valid() {
    for description in descriptions() {
        let shape = Shape::parse(&description).unwrap();
        for seed in 0..2 {
            let input = shape
                .generate(seed, Size::Max)
                .unwrap_or_else(|error| panic!("{description}\n{error}"));
            assert!(
                shape.read(&shape.print(&input)).unwrap().input == input,
                "{description}"
            );
        }
    }
}

#[test]
fn a_seed_gives_the_same_input_everywhere() {
    let mut random = Random::new(1);
    assert_eq!(
        (
            random.between(-5, 5),
            random.below(1000),
            random.between(i64::MIN, i64::MAX)
        ),
        (3, 747, -7375913950616292064)
    );
    let shape = example("weighted-graph");
    assert_eq!(
        shape.print(&shape.generate(5, Size::Small).unwrap()),
        "2 1\n1 2 9\n"
    );
}

#[test]
fn max_reaches_the_bounds_that_can_be_reached_together() {
    for seed in 0..4 {
        let graph = generated(&example("weighted-graph"), seed, Size::Max);
        assert_eq!(
            (&graph[0], graph[1..].iter().map(|edge| edge[2]).max()),
            (&vec![10_000, 100_000], Some(1_000_000))
        );
    }
    let cases: Vec<(i64, i64, usize)> = (0..12)
        .map(|seed| generated(&example("cases"), seed, Size::Max))
        .map(|rows| {
            (
                rows[0][0],
                rows[1][0],
                rows.iter().skip(2).step_by(2).map(Vec::len).sum(),
            )
        })
        .collect();
    assert!(cases.iter().all(|case| case.2 == 200_000), "{cases:?}");
    assert!(
        cases.iter().any(|case| case.0 == 10_000) && cases.iter().any(|case| case.1 == 200_000),
        "{cases:?}"
    );
}

#[test]
fn max_stays_within_its_cap() {
    let shape = Shape::parse("N in 1..10^4, M in 1..10^18\ncells[N][M] in 0..1").unwrap();
    let count = shape.generate(0, Size::Max).unwrap().count() as u64;
    assert!((MOST_VALUES / 2..=MOST_VALUES).contains(&count), "{count}");
}

#[test]
fn inputs_vary_in_structure() {
    let (mut seen, tree) = (HashSet::new(), example("tree"));
    let array = Shape::parse("N in 20..99\na[N] in 1..10^9").unwrap();
    let graph =
        Shape::parse("N in 5..9, M in 9..99\nrepeat M as graph(u, v):\n u in 1..N, v in 1..N")
            .unwrap();
    for seed in 0..200 {
        let edges = &generated(&tree, seed, Size::Medium)[1..];
        let degree = |vertex| edges.iter().flatten().filter(|&&end| end == vertex).count();
        let busiest = (1..=edges.len() as i64 + 1).map(degree).max().unwrap();
        let values = &generated(&array, seed, Size::Medium)[1];
        let kinds = values.iter().collect::<HashSet<_>>().len();
        let multi = &generated(&graph, seed, Size::Small)[1..];
        let traits = [
            ("path", edges.len() > 10 && busiest == 2),
            ("star", edges.len() > 10 && busiest == edges.len()),
            ("all equal", kinds == 1),
            ("few kinds", (2..5).contains(&kinds)),
            ("sorted", kinds > 15 && values.is_sorted()),
            ("reversed", kinds > 15 && values.iter().rev().is_sorted()),
            (
                "bounds",
                [1, 2, 999_999_999, 1_000_000_000]
                    .iter()
                    .all(|it| values.contains(it)),
            ),
            (
                "parallel",
                multi.iter().collect::<HashSet<_>>().len() < multi.len(),
            ),
            ("loop", multi.iter().any(|edge| edge[0] == edge[1])),
        ];
        seen.extend(traits.iter().filter(|it| it.1).map(|it| it.0));
    }
    assert_eq!(seen.len(), 9, "{seen:?}");
}

#[test]
fn a_counted_letter_falls_anywhere() {
    let shape = Shape::parse("s in 9 of \".S\"\nrequire count(s = \"S\") = 1").unwrap();
    let mut times = [0; 9];
    (0..900).for_each(|seed| {
        times[shape
            .print(&shape.generate(seed, Size::Small).unwrap())
            .find('S')
            .unwrap()] += 1
    });
    assert!(
        times.iter().all(|times| (60..140).contains(times)),
        "{times:?}"
    );
}

#[test]
fn a_size_that_cannot_be_met_gives_the_largest_that_can() {
    let cases = [
        (
            "N in 1..100000\nrepeat N distinct:\n s in 1..3 of \"a-z\"",
            18_278..=18_278,
        ),
        (
            "N in 1..9999\na[N] in 1..3\nb[N-1] in 1..3\nrequire count(b = 1) <= count(a = 1), count(b = 2) <= count(a = 2), count(b = 3) <= count(a = 3)",
            9999..=9999,
        ),
        (
            "N in 1..100000\nstate left = 3000\nrepeat N:\n x in 1 then left -= x\n require left >= 0",
            2900..=3000,
        ),
    ];
    for (description, sizes) in cases {
        let shape = Shape::parse(description).unwrap();
        let size = generated(&shape, 0, Size::Max)[0][0];
        assert!(sizes.contains(&size), "{description}: {size}");
    }
}

#[test]
fn what_cannot_be_met_is_named() {
    let cases = [
        (
            "a in 1..9, b in 1..9\nrequire a < b, a + b > 17",
            Fault::Unmet,
            "a + b > 17",
        ),
        ("N in 5..9\na[N] in 1..3 distinct", Fault::Unmet, "a"),
        (
            "N in 5..100000\na[N] in 1..3\nrequire sum(a) < 4",
            Fault::Unmet,
            "sum(a)",
        ),
        (
            "N in 1..100000\na[N] in 1..3\nrequire max(a) > 4",
            Fault::Unmet,
            "max(a) > 4",
        ),
        (
            "N in 3..9\nrepeat N as tree(u, v):\n u in 1..N, v in 1..N",
            Fault::Unmet,
            "repeat",
        ),
        (
            "N in 1..99999\nstate held = 0\nrepeat N:\n x in 1..held",
            Fault::Unmet,
            "held",
        ),
        ("a[0] in 1..9\nx in a", Fault::Unmet, "a"),
        ("a[10^18] in 0..1", Fault::TooLarge, "a"),
        (
            "N in 10^9..10^18\ncells[N][N] in 0..1",
            Fault::TooLarge,
            "cells",
        ),
    ];
    for (description, fault, marked) in cases {
        for size in [Size::Small, Size::Max] {
            let error = Shape::parse(description)
                .unwrap()
                .generate(0, size)
                .unwrap_err();
            assert_eq!(
                (&error.fault, error.place.text()),
                (&fault, marked),
                "{description}"
            );
        }
    }
}
