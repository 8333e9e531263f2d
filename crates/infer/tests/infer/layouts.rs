//! Where the values of standard input stand.

use crate::support::{assert_rows, atcoder, baekjoon, codeforces};

#[test]
fn korean_prose_with_no_samples() {
    #[rustfmt::skip]
    let rows = [
        ("첫 줄에 수열의 길이 N(1 ≤ N ≤ 9)과 목표 S(1 ≤ S ≤ 99)가 주어진다. 둘째 줄에는 수열이 주어진다. 각 원소는 50 이하의 자연수이다.",
         "N in 1..9, S in 1..99; values[N] in 1..50"),
        ("첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 둘째 줄에 수열 A의 원소 A1, A2, ..., AN이 주어진다. (0 ≤ Ai ≤ 7)",
         "N in 1..9; A[N] in 0..7"),
        ("첫째 줄에 밭의 세로 크기 N과 가로 크기 M, 날의 수 K가 주어진다. (2 ≤ N, M, K ≤ 9) 둘째 줄부터 N개의 줄에 밭의 지도가 주어진다. 각 칸의 높이는 100 이하의 자연수이다.",
         "N in 2..9, M in 2..9, K in 2..9; repeat N:; values[M] in 1..100"),
        ("첫째 줄에 R과 C가 주어진다. (1 ≤ R, C ≤ 9) 다음 R개의 줄에 0 또는 1인 C개의 수가 붙어서 주어진다.",
         "R in 1..9, C in 1..9; repeat R:; text in C of \"01\""),
        ("첫째 줄에 테스트 케이스의 개수 T가 주어진다. 각 테스트 케이스는 한 줄로 이루어져 있고, 두 정수 a, b가 주어진다. (0 ≤ a ≤ b ≤ 9)",
         "T in 1..; generate T <= 10; repeat T:; a in 0..9, b in a..9"),
        ("각 줄에 두 정수 a, b가 주어진다. (1 ≤ a, b ≤ 9) 입력의 마지막 줄에는 0이 두 개 주어진다.",
         "repeat 1..10 until \"0 0\":; a in 1..9, b in 1..9"),
        ("첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 둘째 줄부터 N+1번째 줄까지 물건의 무게와 가격이 주어진다. 무게는 5 이하의 자연수이고, 가격은 70 이하의 자연수이다.",
         "N in 1..9; repeat N:; value in 1..5, value_2 in 1..70"),
        ("첫째 줄에 N과 M이 주어진다. (2 ≤ N, M ≤ 9) 다음 M개의 줄에 도로의 양 끝 a, b가 주어진다. (1 ≤ a, b ≤ N)",
         "N in 2..9, M in 2..9; repeat M:; a in 1..N, b in 1..N; generate a != b"),
        ("섬에는 1번부터 N번까지 번호가 있다. 첫째 줄에 섬의 개수 N과 다리의 개수 M이 주어진다. (2 ≤ N ≤ 9, 1 ≤ M ≤ 9) 다음 M개의 줄에 두 섬의 번호 u, v가 주어진다.",
         "N in 2..9, M in 1..9; repeat M:; u in 1..N, v in 1..N"),
        ("첫째 줄에 N(2 ≤ N ≤ 9)과 M(1 ≤ M ≤ 9)이 주어진다. 다음 M개의 줄에 두 선수의 번호 a, b가 주어진다. 선수의 번호는 1번부터 N번이다.",
         "N in 2..9, M in 1..9; repeat M:; a in 1..N, b in 1..N"),
        ("사탕의 수 a(1 ≤ a ≤ 50)와 봉지의 수 b(2 ≤ b ≤ 7)가 첫째 줄에 주어진다.",
         "a in 1..50, b in 2..7"),
        ("첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 다음 N개의 줄에 탑의 높이 H1, H2, ..., HN이 주어진다. (1 ≤ Hi ≤ 70)",
         "N in 1..9; repeat N:; H in 1..70"),
        ("첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 둘째에는 B1, B2, ..., BN이 주어진다. (0 ≤ Bi ≤ 7)",
         "N in 1..9; B[N] in 0..7"),
        ("첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 다음 N개의 줄에 정수 a(0 ≤ a ≤ 7)가 주어진다. N+2번째 줄에는 K(1 ≤ K ≤ N)가 주어진다.",
         "N in 1..9; repeat N:; a in 0..7; K in 1..N"),
        ("첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 둘째 줄에는 각 돌 i (1 ≤ i ≤ N)의 무게 Wi (1 ≤ Wi ≤ 70)가 공백으로 구분되어 주어진다.",
         "N in 1..9; Wi[N] in 1..70"),
        ("첫째 줄에 선수 A가 얻은 점수 S(0 ≤ S ≤ 7)가 주어진다.",
         "S in 0..7"),
        ("첫째 줄에 각 반에 있는 학생들의 수를 뜻하는 N(1 ≤ N ≤ 9)이 주어진다. 다음 N개의 줄에 a(0 ≤ a ≤ 7)가 주어진다.",
         "N in 1..9; repeat N:; a in 0..7"),
        ("첫째 줄에 연못의 세로 길이 R과 가로 길이 C가 주어진다. (1 ≤ R, C ≤ 9) 다음 R개의 줄에 물의 깊이가 주어진다. 깊이는 70 이하의 자연수이다.",
         "R in 1..9, C in 1..9; repeat R:; values[C] in 1..70"),
        ("첫째 줄에 테스트 케이스의 개수(<20)가 주어진다. 각 테스트 케이스는 두 줄로 이루어져 있다. 테스트 케이스의 첫째 줄에는 a(0 ≤ a ≤ 7)가 주어진다. 둘째 줄에는 b(1 ≤ b ≤ 5)가 주어진다.",
         "count in 1..19; repeat count:; a in 0..7; b in 1..5"),
        ("각 줄에 단어가 하나씩 주어진다. 단어는 소문자로만 이루어져 있고, 길이는 9 이하이다. 빈 문자열은 주어지지 않는다. 마지막 줄에는 #이 주어진다.",
         "repeat 1..10 until \"#\":; text in 1..9 of \"a-z\""),
        ("첫째 줄에 N과 M이 주어진다. (2 ≤ N ≤ 9, 1 ≤ M < N) 다음 M개의 줄에 a, b, c가 주어진다. (1 ≤ a, b ≤ N, 1 ≤ c ≤ 70) a와 b 사이에 길이 c의 간선이 있다는 뜻이다. 같은 간선은 한 번만 주어진다.",
         "N in 2..9, M in 1..N-1; repeat M as simple graph(a, b):; a in 1..N, b in 1..N, c in 1..70"),
        ("첫째 줄에 A가 주어진다. 둘째 줄에 B가 주어진다. 모든 정수의 범위는 -5 이상 5 이하이다.",
         "A in -5..5; B in -5..5"),
        ("첫째 줄에 N×N 판의 크기 N(1 ≤ N ≤ 9)이 주어진다. 다음 N개의 줄에 행마다 놓인 돌의 수 C_i(0 ≤ C_i ≤ 7)가 주어진다.",
         "N in 1..9; repeat N:; C in 0..7"),
        ("첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 다음 N개의 줄 중 i(1 ≤ i ≤ N)번째 줄에는 a, b(1 ≤ a, b ≤ 7)가 주어진다.",
         "N in 1..9; repeat N:; a in 1..7, b in 1..7"),
        ("첫째 줄에 p, q, r에 해당하는 수가 주어진다. (1 ≤ p, q, r ≤ 7)",
         "p in 1..7, q in 1..7, r in 1..7"),
        ("첫째 줄에 단어가, 둘째 줄에 단어가 주어진다. 단어는 대문자 알파벳 X와 Y로만 이루어져 있고, 길이는 9 이하이다.",
         "text in 1..9 of \"XY\"; text_2 in 1..9 of \"XY\""),
        ("첫째 줄과 둘째 줄에 두 단어가 주어진다. 단어는 소문자로만 이루어져 있고, 길이는 9 이하이다.",
         "repeat 2:; text in 1..9 of \"a-z\""),
        ("첫째 줄에 놀이의 횟수 G(1 ≤ G ≤ 9)가 주어진다. 놀이마다 다음과 같다. 첫째 줄에 a(1 ≤ a ≤ 7)가 주어진다. 둘째 줄에 b(1 ≤ b ≤ 5)가 주어진다.",
         "G in 1..9; repeat G:; a in 1..7; b in 1..5"),
    ];
    assert_rows(rows.map(|(input, expected)| (baekjoon(input, ""), expected)));
}

