//! Several sources at once.

use crate::desk::{Desk, Wrong, has, program};
use crate::report::Report;
use crate::statements::{RIGHT, WRONG, desk};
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

#[test]
fn with_no_reference_the_split_is_shown_and_nobody_is_called_wrong() {
    if !has("a.py") {
        return;
    }
    let desk = desk();
    desk.put("class/a&z.py", RIGHT)
        .put("class/b.py", WRONG)
        .put("class/c.py", WRONG);
    let run = |flags: &str| {
        desk.run(&format!(
            "check tree.txt class --cases 100 --seed 1 {flags}"
        ))
        .ok()
    };
    let shown = run("--html page.html").replace('\\', "/");
    contains_all(
        &shown,
        &[
            "split on this input",
            "class/b.py, class/c.py\n    0\n",
            "a&z.py\n    -1\n",
        ],
    );
    assert!(!shown.contains('✗') && !desk.path("class/b.fail.in").exists());
    contains_all(
        &desk.read("page.html"),
        &["split on this input", "a&#38;z.py</h4>"],
    );
    contains_all(&run("--lang ko"), &["갈립니다"]);

    let lines = run("--json").replace("\\\\", "/");
    let expected = serde_json::json!({"input": "1\n-1\n", "sides": [
        {"answer": "0\n", "sources": ["class/b.py", "class/c.py"]},
        {"answer": "-1\n", "sources": ["class/a&z.py"]},
    ]});
    assert_eq!(lines.lines().count(), 3);
    for line in lines.lines() {
        let line: serde_json::Value = serde_json::from_str(line).unwrap();
        assert_eq!(
            (&line["verdict"], &line["split"]),
            (&"pass".into(), &expected)
        );
    }
    let agreeing = desk.run("check tree.txt class/b.py class/c.py --cases 20");
    contains_all(
        &agreeing.ok(),
        &["2 programs that were compared agree on 20 inputs"],
    );
}
