//! Each kind of change in each language, and the copies that hold many.

use banrye_syntax::ChangeKind::{self, *};
use banrye_syntax::{Change, Grammar, Highlight, Syntax, Vocabulary};

const PYTHON: &str = r#"def solution(a, n, k):
    best = 1000
    total = 0
    for i in range(n):
        if a[i] < k:
            total += a[i] * k
        best = min(best, total / n)
    print("YES")
    return total + best
"#;

const JAVASCRIPT: &str = r#"function solution(a, n, k) {
    let best = 1000;
    let total = 0;
    for (let i = 0; i < n; i++) {
        if (a[i] < k) {
            total += a[i] * k;
        }
        best = Math.min(best, total / n);
    }
    console.log("YES");
    return total + best;
}
"#;

const JAVA: &str = r#"class Solution { int solution(int[] a, int n, int k) {
    int best = 1000;
    int total = 0;
    for (int i = 0; i < n; i++) {
        if (a[i] < k) {
            total += a[i] * k;
        }
        best = Math.min(best, total / n);
    }
    System.out.println("YES");
    return total + best;
} }
"#;

const C: &str = r#"int max(int, int), min(int, int);
int solution(int* a, int n, int k) {
    int best = 1000;
    int total = 0;
    for (int i = 0; i < n; i++) {
        if (a[i] < k) {
            total += a[i] * k;
        }
        best = min(best, total / n);
    }
    puts("YES");
    return total + best;
}
"#;

const SOURCES: [(Grammar, &str); 5] = [
    (Grammar::Python, PYTHON),
    (Grammar::JavaScript, JAVASCRIPT),
    (Grammar::Java, JAVA),
    (Grammar::C, C),
    (Grammar::Cpp, C),
];

fn changes(syntax: &Syntax) -> Vec<Change> {
    let vocabulary = Vocabulary {
        numbers: vec![1_000_000_007],
        words: vec!["Yes".into(), "No".into()],
    };
    syntax.changes(&vocabulary, "solution")
}

#[track_caller]
fn assert_offers(grammar: Grammar, source: &str, kind: ChangeKind, part: &str) {
    let syntax = Syntax::parse(source, grammar);
    let changes = changes(&syntax);
    let of_kind = changes.iter().filter(|it| it.kind == kind);
    let lines = Vec::from_iter(of_kind.map(|it| syntax.lines_around(it)));
    let is_offered = lines.iter().any(|(before, after)| match kind {
        Deletion => before.contains(part) && after.trim().is_empty(),
        _ => !before.contains(part) && after.contains(part),
    });
    assert!(is_offered, "{grammar:?} {kind:?} {part}: {lines:#?}");
}

#[test]
fn every_language_has_every_kind() {
    for (grammar, source) in SOURCES {
        for (kind, part) in [
            (Comparison, "a[i] <= k"),
            (Operator, "total - best"),
            (OffByOne, "a[i + 1] < k"),
            (OffByOne, "best = 999"),
            (Number, "best = 1000000007"),
            (Larger, "best = 10000"),
            (Modulo, "(total + best) % 1000000007"),
            (Modulo, "total = (total + (a[i] * k)) % 1000000007"),
            (Variable, "a[i] < n"),
            (Call, "max(best, total"),
            (String, "\"Yes\""),
            (Condition, "k > 0"),
            (Reset, "total = 0"),
            (Statement, "break"),
            (Deletion, "YES"),
        ] {
            assert_offers(grammar, source, kind, part);
        }
    }
}

#[test]
fn types_and_divisions_are_each_languages_own() {
    for (grammar, source, kind, part) in [
        (Grammar::Python, PYTHON, Division, "total // n"),
        (
            Grammar::JavaScript,
            JAVASCRIPT,
            Division,
            "Math.floor(total / n)",
        ),
        (Grammar::Java, JAVA, Division, "(double) total / n"),
        (Grammar::C, C, Division, "(total + n - 1) / n"),
        (Grammar::Cpp, C, Division, "(double) total / n"),
        (Grammar::Java, JAVA, Type, "long total = 0"),
        (Grammar::Java, JAVA, Type, "(long) a[i] * k"),
        (Grammar::C, C, Type, "long long total = 0"),
        (Grammar::Cpp, C, Type, "(long long) a[i] * k"),
    ] {
        assert_offers(grammar, source, kind, part);
    }
}

#[test]
fn the_slips_of_one_language_are_known() {
    let java = "class A { void main(String s) { if (s == \"a\") f(); } }";
    for (grammar, source, kind, part) in [
        (Grammar::Python, "a = [1]\nprint(a)", Call, "print(*a)"),
        (Grammar::Python, "f(a[i][j])", Variable, "a[j][i]"),
        (Grammar::Python, "if a:\n  print(1)", Statement, "exit()"),
        (Grammar::Python, "a = 1\na == 2", Operator, "a = 2"),
        (
            Grammar::Python,
            "print('YES' if a else 'NO')",
            String,
            "'Yes' if a else 'No'",
        ),
        (
            Grammar::Python,
            "f(a < b, c < d)",
            Comparison,
            "a <= b, c <= d",
        ),
        (
            Grammar::JavaScript,
            "a.sort()",
            Call,
            "sort((a, b) => a - b)",
        ),
        (Grammar::Java, java, Comparison, "s.equals(\"a\")"),
    ] {
        assert_offers(grammar, source, kind, part);
    }
}

