//! Sources as people save them.

use crate::desk::{Desk, Wrong, c_main, edited, has, notes, program};
use crate::support::{contains_all, finish};

fn cp949(text: &str) -> Vec<u8> {
    encoding_rs::EUC_KR.encode(text).0.into()
}

#[test]
fn java_that_the_judge_would_refuse_is_checked_with_a_note() {
    if !has("a.java") {
        return;
    }
    let desk = Desk::new();
    let text = format!(
        "package 백준.골드;\n// 풀이 class Wrong {{\n{}",
        edited(&program("castle.java"), "class Main", "class 캐슬디펜스")
    );
    let saved = cp949(&text.replace('\n', "\r\n"));
    let report = desk
        .put("내 폴더/캐슬 디펜스.java", &saved)
        .expect("castle 내~폴더/캐슬~디펜스.java --cases 20", "pass");
    contains_all(&notes(&report), &["`package`", "`Main`", "캐슬디펜스"]);
    assert_eq!(
        std::fs::read(desk.path("내 폴더/캐슬 디펜스.java")).unwrap(),
        saved
    );
    let nested = edited(
        &program("castle.java"),
        "public class Main",
        "public class 풀이 {}\nclass Main {}\nclass 풀이2",
    );
    desk.put("two.java", nested)
        .expect("castle two.java --cases 5", "pass");
    desk.put("bom.java", format!("\u{FEFF}{}", program("castle.java")))
        .expect("castle bom.java --cases 5", "pass");
}

#[test]
fn messages_point_at_the_users_own_lines() {
    let desk = Desk::new();
    let sources = [
        (
            "내 답.cpp",
            "// 주석\nint main() {\n  oops;\n}",
            "내 답.cpp:3",
        ),
        (
            "내 답.java",
            "package a;\nclass Main {\n  oops\n}",
            "내 답.java:3",
        ),
        (
            "내 답.py",
            "# -*- coding: cp949 -*-\n# 주석\nif\n",
            "내 답.py\", line 3",
        ),
        ("내 답.js", "\n\n}", "내 답.js:3"),
        ("내 답.rs", "\nfn main() {\n  oops;\n}", "내 답.rs:3"),
    ];
    for (name, text, place) in sources.into_iter().filter(|source| has(source.0)) {
        let report = desk
            .put(name, cp949(text))
            .expect(&format!("ring {}", name.replace(' ', "~")), "compile-error");
        contains_all(report.error(), &[place]);
    }
    for (name, place) in [
        ("array-one-short", "(내 답.java:"),
        ("no-enemy-in-reach", "내 답.js:13"),
        ("last-column-overruns", "내 답.rs:10"),
    ] {
        let wrong = &Wrong::all()[name];
        let name = wrong.from.replace(wrong.problem(), "내 답");
        if has(&name) {
            let report = desk.put(&name, wrong.text()).expect(
                &format!("{} {}", wrong.problem(), name.replace(' ', "~")),
                "runtime-error",
            );
            contains_all(&report.counterexample().stderr, &[place]);
        }
    }
}

#[test]
fn a_leftover_file_is_supplied_and_warned_of() {
    if !has("a.py") || !has("a.c") {
        return;
    }
    let desk = Desk::with_sum();
    desk.put("input.txt", "mine").put(
        "a.py",
        "import sys\nsys.stdin = open('C:/work/input.txt')\nprint(sum(map(int, input().split())))",
    );
    contains_all(
        &notes(&desk.expect("sum a.py --cases 9", "pass")),
        &["input.txt", "the judge"],
    );
    let opens = "\nfreopen(\"input.txt\", \"r\", stdin); freopen(\"output.txt\", \"w\", stdout);\n";
    desk.put(
        "a.c",
        edited(&c_main(""), "int a, b;", &format!("{opens}int a, b;")),
    );
    contains_all(
        &notes(&desk.expect("sum a.c --cases 9", "pass")),
        &["input.txt, output.txt"],
    );
    desk.put(
        "guarded.c",
        edited(
            &c_main(""),
            "int a, b;",
            &format!("\n#ifndef ONLINE_JUDGE{opens}#endif\nint a, b;"),
        ),
    );
    assert_eq!(notes(&desk.expect("sum guarded.c --cases 9", "pass")), "");
    assert!(desk.read("input.txt") == "mine" && !desk.path("output.txt").exists());
}

