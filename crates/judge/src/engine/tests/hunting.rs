//! Inputs that luck would not give: corners, values that mean something, and mutants.

use super::*;
use crate::report::Origin;

#[test]
fn an_array_alternates_between_its_bounds_in_some_worst_case_whatever_the_budget() {
    let bench = Bench::new(LIST).budget(0.0);
    let climb = |scene: &Scene| {
        scene.numbers[1..]
            .windows(2)
            .map(|pair| pair[0].abs_diff(pair[1]))
            .sum::<u64>()
    };
    let checked = bench.check(wrong_if(move |scene| climb(scene) == 999 * 999));
    let found = checked
        .gets(Verdict::WrongAnswer, &[])
        .counterexample
        .as_ref()
        .unwrap();
    assert_eq!(
        (&found.origin, found.numbers),
        (&Origin::Worst("extreme"), 1001)
    );
}

#[test]
fn a_value_of_a_sample_meets_the_product_of_two_others() {
    let bench = Bench::new("a in 10^5..10^6, b in 10^5..10^6, x in 1..10^13")
        .sample("345678 100000 1", "445679");
    let is_related = |scene: &Scene| {
        scene.numbers[0] == 345_678 && scene.numbers[2] == scene.numbers[0] * scene.numbers[1]
    };
    let checked = bench.budget(10.0).check(wrong_if(is_related));
    assert_eq!(checked.result.unwrap().verdict, Verdict::WrongAnswer);
}

#[test]
fn a_rare_answer_is_explored_and_the_cores_make_no_difference() {
    // One small input in some hundreds has the rare answer, and the fault lies among those.
    let is_rare = |scene: &Scene| scene.numbers[..3].iter().all(|number| number % 7 == 5);
    let right = move |scene: &Scene| prints(if is_rare(scene) { "Yes" } else { "No" });
    let hunt = |cores| {
        let bench = Bench::new("a[4] in 1..10^6")
            .reference(right)
            .budget(30.0)
            .with(|it| it.cores = cores);
        let checked =
            bench.check(
                move |scene| match is_rare(scene) && scene.numbers[3] == 1 << 19 {
                    true => prints("No"),
                    false => right(scene),
                },
            );
        checked.result.unwrap().counterexample.unwrap().origin
    };
    assert_eq!(hunt(1), hunt(4));
}

#[test]
fn with_only_a_validator_the_samples_are_mutated() {
    let bench = || {
        Bench::undescribed()
            .sample("3\n5 6 7\n", "21")
            .validator(|numbers| !numbers.contains(&2))
    };
    let checked = bench().check(wrong_if(|scene| scene.numbers[0] == 4));
    assert_eq!(checked.result.unwrap().verdict, Verdict::WrongAnswer);
    let checked = bench().check(wrong_if(|scene| scene.numbers.contains(&2)));
    assert!(
        checked
            .gets(Verdict::Pass, &["refused-inputs"])
            .tried
            .random
            > 100
    );
}
