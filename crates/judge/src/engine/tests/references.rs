//! References that are slow, broken or missing.

use banrye_runner::Ending;

use super::*;
use crate::execute::scripted::{after, ends};

/// A reference whose time, in seconds, depends on the input's numbers.
fn costing(cost: fn(&[i64]) -> f64) -> impl Fn(&Scene) -> Outcome {
    move |scene| after(0.001 + cost(&scene.numbers).min(FOR_EVER), sum(scene))
}

#[test]
fn the_hunt_goes_on_below_a_value_that_is_too_large_for_the_reference() {
    for seed in 0..10 {
        let bench =
            Bench::new("N in 1..10^12").reference(costing(|numbers| numbers[0] as f64 / 1e9));
        let bench = bench.with(|it| it.settings.seed = seed);
        let checked = bench.check(wrong_if(|scene| (100..5000).contains(&scene.numbers[0])));
        checked.fails_on(Verdict::WrongAnswer, "100\n", &[]);
    }
}

#[test]
fn only_what_made_the_reference_slow_is_limited() {
    let description = "N in 1..1000\na[N] in 1..10^9";
    let by_count = costing(|numbers| 2_f64.powf(numbers[0] as f64) / 1e7);
    let by_value = costing(|numbers| *numbers[1..].iter().max().unwrap() as f64 / 1e6);
    for (bench, cause, least_count, least_value) in [
        (
            Bench::new(description).reference(by_count),
            "N = ",
            15,
            1_000_000_000,
        ),
        (
            Bench::new(description).reference(by_value),
            "a = ",
            100,
            10_000,
        ),
    ] {
        let checked = bench.budget(30.0).check(sum);
        let report = checked.gets(Verdict::Pass, &["slow-reference"]);
        assert!(
            matches!(&report.notes[0], Note::SlowReference { cause: Some(it), .. } if it.starts_with(cause)),
            "{report:?}"
        );
        let runs = checked.runs();
        let compared = || {
            runs.iter()
                .filter(|run| run.is_warm)
                .map(|run| &run.numbers)
        };
        assert!(compared().count() >= 200);
        assert!(compared().any(|numbers| numbers[0] >= least_count));
        assert!(compared().any(|numbers| numbers[1] >= least_value));
    }
}

#[test]
fn where_the_reference_is_too_slow_a_crash_fails_and_a_time_out_does_not() {
    let bench = || {
        Bench::new(LIST).reference(costing(
            |numbers| if numbers[0] > 20 { FOR_EVER } else { 0.0 },
        ))
    };
    let at_the_limit = |outcome: Outcome| {
        move |scene: &Scene| {
            if scene.numbers[0] == 1000 {
                outcome.clone()
            } else {
                sum(scene)
            }
        }
    };
    let checked = bench().check(at_the_limit(ends(Ending::Signalled(11))));
    let report = checked.result.unwrap();
    let found = report.counterexample.unwrap();
    assert_eq!(
        (report.verdict, found.numbers, found.expected),
        (Verdict::RuntimeError, 1001, None)
    );
    bench()
        .check(at_the_limit(after(FOR_EVER, prints(""))))
        .gets(Verdict::Pass, &["both-unfinished", "slow-reference"]);
}

#[test]
fn a_reference_that_finishes_nothing_or_crashes_gives_no_verdict() {
    let checked = Bench::new(PAIR).reference(costing(|_| FOR_EVER)).check(sum);
    assert!(matches!(checked.shortfall(), Shortfall::SlowReference));
    let checked = Bench::new(PAIR)
        .reference(|_| ends(Ending::Exited(1)))
        .check(wrong_if(|_| true));
    assert!(matches!(checked.result, Err(CheckError::Crashed { .. })));
}

#[test]
fn with_no_reference_crashes_and_limits_are_hunted_and_shrunk() {
    for (outcome, verdict) in [
        (ends(Ending::Exited(1)), Verdict::RuntimeError),
        (ends(Ending::OutOfMemory), Verdict::MemoryLimit),
        (after(FOR_EVER, prints("")), Verdict::TimeLimit),
    ] {
        let mine = move |scene: &Scene| {
            if scene.numbers[0] > 2 {
                outcome.clone()
            } else {
                prints("anything")
            }
        };
        let checked = Bench::new("N in 1..9\na[N] in 1..2")
            .without_reference()
            .check(mine);
        let report = checked.fails_on(verdict, "3\n1 1 1\n", &["not-compared"]);
        assert_eq!(report.counterexample.as_ref().unwrap().expected, None);
    }
}

#[test]
fn with_no_reference_only_stored_answers_make_a_pass() {
    let bench = || Bench::new(PAIR).without_reference();
    let checked = bench().check(sum);
    assert!(
        matches!(checked.result, Err(CheckError::NoReference { tried, .. }) if tried.random >= 200)
    );
    bench()
        .sample("1 2", "3")
        .check(sum)
        .gets(Verdict::Pass, &["not-compared"]);
    bench().sample("5 2", "3").check(sum).fails_on(
        Verdict::WrongAnswer,
        "5 2\n",
        &["unshrunk-without-reference"],
    );
}
