//! Descriptions that own up to unread sentences.

use banrye_runner::Ending;

use super::*;
use crate::execute::scripted::{after, ends};
use crate::problem::ProblemError;
use crate::report::Origin;

fn unread() -> Bench {
    Bench::new(&format!("{LIST}\n# unread: The list is a happy one.")).sample("4\n7 8 9 10", "38")
}

#[test]
fn inputs_near_the_samples_come_first_only_under_caveats() {
    let origin = |bench: Bench| {
        let checked = bench.check(wrong_if(|scene| scene.earlier > 0));
        checked.result.unwrap().counterexample.unwrap().origin
    };
    assert_eq!(origin(unread()), Origin::Near("1".into()));
    assert_eq!(
        origin(Bench::new(LIST).sample("1\n7", "8")),
        Origin::Random(1)
    );
}

#[test]
fn a_failure_on_a_sample_is_left_as_it_is_and_has_no_conditions() {
    let problem = unread().problem;
    let checked = unread().check(wrong_if(|_| true));
    let report = checked.fails_on(Verdict::WrongAnswer, "4\n7 8 9 10\n", &["unread-sentences"]);
    assert_eq!(
        report.counterexample.as_ref().unwrap().conditions(&problem),
        []
    );

    let checked = unread().check(wrong_if(|scene| scene.numbers[0] == 1));
    let report = checked.fails_on(Verdict::WrongAnswer, "1\n1\n", &["unread-sentences"]);
    let conditions = report.counterexample.as_ref().unwrap().conditions(&problem);
    assert_eq!(conditions[0].text, "The list is a happy one.");
}

#[test]
fn an_input_on_which_the_reference_crashes_may_break_an_unread_sentence() {
    let is_unhappy = |scene: &Scene| scene.numbers[0] == 2;
    let strict = move |scene: &Scene| match is_unhappy(scene) {
        true => ends(Ending::Exited(1)),
        false => sum(scene),
    };
    let checked = unread().reference(strict).check(wrong_if(is_unhappy));
    checked.gets(Verdict::Pass, &["unread-sentences", "reference-crashed"]);
}

#[test]
fn where_several_answers_are_right_neither_program_is_called_wrong() {
    let bench = unread().reference(wrong_if(|_| true));
    let checked = bench.with(|it| it.problem.lacks_checker = true).check(sum);
    assert!(matches!(
        checked.result,
        Err(CheckError::Problem(ProblemError::NoChecker { .. }))
    ));
}

#[test]
fn a_time_out_says_so_where_the_statement_gave_no_limit() {
    let bench = || Bench::new("N in 1..1").with(|it| it.problem.statement = Some("a.md".into()));
    let hangs = |_: &Scene| after(FOR_EVER, prints(""));
    bench()
        .check(hangs)
        .gets(Verdict::TimeLimit, &["assumed-limit"]);
    let stated = bench().with(|it| it.problem.stated.time = Some(Duration::from_secs(1)));
    stated.check(hangs).gets(Verdict::TimeLimit, &[]);
}
