//! What was not understood is owned up to.

use banrye_infer::{Declaration, Evidence, Statement};

use crate::support::{baekjoon, brief, leetcode, read, unread};

const NUMBER: &str = "첫째 줄에 N(1 ≤ N ≤ 99)이 주어진다.";

#[test]
fn a_restriction_that_is_not_understood_is_listed_word_for_word() {
    for sentence in [
        "N은 소수이다.",
        "N은 2의 제곱수이다.",
        "답이 유일한 경우만 입력으로 주어진다.",
    ] {
        let statement = read(&baekjoon(&format!("{NUMBER} {sentence}"), "2"));
        assert_eq!(unread(&statement), [sentence]);
    }
    let statement = read(&leetcode("n = 5", "1 <= n <= 9\nn is a lucky number."));
    assert_eq!(unread(&statement), ["n is a lucky number."]);
}

#[test]
fn what_a_description_cannot_say_is_not_taken_for_something_near_it() {
    #[rustfmt::skip]
    let rows = [
        ("g = [[1,2],[3,4]]", "n == g.length == g[i].length\n1 <= n <= 3\n1 <= g[i][j] <= 9", "All integers in g are unique."),
        ("s = \"a b\"", "1 <= s.length <= 9\ns consists of lowercase English letters and spaces.", "The words in s are separated by a single space."),
        ("s = \"a\", t = \"b\"", "1 <= s.length, t.length <= 9", "s and t have the same length."),
        ("k = 3", "1 <= k <= 9", "k는 항상 두 동전으로 만들 수 있습니다."),
    ];
    for (call, bounds, sentence) in rows {
        let statement = read(&leetcode(call, &format!("{bounds}\n{sentence}")));
        assert_eq!(unread(&statement), [sentence]);
    }
}

#[test]
fn a_promise_counts_in_any_section() {
    let promise = "항상 나눌 수 있음이 보장된다.";
    for text in [
        format!("문제\n사탕을 나눈다. {promise}\n입력\n{NUMBER}\n"),
        format!("입력\n{NUMBER}\n출력\n개수를 출력한다. {promise}\n"),
        format!("입력\n{NUMBER}\n힌트\n{promise}\n"),
    ] {
        assert_eq!(unread(&read(&text)), [promise], "{text}");
    }
}

#[test]
fn a_bound_that_a_sample_breaks_is_left_unread() {
    let statement = read(&leetcode("n = 50", "1 <= n <= 9"));
    assert_eq!(brief(&statement), "n in 1..100?; unread");
}

#[test]
fn values_that_found_no_place_in_the_layout_are_owned_up_to() {
    let sentence = "i(1 ≤ i ≤ 3)번째 줄에는 N개의 정수가 주어진다.";
    let statement = read(&baekjoon(&format!("{NUMBER} {sentence}"), ""));
    assert_eq!(unread(&statement), [sentence]);
}

#[test]
fn a_missing_bound_is_a_guess() {
    let statement = read(&baekjoon("첫째 줄에 두 정수 A와 B가 주어진다.", "3 40"));
    assert_eq!(brief(&statement), "A in 1..10, B in 1..100?");
}

#[test]
fn each_bound_stands_under_its_sentence() {
    let statement = read(&leetcode("n = 5, k = 2", "1 <= n <= 9\n0 <= k <= 3"));
    let expected = "# 1 <= n <= 9\nn in 1..9\n# 0 <= k <= 3\nk in 0..3\n";
    assert!(
        statement.description.ends_with(expected),
        "{}",
        statement.description
    );
}

#[test]
fn a_flattened_power_is_raised_and_shown() {
    let statement = read(&leetcode("n = 5", "-231 <= n <= 109"));
    assert_eq!(brief(&statement), "n in -2147483648..10^9");
    assert_eq!(statement.raised, ["-231 <= n <= 109"]);
}

#[test]
fn where_powers_have_survived_109_is_itself() {
    let page = "<p>Example 1:</p><pre>Input: n = 5, k = 1\nOutput: 0</pre><p>Constraints:</p>\
                <ul><li>1 &lt;= n &lt;= 109</li><li>1 &lt;= k &lt;= 10<sup>9</sup></li></ul>";
    let statement = read(page);
    assert_eq!(brief(&statement), "n in 1..109; k in 1..10^9");
    assert!(statement.raised.is_empty());
}

#[test]
fn types_come_from_the_source_or_else_from_the_samples() {
    let text = leetcode("head = [1,2], k = 3", "1 <= k <= 10^12");
    let first_line = |declarations| {
        let evidence = Evidence {
            declarations,
            ..Evidence::default()
        };
        let description = Statement::read(&text, &evidence).unwrap().description;
        description.lines().next().unwrap().to_owned()
    };
    let declared = Declaration {
        name: "turn".into(),
        parameters: vec![
            ("head".into(), "ListNode".into()),
            ("k".into(), "long".into()),
        ],
        result: "ArrayList<Long>".into(),
        is_loose: false,
    };
    assert_eq!(
        first_line(vec![declared]),
        "function long[] turn(ListNode head, long k)"
    );
    assert_eq!(
        first_line(Vec::new()),
        "function int solution(int[] head, long k)"
    );
}
