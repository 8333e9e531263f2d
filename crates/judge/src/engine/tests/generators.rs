//! An own folder's generator, and when a problem's programs are built.

use super::*;
use crate::execute::scripted::after;
use crate::report::{GeneratorSize, Origin};

/// Prints even numbers: up to 7 of them, or ten or a hundred times as many.
fn evens(scene: &Scene) -> Outcome {
    let seed = scene.numbers[0];
    let times = match scene.arguments[1].as_str() {
        "small" => 1,
        "medium" => 10,
        _ => 100,
    };
    let count = times * (1 + seed % 7);
    let number = 2 + seed % 100 * 2;
    prints(format!(
        "{count}\n{}",
        format!("{number} ").repeat(count as usize)
    ))
}

impl Bench {
    fn generator(mut self, script: impl Fn(&Scene) -> Outcome + Send + Sync + 'static) -> Self {
        self.problem.helpers.sized_generator = self.helper("generator", script).pop();
        self
    }
}

#[test]
fn a_generator_makes_every_input_even_beside_a_description() {
    for bench in [Bench::undescribed(), Bench::new(LIST)] {
        let checked = bench
            .generator(evens)
            .check(wrong_if(|scene| scene.numbers[1] % 2 == 1));
        let tried = checked.gets(Verdict::Pass, &[]).tried;
        assert!(tried.random >= 200 && tried.worst == 3, "{tried:?}");
        assert!(checked.runs().iter().any(|run| run.numbers[0] == 70));
    }
}

#[test]
fn with_no_validator_a_failure_is_the_shortest_that_the_generator_gives() {
    let checked = Bench::new(LIST)
        .generator(evens)
        .check(wrong_if(|scene| scene.numbers[0] >= 3));
    let report = checked.gets(Verdict::WrongAnswer, &["unshrunk-without-validator"]);
    assert_eq!(report.counterexample.as_ref().unwrap().numbers, 4);
    assert!(checked.runs().iter().all(|run| run.numbers[1] % 2 == 0));
}

#[test]
fn with_a_validator_a_failure_on_a_largest_input_is_shrunk() {
    let checked = Bench::new(LIST)
        .generator(evens)
        .validator(|numbers| numbers[1..].iter().all(|number| number % 2 == 0))
        .check(wrong_if(|scene| scene.numbers[0] > 70));
    let smallest = format!("71\n{}\n", ["2"; 71].join(" "));
    let report = checked.fails_on(Verdict::WrongAnswer, &smallest, &[]);
    assert!(matches!(
        report.counterexample.as_ref().unwrap().origin,
        Origin::Sized(.., GeneratorSize::Max)
    ));
}

#[test]
fn a_generator_that_ignores_its_seed_gives_no_verdict() {
    let checked = Bench::undescribed().generator(|_| prints("1 2")).check(sum);
    assert!(matches!(
        checked.shortfall(),
        Shortfall::ConstantGenerator(_)
    ));
}

#[test]
fn a_slow_reference_is_given_small_inputs_only() {
    let slow = |scene: &Scene| match scene.numbers[0] {
        ..10 => sum(scene),
        _ => after(FOR_EVER, sum(scene)),
    };
    let bench = Bench::undescribed().generator(evens).reference(slow);
    let checked = bench.check(sum);
    let tried = checked.gets(Verdict::Pass, &["slow-reference"]).tried;
    assert!(tried.random >= 200);
}

#[test]
fn a_packages_programs_are_built_once_and_only_when_they_are_needed() {
    let builds = |mine: fn(&Scene) -> Outcome| {
        let mut bench = Bench::undescribed().sample("1 2", "3").validator(|_| true);
        bench.problem.helpers.generators = bench.helper("seeded", |scene| prints(scene.numbers[0]));
        let scripts = bench.check(mine).scripts;
        ["seeded", "validator"].map(|name| scripts.builds(name))
    };
    assert_eq!(builds(sum), [1, 0]);
    assert_eq!(builds(|_| prints(0)), [0, 1]);
}
