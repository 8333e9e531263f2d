//! From a suspect to a counterexample, or to nothing.

use super::*;
use crate::execute::scripted::after;

fn with_the_full_limit(checked: &Checked) -> Vec<Vec<i64>> {
    let runs = checked.runs().into_iter();
    runs.filter(|run| run.cpu_limit > Duration::from_secs(2))
        .map(|run| run.numbers)
        .collect()
}

#[test]
fn a_counterexample_comes_from_a_fresh_process() {
    let mine = |scene: &Scene| {
        if scene.numbers[1] > 6 {
            prints(scene.is_warm)
        } else {
            sum(scene)
        }
    };
    let checked = Bench::new(PAIR).check(mine);
    let report = checked.fails_on(Verdict::WrongAnswer, "1 7\n", &[]);
    assert_eq!(
        report.counterexample.as_ref().unwrap().outcome.text(),
        "false"
    );
}

#[test]
fn a_fault_of_a_warm_host_fails_nobody_and_ends_warm_runs() {
    let when_warm = || wrong_if(|scene| scene.is_warm && scene.numbers[0] > 3);
    for checked in [
        Bench::new(PAIR).check(when_warm()),
        Bench::new(PAIR).reference(when_warm()).check(sum),
    ] {
        checked.gets(Verdict::Pass, &[]);
        let runs = checked.runs();
        assert!(runs[0].is_warm && runs[100..].iter().all(|run| !run.is_warm));
    }
}

#[test]
fn shrinking_that_a_warm_host_misleads_is_done_again_in_fresh_processes() {
    let bench =
        Bench::new(PAIR).with(|it| it.settings.input = Some(("given".into(), "900 900".into())));
    bench
        .check(wrong_if(|scene| scene.is_warm || scene.numbers[0] > 40))
        .fails_on(Verdict::WrongAnswer, "41 1\n", &[]);
}

#[test]
fn a_failure_that_comes_at_random_is_not_dropped() {
    for period in [7, 90] {
        let checked = Bench::new(PAIR).check(wrong_if(move |scene| scene.earlier % period == 5));
        let report = checked.result.unwrap();
        assert_eq!(report.verdict, Verdict::WrongAnswer);
        assert!(report.notes.contains(&Note::Varies));
    }
    Bench::new(PAIR)
        .check(wrong_if(|scene| scene.earlier == 5))
        .gets(Verdict::Pass, &["failed-once"]);
}

#[test]
fn a_small_input_that_hangs_is_shrunk_first_and_gets_the_full_limit_once() {
    let checked = Bench::new("a in 1..9").check(|scene| {
        after(
            if scene.numbers[0] > 1 { FOR_EVER } else { 0.0 },
            sum(scene),
        )
    });
    checked.fails_on(Verdict::TimeLimit, "2\n", &[]);
    assert_eq!(with_the_full_limit(&checked), [[2]]);
}

#[test]
fn a_program_that_is_slower_than_the_probe_and_within_its_limit_is_suspected_once() {
    let bench = Bench::new("a in 1..1").with(|it| {
        it.problem.stated.time = Some(Duration::from_secs(10));
        it.settings.cases = Some(9);
    });
    let checked = bench.check(|scene| after(3.0, sum(scene)));
    assert_eq!(checked.gets(Verdict::Pass, &[]).tried.random, 9);
    assert_eq!(
        checked.runs().iter().filter(|run| run.is_measured).count(),
        1
    );
}

#[test]
fn a_time_out_on_a_large_input_must_happen_twice() {
    let slow_at_first = |runs: usize| {
        let mine =
            move |scene: &Scene| after(if scene.earlier < runs { 3.0 } else { 0.001 }, sum(scene));
        Bench::new("N in 500..500\na[N] in 1..1")
            .budget(0.0)
            .check(mine)
    };
    let once = slow_at_first(1);
    assert!(once.gets(Verdict::Pass, &[]).used.unwrap().time < Duration::from_secs(1));
    slow_at_first(2).gets(Verdict::TimeLimit, &[]);
}

#[test]
fn shrinking_stops_at_its_limit_with_the_best_so_far() {
    let bench = Bench::new("N in 1..1000\na[N] in 1..10^9").budget(0.0);
    let checked = bench.check(|scene| after(0.5, wrong_if(|scene| scene.numbers[0] > 700)(scene)));
    let found = checked
        .gets(Verdict::WrongAnswer, &["shrinking-cut-short"])
        .counterexample
        .as_ref();
    assert!(found.unwrap().is_shrunk && checked.seconds() < 18.0);
}