#[test]
fn debug_prints_and_a_main_beside_the_function_do_no_harm() {
    let desk = Desk::new();
    let sources = [
        (
            "maze.cpp",
            "    vector<int> bit(",
            "    puts(\"7\");",
            "#include <cstdio>\n#define put 1\nint early = printf(\"1\");\n",
            "\nint main() { return 3; }",
        ),
        (
            "maze.java",
            "        int[] bit =",
            "System.out.println(7);",
            "",
            "\nclass Test { public static void main(String[] a) {} }",
        ),
        (
            "maze.py",
            "    bit =",
            "    print(7)\n",
            "print(1)\n",
            "\nprint(solution(2, 1, 2, [[1, 2, 5]], []))\nif __name__ == '__main__':\n    input()\n",
        ),
        (
            "maze.js",
            "  const bit =",
            "console.log(7);",
            "const fs = 1; console.log(fs);\n",
            "\nconsole.log(solution(2, 1, 2, [[1, 2, 5]], [])) // end",
        ),
    ];
    for (name, anchor, print, before, after) in sources.into_iter().filter(|source| has(source.0)) {
        let text = format!(
            "{before}{}{after}",
            edited(&program(name), anchor, &format!("{print}{anchor}"))
        );
        desk.put(name, text)
            .expect(&format!("maze {name} --cases 8"), "pass");
        let report = desk
            .put(name, edited(&program(name), "solution", "solve"))
            .expect(&format!("maze {name}"), "compile-error");
        contains_all(report.error(), &["`solution`"]);
    }
}

#[test]
fn what_an_ide_or_a_local_test_leaves_behind_does_no_harm() {
    let desk = Desk::with_sum();
    let nested = edited(
        &program("maze.java"),
        "class Solution",
        "import 연습.Main.Solution;\npublic class Main { static class Solution",
    );
    let with_globals = edited(
        &program("maze.py"),
        "    ways = [[] for _ in range(n + 1)]\n",
        "",
    );
    let sources = [
        ("maze", "a.java", format!("package 연습;\n{nested} }}")),
        ("maze", "a.cpp", format!("bool dup[1001];\n{}", program("maze.cpp"))),
        ("maze", "a.py", format!("ways = [[] for _ in range(1001)]\n{with_globals}\nprint(solution(\n3, 1, 3, [[1, 3, 1]], []))")),
        ("sum", "b.py", "import os\nif os.path.exists('input.txt'): print(open('input.txt').read())\nprint(sum(map(int, input().split())))".into()),
        ("sum", "b.js", "const [a, b] = require('fs').readFileSync(__dirname + '/input.txt', 'ascii').split(' ');\nconsole.log(+a + +b)".into()),
    ];
    for (problem, name, text) in sources
        .into_iter()
        .filter(|source| has(source.1) && has("a.c"))
    {
        desk.put(name, text)
            .expect(&format!("{problem} {name} --cases 5"), "pass");
    }
}

#[test]
fn a_given_input_is_never_replaced() {
    if has("a.c") {
        let desk = Desk::with_sum();
        desk.put("a.c", c_main("a += b > 7;"))
            .put("a.fail.in", "50 60\n")
            .expect("sum a.c --input a.fail.in", "wrong-answer");
        assert_eq!(
            [desk.read("a.fail.in"), desk.read("a.shrunk.fail.in")],
            ["50 60\n", "1 8\n"]
        );
    }
}

#[test]
fn the_users_own_settings_of_a_runtime_fail_no_program() {
    let java = "public class Main { public static void main(String[] x) { var in = new java.util.Scanner(System.in); System.out.println((new byte[80 << 20])[9] + in.nextInt() + in.nextInt()); } }";
    let programs = [
        (
            "a.js",
            "console.log(eval(require('fs').readFileSync(0, 'utf8').replace(' ', '+')))",
            "FORCE_COLOR",
            "1",
        ),
        (
            "a.py",
            "assert (line := input())\nprint(sum(map(int, line.split())))",
            "PYTHONOPTIMIZE",
            "1",
        ),
        ("a.java", java, "_JAVA_OPTIONS", "-Xmx64m"),
    ];
    for (name, text, variable, value) in programs
        .into_iter()
        .filter(|source| has(source.0) && has("a.c"))
    {
        let desk = Desk::with_sum();
        finish(
            desk.put(name, text)
                .command(&format!("check sum {name} --cases 2"))
                .env(variable, value),
            "",
        )
        .ok();
    }
}