/// Whether one change turns `wrong` into `right`.
fn mends(grammar: Grammar, wrong: &str, right: &str) -> bool {
    let syntax = Syntax::parse(wrong, grammar);
    assert!(syntax.is_understood() && wrong != right, "{wrong}");
    let mut changes = changes(&syntax).into_iter();
    changes.any(|it| syntax.edited([it.edit]) == right)
}

/// Each slip puts its second text in the place of its first.
#[track_caller]
fn assert_mends(grammar: Grammar, right: &str, slips: &[(&str, &str)]) {
    for (old, new) in slips {
        let wrong = right.replacen(old, new, 1);
        assert!(mends(grammar, &wrong, right), "{grammar:?}: {new}");
    }
}

#[test]
fn a_loop_may_count_from_one_in_the_place_of_zero() {
    for &(grammar, source) in &SOURCES[1..] {
        let wrong = source.replace("i = 0; i < n", "i = 1; i <= n");
        assert!(mends(grammar, &wrong, source) && mends(grammar, source, &wrong));
    }
}

#[test]
fn signs_factors_and_spare_operands_are_mended_in_every_language() {
    for (grammar, source) in SOURCES {
        let slips = [
            ("total = 0", "total = -1"),
            ("total = 0", "total = 1 << 20"),
            ("a[i] < k", "a[i] < k / 2 + 1"),
            ("total / n", "total / a[i]"),
        ];
        assert_mends(grammar, source, &slips);
        assert!(mends(grammar, source, &source.replace("< k", "< -k")));
        assert!(mends(grammar, source, &source.replace("< k", "< k * 2")));
    }
}

#[test]
fn slips_in_clauses_lists_and_jumps_are_mended() {
    let right = "function solution(a, n) {
        for (const x of a) {
            if (!a[x] && n) return;
            if (a.has(x)) continue;
            a.push([x, n + 1], `${n - 1}`, { length: n + 1 }, n, a[n++]);
        }
    }";
    let slips = [
        ("!a[x]", "a[x]"),
        ("return", "break"),
        ("continue", "return"),
        ("a.has(x)", "a.has(x) === false"),
        ("[x, n + 1]", "[n + 1, x]"),
        ("[x, n + 1]", "[x, n]"),
        ("${n - 1}", "${n}"),
        ("length: n + 1", "length: n"),
        ("}, n,", "}, 'n: ' + n,"),
        ("}, n,", "}, a.length,"),
        ("}, n,", "}, --n,"),
        ("n++", "++n"),
    ];
    assert_mends(Grammar::JavaScript, right, &slips);
}

#[test]
fn a_name_that_is_out_of_scope_or_misspelt_is_mended() {
    let right = "function solution(rows, limit) {
        for (let i = 0; i < 3; i++) rows.push(i);
        return rows.map((row) => row[0] + row[1] + limit);
    }";
    let slips = [
        ("+ limit", "+ i"),
        ("+ limit", "+ limt"),
        ("(row)", "(rows)"),
        ("rows, limit", "limit, rows"),
    ];
    assert_mends(Grammar::JavaScript, right, &slips);
    let slips = [("print(limit", "print(limt")];
    assert_mends(Grammar::Python, "limit = 1\nprint(limit)", &slips);
}

#[test]
fn structured_bindings_vectors_and_strings_of_cpp_are_known() {
    let right = "int solution(vector<int> a, string s) {
        auto [y, x] = f();
        return g(x, a[y], s[y]);
    }";
    let slips = [
        ("g(x", "g(y"),
        ("a[y]", "y"),
        ("s[y]", "y"),
        ("y, x", "x, y"),
    ];
    assert_mends(Grammar::Cpp, right, &slips);
}

#[test]
fn backtracking_gets_the_step_that_it_did_not_take_back() {
    let right = "function solution(i) { seen[i] = true; path.push(i); solution(i + 1); UNDO }";
    for undo in ["seen[i] = false;", "path.pop();"] {
        let (wrong, right) = (right.replace(" UNDO", ""), right.replace("UNDO", undo));
        assert!(mends(Grammar::JavaScript, &wrong, &right), "{undo}");
    }
}

#[test]
fn a_collection_is_not_turned_into_its_text() {
    for (start, is_offered) in [
        ("a = []", false),
        ("a = sorted(b)", false),
        ("a = f()\ng(a[0])", false),
        ("a = f()\nfor x in a: g(x)", false),
        ("a = f()", true),
        ("a = input()\na = int(a)", true),
    ] {
        let [wrong, right] = ["a", "str(a)"].map(|it| format!("{start}\nn = len({it})"));
        assert_eq!(
            mends(Grammar::Python, &wrong, &right),
            is_offered,
            "{start}"
        );
    }
}

