//! A row for each wording. To add one, add a rule in `src/phrases/` and a row here.

use crate::support::{assert_rows, atcoder, baekjoon, leetcode, programmers};

#[test]
fn korean_on_one_number() {
    #[rustfmt::skip]
    let rows = [
        ("(1 ≤ N ≤ 100,000)", "N in 1..10^5"),
        ("(0 < N < 2^31)", "N in 1..2147483647"),
        ("항상 2 ≦ N ≦ 7이다.", "N in 2..7"),
        ("N은 3 이상 10 이하이다.", "N in 3..10"),
        ("N은 3 이상 10 미만이다.", "N in 3..9"),
        ("N은 50보다 작거나 같은 자연수이다.", "N in 1..50"),
        ("N은 2보다 크거나 같고, 15보다 작거나 같다.", "N in 2..15"),
        ("N은 2보다 크고 15보다 작다.", "N in 3..14"),
        ("N은 1,000을 넘지 않는 음이 아닌 정수이다.", "N in 0..1000"),
        ("N은 100보다 작거나 같은 자연수 또는 0이다.", "N in 0..100"),
        ("N은 최대 10억이다.", "N in 1..10^9"),
        ("N은 2부터 20만까지의 정수이다.", "N in 2..2*10^5"),
        ("N의 절댓값은 200만 이하이다.", "N in -2*10^6..2*10^6"),
        ("N은 int 범위의 정수이다.", "N in -2147483648..2147483647"),
        ("N은 2 또는 4이다.", "N in {2, 4}"),
        ("N은 항상 짝수이다. (2 ≤ N ≤ 90)", "N in 2..90; require N%2 = 0"),
        ("N은 99 이하의 홀수이다.", "N in 1..99; require N%2 = 1"),
        ("N은 5의 배수이다. (5 ≤ N ≤ 90)", "N in 5..90; require N%5 = 0"),
        ("N은 7이 아니다. (1 ≤ N ≤ 90)", "N in 1..90; require N != 7"),
        ("(1 ≤ N ≤ 10^60)", "N in 1..60 of \"0-9\"; require N[0] != \"0\""),
    ];
    let statement = |it| baekjoon(&format!("첫째 줄에 N이 주어진다. {it}"), "");
    assert_rows(rows.map(|(wording, expected)| (statement(wording), expected)));
}

