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
fn a_sentence_that_is_half_understood_is_listed() {
    let words = "첫째 줄에 N과 M이 주어진다. (1 ≤ N, M ≤ 9) 다음 N개의 줄에 단어가 주어진다. 다음 M개의 줄에 단어가 주어진다. \
                 단어는 소문자로만 이루어져 있고, 길이는 9 이하이다.";
    let cases = "첫째 줄에 테스트 케이스의 개수 T(1 ≤ T ≤ 9)가 주어진다.";
    #[rustfmt::skip]
    let rows = [
        ("", "첫째 줄에 h와 m이 콜론을 사이에 두고 주어진다. (0 ≤ h, m ≤ 9)"),
        ("", "첫째 줄에 8진수 K(1 ≤ K ≤ 777)가 주어진다."),
        (NUMBER, "다음 N개의 줄에 a(1 ≤ a ≤ 9)가 큰 순서대로 주어진다."),
        (NUMBER, "다음 N개의 줄에 값 C(1 ≤ C ≤ 9)와 상표를 입력한다."),
        (NUMBER, "다음 N개의 줄에 쿼리가 하나씩 주어진다. (1 ≤ l ≤ r ≤ N, 1 ≤ x ≤ 9)"),
        (NUMBER, "N 바로 뒤에는 p, q가 주어진다."),
        (NUMBER, "둘째 줄에 9 이하의 자연수 N개가 주어지며, 끝자리에는 항상 1이 있다."),
        (words, "사전 D에 같은 단어가 들어 있는 경우는 없다."),
        (cases, "각 테스트 케이스는 한 줄로 이루어져 있고, 9 이하의 자연수가 공백으로 구분되어 주어진다."),
        (NUMBER, "입력의 끝에는 빈 줄이 있다."),
        (NUMBER, "각 입력은 빈 줄로 나뉜다."),
        (NUMBER, "Det följer fyra siffror."),
        (NUMBER, "Далее идут цифры."),
        ("", "첫째 줄에 A와 B가 주어진다. (1 ≤ A, B ≤ 9, A|B)"),
        (NUMBER, "다음 N개의 줄에 a, b(1 ≤ a, b ≤ N)가 주어지며, a가 b의 부모이다."),
        ("", "첫째 줄부터 셋째 줄까지 수가 세 개씩 주어지며, 1부터 9까지의 수가 한 번씩 사용된다."),
    ];
    for (before, sentence) in rows {
        let statement = read(&baekjoon(&format!("{before} {sentence}"), ""));
        assert_eq!(unread(&statement), [sentence], "{}", statement.description);
    }
}

#[test]
fn a_story_restricts_only_by_what_it_says_of_the_input() {
    let input = "첫째 줄에 N과 K가 주어진다. (1 ≤ N, K ≤ 9) 둘째 줄에 A1, A2, ..., AN이 주어진다. (1 ≤ Ai ≤ 9)";
    let plain = "N in 1..9, K in 1..9; A[N] in 1..9";
    #[rustfmt::skip]
    let rows = [
        ("A[i] > A[i+1]이면 둘을 바꾼다.", ""),
        ("N 이하의 수 중에 K-행운수를 센다.", ""),
        ("예를 들어 위에서 더 좋은 경우는 없다.", ""),
        ("<예시>", ""),
        ("모든 마을은 길로 연결되어 있다.", "; unread"),
        ("무게가 같은 두 돌은 없다.", "; unread"),
        ("정답은 500 이하이다.", "; promise answer <= 500"),
        ("정답은 50자리를 넘지 않는다.", "; unread"),
    ];
    for (story, more) in rows {
        let story = story.replace('<', "&lt;");
        let page = format!("<h3>문제</h3><p>{story}</p><h3>입력</h3><p>{input}</p>");
        assert_eq!(brief(&read(&page)), format!("{plain}{more}"), "{story}");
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
