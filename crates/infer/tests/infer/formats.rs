//! One statement as text, Markdown and HTML, and what it says besides its input.

use banrye_infer::About;

use crate::support::{baekjoon, brief, programmers, read};

pub const PASTED: &str = "1234번\n구슬 나누기\n시간 제한\t메모리 제한\t제출\t맞힌 사람\n2 초\t128 MB\t10\t5\n\
    문제\n구슬을 나눈다.\n입력\n첫째 줄에 N(1 ≤ N ≤ 10⁵)이 주어진다.\n\
    둘째 줄에 N개의 정수 Ai가 주어진다. (0 ≤ Ai < 50)\n출력\n답을 출력한다.\n\
    예제 입력 1 복사\n2\n3 4\n예제 출력 1 복사\n7\n";
pub const MARKDOWN: &str = "# 구슬 나누기\n\n## 문제\n\n구슬을 나눈다.\n\n## 입력\n\n\
    첫째 줄에 $N$($1 \\le N \\le 10^5$)이 주어진다.\n\n둘째 줄에 $N$개의 정수 $A_i$가 주어진다. ($0 \\le A_i < 50$)\n\n\
    ## 예제 입력 1\n\n```\n2\n3 4\n```\n\n## 예제 출력 1\n\n```\n7\n```\n";
pub const HTML: &str = "<!doctype html><h1>구슬 나누기</h1><script>var N = 3;</script><h2>문제</h2><p>구슬을 나눈다.</p>\
    <h2>입력</h2><p>첫째 줄에 N(1 &le; N &le; 10<sup>5</sup>)이 주어진다.</p>\
    <p>둘째 줄에 N개의 정수 A<sub>i</sub>가 주어진다.&nbsp;(0 &le; A<sub>i</sub> &lt; 50)</p>\
    <h2>예제 입력 1 <button>복사</button></h2><pre>2\n3 4\n</pre><h2>예제 출력 1</h2><pre>7\n</pre>";

#[test]
fn every_format_gives_the_same() {
    for text in [
        PASTED,
        MARKDOWN,
        HTML,
        &PASTED.replace('\n', "\r\n"),
        &PASTED.replace(' ', "\u{a0}"),
    ] {
        let statement = read(text);
        assert_eq!(
            brief(&statement).replace("Ai", "A"),
            "N in 1..10^5; A[N] in 0..49",
            "{text}"
        );
        assert_eq!(statement.samples, [("2\n3 4\n".into(), Some("7\n".into()))]);
        assert_eq!(statement.about.title.as_deref(), Some("구슬 나누기"));
    }
}

#[test]
fn front_matter_is_no_title() {
    let statement = read(&format!("---\ndifficulty: Easy\n---\n\n{MARKDOWN}"));
    assert_eq!(statement.about.title.as_deref(), Some("구슬 나누기"));
}

#[test]
fn the_path_to_a_problem_is_no_title() {
    let body = programmers("답을 구하세요.", "1 ≤ n ≤ 9", "n\n3");
    let statement = read(&format!("코딩테스트 연습\n연습문제\n동전 세기\n{body}"));
    assert_eq!(statement.about.title.as_deref(), Some("동전 세기"));
}

#[test]
fn the_judge_and_its_limits() {
    let About {
        judge,
        seconds,
        megabytes,
        ..
    } = read(PASTED).about;
    assert_eq!(
        (judge, seconds, megabytes),
        (Some("baekjoon"), Some(2.0), Some(128.0))
    );
    let about = read(
        "A. Two Piles\ntime limit per test\n1 second\nmemory limit per test\n256 megabytes\n\
         Input\nThe only line contains an integer n (1 ≤ n ≤ 9).\n",
    )
    .about;
    assert_eq!(about.title.as_deref(), Some("Two Piles"));
    assert_eq!(
        (about.judge, about.seconds, about.megabytes),
        (Some("codeforces"), Some(1.0), Some(256.0))
    );
}

#[test]
fn how_an_answer_is_judged() {
    let about = |output: &str| {
        let text = baekjoon("첫째 줄에 N이 주어진다.", "").replace("답을 출력한다.", output);
        let about = read(&text).about;
        (
            about.tolerance,
            about.has_several_answers,
            about.is_order_free,
        )
    };
    assert_eq!(about("답을 출력한다."), (None, false, false));
    assert_eq!(
        about("절대/상대 오차는 10^-6까지 허용한다."),
        (Some(1e-6), false, false)
    );
    assert_eq!(
        about("An absolute error of at most 10−9 is accepted."),
        (Some(1e-9), false, false)
    );
    assert_eq!(
        about("답이 여러 개라면 아무거나 출력한다."),
        (None, true, false)
    );
    assert_eq!(
        about("If there are several answers, print any of them."),
        (None, true, false)
    );
    assert_eq!(about("Print the pairs in any order."), (None, false, true));
}

#[test]
fn a_line_under_the_table_of_samples_is_no_sample() {
    for gap in ["\t", " "] {
        let table = format!("s{gap}result\nAB{gap}2\n풀이 보기\n");
        let statement = read(&format!("제한사항\n1 ≤ s의 길이 ≤ 9\n입출력 예\n{table}"));
        let sample = ("{\"s\": \"AB\"}\n".into(), Some("2\n".into()));
        assert_eq!(statement.samples, [sample], "{gap:?}");
    }
}

#[test]
fn korean_labels_give_a_lone_array() {
    let statement = read("제한사항\n짧습니다.\n입출력 예제\n입력: [3, 1]\n출력: [1, 3]\n");
    let sample = ("{\"argument1\": [3,1]}\n".into(), Some("[1,3]\n".into()));
    assert_eq!(statement.samples, [sample]);
}
