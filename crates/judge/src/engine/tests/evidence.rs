//! A pass rests on enough inputs, within the deadline.

use super::*;
use crate::engine::ENOUGH;
use crate::execute::scripted::after;

fn taking(seconds: f64) -> impl Fn(&Scene) -> Outcome {
    move |scene| after(seconds, sum(scene))
}

#[test]
fn the_overtime_is_used_until_there_are_enough_inputs_and_no_longer() {
    let checked = Bench::new(LIST).budget(0.1).check(taking(0.2));
    let tried = checked.gets(Verdict::Pass, &[]).tried;
    assert!(tried.random == ENOUGH && tried.worst >= 6);
}

#[test]
fn a_quick_program_is_hunted_for_its_budget() {
    let checked = Bench::new(LIST).budget(3.0).check(sum);
    assert!(checked.gets(Verdict::Pass, &[]).tried.random > 1400);
    assert!((3.0..3.1).contains(&checked.seconds()));
}

#[test]
fn no_budget_asks_for_no_random_input() {
    let checked = Bench::new(LIST).budget(0.0).check(sum);
    assert_eq!(checked.gets(Verdict::Pass, &[]).tried.random, 0);
}

#[test]
fn a_problem_with_few_inputs_has_them_all_tried() {
    for (description, all) in [
        ("a in 1..5, b in 1..5", 25),
        ("N in 1..150\na[N] in 0..0", 150),
    ] {
        let checked = Bench::new(description).budget(0.001).check(sum);
        assert_eq!(checked.gets(Verdict::Pass, &[]).tried.random, all);
    }
}

#[test]
fn a_slow_program_gets_fewer_inputs_a_note_and_its_worst_cases_by_the_deadline() {
    let checked = Bench::new(LIST).check(taking(1.0));
    let report = checked.gets(Verdict::Pass, &["few-inputs"]);
    assert_eq!(report.notes, [Note::FewInputs(report.tried.random)]);
    assert!(report.tried.random > 50 && report.tried.worst >= 6);
    assert!(checked.seconds() < 79.0);
}

#[test]
fn a_hang_is_caught_on_a_busy_machine_however_late_it_comes() {
    let slow = |hangs_on: Option<Vec<i64>>| {
        let hangs = move |scene: &Scene| hangs_on.as_ref() == Some(&scene.numbers);
        let bench = Bench::new(PAIR).with(|it| it.settings.cold = true);
        bench.check(move |scene| after(if hangs(scene) { FOR_EVER } else { 0.6 }, sum(scene)))
    };
    let runs = slow(None).runs();
    for late in [&runs[40], runs.last().unwrap()] {
        let checked = slow(Some(late.numbers.clone()));
        checked.gets(Verdict::TimeLimit, &[]);
        assert!(checked.seconds() < 79.0);
    }
}

#[test]
fn generators_are_run_on_further_seeds_until_there_are_enough_inputs() {
    for (budget, inputs) in [(0.0, 100), (0.001, ENOUGH)] {
        let mut bench = Bench::undescribed().budget(budget);
        bench.problem.helpers.generators = bench.helper("generator", sum);
        assert_eq!(
            bench.check(sum).gets(Verdict::Pass, &[]).tried.random,
            inputs
        );
    }
}
