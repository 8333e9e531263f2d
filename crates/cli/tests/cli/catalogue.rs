//! The problems of the catalogue, under each command.

use crate::desk::{Desk, has};
use crate::support::{banrye, contains_all};

/// Right for Programmers 42578.
pub const CLOTHES: &str = "import collections, math
def solution(clothes):
    counts = collections.Counter(kind for _, kind in clothes)
    return math.prod(count + 1 for count in counts.values()) - 1
";

/// It passes the samples, which have no third kind.
pub fn wrong_clothes() -> String {
    CLOTHES.replace("counts.values()", "list(counts.values())[:2]")
}

#[test]
fn list_searches_by_number_title_and_set() {
    let names = |words: &str| -> Vec<String> {
        let table = banrye(&format!("list {words}"), "").ok();
        let rows = table.lines().skip(1).take_while(|line| !line.is_empty());
        rows.map(|row| row.split(' ').next().unwrap().into())
            .collect()
    };
    assert_eq!(names("").len(), 120);
    for words in ["42578", "의상", "위장", "CLOTHES 해시"] {
        assert_eq!(names(words), ["programmers/42578"], "{words}");
    }
    assert_eq!(names("81304"), ["maze"]);
    assert_eq!(names("2022 카카오 blind"), names("2022 KAKAO BLIND"));
    contains_all(
        &banrye("list 의상 --lang ko", "").ok(),
        &["Kit: 해시", "O(N)"],
    );
    banrye("list 99999", "").refused(&["99999", "banrye new"]);
}

#[test]
fn an_input_is_generated_validated_and_solved() {
    let input = banrye("gen programmers/42578 --seed 3", "").ok();
    assert_eq!(banrye("validate 42578", &input).ok(), "valid\n");
    let call = r#"solution([["a", "x"], ["b", "x"], ["c", "y"]])"#;
    assert_eq!(banrye("solve programmers/42578", call).ok(), "5\n");
    let maze = "3 1 3 [[1, 2, 2], [3, 2, 3]] [2]";
    assert_eq!(banrye("solve programmers/81304", maze).ok(), "5\n");
    assert_eq!(banrye("solve boj/1006", "1\n1 9\n1\n1\n").ok(), "1\n");
}

#[test]
fn an_input_that_breaks_a_native_promise_is_not_solved() {
    // No carpet has these tiles.
    let carpet = r#"{"brown": 8, "yellow": 5}"#;
    assert_eq!(banrye("validate programmers/42842", carpet).status, 1);
    banrye("solve programmers/42842", carpet).refused(&["the statement promises"]);
}

#[test]
fn an_unknown_number_says_what_to_do_next() {
    banrye("gen programmers/1", "").refused(&["not in the catalogue", "banrye list", "banrye new"]);
    banrye("gen boj/1000", "").refused(&["banrye config --testcase-ac"]);
    banrye("check programmers/42578", "").refused(&["missing <SOURCE>"]);
}

#[test]
fn a_counterexample_is_also_a_row_for_the_judge() {
    if !has("a.py") {
        return;
    }
    let desk = Desk::new();
    desk.put("pg_42578.py", wrong_clothes())
        .put("right.py", CLOTHES);
    desk.expect("42578 right.py --budget 0.2", "pass");
    let run = desk.run("check pg_42578.py");
    contains_all(
        &run.out,
        &[
            "Programmers 42578, Clothes (found from `pg_42578.py`)",
            "expected 7, got 3",
            "Return",
            "banrye check programmers/42578 pg_42578.py --input pg_42578.fail.in",
        ],
    );
    let line = desk.run("check pg_42578.py --json").out;
    let line: serde_json::Value = serde_json::from_str(&line).unwrap();
    assert_eq!(line["problem"], "programmers/42578");
    assert_eq!(line["counterexample"]["test_case"][1], "7");
}

#[test]
fn a_source_with_no_clue_is_not_guessed_at() {
    let desk = Desk::new();
    desk.put("mine.py", CLOTHES).put("query.sql", "SELECT 1");
    desk.run("check mine.py")
        .refused(&["no problem was found", "banrye check programmers/42578"]);
    desk.run("check query.sql").refused(&["SQL"]);
    desk.run("check absent.py").refused(&["absent.py"]);
}

#[test]
fn a_number_of_both_judges_is_read_by_the_form_of_the_source() {
    if !has("a.py") {
        return;
    }
    let desk = Desk::new();
    desk.put("function.py", "def solution(s): return True")
        .put("program.py", "print(input())");
    let run = |arguments: &str| {
        let mut command = desk.command(arguments);
        crate::support::finish(command.env("BANRYE_CONFIG", desk.path("config.toml")), "")
    };
    run("check 12909 program.py").refused(&["banrye config"]);
    desk.put("clone/testcase/boj/12909/metadata.yaml", "title: echo")
        .put("clone/testcase/boj/12909/sample_1.in", "1\n")
        .put("clone/testcase/boj/12909/sample_1.out", "1\n");
    run("config --testcase-ac clone").ok();
    contains_all(
        &run("check 12909 program.py --json").ok(),
        &[r#""problem":"12909""#],
    );
    contains_all(
        &run("check 12909 function.py --json").out,
        &["programmers/12909", "wrong-answer"],
    );
}

#[test]
fn python_converts_long_integers_as_it_does_at_programmers() {
    if !has("a.py") {
        return;
    }
    let desk = Desk::new();
    desk.put("a.py", format!("{CLOTHES}int('9' * 5000)\n"));
    for flags in ["", "--cold"] {
        desk.expect(&format!("42578 a.py --cases 5 {flags}"), "pass");
    }
}
