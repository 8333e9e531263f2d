use banrye_infer::guess;
use banrye_shape::{Shape, Size};
use std::path::Path;

fn example(name: &str) -> Shape {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../../examples/{name}.shape"));
    Shape::parse(&std::fs::read_to_string(path).unwrap()).unwrap()
}

/// The description stands in for a validator: the shrinker sees only its yes or no.
#[track_caller]
fn shrinks_to(hidden: &Shape, fails: impl Fn(&str) -> bool, smallest: &str) {
    let inputs = (0..).map(|seed| hidden.print(&hidden.generate(seed, Size::Within(60)).unwrap()));
    for mut best in inputs
        .filter(|text| text.len() > 150 && fails(text))
        .take(2)
    {
        let is_finished = guess::shrink(&best.clone(), &|| false, &mut |text| {
            if hidden
                .read(text)
                .is_ok_and(|reading| hidden.print(&reading.input) == text)
                && fails(text)
            {
                best = text.into();
                return true;
            }
            false
        });
        assert_eq!(
            (is_finished, best.trim_end().replace('\n', "/")),
            (true, smallest.into())
        );
    }
}

#[test]
fn structure_is_found_with_only_a_validator_to_go_by() {
    let has_large = |text: &str| {
        text.lines()
            .skip(1)
            .flat_map(|line| line.split(' '))
            .any(|word| word.parse::<i64>().is_ok_and(|it| it >= 500))
    };
    let shape = |text: &str| Shape::parse(text).unwrap();
    shrinks_to(
        &shape("N in 3..999\na[N] in 1..999"),
        has_large,
        "3/1 1 500",
    );
    shrinks_to(
        &shape("N in 2..99, M in 2..99\nrows[N][M] in 0..999"),
        has_large,
        "2 2/0 0/0 500",
    );
    shrinks_to(
        &shape("N in 2..99\nrows[N][N] in 0..999"),
        has_large,
        "2/0 0/0 500",
    );
    shrinks_to(
        &shape("N in 1..99, M in 1..99\nrepeat N:\n s in M of \"01\""),
        |text| text.contains("\n101"),
        "1 3/101",
    );
    shrinks_to(&example("cases"), has_large, "1/1/500");
    shrinks_to(&example("weighted-graph"), has_large, "2 1/1 2 500");
    shrinks_to(
        &example("tree"),
        |text| text.lines().count() > 3,
        "4/1 2/1 3/1 4",
    );
    shrinks_to(
        &example("commands"),
        |text| text.contains("pop\nsize"),
        "2/pop/size",
    );
    shrinks_to(
        &example("sentinel"),
        |text| text.contains("1 1 1\n"),
        "3 1/1 1 1/0 0",
    );
    shrinks_to(
        &example("decimals"),
        |text| text.contains("\n-"),
        "1/-0.01 0.00",
    );
}

fn draft(samples: &[&str]) -> String {
    let samples: Vec<_> = samples
        .iter()
        .map(|text| (text.replace('/', "\n"), Some("[1]".into())))
        .collect();
    let draft = guess::draft(&samples).unwrap();
    assert!(draft.contains(banrye_infer::GUESS));
    draft.replace("  # guess", "").trim_end().replace('\n', "/")
}

#[test]
fn a_draft_reads_like_the_statement() {
    assert_eq!(
        draft(&["예제 입력 1/3/10 20 35", "1/7"]),
        "N in 1..10/a[N] in 1..100"
    );
    assert_eq!(
        draft(&["2 4/#..#/...."]),
        "N in 1..10, M in 1..10/repeat N:/  s in M of \"#.\""
    );
    assert_eq!(
        draft(&["5/1 2/1 3/4 3/3 5"]),
        "N in 1..10/repeat N-1 as tree(u, v):/  u in 1..N, v in 1..N"
    );
    assert_eq!(
        draft(&["1/3 50/7 8 9/9 8 7"]),
        "T in 1..10/repeat T:/  N in 1..10, x in 1..100/  a[N] in 1..10/  b[N] in 1..10"
    );
    let function = "function int[] solution(string[] words, long k)/words[1..10] in 1..10 of \"ab\"/k in 1..10000000000";
    assert_eq!(
        draft(&[r#"{"words": ["ab", "b"], "k": 9000000000}"#]),
        function
    );
}

#[test]
fn a_draft_accepts_every_sample_of_every_example() {
    for name in [
        "acyclic-graph",
        "cases",
        "commands",
        "decimals",
        "grid",
        "permutation",
        "queries",
        "sentinel",
        "strings",
        "text-lines",
        "tree",
        "triangle",
        "until-end",
        "wide-values",
    ] {
        let shape = example(name);
        for seed in 0..5 {
            let samples = [seed, seed + 10].map(|seed| {
                (
                    shape.print(&shape.generate(seed, Size::Small).unwrap()),
                    None,
                )
            });
            let draft =
                Shape::parse(&guess::draft(&samples).unwrap_or_else(|| panic!("{samples:?}")))
                    .unwrap();
            assert!(
                samples.iter().all(|(text, _)| draft.read(text).is_ok())
                    && draft.generate(0, Size::Small).is_ok(),
                "{samples:?}"
            );
        }
    }
}
