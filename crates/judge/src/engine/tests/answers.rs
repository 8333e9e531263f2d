//! Promises about the answer, and answers in any order.

use banrye_runner::Ending;

use super::*;
use crate::error::{Breach, Role};
use crate::execute::scripted::{after, ends};
use crate::problem::Objection;
use crate::report::GeneratorSize;

const PROMISED: &str = "a in 1..1000, b in 1..1000\npromise answer != -1";

/// A pair has no answer unless its first number is a multiple of 3.
fn has_no_answer(scene: &Scene) -> bool {
    scene.numbers[0] % 3 != 0
}

fn promised() -> Bench {
    Bench::new(PROMISED).reference(wrong_if(has_no_answer))
}

fn crashes_with_no_answer(scene: &Scene) -> Outcome {
    match has_no_answer(scene) {
        true => ends(Ending::Exited(1)),
        false => sum(scene),
    }
}

#[test]
fn an_input_that_breaks_a_promise_reaches_no_program() {
    let checked = promised().check(crashes_with_no_answer);
    assert!(checked.gets(Verdict::Pass, &[]).tried.random >= 200);
    promised()
        .check(|_| prints(0))
        .fails_on(Verdict::WrongAnswer, "3 1\n", &[]);
}

#[test]
fn a_reference_that_counts_on_the_promise_may_crash_or_hang_without_it() {
    let bench = Bench::new(PROMISED).reference(crashes_with_no_answer);
    bench.check(sum).gets(Verdict::Pass, &["reference-crashed"]);

    let hangs = |scene: &Scene| {
        after(
            if has_no_answer(scene) { FOR_EVER } else { 0.0 },
            sum(scene),
        )
    };
    let checked = Bench::new(PROMISED)
        .reference(hangs)
        .budget(0.0)
        .check(crashes_with_no_answer);
    assert!(!checked.runs().iter().any(has_no_answer));
    assert!(checked.scripts.log("reference").iter().any(has_no_answer));
}

const FITS: &str = "a in 1..1000, b in 1..1000\npromise answer <= 2000000000";

fn fourth_power(scene: &Scene) -> i64 {
    scene.numbers.iter().sum::<i64>().pow(4)
}

/// Its reference keeps the lowest 32 bits, and far past those gives what has nothing to do with them.
fn overflowing() -> Bench {
    Bench::new(FITS).reference(|scene| match fourth_power(scene) {
        near @ ..=30_000_000_000 => prints(near as i32),
        _ => prints(7),
    })
}

#[test]
fn a_reference_that_overflows_past_a_promise_fails_no_right_program() {
    for (seed, cores) in [(0, 1), (1, 1), (2, 4), (3, 4)] {
        let bench = overflowing().with(|it| (it.settings.seed, it.cores) = (seed, cores));
        bench
            .check(|scene| prints(fourth_power(scene)))
            .gets(Verdict::Pass, &["reference-overflows"]);
    }
}

#[test]
fn an_answer_past_a_promise_is_wrong_where_the_reference_does_not_overflow() {
    let prints_its_infinity = |scene: &Scene| match scene.numbers[..] {
        [3..=100, 1] => prints(i64::MAX),
        _ => prints(fourth_power(scene) as i32),
    };
    Bench::new(FITS)
        .reference(|scene| prints(fourth_power(scene) as i32))
        .check(prints_its_infinity)
        .fails_on(Verdict::WrongAnswer, "3 1\n", &[]);
}

#[test]
fn with_no_reference_to_decide_a_promise_only_the_samples_are_tried() {
    let bench = Bench::new(PROMISED).without_reference().sample("3 1", "4");
    bench
        .check(crashes_with_no_answer)
        .gets(Verdict::Pass, &["samples-only"]);
}

#[test]
fn a_promise_that_nothing_keeps_gives_no_verdict() {
    let checked = Bench::new(PROMISED)
        .reference(|_| after(0.01, prints(-1)))
        .check(sum);
    assert!(matches!(
        checked.shortfall(),
        Shortfall::RarePromise {
            breach: Breach::Answer(_),
            accepted: 0,
            ..
        }
    ));
    assert!(checked.seconds() < 10.0);
}

#[test]
fn a_sample_or_a_given_input_that_breaks_a_promise_is_an_error() {
    let given = promised().with(|it| it.settings.input = Some(("given".into(), "1 1".into())));
    for bench in [given, promised().sample("1 1", "-1")] {
        assert!(matches!(
            bench.check(sum).result,
            Err(CheckError::Invalid {
                objection: Objection::Promise(_),
                ..
            })
        ));
    }
}

#[test]
fn an_input_that_is_generated_on_request_keeps_the_promise() {
    let Bench {
        scripts, problem, ..
    } = promised();
    let engine = Engine::on(scripts, 1);
    let cancel = Cancel::default();
    let prepared = engine
        .prepare(problem, &[Role::Generator, Role::Validator], &cancel)
        .unwrap();
    for seed in 0..20 {
        let made = prepared.generate(
            &mut engine.worker(&cancel),
            seed,
            GeneratorSize::Small,
            true,
        );
        assert_ne!(made.unwrap().output.unwrap(), "-1");
    }
}

#[test]
fn lines_may_come_in_any_order_where_the_description_says_so() {
    let lines = |[first, second]: [usize; 2]| {
        move |scene: &Scene| {
            prints(format!(
                "{}\n{}",
                scene.numbers[first], scene.numbers[second]
            ))
        }
    };
    let bench = || Bench::new(&format!("{PAIR}\nanswer in any order")).reference(lines([0, 1]));
    bench().check(lines([1, 0])).gets(Verdict::Pass, &[]);
    bench()
        .check(lines([0, 0]))
        .fails_on(Verdict::WrongAnswer, "1 2\n", &[]);
}