#[test]
fn samples_settle_what_the_words_leave_open() {
    let input =
        "첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 다음 N개의 줄에 지도가 주어진다. 0은 길, 1은 벽이다.";
    assert_rows([
        (
            baekjoon(input, "2\n0 1\n1 1"),
            "N in 1..9; repeat N:; values[N] in {0, 1}",
        ),
        (
            baekjoon(input, "2\n01\n11"),
            "N in 1..9; repeat N:; text in N of \"01\"",
        ),
        (
            baekjoon(input, ""),
            "N in 1..9; repeat N:; values[N] in {0, 1}; unread",
        ),
    ]);
}

#[test]
fn codeforces_prose() {
    #[rustfmt::skip]
    let rows = [
        ("The first line contains a single integer t (1 ≤ t ≤ 10^4) — the number of test cases.\n\
          The first line of each test case contains two integers n and k (1 ≤ k ≤ n ≤ 2⋅10^5).\n\
          The second line of each test case contains n integers a_1, a_2, …, a_n (−10^9 ≤ a_i ≤ 10^9).\n\
          It is guaranteed that the sum of n over all test cases does not exceed 2⋅10^5.",
         "1\n2 1\n5 -3",
         "t in 1..10^4; repeat t:; n in 1..2*10^5, k in 1..n; a[n] in -10^9..10^9; require sum(n) <= 2*10^5"),
        ("Each test contains multiple test cases. The first line contains the number of test cases t (1 ≤ t ≤ 50). The description of the test cases follows.\n\
          The first line of each test case contains an integer n (1 ≤ n ≤ 99).\n\
          The second line contains a string s of length n, consisting of lowercase Latin letters.",
         "1\n3\nabc",
         "t in 1..50; repeat t:; n in 1..99; s in n of \"a-z\""),
        ("The first line contains an integer n (2 ≤ n ≤ 99) — the number of vertices.\n\
          Each of the next n−1 lines contains two integers u and v (1 ≤ u, v ≤ n).\n\
          It is guaranteed that the given edges form a tree.",
         "3\n1 2\n3 2",
         "n in 2..99; repeat n-1 as tree(u, v):; u in 1..n, v in 1..n"),
        ("The only line contains two integers a and b (0 ≤ a < b ≤ 10^18).",
         "1 2",
         "a in 0..999999999999999999, b in a+1..10^18"),
        ("The first line contains one integer n (1 ≤ n ≤ 99).\n\
          The second line contains n distinct integers p_1, p_2, …, p_n (1 ≤ p_i ≤ n) — the permutation.",
         "2\n2 1",
         "n in 1..99; p[n] in 1..n distinct"),
    ];
    assert_rows(rows.map(|(input, sample, expected)| (codeforces(input, sample), expected)));
}

