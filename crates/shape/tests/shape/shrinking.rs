use banrye_shape::{Shape, Shrinker, Size};

use crate::{descriptions, example, rows};

/// Shrinks the first three large inputs that fail, and checks that each ends as `smallest`.
#[track_caller]
pub fn shrinks_to(shape: &Shape, fails: impl Fn(&str) -> bool, smallest: &str) {
    let inputs = (0..3000).map(|seed| shape.generate(seed, Size::Within(150)).unwrap());
    let starts: Vec<_> = inputs
        .filter(|input| input.count() > 100 && fails(&shape.print(input)))
        .take(3)
        .collect();
    assert_eq!(starts.len(), 3);
    for start in starts {
        let mut test = |_: &_, text: &str| fails(text);
        let mut shrinker = Shrinker::new(shape, start, &mut test);
        assert!(shrinker.shrink() && shrinker.hunt(1000));
        assert_eq!(
            shape.print(shrinker.best()).trim_end().replace('\n', "/"),
            smallest
        );
    }
}

#[test]
fn a_grid_loses_its_rows_and_columns() {
    let shape = Shape::parse("N in 3..100, M in 3..100, D in 1..10\ncells[N][M] in 0..1").unwrap();
    let has_run = |text: &str| {
        rows(text)[0][2] >= 4 && text.lines().skip(1).any(|row| row.contains("1 0 1 1"))
    };
    shrinks_to(&shape, has_run, "3 4 4/0 0 0 0/0 0 0 0/1 0 1 1");
    shrinks_to(&example("grid"), |text| text.contains("#.#"), "2 3/.SE/#.#");
}

#[test]
fn a_graph_loses_its_vertices_and_edges() {
    let has_heavy_cycle = |text: &str| {
        let rows = rows(text);
        rows[0][1] >= rows[0][0] && rows[1..].iter().any(|edge| edge[2] >= 1234)
    };
    shrinks_to(
        &example("weighted-graph"),
        has_heavy_cycle,
        "3 3/1 2 1/1 3 1/2 3 1234",
    );
    let has_chain = |text: &str| {
        let rows = rows(text);
        let edges = &rows[2..rows.len() - 1];
        edges.iter().any(|a| edges.iter().any(|b| a[1] == b[0]))
    };
    shrinks_to(&example("acyclic-graph"), has_chain, "3 2/0 0 0/1 2/3 1/1");
}

#[test]
fn a_tree_is_contracted() {
    let forks = |text: &str| {
        let rows = rows(text);
        (1..=rows[0][0])
            .filter(|vertex| {
                rows[1..]
                    .iter()
                    .filter(|edge| edge.contains(vertex))
                    .count()
                    >= 3
            })
            .count()
    };
    shrinks_to(&example("tree"), |text| forks(text) >= 1, "4/1 2/1 3/1 4");
    shrinks_to(
        &example("tree"),
        |text| forks(text) >= 2,
        "6/1 2/1 3/1 4/2 5/2 6",
    );
}

#[test]
fn queries_go_with_their_count_and_follow_their_elements() {
    let reads_an_update = |text: &str| {
        let queries = &rows(text)[2..];
        let covers = |ask: &Vec<i64>, set: &Vec<i64>| {
            ask[0] == 2 && set[0] == 1 && ask[1] < set[1] && set[1] < ask[2]
        };
        (0..queries.len()).any(|at| queries[at..].iter().any(|ask| covers(ask, &queries[at])))
    };
    shrinks_to(
        &example("queries"),
        reads_an_update,
        "3 2/1 1 1/1 2 1/2 1 3",
    );
}

#[test]
fn only_the_cases_that_matter_are_left() {
    let shrinks_after_growing = |text: &str| {
        let cases: Vec<Vec<i64>> = rows(text).into_iter().skip(2).step_by(2).collect();
        cases
            .windows(2)
            .any(|pair| pair[0].len() > pair[1].len() && pair[0].iter().any(|&value| value < -50))
    };
    shrinks_to(&example("cases"), shrinks_after_growing, "2/2/0 -51/1/0");
    shrinks_to(
        &example("sentinel"),
        |text| text.contains("1 1 1\n"),
        "3 1/1 1 1/0 0",
    );
}

#[test]
fn values_are_lowered_together_and_merged() {
    let shape = Shape::parse("N in 1..999\na[N] in 1..10^9").unwrap();
    let has_large_twins = |text: &str| {
        rows(text)[1]
            .windows(2)
            .any(|pair| pair[0] == pair[1] && pair[0] > 777)
    };
    shrinks_to(&shape, has_large_twins, "2/778 778");
    shrinks_to(
        &shape,
        |text| rows(text)[1].iter().sum::<i64>() > i32::MAX.into(),
        "3/147483648 1000000000 1000000000",
    );
    let falls_twice = |text: &str| {
        rows(text)[1]
            .windows(3)
            .any(|run| run[0] > run[1] && run[1] > run[2])
    };
    shrinks_to(&example("permutation"), falls_twice, "3/3 2 1/0 1 2/1 1 1");
}

#[test]
fn arguments_shrink_like_lines() {
    let smallest = r#"{"board": [[0], [7]], "names": ["az"], "rate": 0.0, "wraps": true}"#;
    shrinks_to(
        &example("function"),
        |text| text.contains("], [7") && text.contains("az") && text.contains("true"),
        smallest,
    );
}

#[test]
fn every_candidate_is_valid_and_new() {
    for description in descriptions() {
        let shape = Shape::parse(&description).unwrap();
        for seed in 0..4 {
            let mut seen = std::collections::HashSet::new();
            let mut test = |input: &_, text: &str| {
                let reading = shape.read(text).unwrap();
                assert!(
                    &reading.input == input
                        && reading.unusual.is_empty()
                        && seen.insert(text.to_owned()),
                    "{text}"
                );
                seen.len() % 5 == 0 && seen.len() < 100
            };
            assert!(
                Shrinker::new(
                    &shape,
                    shape.generate(seed, Size::Within(9)).unwrap(),
                    &mut test
                )
                .shrink()
            );
        }
    }
}
