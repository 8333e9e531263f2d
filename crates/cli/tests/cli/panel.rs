//! `--against` several times, or with a folder.

use crate::desk::{edited, has, notes};
use crate::statements::{RIGHT, WRONG, desk};
use crate::support::contains_all;

pub const SORTING: &str = "input()\nprint(sorted(map(int, input().split()))[-1])";

#[test]
fn two_references_that_disagree_drop_the_input() {
    if !has("a.py") {
        return;
    }
    let desk = desk();
    desk.put("mine.py", edited(WRONG, "0, ", "-5, "));
    let report = desk.expect(
        "tree.txt mine.py --against right.py --against wrong.py --cases 200",
        "pass",
    );
    assert_eq!(report.note_codes, ["dropped-inputs"]);
    contains_all(
        &notes(&report),
        &[&format!("dropped {} inputs", 200 - report.cases)],
    );
    desk.put("one.in", "1\n-3\n");
    let given =
        desk.run("check tree.txt mine.py --against right.py --against wrong.py --input one.in");
    given.refused(&["disagree", "right.py: -3", "wrong.py: 0"]);
    let slip = desk.run("check tree.txt mine.py --against right.py --against rihgt.py");
    slip.refused(&["cannot read rihgt.py"]);
}

#[test]
fn in_a_folder_the_odd_one_is_set_aside_and_the_source_and_its_copies_have_no_vote() {
    if !has("a.py") {
        return;
    }
    let desk = desk();
    desk.put("all/a.py", edited(WRONG, "0, ", "+0, "))
        .put("all/b.py", RIGHT)
        .put("all/c.py", SORTING)
        .put("all/d.py", "print(")
        .put("all/mine.py", WRONG)
        .put("all/mine2.py", format!("# A copy.\n\n{WRONG}"));
    let report = desk.expect("tree.txt all/mine.py --against all", "wrong-answer");
    assert_eq!(report.note_codes, ["reference-set-aside"; 2]);
    contains_all(
        &notes(&report),
        &["d.py was set aside", "a.py was set aside: it alone differs"],
    );
    let again = desk.run("check tree.txt wrong.py --against right.py --against all/c.py");
    contains_all(&again.out, &["--against right.py --against all/c.py"]);
    desk.run("check tree.txt all --against all")
        .refused(&["holds no solution but"]);
}

#[test]
fn a_folder_of_references_within_a_class_is_not_checked() {
    if !has("a.py") {
        return;
    }
    let desk = desk();
    desk.put("class/right/a.py", RIGHT)
        .put("class/b.py", SORTING);
    let run = desk.run("check tree.txt class --against class/right --cases 20");
    contains_all(&run.ok(), &["1 of 1"]);
}
