//! The tests that CPH and CP Editor keep beside a source.

use crate::desk::{Desk, has};
use crate::support::contains_all;

const DOUBLE: &str = "print(2 * int(input()))";
const WRONG_ON_77: &str = "n = int(input())\nprint(2 * n + (n == 77))";

fn desk() -> Desk {
    let desk = Desk::new();
    desk.put("n.shape", "n in 1..100").put("right.py", DOUBLE);
    desk
}

#[test]
fn an_editors_output_counts_only_where_nothing_else_knows_the_answer() {
    if !has("a.py") {
        return;
    }
    let desk = desk();
    desk.put("a.py", DOUBLE)
        .put("a_1.in", "77\r\n")
        .put("a_1.ans", "0");
    let run = desk.run("check n.shape a.py --against right.py --cases 0");
    assert_eq!(run.status, 0, "{}", run.out);

    desk.put("a.py", WRONG_ON_77).put("a_1.ans", "154");
    let run = desk.run("check n.shape a.py --cases 0");
    assert_eq!(run.status, 1, "{}", run.err);
    contains_all(&run.out, &["CP Editor's test 1", "expected 154, got 155"]);
}

#[test]
fn an_invalid_test_and_a_damaged_file_fail_nobody() {
    if !has("a.py") {
        return;
    }
    let desk = desk();
    desk.put("a.py", "n = int(input())\nassert n <= 100\nprint(2 * n)")
        .put("a_1.in", "101")
        .put(".cph/.a.py_0f.prob", "{\"tests\": [");
    let run = desk.run("check n.shape a.py --against right.py --cases 5");
    assert_eq!(run.status, 0, "{}", run.out);
    contains_all(&run.err, &["test 1 was left out", "0f.prob cannot be read"]);
}

#[test]
fn a_statement_with_no_samples_takes_those_of_the_editor() {
    if !has("a.py") {
        return;
    }
    let desk = desk();
    let tests = r#"{"tests": [{"id": 1, "input": "77\n", "output": "154\n"}]}"#;
    desk.put(
        "n.txt",
        "Input\nThe first line contains an integer n (1 ≤ n ≤ 100).",
    )
    .put("a.py", WRONG_ON_77)
    .put(".cph/.a.py_0f.prob", tests);
    let run = desk.run("check n.txt a.py --cases 0");
    contains_all(&run.out, &["sample 1", "expected 154, got 155"]);
}
