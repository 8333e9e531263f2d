//! Several references.

use banrye_runner::Ending;

use super::*;
use crate::error::Breach;
use crate::execute::scripted::{after, ends};
use crate::problem::Provenance;
use crate::report::Fault;

impl Bench {
    /// Seats another reference after those that it has.
    fn peer(
        mut self,
        name: &str,
        script: impl Fn(&Scene) -> Outcome + Send + Sync + 'static,
    ) -> Self {
        let peer = self.helper(name, script);
        self.problem.helpers.references.extend(peer);
        self.problem.helpers.provenance = Provenance::Named;
        self
    }
}

fn is_odd(scene: &Scene) -> bool {
    scene.numbers[0] % 2 == 1
}

fn crashes_if(is_bad: fn(&Scene) -> bool) -> impl Fn(&Scene) -> Outcome {
    move |scene| match is_bad(scene) {
        true => ends(Ending::Exited(1)),
        false => sum(scene),
    }
}

#[test]
fn an_input_on_which_references_disagree_or_crash_is_dropped_and_counted() {
    let mine = |scene: &Scene| if is_odd(scene) { prints(0) } else { sum(scene) };
    for bench in [
        Bench::new(PAIR).peer("b", wrong_if(is_odd)),
        Bench::new(PAIR)
            .sample("2 1", "3")
            .peer("b", sum)
            .peer("c", crashes_if(is_odd)),
    ] {
        let checked = bench.budget(3.0).check(mine);
        let report = checked.gets(Verdict::Pass, &["dropped-inputs"]);
        assert!(matches!(report.notes[0], Note::Dropped(100..)));
        assert!(!checked.runs().iter().any(is_odd));
    }
}

#[test]
fn a_failure_does_not_shrink_to_a_disputed_input() {
    let bench = Bench::new(PAIR).peer("b", wrong_if(is_odd));
    let checked = bench.check(|_| prints(0));
    let found = checked.result.unwrap().counterexample.unwrap();
    assert_eq!(found.input, "2 1\n");
}

#[test]
fn one_that_alone_differs_is_set_aside_and_the_same_mistake_is_still_caught() {
    for cores in [1, 4] {
        let bench = Bench::new(PAIR)
            .reference(wrong_if(is_odd))
            .peer("b", sum)
            .peer("c", sum);
        let checked = bench.with(|it| it.cores = cores).check(wrong_if(is_odd));
        let report = checked.fails_on(Verdict::WrongAnswer, "1 1\n", &["reference-set-aside"]);
        assert!(
            matches!(&report.notes[0], Note::SetAside(path, Fault::Outvoted(_)) if path == "reference")
        );
    }
}

#[test]
fn no_reference_is_set_aside_for_a_warm_run() {
    let bench = Bench::new(PAIR)
        .peer("b", sum)
        .peer("c", wrong_if(|scene| scene.is_warm));
    bench.check(sum).gets(Verdict::Pass, &[]);
}

#[test]
fn one_that_does_not_build_or_fails_a_sample_is_set_aside_while_others_remain() {
    let bench = || {
        let bench = Bench::new(PAIR)
            .sample("1 2", "3")
            .reference(wrong_if(is_odd));
        bench.with(|it| {
            it.problem
                .helpers
                .references
                .push(Helper::at("unwritten".as_ref()))
        })
    };
    let checked = bench().peer("c", sum).check(sum);
    let aside = |name: &str, fault| Note::SetAside(name.into(), fault);
    let notes = [
        aside("reference", Fault::FailsSample),
        aside("unwritten", Fault::CannotRun),
    ];
    assert_eq!(checked.result.unwrap().notes, notes);

    let from = |provenance| {
        bench()
            .with(|it| it.problem.helpers.provenance = provenance)
            .check(sum)
    };
    assert!(matches!(
        from(Provenance::Named).result,
        Err(CheckError::WrongReference { .. })
    ));
    let codes = ["reference-set-aside", "reference-set-aside", "not-compared"];
    from(Provenance::Library).gets(Verdict::Pass, &codes);
}

#[test]
fn with_no_samples_one_that_always_crashes_is_set_aside() {
    let checked = Bench::new(PAIR).peer("b", crashes_if(|_| true)).check(sum);
    checked.gets(Verdict::Pass, &["reference-set-aside", "dropped-inputs"]);
}

#[test]
fn references_that_never_agree_give_no_verdict() {
    let bench = || Bench::new(PAIR).peer("b", wrong_if(|_| true));
    let given = bench().with(|it| it.settings.input = Some(("given".into(), "1 2".into())));
    for bench in [bench(), given] {
        assert!(matches!(
            bench.check(sum).shortfall(),
            Shortfall::RarePromise {
                breach: Breach::Dispute(_),
                accepted: 0,
                ..
            }
        ));
    }
}

#[test]
fn a_slow_one_leaves_large_inputs_to_the_others() {
    let slow = |scene: &Scene| {
        after(
            if scene.numbers[0] > 30 {
                FOR_EVER
            } else {
                0.001
            },
            sum(scene),
        )
    };
    let bench = Bench::new(LIST).reference(slow).peer("b", sum).budget(10.0);
    let checked = bench.check(wrong_if(|scene| scene.numbers[0] == 1000));
    assert_eq!(
        checked.result.as_ref().unwrap().verdict,
        Verdict::WrongAnswer
    );
    let runs = checked.scripts.log("reference");
    assert!(runs.iter().filter(|it| it.numbers[0] > 30).count() < 20);
}

#[test]
fn of_a_problems_own_references_only_the_first_is_asked() {
    let bench = Bench::new(PAIR).peer("b", wrong_if(|_| true));
    let checked = bench
        .with(|it| it.problem.helpers.provenance = Provenance::Own)
        .check(sum);
    checked.gets(Verdict::Pass, &[]);
    assert_eq!(checked.scripts.builds("b"), 0);
}