#[test]
fn korean_on_texts_and_arrays() {
    #[rustfmt::skip]
    let rows = [
        ("s\n\"ab\"", "1 ≤ s의 길이 ≤ 9\ns는 알파벳 소문자로만 이루어져 있습니다.", "s in 1..9 of \"a-z\""),
        ("s\n\"aB\"", "s는 길이가 1 이상 9 이하이며, 영문 대소문자와 숫자로만 구성됩니다.", "s in 1..9 of \"0-9A-Za-z\""),
        ("s\n\"a b\"", "s의 길이는 9 이하입니다.\ns는 소문자와 공백으로 이루어져 있습니다.", "s in 1..9 of \"a-z \""),
        ("s\n\"LR\"", "s의 길이는 9 이하입니다.\ns는 'L', 'R'로만 이루어져 있습니다.", "s in 1..9 of \"LR\""),
        ("s\n\"pq\"", "s의 길이는 9 이하입니다.\ns는 알파벳 소문자 'p', 'q' 중 하나로만 이루어져 있습니다.", "s in 1..9 of \"pq\""),
        ("s\n\"ab\"", "s의 길이는 1 이상 5 이하입니다.\ns는 소문자로만 이루어져 있습니다.", "s in 1..5 of \"a-z\""),
        ("a\n[\"x\"]", "a는 크기가 1 이상 70 이하인 문자열 배열입니다.\n1 ≤ a의 원소의 길이 (= 글자 수) ≤ 4\na의 원소는 소문자로만 이루어져 있습니다.", "a[1..70] in 1..4 of \"a-z\""),
        ("a\n[2, 1]", "1 ≤ a의 길이 ≤ 9\na에는 1 이상 a의 길이 이하의 수가 한 번씩 등장합니다.", "a_length in 1..9; a[a_length] in 1..a_length distinct"),
        ("a\n[1, 2]", "1 ≤ a의 길이 ≤ 4\na의 길이는 1, 2, 4 중 하나입니다.\n0 ≤ a의 원소 ≤ 7", "a[1..4] in 0..7; unread"),
        ("a\n[1, 2]", "1 ≤ a의 길이 ≤ 9\n1 ≤ a의 원소 ≤ 5\n서로 다른 사람의 점수가 같을 수 있습니다.", "a[1..9] in 1..5"),
        ("a\tk\n[1, 2]\t2", "1 ≤ a의 길이 ≤ 9\n1 ≤ a의 원소 ≤ 5\nk는 a의 원소 중 하나입니다.", "a[1..9] in 1..5; k in a"),
        ("a\tb\n[1, 2]\t[2]", "1 ≤ a의 길이, b의 길이 ≤ 9\n1 ≤ a의 원소, b의 원소 ≤ 5\nb는 a의 원소들로만 이루어져 있습니다.", "a[1..9] in 1..5; b[1..9] in 1..5; unread"),
        ("x\ty\n1\t2", "1 ≤ x, y ≤ 9\nx와 y가 모두 1인 경우는 없습니다.", "x in 1..9; y in 1..9; require abs(x-1)+abs(y-1) != 0"),
        ("x\ty\n1\t2", "1 ≤ x, y ≤ 9\nx = y인 입력은 주어지지 않습니다.", "x in 1..9; y in 1..9; require x != y"),
        ("a\n[[1, 2]]", "1 ≤ a의 길이 ≤ 9\n각 query는 [p, q] 꼴입니다.\n0 ≤ p ≤ q ≤ 7", "a[1..9]:; p in 0..7, q in p..7"),
        ("n\te\n2\t[[1, 2]]", "2 ≤ n ≤ 9\ne의 길이 = n - 1\ne의 각 행은 [u, v] 형태입니다.\n1 ≤ u, v ≤ n\n모든 섬에서 다른 섬으로 갈 수 있도록 주어집니다.", "n in 2..9; e[n-1] as tree(u, v):; u in 1..n, v in 1..n"),
        ("a\n[[1, 3], [2, 3]]", "1 ≤ a의 길이 ≤ 9\na의 각 행은 [p, q] 형태입니다.\np가 1이면 빨강을 의미합니다.\n1 ≤ p ≤ q ≤ 70", "a[1..9]:; p in 1..70, q in p..70"),
        ("s\n\"ABC\"", "s는 알파벳 대문자 3글자로 이루어집니다.", "s in 3 of \"A-Z\""),
        ("s\n\"up\"", "s는 \"up\"과 \"down\" 둘 중 하나입니다.", "s in {\"up\", \"down\"}"),
        ("s\n\"12\"", "1 ≤ s의 길이 ≤ 9\ns는 숫자로만 이루어져 있습니다.\ns는 0으로 시작하지 않습니다.", "s in 1..9 of \"0-9\"; require s[0] != \"0\""),
        ("a\n[1, 2]", "1 ≤ a의 길이 ≤ 9\n0 ≤ a의 원소 ≤ 50\na의 원소는 중복되지 않습니다.", "a[1..9] in 0..50 distinct"),
        ("a\n[1, 2]", "a의 길이는 1 이상 9 이하입니다.\na의 각 원소는 1 이상 50 이하이며, 오름차순으로 정렬되어 있습니다.", "a[1..9] in 1..50 sorted"),
        ("a\n[1, 0]", "1 ≤ a의 길이 ≤ 9\na의 모든 수는 0 이상 (a의 길이) 미만입니다.", "a_length in 1..9; a[a_length] in 0..a_length-1"),
        ("a\tk\n[1, 2]\t1", "1 ≤ k ≤ a의 길이 ≤ 9\n1 ≤ a의 원소 ≤ 5\nk는 a의 길이의 약수입니다.", "a[1..9] in 1..5; k in 1..len(a); require len(a)%k = 0"),
        ("a\n[1, 2]", "1 ≤ a의 길이 ≤ 9\n1 ≤ a의 원소 ≤ 50\na의 모든 원소의 합은 60 이하입니다.", "a[1..9] in 1..50; require sum(a) <= 60"),
        ("arr\n[1, 2]", "배열 arr의 크기 : 99 이하의 자연수\n배열 arr의 원소의 크기 : 0보다 크거나 같고 9보다 작거나 같은 정수", "arr[1..99] in 0..9"),
        ("a\n[1, 2]", "1 ≤ a의 길이 ≤ 9\n1 ≤ a의 원소 ≤ 5\na에는 적어도 한 개의 홀수가 있습니다.", "a[1..9] in 1..5; unread"),
        ("a\n[[1, 0]]", "1 ≤ a의 길이 = 땅의 세로길이 = n ≤ 9\n1 ≤ (a[i]의 길이 = m) ≤ 7\na[i][j]는 0 또는 1입니다.", "m in 1..7; n in 1..9; a[n][m] in {0, 1}"),
        ("s\n\"()\"", "s의 길이는 9 이하입니다.\ns는 소괄호와 대괄호로 이루어져 있습니다.", "s in 1..9 of \"()[]\""),
        ("a\n[[1, 2]]", "1 ≤ a의 길이 ≤ 9\na의 각 행은 [s, e] 형태입니다.\n0 ≤ s < e ≤ 24", "a[1..9]:; s in 0..23, e in s+1..24"),
        ("a\n[[1, 20]]", "1 ≤ a의 길이 ≤ 9\na의 원소는 [개수, 가격]의 형태입니다.\n1 ≤ 개수 ≤ 5\n10 ≤ 가격 ≤ 90", "a[1..9]:; value in 1..5, value_2 in 10..90"),
    ];
    assert_rows(
        rows.map(|(table, limits, expected)| {
            (programmers("답을 구하세요.", limits, table), expected)
        }),
    );
}

