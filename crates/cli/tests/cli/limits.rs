//! Limits on time, memory and output, and the faults of other runners.

use crate::desk::{Desk, c_main, has, notes};
use crate::report::Report;
use crate::support::contains_all;

/// Checks a C program for the sum, if there is a compiler.
#[track_caller]
fn c(text: &str, verdict: &str) -> Option<Report> {
    has("a.c").then(|| {
        Desk::with_sum()
            .put("a.c", text)
            .expect("sum a.c --cases 60", verdict)
    })
}

#[test]
fn a_deep_recursion_has_a_stack_as_large_as_its_memory() {
    let down = "int down(int n) { volatile char frame[200]; frame[0] = 0; return n ? down(n - 1) + frame[0] : 0; }\n";
    c(
        &format!("{down}{}", c_main("if (a == 20) a += down(150000);")),
        "pass",
    );
    let sources = [
        (
            "a.py",
            "import sys\nsys.setrecursionlimit(10**6)\ndown = lambda n: n and sum(map(down, [n - 1]))\nprint(down(30000) + sum(map(int, input().split())))",
        ),
        (
            "a.js",
            "const down = (n) => n && down(n - 1) + 0;\nconsole.log(down(200000) + eval(require('fs').readFileSync(0, 'utf8').replace(' ', '+')))",
        ),
        (
            "a.java",
            "public class Main { static int down(int n) { return n == 0 ? 0 : down(n - 1); } public static void main(String[] a) { var in = new java.util.Scanner(System.in); System.out.println(down(500000) + in.nextInt() + in.nextInt()); } }",
        ),
    ];
    for (name, text) in sources.into_iter().filter(|source| {
        has(source.0) && has("a.c") && (cfg!(target_os = "linux") || source.0 == "a.java")
    }) {
        Desk::with_sum()
            .put(name, text)
            .expect(&format!("sum {name} --cases 1"), "pass");
    }
}

#[test]
fn trailing_spaces_and_carriage_returns_are_no_wrong_answer() {
    c(
        &c_main("printf(\"%d  \\r\\n\\r\\n\", a + b); return 0;"),
        "pass",
    );
    c(&c_main("printf(\" \");"), "wrong-answer");
}

#[test]
fn output_that_is_not_text_stays_harmless() {
    if has("a.c") {
        let run = Desk::with_sum()
            .put(
                "a.c",
                c_main("printf(\"\\xFF\\x1B[2J\"); fputs(\"\\x1B]0;x\\a\", stderr);"),
            )
            .run("check sum a.c");
        contains_all(&run.out, &["Wrong answer", "\u{FFFD}␛[2J2", "␛]0;x␇"]);
    }
}

#[test]
fn a_failed_assertion_is_a_runtime_error() {
    for report in c(&c_main("assert(b < 7);"), "runtime-error").iter() {
        assert_eq!(report.counterexample().input, "1 7\n");
        contains_all(&report.counterexample().stderr, &["b < 7", "a.c"]);
    }
    c(&c_main("if (b > 7) return 3;"), "runtime-error");
}

#[test]
fn endless_output_is_cut_off_and_long_output_is_not() {
    for report in c(
        &c_main("while (b > 7) puts(\"again and again and again\");"),
        "output-limit",
    )
    .iter()
    {
        assert!(
            report.counterexample().input == "1 8\n" && report.counterexample().got.len() < 10_000
        );
    }
    c(
        &c_main("printf(\"%d%1000000s\", a + b, \"\"); return 0;"),
        "pass",
    );
    c(
        &c_main(
            "static char noise[1 << 20]; for (int i = 0; a == 20 && i < 30; i++) fwrite(noise, 1, sizeof noise, stderr);",
        ),
        "pass",
    );
}

/// Like `c`, on the sample alone.
#[track_caller]
fn c_once(statements: &str, verdict: &str) -> Option<Report> {
    has("a.c").then(|| {
        Desk::with_one_sum()
            .put("a.c", c_main(statements))
            .expect("sum a.c --cases 0", verdict)
    })
}

#[test]
fn time_is_cpu_time() {
    for report in c_once("while (clock() < CLOCKS_PER_SEC * 5) {}", "time-limit").iter() {
        assert!(report.time_ms.unwrap() > 400, "{report}");
    }
    for report in c_once("while (clock() < CLOCKS_PER_SEC / 3) {}", "pass").iter() {
        contains_all(&notes(report), &["near the limit"]);
    }
}

#[test]
fn waiting_has_a_limit_too() {
    // A C program would be waited for once more, under sanitizers.
    if has("a.py") && has("a.c") {
        Desk::with_one_sum()
            .put("a.py", "import time\ntime.sleep(100)")
            .expect("sum a.py --time-limit 0.1 --judge icpc", "time-limit");
    }
}

#[test]
fn memory_is_the_programs_own() {
    let fill = |megabytes| {
        format!(
            "volatile char *m = malloc({megabytes} << 20); for (int i = 0; i < {megabytes} << 20; i += 999) m[i] = 1;"
        )
    };
    for (megabytes, range) in [(0, 1..3_000), (30, 30_000..36_000)] {
        for report in c_once(&fill(megabytes), "pass").iter() {
            assert!(
                range.contains(&report.memory_kb.unwrap()) || !cfg!(target_os = "linux"),
                "{report}"
            );
        }
    }
    c_once(&fill(100), "memory-limit");
    let hoards = [
        ("a.py", "hoard = []\nwhile True: hoard.append([0] * 10**6)"),
        (
            "a.java",
            "public class Main { public static void main(String[] a) { System.out.println(new long[1 << 26].length); } }",
        ),
    ];
    for (name, text) in hoards
        .into_iter()
        .filter(|source| has(source.0) && has("a.c"))
    {
        Desk::with_one_sum()
            .put(name, text)
            .expect(&format!("sum {name}"), "memory-limit");
    }
}

#[test]
fn output_that_varies_is_said_to() {
    for report in c(&c_main("a += getpid();"), "wrong-answer").iter() {
        contains_all(&notes(report), &["varies"]);
    }
}

#[test]
#[cfg(windows)]
fn a_long_that_is_narrower_than_the_judges_is_said_to_be() {
    for report in c(
        &c_main("unsigned long big = 1000000000; big *= a; a = big / 1000000000;"),
        "wrong-answer",
    )
    .iter()
    {
        contains_all(&notes(report), &["32 bits on Windows"]);
    }
    c(&c_main("long same = a; a = same;"), "pass")
        .iter()
        .for_each(|report| assert_eq!(notes(report), ""));
}

#[test]
#[cfg(target_os = "linux")]
fn sanitizers_point_at_the_line() {
    for report in c(
        &c_main("if (b > 7) a = a * 2000000000 * b;"),
        "wrong-answer",
    )
    .iter()
    {
        assert_eq!(report.counterexample().line, Some(9), "{report}");
        contains_all(&notes(report), &["a.c:9 overflows"]);
    }
    if has("a.cpp") {
        let desk = Desk::with_sum();
        desk.put(
            "a.cpp",
            format!(
                "#include <vector>\n{}",
                c_main("std::vector<int> seen(b); a += seen[b] * 0;")
            ),
        );
        contains_all(
            &notes(&desk.expect("sum a.cpp --cases 5", "pass")),
            &["a.cpp:10 goes out of bounds"],
        );
    }
}
