//! Many sources with no problem.

use serde_json::{Value, json};

use crate::catalogue::{CLOTHES, wrong_clothes};
use crate::desk::{Desk, has};
use crate::support::{contains_all, finish};

const RIGHT: &str = "repo/프로그래머스/2/42578.\u{2005}의상/의상.py";

fn repository() -> Desk {
    let desk = Desk::new();
    desk.put(RIGHT, CLOTHES)
        .put("repo/week/pg_42578.py", wrong_clothes())
        .put("repo/week/pg_42578.swift", "func solution() {}")
        .put("repo/week/pg_12345.py", CLOTHES)
        .put("repo/week/query.sql", "SELECT 1")
        .put("repo/week/a&b.py", "print(1)")
        .put("repo/1006/main.py", "print(input())")
        .put("repo/data/1.in", "");
    desk
}

/// The exit status, and each source's line of JSON.
fn lines(desk: &Desk, arguments: &str) -> (i32, Vec<Value>) {
    let mut command = desk.command(&format!("check {arguments} --cases 100 --json"));
    let run = finish(command.env("BANRYE_CACHE", desk.path("cache")), "");
    let lines = run
        .out
        .lines()
        .map(|line| serde_json::from_str(line).unwrap());
    (run.status, lines.collect())
}

#[test]
fn each_source_is_checked_or_skipped_with_its_reason() {
    if !has("a.py") {
        return;
    }
    let desk = repository();
    let (status, lines) = lines(&desk, "repo");
    let result = |line: &Value| match &line["verdict"] {
        Value::Null => json!([line["problem"], line["note_codes"][0]]),
        verdict => json!([line["problem"], verdict]),
    };
    let results: Value = lines.iter().map(result).collect();
    let expected = json!([
        ["programmers/42578", "wrong-answer"],
        ["programmers/42578", "no-toolchain"],
        ["programmers/42578", "pass"],
        [null, "does-not-fit"],
        ["programmers/12345", "problem-unavailable"],
        [null, "no-problem-found"],
        [null, "sql"],
    ]);
    assert_eq!((status, results), (1, expected));
    assert_eq!(
        lines[0]["problem_counts"],
        json!({"passed": 1, "failed": 1, "skipped": 1})
    );
    assert!(desk.path("repo/week/pg_42578.py.fail.in").exists());
    assert!(!desk.path("repo/1006/main.fail.in").exists());
}

#[test]
fn skipped_sources_change_the_status_only_if_all_are_skipped() {
    if !has("a.py") {
        return;
    }
    let desk = repository();
    assert_eq!(lines(&desk, "repo/프로그래머스 repo/week/query.sql").0, 0);
    assert_eq!(lines(&desk, "repo/1006 repo/week/query.sql").0, 2);
    let against = desk.run("check repo --against repo/week/pg_12345.py");
    against.refused(&["--against is for one problem"]);
}

#[test]
fn the_table_and_the_page_count_by_problem() {
    if !has("a.py") {
        return;
    }
    let desk = repository();
    let run = desk.run("check repo --cases 100 --html page.html");
    let row = run
        .out
        .lines()
        .find(|line| line.starts_with("programmers/42578"));
    let row: Vec<&str> = row.unwrap().split_whitespace().collect();
    assert_eq!(row, ["programmers/42578", "Clothes", "1", "1", "1"]);
    contains_all(
        &run.out,
        &[
            "pg_42578.py: Wrong answer",
            "1 passed, 1 failed, 5 skipped.",
        ],
    );
    contains_all(
        &run.err,
        &["query.sql is skipped: banrye does not check SQL"],
    );
    let page = desk.read("page.html");
    contains_all(
        &page,
        &[
            "1 passed, 1 failed, 5 skipped.",
            "Wrong answer",
            "a&#38;b.py",
        ],
    );
}

#[test]
fn a_second_run_checks_only_what_has_changed() {
    if !has("a.py") {
        return;
    }
    let desk = Desk::new();
    desk.put("pg_42578.py", wrong_clothes())
        .put("b/pg_42578.py", "from tools import solution")
        .put("b/tools.py", CLOTHES);
    let run = |flags: &str| -> Vec<(String, bool)> {
        let (_, lines) = lines(&desk, &format!("pg_42578.py b/pg_42578.py {flags}"));
        let result = |line: &Value| {
            let verdict = line["verdict"].as_str().unwrap().into();
            (verdict, line["unchanged"] == true)
        };
        lines.iter().map(result).collect()
    };
    let results = |first: bool, verdict: &str, second: bool| {
        vec![("wrong-answer".into(), first), (verdict.to_owned(), second)]
    };
    assert_eq!(run(""), results(false, "pass", false));
    assert_eq!(run(""), results(true, "pass", true));
    desk.put("b/tools.py", wrong_clothes());
    assert_eq!(run(""), results(true, "wrong-answer", false));
    std::fs::remove_file(desk.path("pg_42578.fail.in")).unwrap();
    assert_eq!(run(""), results(false, "wrong-answer", true));
    desk.put("pg_42578.fail.in", "another");
    assert_eq!(run(""), results(false, "wrong-answer", true));
    assert_eq!(run("--seed 2"), results(false, "wrong-answer", false));
}

#[test]
fn a_folder_that_is_named_for_a_problem_is_that_problem_unless_it_is_one_of_a_list() {
    if !has("a.py") {
        return;
    }
    let desk = Desk::new();
    desk.put("42578/a.py", CLOTHES)
        .put(
            "1845/a.py",
            "def solution(nums): return min(len(set(nums)), len(nums) // 2)",
        )
        .put("mine.py", "def solution(clothes): return 0");
    assert_eq!(lines(&desk, "42578 mine.py").0, 1);
    let (status, both) = lines(&desk, "42578 1845");
    assert_eq!((status, both.len()), (0, 2));
}
