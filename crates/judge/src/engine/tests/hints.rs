//! The search for the guilty line. A script sees the text that it runs as, and acts as that would.

use std::sync::Mutex;

use banrye_runner::{Ending, Source};

use super::*;
use crate::engine::{Event, Wanted};
use crate::execute::scripted::{after, ends};
use crate::hint::{LIMIT, SEARCH_TIME};
use crate::lock;
use crate::report::{Fix, Hint, Search};

const SOURCE: &str = "a = 1\nb = 2\nif a < b:\n    print(a + b)\n";

fn request(
    bench: Bench,
    source: &str,
    script: impl Fn(&Scene) -> Outcome + Send + Sync + 'static,
) -> (Engine, Request) {
    bench.scripts.add("mine.py", script);
    let (engine, mut request) = bench.start().unwrap();
    request.code = Code::Text(Source::from_text("mine.py", source));
    request.settings.hint = Some(Wanted::Line);
    (engine, request)
}

fn hint(bench: Bench, script: impl Fn(&Scene) -> Outcome + Send + Sync + 'static) -> Hint {
    let (engine, request) = request(bench, SOURCE, script);
    let report = engine.check(request, &Cancel::default(), &|_| {});
    report.unwrap().hint.unwrap()
}

fn is_first_even(scene: &Scene) -> bool {
    scene.numbers[0] % 2 == 0
}

/// Wrong where the first number is even, unless its text has one of these in it.
fn mended_by(parts: &'static [&str]) -> impl Fn(&Scene) -> Outcome {
    wrong_if(|scene| is_first_even(scene) && !parts.iter().any(|it| scene.source.contains(it)))
}

#[test]
fn the_change_that_passes_everything_gives_its_line() {
    let hint = hint(Bench::new(PAIR), mended_by(&["if a <= b:"]));
    let Fix {
        line,
        before,
        after,
        inputs_passed,
        other_lines,
    } = hint.fix().unwrap();
    assert_eq!((*line, &**before, &**after), (3, "if a < b:", "if a <= b:"));
    assert!(*inputs_passed > 200 && other_lines.is_empty());
}

#[test]
fn the_likeliest_change_is_chosen_and_other_lines_are_named() {
    let hint = hint(
        Bench::new(PAIR),
        mended_by(&["if a <= b:", "if a != b:", "b = 0\n"]),
    );
    let fix = hint.fix().unwrap();
    assert_eq!(
        (&*fix.after, &fix.other_lines[..]),
        ("if a <= b:", &[2][..])
    );
}

#[test]
fn two_separate_mistakes_get_no_line() {
    let script = wrong_if(|scene| {
        (is_first_even(scene) && !scene.source.contains("a <= b"))
            || (scene.numbers[1] > 990 && !scene.source.contains("b = 3"))
    });
    let hint = hint(Bench::new(PAIR), script);
    assert!(matches!(hint.search, Search::Fruitless(1..)) && hint.lines().is_empty());
}

#[test]
fn a_change_that_fails_only_a_worst_case_does_not_count() {
    let script = |scene: &Scene| match scene.source.contains("a <= b") {
        true if scene.numbers.len() > 1000 => after(FOR_EVER, sum(scene)),
        true => sum(scene),
        false => mended_by(&[])(scene),
    };
    assert_eq!(hint(Bench::new(LIST), script).fix(), None);
}

#[test]
fn a_change_must_pass_the_samples_that_came_before() {
    let script = wrong_if(|scene| match scene.source.contains("a <= b") {
        true => scene.numbers == [777, 333],
        false => is_first_even(scene),
    });
    assert_eq!(
        hint(Bench::new(PAIR).sample("777 333", "1110"), script).fix(),
        None
    );
}

#[test]
fn changes_that_loop_cost_little() {
    let bench = Bench::new(PAIR);
    let clock = bench.scripts.clone();
    let hint = hint(bench, |scene| match scene.source == SOURCE {
        true => mended_by(&[])(scene),
        false => after(FOR_EVER, sum(scene)),
    });
    let Search::Fruitless(tried) = hint.search else {
        panic!("{hint:?}");
    };
    assert!(clock.now() < Duration::from_millis(1000 + 30 * tried as u64));
}

#[test]
fn the_search_of_a_slow_program_ends_at_its_limit() {
    let bench = Bench::new(PAIR);
    let clock = bench.scripts.clone();
    let hint = hint(bench, |scene| after(0.5, wrong_if(|_| true)(scene)));
    assert!(matches!(hint.search, Search::CutShort(1..)), "{hint:?}");
    assert!((SEARCH_TIME..LIMIT).contains(&clock.now()));
}

#[test]
fn the_search_tells_its_progress_and_can_be_cancelled() {
    let (engine, request) = request(Bench::new(PAIR), SOURCE, mended_by(&[]));
    let (cancel, most) = (Cancel::default(), Mutex::new(0));
    let listener = |event| {
        if let Event::Changing { tried, .. } = event {
            *lock(&most) = tried;
            if tried == 5 {
                cancel.cancel();
            }
        }
    };
    let result = engine.check(request, &cancel, &listener);
    assert!(matches!(result, Err(CheckError::Cancelled(_))) && *lock(&most) <= 6);
}

#[test]
fn a_source_that_cannot_be_followed_keeps_its_verdict() {
    let (engine, request) = request(Bench::new(PAIR), "print(1 +", mended_by(&["-"]));
    let report = engine.check(request, &Cancel::default(), &|_| {}).unwrap();
    assert_eq!(report.verdict, Verdict::WrongAnswer);
    assert_eq!(report.hint.unwrap().search, Search::NotUnderstood);
}

#[test]
fn with_nobody_to_know_the_answers_no_change_is_trusted() {
    let script = |scene: &Scene| match scene.source == SOURCE {
        true => Outcome {
            errors: "File \"mine.py\", line 4".into(),
            ..ends(Ending::Exited(1))
        },
        false => sum(scene),
    };
    let hint = hint(Bench::new(PAIR).without_reference(), script);
    assert_eq!((hint.lines(), hint.search), (vec![4], Search::Untestable));
}

#[test]
fn with_no_change_it_shows_what_the_failure_depends_on() {
    let hint = hint(Bench::new(PAIR), wrong_if(|scene| scene.numbers[0] >= 7));
    let (input, free) = hint.free_values.unwrap();
    assert_eq!(
        (&*input, free.len(), &input[free[0].clone()]),
        ("7 1\n", 1, "1")
    );
    assert_eq!(hint.nearest_pass.as_deref(), Some("6 1\n"));
}

#[test]
fn programs_that_fail_on_the_same_inputs_are_grouped() {
    let bench = Bench::new(PAIR);
    bench.scripts.add("even", wrong_if(is_first_even));
    bench.scripts.add("right", sum);
    bench
        .scripts
        .add("large", wrong_if(|scene| scene.numbers[0] >= 2));
    bench.scripts.add("even too", wrong_if(is_first_even));
    let (engine, request) = bench.start().unwrap();
    let cancel = Cancel::default();
    let names = ["even", "right", "large", "even too"];
    let requests = names.map(|name| Request {
        code: Code::File(name.into()),
        ..request.clone()
    });
    let reports = requests
        .clone()
        .map(|it| engine.check(it, &cancel, &|_| {}).unwrap());
    let checked = (0..names.len()).map(|at| (names[at], requests[at].clone(), &reports[at]));
    assert_eq!(
        engine.group(checked, &cancel).unwrap(),
        [["even", "even too"]]
    );
}
