//! How time grows, and the search for inputs that cost more.

use super::*;
use crate::execute::scripted::after;
use crate::inputs::{Case, Climb, Proposal, Strategy};
use crate::report::{Growth, Law, Origin};

const LONG_LIST: &str = "N in 1..20000\na[N] in 1..1000";

/// A right solution that starts in 10 ms, and then takes so many seconds.
fn taking(seconds: fn(&[i64]) -> f64) -> impl Fn(&Scene) -> Outcome {
    move |scene| after((0.01 + seconds(&scene.numbers)).min(FOR_EVER), sum(scene))
}

fn first(numbers: &[i64]) -> f64 {
    numbers[0] as f64
}

#[track_caller]
fn time_out(checked: &Checked) -> (&Growth, Vec<i64>) {
    let report = checked.gets(Verdict::TimeLimit, &[]);
    let input = &report.counterexample.as_ref().unwrap().input;
    let numbers = input.split_whitespace().map(|word| word.parse().unwrap());
    (report.growth.as_ref().unwrap(), numbers.collect())
}

#[test]
fn a_time_out_comes_with_its_growth_and_an_input_that_is_just_large_enough() {
    let bench = Bench::new(LONG_LIST).reference(taking(|it| first(it) / 1e6));
    let checked = bench
        .budget(0.0)
        .check(taking(|it| first(it).powi(2) / 4e6));
    let (growth, input) = time_out(&checked);
    assert_eq!(
        (growth.variable.as_deref(), growth.law),
        (Some("N"), Law::Power(2.0))
    );
    assert!(growth.timings.len() >= 3 && growth.timings.iter().all(|it| it.reference.is_some()));
    let estimate = growth.estimate.unwrap();
    assert_eq!(
        (estimate.size, estimate.seconds.round(), estimate.reference),
        (20_000, 100.0, Some(0.03))
    );
    assert_eq!(input[0], 4000);
    assert!(checked.seconds() < 8.0, "{}", checked.seconds());
}

#[test]
fn counts_grow_together() {
    let queries = "N in 1..9000, Q in 1..9000\na[N] in 1..9\nrepeat Q:\n  at in 1..N";
    let checked = Bench::new(queries)
        .budget(0.0)
        .check(taking(|it| (it[0] * it[1]) as f64 / 1e6));
    let (growth, input) = time_out(&checked);
    assert_eq!(
        (growth.law, &growth.along[..]),
        (Law::Power(2.0), &["Q".to_owned()][..])
    );
    assert_eq!(input[..2], [2000, 2000]);
}

#[test]
fn a_value_can_be_the_cause_and_the_counts_then_go() {
    let steps = Bench::new("K in 1..10^9, N in 1..500\na[N] in 1..9").budget(0.0);
    let checked = steps.check(taking(|it| first(it) / 1e7));
    let (growth, input) = time_out(&checked);
    assert_eq!(
        (growth.variable.as_deref(), growth.law),
        (Some("K"), Law::Power(1.0))
    );
    assert_eq!(input[..2], [40_000_000, 1]);
}

#[test]
fn a_random_input_is_extrapolated_to_the_limit() {
    let checked = Bench::new("N in 1..60\na[N] in 1..9").check(taking(|it| first(it).exp2() / 1e7));
    let (growth, _) = time_out(&checked);
    assert!(matches!(growth.law, Law::Exponential(1.99..2.01)));
    assert_eq!(growth.estimate.unwrap().size, 60);
}

#[test]
fn a_loop_without_end_has_no_growth_and_gets_the_full_limit_once() {
    let hangs = taking(|it| if it[0] > 2 { FOR_EVER } else { 0.0 });
    let checked = Bench::new("N in 1..1000\na[N] in 1..1").check(hangs);
    assert_eq!(
        checked
            .fails_on(Verdict::TimeLimit, "3\n1 1 1\n", &[])
            .growth,
        None
    );
    let is_full = |run: &&Scene| run.cpu_limit > Duration::from_secs(2);
    assert_eq!(checked.runs().iter().filter(is_full).count(), 1);
}

#[test]
fn a_pass_is_noted_only_if_it_grows_much_faster_than_the_reference() {
    let notes = |mine, reference| {
        let bench = Bench::new(LONG_LIST)
            .reference(taking(reference))
            .budget(0.0);
        let report = bench.check(taking(mine)).result.unwrap();
        assert_eq!(report.growth.is_some(), !report.notes.is_empty());
        (report.verdict, report.notes)
    };
    let square: fn(&[i64]) -> f64 = |it| first(it).powi(2) / 4e8;
    let noted = (Verdict::Pass, vec![Note::FasterGrowth]);
    assert_eq!(notes(square, |it| first(it) / 1e7), noted);
    assert_eq!(notes(square, |it| first(it) / 2e5), noted);
    assert_eq!(notes(square, |it| first(it).powi(2) / 4e9).1, []);
    assert_eq!(notes(|it| first(it) / 2e4, |it| first(it) / 1e7).1, []);
}

#[test]
fn climbing_fills_a_list_with_its_costliest_element() {
    let per_element =
        taking(|it| it[1..].iter().filter(|&value| value % 19 == 7).count() as f64 / 200.0);
    let bench = Bench::new("N in 1..1000\na[N] in 1..10^6").budget(30.0);
    let report = bench
        .reference(taking(|_| 0.05))
        .check(per_element)
        .result
        .unwrap();
    assert_eq!(report.verdict, Verdict::TimeLimit);
    assert_eq!(
        report.counterexample.unwrap().origin,
        Origin::Worst("costliest")
    );
}

#[test]
fn every_input_that_is_made_for_its_cost_keeps_its_description() {
    let examples = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples");
    let is_description =
        |path: &std::path::PathBuf| path.extension().is_some_and(|it| it == "shape");
    let files = walkdir::WalkDir::new(examples)
        .into_iter()
        .map(|it| it.unwrap().into_path());
    let mut made = 0;
    for path in files.filter(is_description) {
        let text = std::fs::read_to_string(&path).unwrap();
        let problem = Bench::new(&text).problem;
        let shape = &problem.described().unwrap().shape;
        for seed in 0..8 {
            let value = problem.generate(seed, banrye_shape::Size::Medium).unwrap();
            let scaled = shape.scaled(&value, &shape.axes(&value), 0.4);
            assert!(shape.read(&shape.print(&scaled)).is_ok(), "{path:?}");
            let slowest = Case::of_value(&problem, Origin::Given, value);
            let mut climb = Climb::new(&problem, shape, slowest, Duration::ZERO);
            while let Some(Proposal::Ready(case)) = climb.propose() {
                assert!(shape.read(&case.input).is_ok(), "{path:?}");
                made += 1;
            }
        }
    }
    assert!(made > 20);
}
