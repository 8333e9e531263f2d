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