#[test]
fn korean_on_times_dates_and_records() {
    const NAMES: &str = "1 ≤ crew의 길이, log의 길이 ≤ 9\n1 ≤ crew의 원소의 길이 ≤ 4\ncrew의 원소는 소문자로만 이루어져 있습니다.";
    let stated = format!("{NAMES}\nlog의 원소는 \"A B\" 형태입니다.\nA와 B는 crew의 원소입니다.");
    let unsaid = format!("{NAMES}\nlog의 원소는 \"이름 동작\" 형식입니다.");
    #[rustfmt::skip]
    let rows = [
        ("t\n\"09:30\"", "t는 HH:MM 형식이며, 06:00 이상 18:59 이하입니다.", "t in \"06:00\"..\"18:59\""),
        ("t\n\"09:30\"", "t는 \"hh:mm\" 형태이고 \"00:00\" ~ \"11:59\" 사이입니다.", "t in \"00:00\"..\"11:59\""),
        ("t\n\"09:30\"", "t는 \"HH:MM\" 형식입니다.", "t in \"00:00\"..\"23:59\"?"),
        ("t\n\"41:30\"", "t는 mm:ss 형식입니다.", "t in \"00:00\"..\"59:59\"?"),
        ("t\n\"2024.02.10\"", "t는 YYYY.MM.DD 형식입니다.", "t in \"2000.01.01\"..\"2029.12.28\"?"),
        ("t\n\"09:30\"", "t는 HH:MM:SS 형식입니다.", "t in \"00:00\"..\"23:59\"?; unread"),
        ("s\tt\n\"09:30\"\t\"10:00\"", "s ≤ t", "s in \"00:00\"..\"23:59\"?; t in \"00:00\"..\"23:59\"?; require s <= t"),
        ("moves\n[\"L 2\", \"R 1\"]", "1 ≤ moves의 길이 ≤ 9\nmoves의 원소는 \"d k\" 형태입니다.\nd는 \"L\" 또는 \"R\"이며 길이가 1입니다.\n1 ≤ k ≤ 5", "moves[1..9]:; d in 1 of \"LR\", k in 1..5"),
        ("crew\tlog\n[\"al\", \"bo\"]\t[\"al bo\"]", &stated, "crew[1..9] in 1..4 of \"a-z\"; log[1..9]:; A in crew, B in crew"),
        ("crew\tlog\n[\"al\"]\t[\"al IN\", \"al OUT\"]", &unsaid, "crew[1..9] in 1..4 of \"a-z\"; log[1..9]:; text in crew, text_2 in {\"IN\", \"OUT\"}?"),
        ("log\n[\"ab\", \"a b\"]", "1 ≤ log의 길이 ≤ 9\nlog의 원소는 \"p q\" 형태입니다.", "log[1..9] in 1..10 of \" ab\"?; unread"),
    ];
    let statement = |table, limits| programmers("답을 구하세요.", limits, table);
    assert_rows(rows.map(|(table, limits, expected)| (statement(table, limits), expected)));
}

