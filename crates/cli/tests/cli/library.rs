//! References from other people's solutions.

use crate::desk::{Desk, edited, has, notes};
use crate::panel::SORTING;
use crate::readmes::{FOLDER, README};
use crate::report::Report;
use crate::statements::{REVERSAL, RIGHT, TURN, WRONG};
use crate::support::{Run, contains_all, finish};

fn run(desk: &Desk, arguments: &str) -> Run {
    finish(
        desk.command(arguments)
            .env("BANRYE_CONFIG", desk.path("config.toml")),
        "",
    )
}

fn check(desk: &Desk, arguments: &str) -> Report {
    Report::parse(
        &run(
            desk,
            &format!("check {arguments} --json --seed 1 --budget 1"),
        )
        .out,
    )
}

/// A study group, in which one member's solution is wrong and another's is a copy of it.
fn study() -> Desk {
    let desk = Desk::new();
    desk.put("study/me/39001/README.md", README)
        .put("study/me/39001/tree.py", WRONG)
        .put(
            &format!("study/copier/{FOLDER}/나무.py"),
            format!("{WRONG}  # Mine.\n"),
        )
        .put(&format!("study/hub/{FOLDER}/나무.py"), RIGHT)
        .put(
            "study/plain/week1/tree.py",
            format!("# https://boj.kr/39001\n{SORTING}"),
        )
        .put("study/plain/SWEA/39001.py", "print(input())")
        .put("study/plain/boj_39002.py", "print(input())");
    run(&desk, "config --library study").ok();
    desk
}

#[test]
fn references_are_found_by_number_and_are_never_the_source_or_a_copy() {
    if !has("a.py") {
        return;
    }
    let report = check(&study(), "study/me/39001/tree.py");
    assert_eq!(
        (report.verdict(), &report.note_codes[..]),
        ("wrong-answer", &["library-references".to_owned()][..])
    );
    let notes = notes(&report);
    contains_all(&notes, &["hub", "week1"]);
    assert_eq!(notes.lines().count(), 3, "{notes}");
}

#[test]
fn a_statement_with_no_address_is_found_by_its_files_name() {
    if !has("a.py") {
        return;
    }
    let desk = study();
    desk.put(
        "boj_39001.md",
        edited(README, "https://www.acmicpc.net/problem/39001", ""),
    )
    .put("mine.py", WRONG);
    assert_eq!(
        check(&desk, "boj_39001.md mine.py").verdict(),
        "wrong-answer"
    );
}

#[test]
fn a_folder_of_testcase_ac_that_lacks_a_reference_gets_one() {
    if !has("a.py") {
        return;
    }
    let desk = study();
    desk.put("clone/testcase/boj/39001/metadata.yaml", "title: 나무\n")
        .put("clone/testcase/boj/39001/testcase_1.txt", "1\n-4\n")
        .put("mine.py", WRONG);
    contains_all(
        &run(&desk, "config --testcase-ac clone").ok(),
        &["library = [", "testcase-ac = "],
    );
    assert_eq!(
        check(&desk, "39001 mine.py")
            .counterexample()
            .expected
            .trim(),
        "-4"
    );
}

#[test]
fn a_clone_of_doocs_is_searched_by_title_and_gives_the_types() {
    if !has("a.py") {
        return;
    }
    let desk = Desk::new();
    let untyped = TURN
        .replace(": Optional[ListNode]", "")
        .replace(" -> Optional[ListNode]", "");
    desk.put(
        "doocs/solution/9000-9099/9002.Turn the Train/Solution.py",
        TURN,
    )
    .put(
        "doocs/solution/9000-9099/9004.Turn the Train II/Solution.py",
        edited(TURN, "return last", "return None"),
    )
    .put("train.txt", format!("9002. {REVERSAL}"))
    .put("mine.py", edited(&untyped, "head.val,", "head.val or 1,"));
    run(&desk, "config --library doocs").ok();
    let report = check(&desk, "train.txt mine.py");
    assert_eq!(report.counterexample().input.trim(), r#"{"head": [0]}"#);
    assert_eq!(report.note_codes, ["library-references"]);
    contains_all(&notes(&report), &["may be the wrong one"]);

    let untitled = REVERSAL.replace("Turn the Train", "");
    desk.put("9002-turn-the-train/README.md", untitled)
        .put("9002-turn-the-train/a.py", desk.read("mine.py"));
    assert_eq!(
        check(&desk, "9002-turn-the-train/a.py").verdict(),
        "wrong-answer"
    );
}

#[test]
fn a_library_must_be_a_folder() {
    let desk = Desk::new();
    run(&desk, "config --library nowhere").refused(&["nowhere is not a folder"]);
    assert!(!desk.path("config.toml").exists());
}
