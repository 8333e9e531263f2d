//! A source with no problem, and the README beside it.

use crate::desk::{Desk, edited, has};
use crate::statements::{REVERSAL, RIGHT, TALLEST, TURN, WRONG, with_unread};
use crate::support::contains_all;

pub const FOLDER: &str = "백준/Bronze/39001.\u{2005}나무";
/// As BaekjoonHub lays one out. The problem is made up.
pub const README: &str = "\
# [Bronze V] 나무 - 39001

[문제 링크](https://www.acmicpc.net/problem/39001)

### 문제 설명

<p>가장 큰 나무의 높이를 구하시오.</p>

### 입력

<p>첫째 줄에 나무의 수 N(1 ≤ N ≤ 50)이 주어진다. 둘째 줄에 N개의 정수 H가 주어진다. (-20 ≤ H ≤ 20)</p>

### 출력

<p>첫째 줄에 답을 출력한다.</p>
";

fn hub(source: &str) -> Desk {
    let desk = Desk::new();
    for (name, text) in [
        ("README.md", README),
        ("input1.txt", "3\n4 9 2\n"),
        ("output1.txt", "9\n"),
        ("나무.py", source),
    ] {
        desk.put(&format!("{FOLDER}/{name}"), text);
    }
    desk.put("right.py", RIGHT);
    desk
}

/// A command line is split at any white space, so this path is passed on its own.
fn check_hub(desk: &Desk, flags: &str) -> crate::support::Run {
    let mut command = desk.command(&format!("check {flags}"));
    crate::support::finish(command.arg(format!("{FOLDER}/나무.py")), "")
}

#[test]
fn a_readme_and_the_samples_beside_it_stand_in_for_a_problem_that_banrye_lacks() {
    if !has("a.py") {
        return;
    }
    let run = check_hub(&hub(WRONG), "--against right.py");
    contains_all(
        &run.out,
        &[
            "boj/39001, 나무 (found from README.md)",
            "1 sample",
            "expected -1, got 0",
        ],
    );
    let on_sample = check_hub(&hub("print(input())"), "");
    contains_all(&on_sample.out, &["Wrong answer on sample 1"]);
}

#[test]
fn a_readme_counts_only_for_a_source_that_fits_it() {
    if !has("a.py") {
        return;
    }
    let desk = Desk::new();
    desk.put("README.md", TALLEST)
        .put("tools.py", "def helper(): pass")
        .put("other.py", "print(input())")
        .put("a/README.md", "# My solutions\nI practise every day.")
        .put("a/mine.py", RIGHT)
        .put("b/README.md", README)
        .put("b/boj_39002.py", format!("# boj.kr/39002\n{RIGHT}"));
    for (source, said) in [
        ("tools.py", "no problem was found"),
        ("a/mine.py", "no problem was found"),
        ("b/boj_39002.py", "39002"),
        ("other.py", "may be about another source"),
    ] {
        let run = desk.run(&format!("check {source}"));
        assert_eq!(run.status, 2, "{source}");
        contains_all(&run.err, &[said]);
    }
}

#[test]
fn a_repository_has_a_row_for_each_readme() {
    if !has("a.py") {
        return;
    }
    let desk = Desk::new();
    let crashing = edited(RIGHT, "input()\n", "assert input() != '1'\n");
    desk.put("all/train/README.md", REVERSAL)
        .put("all/train/a.py", TURN)
        .put("all/tree/README.md", with_unread())
        .put("all/tree/a.py", crashing);
    let run = desk.run("check all --cases 50 --seed 1");
    contains_all(
        &run.out.replace('\n', " "),
        &[
            "Turn the Train",
            "a.py: It fails on this input, if it keeps these",
            "squirrel",
            "1 passed, 1 failed, 0 skipped.",
            "beyond the samples: 1.",
        ],
    );
}
