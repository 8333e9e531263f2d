//! Several sources at once.

use crate::desk::{Desk, Wrong, has, program};
use crate::report::Report;
use crate::support::contains_all;

#[test]
fn a_folder_gives_a_table_and_one_bad_source_stops_nothing() {
    if !has("a.c") {
        return;
    }
    let desk = Desk::new();
    desk.put("반/가영/main.c", program("ring.c"))
        .put("반/나래/main.c", Wrong::all()["strict-limit"].text());
    desk.put("반/다솜/main.c", "int main(")
        .put("반/라온/main.go", "")
        .put("반/notes.md", "")
        .put("반/.git/hook.py", "");
    let run = desk.run("check ring 반 --cases 200 --json --seed 1");
    let lines: Vec<_> = run.out.lines().map(Report::parse).collect();
    let verdicts: Vec<_> = lines.iter().map(|line| line.verdict.as_deref()).collect();
    assert_eq!(
        (run.status, verdicts),
        (
            2,
            vec![
                Some("pass"),
                Some("wrong-answer"),
                Some("compile-error"),
                None
            ]
        )
    );
    assert!(
        desk.path("반/나래/main.fail.in").exists() && !desk.path("반/가영/main.fail.in").exists()
    );

    let table = desk.run("check ring 반/나래 반/다솜/main.c");
    contains_all(
        &table.out.replace('\\', "/"),
        &[
            "반/나래/main.c  ✗ wrong-answer",
            "MB",
            "strict-limit",
            "✗ compile-error",
            "0 of 2",
        ],
    );
    assert_eq!(table.status, 1);
}