#[test]
fn a_length_that_is_not_named_is_the_argument_that_equals_it() {
    let limits = "1 ≤ n, m ≤ 9\n0 ≤ g의 원소 ≤ 1";
    let one = "n\tm\tg\n2\t1\t[[0, 1]]";
    let two = format!("{one}\t0\n1\t2\t[[0], [1]]");
    let unlike = format!("{one}\t0\n5\t5\t[[0], [1]]");
    #[rustfmt::skip]
    let rows = [
        (one, "n in 1..9; m in 1..9; g[m][n] in 0..1?"),
        (&two, "n in 1..9; m in 1..9; g[m][n] in 0..1"),
        (&unlike, "g_width in 1..10?; g[1..10][g_width] in 0..1?; n in 1..9; m in 1..9"),
    ];
    assert_rows(rows.map(|it| (programmers("답을 구하세요.", limits, it.0), it.1)));
}

#[test]
fn limits_that_name_no_argument() {
    let story = "창고에 있는 상자의 수 n, 트럭마다 실을 수 있는 무게가 담긴 배열 trucks가 매개변수로 주어집니다.";
    let limits = "상자의 수는 2개 이상 30개 이하입니다.\n트럭은 1대 이상 500대 이하입니다.\n\
                  각 트럭에 실을 수 있는 무게는 10 이상 900 이하입니다.\n남은 상자는 창고에 둡니다.";
    let statement = programmers(story, limits, "n\ttrucks\n3\t[10, 20]");
    assert_rows([(statement, "trucks[1..500] in 10..900; n in 2..30")]);
}

#[test]
fn arrays_that_are_equally_long_in_every_sample() {
    let limits = "a와 b의 길이는 9 이하입니다.\n1 ≤ a의 원소 ≤ 5\n1 ≤ b의 원소 ≤ 5";
    let statement = programmers(
        "답을 구하세요.",
        limits,
        "a\tb\n[1]\t[2]\t0\n[1, 2]\t[3, 4]",
    );
    let said = programmers(
        "길이가 같은 두 배열 a, b가 주어집니다.",
        limits,
        "a\tb\n[1]\t[2]",
    );
    assert_rows([statement, said].map(|it| (it, "a[1..9] in 1..5; b[len(a)] in 1..5")));
}

