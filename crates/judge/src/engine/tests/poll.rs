//! Programs that are compared with each other.

use banrye_runner::Ending;

use super::*;
use crate::execute::scripted::{after, ends};
use crate::report::Poll;

type Script = fn(&Scene) -> Outcome;

/// The programs are called `0`, `1` and so on. One more has no script, and does not build.
fn poll(bench: Bench, scripts: &[Script]) -> Option<Poll> {
    for (number, script) in scripts.iter().enumerate() {
        bench.scripts.add(&number.to_string(), *script);
    }
    let (engine, request) = bench.without_reference().start().unwrap();
    let requests = Vec::from_iter((0..=scripts.len()).map(|number| Request {
        code: Code::File(number.to_string().into()),
        ..request.clone()
    }));
    engine.poll(&requests, &Cancel::default(), &|_| {}).unwrap()
}

/// The input, and each side as `programs=answer`.
fn split(poll: Option<Poll>) -> (String, String) {
    let split = poll.unwrap().split.unwrap();
    let sides = split.sides.iter().map(|side| {
        let names = side.programs.iter().map(|it| it.display().to_string());
        format!(
            "{}={}",
            String::from_iter(names),
            side.answer.as_deref().unwrap_or("crash")
        )
    });
    (split.input.clone(), Vec::from_iter(sides).join(" "))
}

fn differs_from_three(scene: &Scene) -> Outcome {
    wrong_if(|scene| scene.numbers[0] >= 3)(scene)
}

#[test]
fn the_smallest_split_is_found_with_the_largest_side_first() {
    let crashes = |scene: &Scene| match scene.numbers[0] {
        3.. => ends(Ending::Exited(1)),
        _ => sum(scene),
    };
    let found = poll(Bench::new(LIST), &[differs_from_three, sum, crashes, sum]);
    assert_eq!(
        split(found),
        ("3\n1 1 1\n".into(), "13=6 0=-1 2=crash".into())
    );
}

#[test]
fn a_split_at_the_limits_is_found() {
    let at_the_limit = |scene: &Scene| wrong_if(|scene| scene.numbers[0] > 4000)(scene);
    let (input, _) = split(poll(
        Bench::new("N in 1..5000\na[N] in 1..1"),
        &[sum, at_the_limit],
    ));
    assert!(input.starts_with("4001\n"));
}

#[test]
fn a_program_that_fails_a_sample_takes_no_part() {
    let bench = || Bench::new(PAIR).sample("3 1", "4");
    let found = poll(bench(), &[sum, differs_from_three, sum]).unwrap();
    assert!(found.programs == 2 && found.inputs >= 200 && found.split.is_none());
    assert!(poll(bench(), &[sum, differs_from_three]).is_none());
}

#[test]
fn slowness_a_warm_host_and_a_broken_promise_make_no_split() {
    let slow = |scene: &Scene| {
        after(
            if scene.numbers[0] > 5 {
                FOR_EVER
            } else {
                0.001
            },
            sum(scene),
        )
    };
    let warm = |scene: &Scene| wrong_if(|scene| scene.is_warm)(scene);
    let promised = format!("{PAIR}\npromise answer != -1");
    for (description, other) in [
        (PAIR, slow as Script),
        (PAIR, warm),
        (&promised, differs_from_three),
    ] {
        assert_eq!(
            poll(Bench::new(description), &[sum, other]).unwrap().split,
            None
        );
    }
}
