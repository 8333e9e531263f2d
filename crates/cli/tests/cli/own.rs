//! Problems of the user's own: a description and a reference.

use crate::desk::{Desk, c_main, has, notes};
use crate::support::{contains_all, finish};

#[test]
fn every_type_of_argument_and_result_reaches_a_function_in_every_language() {
    let desk = Desk::new();
    desk.put(
        "all.shape",
        "function string[][] solution(int i, long l, double d, bool b, string s, long[] ls, bool[] bs, double[][] ds, string[][] ss)\n\
         i in -9..9, l in -9*10^15..9*10^15, d in -9.0..9.0, b in {false, true}, s in 0..3 of \"가 \\\"\\\\\"\n\
         ls[0..2] in 0..10^12, bs[1..2] in {false, true}, ds[1..2][1..2] in 0.0..9.0, ss[1..2][0..2] in 0..2 of \"a \"",
    );
    let sources = [
        (
            "a.py",
            "def solution(i, l, d, b, s, ls, bs, ds, ss):\n    return ss + [[s, str(l + i + round(d * 10) + b + sum(ls) + bs[0] + round(ds[-1][-1] * 10))]]",
        ),
        (
            "a.js",
            "function solution(i, l, d, b, s, ls, bs, ds, ss) { return [...ss, [s, String(l + i + Math.round(d * 10) + b + ls.reduce((a, x) => a + x, 0) + bs[0] + Math.round(ds.at(-1).at(-1) * 10))]]; }",
        ),
        (
            "a.cpp",
            "#include <cmath>\n#include <string>\n#include <vector>\nusing namespace std;\nvector<vector<string>> solution(int i, long long l, double d, bool b, string s, vector<long long> ls, vector<bool> bs, const vector<vector<double>>& ds, vector<vector<string>> ss) { for (auto x : ls) l += x; ss.push_back({s, to_string(l + i + llround(d * 10) + b + bs[0] + llround(ds.back().back() * 10))}); return ss; }",
        ),
        (
            "a.java",
            "import java.util.*;\nclass Solution { public String[][] solution(int i, long l, double d, boolean b, String s, long[] ls, boolean[] bs, double[][] ds, String[][] ss) { double[] row = ds[ds.length - 1]; String[][] all = Arrays.copyOf(ss, ss.length + 1); all[ss.length] = new String[] {s, \"\" + (l + i + Math.round(d * 10) + (b ? 1 : 0) + Arrays.stream(ls).sum() + (bs[0] ? 1 : 0) + Math.round(row[row.length - 1] * 10))}; return all; } }",
        ),
    ];
    for (name, text) in sources
        .into_iter()
        .filter(|source| has("a.py") && has(source.0))
    {
        desk.put(name, text).expect(
            &format!("all.shape {name} --against a.py --cases 20"),
            "pass",
        );
    }
    if has("a.py") {
        let report = desk
            .put("b.py", sources[0].1.replace("+ b +", "+"))
            .expect("all.shape b.py --against a.py", "wrong-answer");
        let smallest = r#"{"i": 0, "l": 0, "d": 0.0, "b": true, "s": "", "ls": [], "bs": [false], "ds": [[0.0]], "ss": [[]]}"#;
        assert_eq!(report.counterexample().input.trim(), smallest);
    }
}

#[test]
fn a_broken_reference_is_never_a_verdict() {
    if !has("a.c") {
        return;
    }
    let desk = Desk::with_sum();
    desk.put("a.c", c_main(""))
        .put("crashes.c", c_main("assert(a != 3);"))
        .put("wrong.c", c_main("a++;"))
        .put("torn.c", "int main(");
    desk.run("check sum a.c --against crashes.c --json")
        .refused(&["the reference crashes.c failed", "a != 3"]);
    desk.run("check sum a.c --against wrong.c --json")
        .refused(&["the reference wrong.c is wrong on sample 1"]);
    desk.run("check sum a.c --against torn.c")
        .refused(&["torn.c does not compile"]);
    desk.run("check sum/input.shape a.c --cases 5")
        .refused(&["no reference", "--against"]);
}

#[test]
fn a_slow_reference_is_used_at_the_sizes_that_it_can_finish() {
    if has("a.c") {
        let desk = Desk::new();
        desk.put("list.shape", "N in 1..1000, b in 1..9\nvalues[N] in 0..0")
            .put("fast.c", c_main(""))
            .put("slow.c", c_main("while (a > 30) clock();"));
        contains_all(
            &notes(&desk.expect(
                "list.shape fast.c --against slow.c --budget 2 --time-limit 0.2",
                "pass",
            )),
            &["too slow"],
        );
    }
}

