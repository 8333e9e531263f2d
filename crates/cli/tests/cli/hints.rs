//! `--hint`, on real programs in every language that has changes.

use serde_json::Value;

use crate::desk::{Desk, edited, has};
use crate::support::{contains_all, has_hangul};

/// Right programs, which add up the numbers that are at least 5.
const PYTHON: &str = "n = int(input())
total = 0
for x in map(int, input().split()):
    if x >= 5:
        total += x
print(total)
";
const JAVASCRIPT: &str =
    "const [n, ...a] = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);
let total = 0;
for (const x of a) {
  if (x >= 5)
    total += x;
}
console.log(total);
";
const JAVA: &str = "public class Main { public static void main(String[] words) {
  java.util.Scanner in = new java.util.Scanner(System.in); long total = 0;
  for (int n = in.nextInt(); n > 0; n--) { int x = in.nextInt();
    if (x >= 5)
      total += x;
  }
  System.out.println(total);
} }
";
const C: &str = "#include <stdio.h>
int main(void) { int n, x; long long total = 0; scanf(\"%d\", &n);
  for (int i = 0; i < n; i++) { scanf(\"%d\", &x);
    if (x >= 5)
      total += x;
  }
  printf(\"%lld\\n\", total);
}
";
/// Each with what crashes, and with what never ends.
const PROGRAMS: [(&str, &str, &str, &str); 5] = [
    (
        "a.py",
        PYTHON,
        "total = [][x] + [][x]",
        "sum(1 for _ in iter(int, 1))",
    ),
    ("a.js", JAVASCRIPT, "null.x.y = null.z", "for (;;) total++"),
    (
        "a.java",
        JAVA,
        "total = 1 / (x - x) / (x - x)",
        "for (;;) total++",
    ),
    (
        "a.c",
        C,
        "__builtin_abort()",
        "for (volatile int k;;) k = 0",
    ),
    ("a.cpp", C, "throw 1", "for (volatile int k;;) k = 0"),
];

fn desk() -> Desk {
    let desk = Desk::new();
    desk.put("sum.shape", "N in 1..20\na[N] in 1..1000000000\n")
        .put("right.py", PYTHON);
    desk
}

fn check(desk: &Desk, rest: &str) -> String {
    let run = desk.run(&format!(
        "check sum.shape --against right.py --seed 1 {rest}"
    ));
    assert_eq!(run.status, 1, "{}{}", run.out, run.err);
    run.out
}

/// With no right solution, no changes are tried.
fn clues(name: &str, source: &str, flags: &str) -> String {
    let desk = desk();
    desk.put(name, source).put("in", "1\n5\n");
    desk.run(&format!("check sum.shape {name} --hint --input in {flags}"))
        .out
}

fn hint(desk: &Desk, name: &str) -> Value {
    let mut line: Value =
        serde_json::from_str(&check(desk, &format!("{name} --hint --json"))).unwrap();
    line["hint"].take()
}

fn programs() -> impl Iterator<Item = (&'static str, &'static str, &'static str, &'static str)> {
    PROGRAMS.into_iter().filter(|it| has(it.0) && has("a.py"))
}

#[test]
fn a_slip_gets_its_line_in_every_language_and_the_source_stays_as_it_is() {
    for (name, right, ..) in programs() {
        let (desk, wrong) = (desk(), edited(right, "x >= 5", "x > 5"));
        let hint = hint(desk.put(name, &wrong), name);
        assert_eq!(hint["line"], 4, "{name}: {hint}");
        contains_all(hint["before"].as_str().unwrap(), &["x > 5"]);
        assert!(hint["after"].is_string() && hint["inputs_passed"].as_u64() > Some(100));
        assert_eq!(desk.read(name), wrong);
    }
}

#[test]
fn an_overflow_gets_a_wider_type() {
    if has("a.java") && has("a.py") {
        let hint = hint(
            desk().put("a.java", edited(JAVA, "long total", "int total")),
            "a.java",
        );
        contains_all(hint["after"].as_str().unwrap(), &["long total"]);
    }
}

#[test]
fn a_first_value_of_the_wrong_type_costs_no_other_change() {
    let java = "int y = (x + 1) * 1 - 1;\nif (y > 5)";
    let cpp = "int a[2] = {x, x}, k = 0; int& y = a[k];\nif (y > 5)";
    for (name, right, slip) in [("a.java", JAVA, java), ("a.cpp", C, cpp)] {
        if has(name) && has("a.py") {
            let hint = hint(desk().put(name, edited(right, "if (x >= 5)", slip)), name);
            assert_eq!(hint["line"], 5, "{name}: {hint}");
        }
    }
}

#[test]
fn a_macro_is_mended_in_a_build_of_its_own() {
    if has("a.c") && has("a.py") {
        let wrong = edited(C, "int main", "#define START 1\nint main");
        let wrong = edited(&wrong, "total = 0", "total = 3 * START * START + START");
        let wrong = edited(&wrong, "i = 0", "i = START");
        assert_eq!(hint(desk().put("a.c", wrong), "a.c")["line"], 2);
    }
}

#[test]
fn a_function_gets_its_line() {
    let body = "function solution(s) {\n  let depth = 0;\n  for (const c of s) {\n    \
        depth += c == '(' ? 1 : -1;\n    if (depth < -1) return false;\n  }\n  return depth == 0;\n}\n\
        console.log(solution('()'));";
    if has("a.js") {
        let run = Desk::new()
            .put("a.js", body)
            .run("check programmers/12909 a.js --hint");
        contains_all(&run.out, &["Look at line 5."]);
    }
}

#[test]
fn the_change_is_shown_only_when_it_is_asked_for() {
    if !has("a.py") {
        return;
    }
    let desk = desk();
    desk.put("a.py", edited(PYTHON, "x >= 5:", "x > 5:  # <b>\u{1b}[2J"));
    assert!(check(&desk, "a.py").trim_end().ends_with("add --hint."));
    assert!(check(&desk, "a.py --json").contains(r#""hint":null"#));
    let line = check(&desk, "--hint a.py --html a.html");
    contains_all(
        &line,
        &[
            "Look at line 4.",
            "--hint=fix",
            "4 │ if x > 5:",
            "not proof",
        ],
    );
    assert!(!line.contains(">= 5") && !line.contains('\u{1b}'));
    let fix = check(&desk, "a.py --hint=fix --lang ko");
    contains_all(&fix, &["-     if x > 5:", "+     if x >= 5:"]);
    assert!(has_hangul(&fix));

    let page = desk.read("a.html");
    contains_all(
        &page,
        &[
            r#"class="line marked" data-line="4""#,
            r#"class="keyword">if<"#,
            "<details>",
        ],
    );
    assert!(!page.contains("<b>"));
}

#[test]
fn two_separate_mistakes_get_no_line() {
    if has("a.py") {
        let wrong = edited(
            &edited(PYTHON, "x >= 5", "x > 5"),
            "print(total)",
            "print(total % 2**31)",
        );
        let desk = desk();
        let said = check(desk.put("a.py", wrong), "a.py --hint");
        contains_all(
            &said,
            &["No small change", "The nearest input that it passes"],
        );
        assert!(!said.contains("line"), "{said}");
    }
}

#[test]
fn a_crash_shows_its_line_in_every_language() {
    for (name, right, crash, _) in programs() {
        let said = clues(name, &edited(right, "total += x", crash), "");
        contains_all(&said, &["It crashes on line 5."]);
    }
    if has("a.rs") {
        contains_all(
            &clues("a.rs", "fn main() {\n    panic!();\n}", ""),
            &["It crashes on line 2."],
        );
    }
}

#[cfg(unix)]
#[test]
fn a_time_out_shows_where_the_time_goes_in_every_language() {
    for (name, right, _, endless) in programs() {
        let said = clues(
            name,
            &edited(right, "total += x", endless),
            "--time-limit 0.5 --judge icpc",
        );
        contains_all(&said, &["The time goes to line 5"]);
    }
}

#[test]
fn a_class_is_grouped_by_the_inputs_that_it_fails_on() {
    if has("a.py") {
        let desk = desk();
        desk.put("a.py", edited(PYTHON, "x >= 5", "x > 5"))
            .put("b.py", edited(PYTHON, "total = 0", "total = 1"))
            .put("c.py", edited(PYTHON, "x >= 5", "6 <= x"));
        let group = "These 2 fail on the same inputs, and may share a mistake: a.py, c.py";
        contains_all(&check(&desk, "a.py b.py c.py --html all.html"), &[group]);
        contains_all(&desk.read("all.html"), &[group]);
    }
}
