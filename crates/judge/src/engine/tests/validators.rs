//! Validators that work, that refuse too much, and that do not run.

use banrye_runner::Ending;

use super::*;
use crate::execute::scripted::{after, ends};

impl Bench {
    pub(super) fn validator(
        mut self,
        accepts: impl Fn(&[i64]) -> bool + Send + Sync + 'static,
    ) -> Self {
        let script = move |scene: &Scene| ends(Ending::Exited(i32::from(!accepts(&scene.numbers))));
        self.problem.helpers.validators = self.helper("validator", script);
        self
    }

    fn unbuilt_validator(self) -> Self {
        self.with(|it| it.problem.helpers.validators = vec![Helper::at("torn".as_ref())])
    }
}

/// A package whose hidden data starts with 100.
fn package() -> Bench {
    Bench::undescribed()
        .sample("1 2", "3")
        .data(false, "100 7", "107")
}

fn is_large(scene: &Scene) -> bool {
    scene.numbers[0] >= 50
}

#[test]
fn only_accepted_inputs_are_tried_and_counted() {
    let bench = || {
        Bench::new(PAIR)
            .budget(0.001)
            .validator(|numbers| numbers[0] % 5 == 0)
    };
    let checked = bench().check(wrong_if(|scene| scene.numbers[0] % 5 != 0));
    assert_eq!(
        checked
            .gets(Verdict::Pass, &["refused-inputs"])
            .tried
            .random,
        200
    );
    let checked = bench().check(wrong_if(|_| true));
    assert_eq!(
        checked.result.unwrap().counterexample.unwrap().input,
        "5 1\n"
    );
}

#[test]
fn a_validator_that_refuses_nearly_everything_gives_no_verdict_and_soon() {
    let rare = |numbers: &[i64]| numbers == [1, 1];
    for (description, cases) in [
        ("a in 1..10^9, b in 1..10^9", None),
        ("a in 2..9", None),
        ("a in 2..9", Some(5)),
    ] {
        let mut bench = Bench::new(description).with(|it| it.settings.cases = cases);
        let slow = move |scene: &Scene| {
            after(0.01, ends(Ending::Exited(i32::from(!rare(&scene.numbers)))))
        };
        bench.problem.helpers.validators = bench.helper("validator", slow);
        let checked = bench.check(sum);
        assert!(matches!(
            checked.shortfall(),
            Shortfall::StrictValidator {
                accepted: 0..=1,
                ..
            }
        ));
        assert!(checked.seconds() < 5.0);
    }
}

#[test]
fn a_validator_that_cannot_run_gives_no_verdict_unless_a_sample_fails() {
    let bench = || Bench::new(PAIR).sample("1 2", "3").unbuilt_validator();
    assert!(matches!(
        bench().check(sum).shortfall(),
        Shortfall::BrokenValidator(CheckError::Build { .. })
    ));
    bench().check(wrong_if(|_| true)).fails_on(
        Verdict::WrongAnswer,
        "1 2\n",
        &["untrusted-validator"],
    );
}

#[test]
fn a_validator_that_refuses_a_sample_or_cannot_run_hides_no_failure_on_the_packages_data() {
    let no_samples = Bench::undescribed().data(false, "100 7", "107");
    let mut hanging = package();
    hanging.problem.helpers.validators =
        hanging.helper("validator", |_| after(FOR_EVER, prints("")));
    for bench in [
        package().validator(|_| false),
        package().unbuilt_validator(),
        no_samples.validator(|_| false),
        hanging,
    ] {
        bench.check(wrong_if(is_large)).fails_on(
            Verdict::WrongAnswer,
            "100 7",
            &["untrusted-validator"],
        );
    }
}

#[test]
fn a_validator_that_accepts_the_samples_overrules_the_packages_data() {
    let bench = package().validator(|numbers| numbers[0] < 100);
    bench
        .check(wrong_if(is_large))
        .gets(Verdict::Pass, &["refused-inputs"]);
}