#[test]
fn no_change_makes_a_flag_constant() {
    let java = |body: &str| format!("class A {{ void main(int i) {{ {body} }} }}");
    let blank = "boolean[] a = new boolean[9];";
    for (start, old, new, is_offered) in [
        (blank, "a[i] = true;", "a[i] = false;", false),
        (blank, "a[i] = true;", "", false),
        ("boolean a = true;", "a = false;", "a = true;", false),
        (blank, "a[i] = false;", "a[i] = true;", true),
        ("boolean a = true;", "a = true;", "a = false;", true),
        ("boolean a = i > 0;", "a = true;", "a = false;", true),
        (
            &format!("{blank} a[i] = true;"),
            "a[i] = true;",
            "a[i] = false;",
            true,
        ),
        (
            &format!("{blank} Arrays.fill(a, true);"),
            "a[i] = true;",
            "a[i] = false;",
            true,
        ),
    ] {
        let [wrong, right] = [old, new].map(|it| java(&format!("{start} {it}")));
        assert_eq!(mends(Grammar::Java, &wrong, &right), is_offered, "{right}");
    }
}

#[test]
fn a_statement_of_python_may_leave_its_block_or_enter_one() {
    let texts = ["for a in b:\n  f()\n  g()", "for a in b:\n  f()\ng()"];
    for (source, wanted) in texts.into_iter().zip(texts.into_iter().rev()) {
        let syntax = Syntax::parse(source, Grammar::Python);
        assert!(
            changes(&syntax)
                .into_iter()
                .any(|it| syntax.edited([it.edit]) == wanted)
        );
    }
}

#[test]
fn a_change_is_on_the_line_that_it_names_and_the_cheapest_comes_first() {
    for (grammar, source) in SOURCES {
        let syntax = Syntax::parse(source, grammar);
        let changes = changes(&syntax);
        assert!(changes.is_sorted_by_key(|it| it.cost));
        for change in changes {
            let (before, _) = syntax.lines_around(&change);
            assert_eq!(before.lines().next(), source.lines().nth(change.line - 1));
        }
    }
}

#[test]
fn code_that_cannot_run_or_be_followed_is_left_alone() {
    let syntax = Syntax::parse(
        "def unused(a):\n    return a + 1\nprint(2)",
        Grammar::Python,
    );
    assert!(changes(&syntax).iter().all(|it| it.line == 3));
    assert_eq!(changes(&Syntax::parse("print(1 +", Grammar::Python)), []);
    assert_eq!(
        changes(&Syntax::parse("fn main() { 1 + 1; }", Grammar::Rust)),
        []
    );
}

#[test]
fn a_switched_source_parses_and_tells_whose_each_line_is() {
    for &(grammar, source) in &SOURCES[2..] {
        let syntax = Syntax::parse(source, grammar);
        let changes = changes(&syntax);
        let switchable = changes
            .iter()
            .filter(|it| syntax.switching_cost(it).is_some());
        let switchable = Vec::from_iter(switchable);
        let switched = syntax.switched(&switchable);
        let owners = switched.owners();
        assert!((0..switchable.len()).all(|index| owners.contains(&Some(index))));
        assert_eq!(owners.last(), Some(&None));
        assert!(
            Syntax::parse(switched.text, grammar).is_understood(),
            "{grammar:?}"
        );
    }
}

#[test]
fn the_size_of_an_array_cannot_be_switched() {
    let syntax = Syntax::parse("const int N = 100;\nint a[N];", Grammar::Cpp);
    let changes = changes(&syntax);
    assert!(changes.iter().any(|it| it.kind == Larger));
    assert!(changes.iter().all(|it| syntax.switching_cost(it).is_none()));
}

#[test]
fn every_statement_tells_its_line() {
    for (grammar, source) in SOURCES {
        let marked = Syntax::parse(source, grammar).with_line_marks();
        let line = 1 + source.lines().position(|it| it.contains("+=")).unwrap();
        assert!(marked.contains(&format!("at({line})")), "{marked}");
        assert!(Syntax::parse(&*marked, grammar).is_understood(), "{marked}");
    }
}

#[test]
fn keywords_literals_and_comments_are_highlighted() {
    let source = "if a: # 왜\n    f('x', 12)";
    let highlights = Syntax::parse(source, Grammar::Python).highlights();
    assert_eq!(
        Vec::from_iter(
            highlights
                .into_iter()
                .map(|(bytes, kind)| (&source[bytes], kind))
        ),
        [
            ("if", Highlight::Keyword),
            ("# 왜", Highlight::Comment),
            ("'x'", Highlight::String),
            ("12", Highlight::Number)
        ]
    );
}