#[test]
fn a_block_that_shows_the_lines() {
    #[rustfmt::skip]
    let rows = [
        ("$1 \\le H, W \\le 9$\n$S_i$ is a string of length $W$ consisting of `.` and `#`.",
         "$H$ $W$\n$S_1$\n$\\vdots$\n$S_H$", "1 2\n.#",
         "H in 1..9, W in 1..9; repeat H:; S in W of \"#.\""),
        ("$2 \\le N \\le 9$\n$0 \\le M \\le 9$\n$1 \\le U_i, V_i \\le N$\nThe given graph is simple.",
         "$N$ $M$\n$U_1$ $V_1$\n$\\vdots$\n$U_M$ $V_M$", "2 1\n1 2",
         "N in 2..9, M in 0..9; repeat M as simple graph(U, V):; U in 1..N, V in 1..N"),
        ("$1 \\le Q \\le 9$\n$1 \\le x \\le 5$",
         "$Q$\n$\\mathrm{query}_1$\n$\\vdots$\n$\\mathrm{query}_Q$\nEach query is in one of the following formats:\n$1$ $x$\n$2$", "2\n1 4\n2",
         "Q in 1..9; repeat Q:; one of:; 1, x in 1..5; 2"),
        ("$2 \\le N \\le 9$\n$1 \\le P_i < i$", "$N$\n$P_2$ $P_3$ $\\ldots$ $P_N$", "3\n1 2",
         "N in 2..9; P[N-1] in 1..index"),
    ];
    assert_rows(rows.map(|(constraints, format, sample, expected)| {
        (atcoder(constraints, format, sample), expected)
    }));
}