#[test]
fn leetcode_constraints() {
    #[rustfmt::skip]
    let rows = [
        ("a = [1,2]", "1 <= a.length <= 10^4\n-9 <= a[i] <= 9", "a[1..10^4] in -9..9"),
        ("a = [1,2]", "n == a.length\n1 <= n <= 9\n1 <= a[i] <= n\nAll the values of a are unique.", "n in 1..9; a[n] in 1..n distinct"),
        ("a = [1,2]", "1 <= a.length <= 9\n0 <= a[i] <= 9\na is sorted in strictly increasing order.", "a[1..9] in 0..9 distinct sorted"),
        ("a = [2,1]", "1 <= a.length <= 9\n0 <= a[i] <= 9\na is sorted in non-increasing order.", "a[1..9] in 0..9 descending"),
        ("a = [1,0]", "1 <= a.length <= 9\na[i] is either 0 or 1.", "a[1..9] in {0, 1}"),
        ("a = [1,2]", "2 <= a.length <= 9\na.length is even.\na[i] is in the range [1, 5].", "a[2..9] in 1..5; require len(a)%2 = 0"),
        ("g = [[\"0\",\"1\"]]", "m == g.length\nn == g[i].length\n1 <= m, n <= 9\ng[i][j] is '0' or '1'.", "n in 1..9; m in 1..9; g[m][n] in 1 of \"01\""),
        ("s = \"ab\"", "1 <= s.length <= 9\ns consists of only lowercase English letters and digits.", "s in 1..9 of \"0-9a-z\""),
        ("s = \"[]\"", "1 <= s.length <= 9\ns consists of parentheses only '()[]'.", "s in 1..9 of \"()[]\""),
        ("s = \"()\"", "2 <= s.length <= 9\ns[i] is '(' or ')'.\ns is a valid parentheses string.", "s in 2..9 of \"()\" balanced"),
        ("n = 2, e = [[0,1]]", "2 <= n <= 9\ne.length == n - 1\ne[i] = [u, v]\n0 <= u, v < n\ne represents a valid tree.", "n in 2..9; e[n-1] as tree(u, v):; u in 0..n-1, v in 0..n-1"),
        ("root = [2,null,3]", "The number of nodes in the tree is in the range [0, 50].\n-9 <= Node.val <= 9", "root[0..50] in -9..9"),
        ("n = 5", "1 <= n <= 9\nThe answer fits in a 32-bit integer.", "n in 1..9; promise answer >= -2147483648; promise answer < 2147483648"),
    ];
    assert_rows(rows.map(|(call, constraints, expected)| (leetcode(call, constraints), expected)));
}

#[test]
fn atcoder_constraints_on_an_array() {
    #[rustfmt::skip]
    let rows = [
        (r"$1 \leq A_i \leq 2 \times 10^5$", "A[N] in 1..2*10^5"),
        (r"$|A_i| \le 9$", "A[N] in -9..9"),
        (r"$1 \le A_1 < A_2 < \dots < A_N \le 99$", "A[N] in 1..99 distinct sorted"),
        ("$1 \\le A_i \\le 99$\n$A_i \\neq A_j$ if $i \\neq j$.", "A[N] in 1..99 distinct"),
        (r"$A$ is a permutation of $(1, 2, \ldots, N)$.", "A[N] in 1..N distinct"),
        (r"$A_i \in \{1, 2, 5\}$", "A[N] in {1, 2, 5}"),
        ("$1 \\le A_i$\n$A_1 + A_2 + \\dots + A_N \\le 50$", "A[N] in 1..50; require sum(A) <= 50"),
        (r"$1 \le A_i \le \dfrac{N(N+1)}2$", "A[N] in 1..N*(N+1)/2"),
    ];
    let statement = |it| {
        let constraints = format!("$1 \\le N \\le 9$\n{it}\nAll input values are integers.");
        atcoder(&constraints, "$N$\n$A_1$ $A_2$ $\\ldots$ $A_N$", "2\n1 2")
    };
    let expected = rows.map(|it| format!("N in 1..9; {}", it.1));
    assert_rows(
        rows.iter()
            .zip(&expected)
            .map(|(row, expected)| (statement(row.0), &**expected)),
    );
}
