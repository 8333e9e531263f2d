//! Several sources at once, and `--watch`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::desk::{Desk, Wrong, c_main, has, program};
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

#[test]
fn each_save_is_checked_with_the_last_counterexample_first() {
    if !has("a.c") {
        return;
    }
    let desk = Desk::with_sum();
    desk.put("a.c", c_main("a += a == 3;"));
    let mut watcher = desk
        .command("check sum a.c --watch --json --cases 500")
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(watcher.stdout.take().unwrap()).lines();
    let mut next = || Report::parse(&lines.next().unwrap().unwrap());
    let first = next();
    desk.put("a.c", c_main("a += a == 3; /* still */"));
    let second = next();
    fs::rename(desk.put("a.c~", c_main("")).path("a.c~"), desk.path("a.c")).unwrap();
    let third = next();
    watcher.kill().and_then(|()| watcher.wait()).unwrap();
    assert_eq!(
        [&first, &second, &third].map(Report::verdict),
        ["wrong-answer", "wrong-answer", "pass"]
    );
    assert_eq!(second.counterexample().origin, "the last counterexample");
}
