//! What is tried, in what order, and what a failure on it means.

use banrye_runner::Ending;

use super::*;
use crate::execute::scripted::{after, ends};
use crate::report::{Origin, Tried};

#[test]
fn samples_come_first_and_worst_cases_last_and_only_those_are_measured() {
    let checked = Bench::new(LIST).sample("1\n7", "8").check(sum);
    let report = checked.gets(Verdict::Pass, &[]);
    let runs = checked.runs();
    let (random, worst) = runs[1..].split_at(report.tried.random as usize);
    assert!(runs[0].numbers == [1, 7] && runs[0].is_measured);
    assert!(random.iter().all(|run| run.is_warm));
    assert!(worst.iter().all(|run| run.is_measured));
    assert!(worst[..7].iter().all(|run| run.numbers[0] == 1000));
    assert_eq!(report.tried.cases() + 1, runs.len() as u64);
}

#[test]
fn a_count_of_cases_is_exact_and_has_no_deadline() {
    let bench = Bench::new(LIST).with(|it| it.settings.cases = Some(150));
    let checked = bench.check(|scene| after(1.0, sum(scene)));
    assert_eq!(
        checked.gets(Verdict::Pass, &[]).tried,
        Tried {
            random: 150,
            ..Tried::default()
        }
    );
}

#[test]
fn a_failure_is_the_same_on_any_number_of_cores() {
    let found = [1, 4].map(|cores| {
        let bench = Bench::new(LIST).budget(100.0).with(|it| it.cores = cores);
        let checked = bench.check(wrong_if(|scene| {
            scene.numbers[0] > 4 && scene.numbers[3] > 600
        }));
        let report = checked.fails_on(Verdict::WrongAnswer, "5\n1 1 601 1 1\n", &[]);
        (report.tried, report.counterexample.clone().unwrap().origin)
    });
    assert_eq!(found[0], found[1]);
}

#[test]
fn the_last_counterexample_is_tried_first_unless_it_is_no_longer_valid() {
    for (previous, is_tried) in [("77 77", true), ("0 77", false)] {
        let bench = Bench::new(PAIR).with(|it| it.scripts.add("mine", wrong_if(|_| true)));
        let (engine, mut request) = bench.start().unwrap();
        request.previous = vec!["nonsense".into(), previous.into()];
        let report = engine.check(request, &Cancel::default(), &|_| {}).unwrap();
        assert_eq!(
            report.counterexample.unwrap().origin == Origin::Previous { is_last: false },
            is_tried
        );
    }
}

#[test]
fn a_pasted_sample_is_cleaned_for_the_program_and_the_reference_alike() {
    for bench in [Bench::new(PAIR), Bench::undescribed()] {
        let pasted = bench.sample("예제 입력 1\n2\u{A0}\u{200B}3", "예제 출력 1\n5\u{200B}\n");
        let checked = pasted.with(|it| it.settings.cases = Some(0)).check(sum);
        assert_eq!(checked.result.as_ref().unwrap().verdict, Verdict::Pass);
        for program in ["mine", "reference"] {
            assert_eq!(checked.scripts.log(program)[0].numbers, [2, 3]);
        }
    }
}

#[test]
fn an_open_bound_fails_nobody_on_time_or_memory() {
    let cases = "T in 1..\nrepeat T:\n  N in 1..300\n  a[N] in 1..9";
    let hoards = |scene: &Scene| {
        if scene.numbers.len() > 400 {
            ends(Ending::OutOfMemory)
        } else {
            sum(scene)
        }
    };
    let small = cases.replace("1..300", "1..3");
    Bench::new(&small)
        .check(hoards)
        .gets(Verdict::Pass, &["beyond-stated-bounds"]);

    let counts_up = |scene: &Scene| after(scene.numbers[0] as f64 / 1e7, sum(scene));
    let checked = Bench::new("N in 1..").budget(60.0).check(counts_up);
    assert!(
        checked
            .gets(Verdict::Pass, &["beyond-stated-bounds"])
            .tried
            .random
            >= 200
    );
}

#[test]
fn an_open_bound_excuses_neither_a_hang_nor_a_wrong_answer_nor_a_stated_size() {
    let cases = || Bench::new("T in 1..\nrepeat T:\n  N in 1..10^6");
    let slow_if = |is_slow: fn(&[i64]) -> bool| {
        move |scene: &Scene| {
            after(
                if is_slow(&scene.numbers) {
                    FOR_EVER
                } else {
                    0.001
                },
                sum(scene),
            )
        }
    };
    cases()
        .check(slow_if(|numbers| numbers[0] > 1))
        .fails_on(Verdict::TimeLimit, "2\n1\n1\n", &[]);
    cases()
        .budget(0.0)
        .check(slow_if(|numbers| numbers[1] == 1_000_000))
        .fails_on(Verdict::TimeLimit, "1\n1000000\n", &[]);
    Bench::new("N in 1..")
        .check(wrong_if(|scene| scene.numbers[0] > 999_999))
        .fails_on(Verdict::WrongAnswer, "1000000\n", &[]);
}

#[test]
fn a_wrong_answer_that_may_be_no_fault_is_said_to_be_and_a_plain_one_stays_plain() {
    let in_order = |scene: &Scene| prints(format!("{} {}", scene.numbers[0], scene.numbers[1]));
    let swapped = |scene: &Scene| prints(format!("{} {}", scene.numbers[1], scene.numbers[0]));
    let bench = || Bench::new(PAIR).reference(in_order);
    bench()
        .check(swapped)
        .fails_on(Verdict::WrongAnswer, "1 2\n", &["other-order"]);

    let mine = move |scene: &Scene| {
        if scene.numbers[0] > 49 {
            prints("0 0")
        } else {
            swapped(scene)
        }
    };
    let given = bench().with(|it| it.settings.input = Some(("given".into(), "900 7".into())));
    given
        .check(mine)
        .fails_on(Verdict::WrongAnswer, "50 1\n", &[]);
}