#[test]
fn a_changed_header_of_the_users_own_is_built_again() {
    if !has("a.c") {
        return;
    }
    let desk = Desk::with_sum();
    desk.put(
        "a.c",
        format!("#include \"extra.h\"\n{}", c_main("a += EXTRA;")),
    );
    desk.put("extra.h", "#define EXTRA 0")
        .expect("sum a.c --cases 3", "pass");
    desk.put("extra.h", "#define EXTRA 1")
        .expect("sum a.c --cases 3", "wrong-answer");
}

#[test]
#[cfg(unix)]
fn a_command_runs_in_place_of_a_build_and_through_no_shell() {
    if !has("a.c") {
        return;
    }
    let desk = Desk::with_sum();
    desk.put("$(x) a.sh", "read a b; echo $((a + b + (b > 6)))");
    assert_eq!(
        desk.expect("sum $(x)~a.sh --run sh~{}", "wrong-answer")
            .counterexample()
            .input,
        "1 7\n"
    );
    desk.put("b.sh", "read a b; echo $((a + b))")
        .expect("sum --run sh~b.sh --cases 9", "pass");
    desk.expect("sum b.sh --run sh --cases 9", "pass");
    desk.run("check sum --run no-such-program")
        .refused(&["no-such-program"]);
}

/// A function that must give the distinct values of a list, with one sample.
fn distinct_values() -> Desk {
    let desk = Desk::new();
    desk.put("p/problem.toml", "format = 1\n")
        .put(
            "p/input.shape",
            "function int[] solution(int[] a)\na[1..9] in 1..9\n",
        )
        .put("p/samples/1.in", "[4, 3, 4]\n")
        .put("p/samples/1.out", "[3, 4]\n");
    desk
}

#[test]
fn a_trial_call_is_dropped_but_not_its_syntax_error() {
    let desk = distinct_values();
    let python = "seen = set()\ndef solution(a):\n  seen.update(a)\n  return sorted(seen)\n";
    let javascript = "const solution = a => [...new Set(a)].sort();\n";
    for (name, function, trial, verdict) in [
        (
            "a.py",
            python,
            "result = solution([1])\nprint(result)",
            "pass",
        ),
        ("a.py", python, "print solution([1])", "compile-error"),
        (
            "a.py",
            "def solve(a): pass\n",
            "solution([1])",
            "compile-error",
        ),
        (
            "a.js",
            javascript,
            "solution([1])\n  .forEach(x => y);",
            "pass",
        ),
        ("a.js", javascript, "solution(<a/>)", "compile-error"),
    ] {
        if has(name) {
            desk.put(name, format!("{function}{trial}"))
                .expect(&format!("p {name} --cases 0"), verdict);
        }
    }
}

#[test]
fn a_result_that_json_cannot_hold_passes_with_a_note() {
    if has("a.py") {
        let desk = distinct_values();
        desk.put("a.py", "def solution(a): return map(int, sorted(set(a)))");
        let report = desk.expect("p a.py --cases 0", "pass");
        contains_all(&notes(&report), &["`map`", "JSON"]);
    }
}

#[test]
fn a_file_in_a_subfolder_is_supplied() {
    let desk = Desk::new();
    desk.put("p/1.in", "7\n").put("p/1.out", "7\n");
    let python =
        "from pathlib import Path\nprint((Path(__file__).parent / 'data' / 'in.txt').read_text())";
    let javascript = "const file = require('path').join(__dirname, 'data', 'in.txt');\nconsole.log(+require('fs').readFileSync(file))";
    for (name, text) in [("a.py", python), ("a.js", javascript)] {
        if has(name) {
            let report = desk.put(name, text).expect(&format!("p {name}"), "pass");
            contains_all(&notes(&report), &["in.txt"]);
        }
    }
}