#[test]
fn outputs_are_compared_as_the_flags_say() {
    if !has("a.c") || !has("a.py") {
        return;
    }
    let desk = Desk::with_sum();
    desk.put(
        "near.py",
        "print('', sum(map(int, input().split())) + 1e-4, '')",
    );
    desk.put("testlib.py", "import sys\n_, got, answer = (open(name).read() for name in sys.argv[1:])\nsys.exit(None if int(float(got)) == int(answer) and got == got.rstrip() else 'not the floor')");
    desk.put("icpc.py", "import sys\nopen(sys.argv[3] + 'judgemessage.txt', 'w').write('never')\nsys.exit(43 if '.' in input() else 42)").put("broken.py", "1 / 0");
    let cases = [
        ("", "wrong-answer"),
        ("--compare tokens", "wrong-answer"),
        ("--tolerance 1e-3", "pass"),
        ("--tolerance 1e-9", "wrong-answer"),
        ("--checker testlib.py", "pass"),
    ];
    cases.into_iter().for_each(|(flags, verdict)| {
        drop(desk.expect(&format!("sum near.py --cases 3 {flags}"), verdict))
    });
    contains_all(
        &desk
            .put("one.shape", "a in 1..1, b in 1..1")
            .run("check one.shape near.py --against sum/sum.c --checker icpc.py --checker-convention icpc")
            .out,
        &["Wrong answer", "never"],
    );
    desk.run("check sum near.py --checker broken.py")
        .refused(&["the checker broken.py failed"]);
}

#[test]
fn a_folders_programs_serve_solve_gen_and_validate() {
    if !has("a.c") {
        return;
    }
    let desk = Desk::with_sum();
    desk.put(
        "sum/validator.c",
        c_main("if (a % 2) { fputs(\"odd\", stderr); return 1; }"),
    );
    assert_eq!(finish(&mut desk.command("solve sum"), "2\t3").ok(), "5\n");
    finish(&mut desk.command("solve sum"), "3 3").refused(&["odd"]);
    assert_eq!(finish(&mut desk.command("validate sum"), "3 3").status, 1);
    desk.run("gen sum --seed 1 --count 6 --out made").ok();
    for seed in 1..=6 {
        assert_eq!(
            desk.run(&format!("solve sum made/small-{seed}.in")).ok(),
            desk.read(&format!("made/small-{seed}.out"))
        );
    }
    let report = desk
        .put("a.c", c_main("b += a > 2;"))
        .expect("sum a.c", "wrong-answer");
    assert_eq!(report.counterexample().input, "4 1\n");
}

#[test]
fn new_drafts_a_folder_and_replaces_nothing() {
    let desk = Desk::new();
    desk.put("a.in", "3\r\n5 6 7\r\n")
        .put("a.out", "18\n")
        .put("b.in", "1\n200\n");
    contains_all(
        &desk.run("new 문제 a.in b.in").ok(),
        &["a[N] in 1..1000  # guess"],
    );
    assert_eq!(
        (
            desk.run("validate 문제 b.in").ok(),
            desk.read("문제/samples/1.out")
        ),
        ("valid\n".into(), "18\n".into())
    );
    desk.run("new 문제").refused(&["problem.toml", "already"]);
    desk.run("new empty").ok();
    desk.run("gen empty").ok();
}

#[test]
fn a_generator_in_the_folder_serves_check_and_gen() {
    if !has("a.c") {
        return;
    }
    let desk = Desk::with_sum();
    let generator = "#include <stdio.h>\n#include <stdlib.h>\n\
        int main(int count, char **words) { printf(\"%d %d\\n\", 50 + atoi(words[1]) % 9, words[2][1] == 'a' ? 99 : 7); }";
    desk.put("sum/generator.c", generator)
        .put("a.c", c_main("a += b == 99;"));
    assert_eq!(desk.run("gen sum --seed 3").ok(), "53 7\n");
    assert_eq!(desk.run("gen sum --seed 3 --size max").ok(), "53 99\n");
    let report = desk.expect("sum a.c --budget 0", "wrong-answer");
    contains_all(&report.counterexample().origin, &["generator", "max"]);
}
