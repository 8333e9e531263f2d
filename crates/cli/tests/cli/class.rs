//! Several sources at once.

use crate::desk::{Desk, Wrong, has, program};
use crate::report::Report;
use crate::support::contains_all;

#[test]
fn a_folder_gives_a_table_and_one_bad_source_stops_nothing() {
    if !has("a.java") {
        return;
    }
    let desk = Desk::new();
    desk.put("반/가영/Main.java", program("castle.java"))
        .put("반/나래/Main.java", Wrong::all()["tie-rightmost"].text());
    desk.put("반/다솜/Main.java", "class {")
        .put("반/라온/main.go", "")
        .put("반/notes.md", "")
        .put("반/.git/hook.py", "");
    let run = desk.run("check castle 반 --budget 0.3 --json --seed 1");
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
        desk.path("반/나래/Main.fail.in").exists() && !desk.path("반/가영/Main.fail.in").exists()
    );

    let table = desk.run("check castle 반/나래 반/다솜/Main.java");
    contains_all(
        &table.out.replace('\\', "/"),
        &[
            "반/나래/Main.java  ✗ wrong-answer",
            "MB",
            "tie-rightmost",
            "✗ compile-error",
            "0 of 2",
        ],
    );
    assert_eq!(table.status, 1);
}
