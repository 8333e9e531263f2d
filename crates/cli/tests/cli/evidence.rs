//! How the command line words what a verdict rests on. The policy itself is tested on scripts, in
//! the judge's `engine::tests`.

use crate::desk::{Desk, has};
use crate::report::Report;
use crate::support::contains_all;

const SUM: &str = "print(sum(map(int, input().split())))";

fn desk() -> Desk {
    let desk = Desk::new();
    desk.put("p/problem.toml", "format = 1")
        .put("p/input.shape", "a in 1..3, b in 1..3")
        .put("right.py", SUM);
    desk
}

#[test]
fn too_little_evidence_is_a_null_verdict_with_its_cause() {
    if !has("a.py") {
        return;
    }
    let desk = desk();
    let no_verdict = |parts: &[&str]| {
        let run = desk.run("check p right.py --json --cases 5");
        let report = Report::parse(&run.out);
        assert_eq!((run.status, &report.verdict), (2, &None));
        contains_all(report.error(), parts);
    };
    no_verdict(&["no reference", "5 random inputs", "not compared"]);
    desk.put("p/reference.py", SUM)
        .put("p/validator.py", "1 / 0");
    no_verdict(&["validator.py refused 5 inputs", "ZeroDivisionError"]);
}

#[test]
fn a_crash_is_found_and_shown_with_no_reference() {
    if has("a.py") {
        let desk = desk();
        desk.put("a.py", "assert input() < '3'");
        let report = desk.expect("p a.py", "runtime-error");
        let found = report.counterexample();
        assert_eq!((&*found.input, &*found.expected), ("3 1\n", ""));
        assert_eq!(
            (&*report.problem, &*report.note_codes[0]),
            ("p", "not-compared")
        );
        let shown = desk.run("check p a.py").out;
        assert!(shown.contains("exited with status 1") && !shown.contains("expected"));
    }
}

#[test]
fn a_failure_that_may_be_no_fault_names_what_settles_it() {
    if !has("a.py") {
        return;
    }
    let desk = desk();
    desk.put("p/input.shape", "# Thirds.\na in 1..1  # guess")
        .put("p/reference.py", "print('0.333333333')")
        .put("a.py", "print(1 / 3)");
    let report = desk.expect("p a.py", "wrong-answer");
    assert_eq!(report.note_codes, ["guessed-bounds", "close-decimals"]);
    assert_eq!(report.unread, ["a in 1..1"]);
    contains_all(
        &report.notes.concat(),
        &["input.shape:2: a in 1..1", "--tolerance 1e-6"],
    );
    desk.expect("p a.py --tolerance 1e-6 --cases 1", "pass");
}
