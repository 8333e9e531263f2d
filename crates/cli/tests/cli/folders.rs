//! Other tools' problem folders, read in place. Each problem asks for the greatest of a list.

use crate::desk::{Desk, has, notes};
use crate::support::{contains_all, finish};

const READ: &str = "#include <stdio.h>\n#include <stdlib.h>\nint main(int c, char **v) { int n, x, most = -99, ok = scanf(\"%d\", &n) == 1 && n >= 2;\n";

fn solution(step: &str) -> String {
    format!("{READ}while (n--) {{ scanf(\"%d\", &x); {step} }} printf(\"Most %d\\n\", most); }}")
}

fn right() -> String {
    solution("if (x > most) most = x;")
}

fn wrong() -> String {
    solution("if (x > most && x < 70) most = x;")
}

/// At least two values, from 1 to the first argument or else 99.
fn validator(accept: u8, reject: u8) -> String {
    format!(
        "{READ}while (ok && n--) ok = getchar() && scanf(\"%d\", &x) == 1 && x >= 1 && x <= (c > 1 ? atoi(v[1]) : 99);\nreturn ok && scanf(\"%d\", &x) == EOF ? {accept} : {reject}; }}"
    )
}

fn listing(desk: &Desk, folder: &str) -> Vec<std::path::PathBuf> {
    walkdir::WalkDir::new(desk.path(folder))
        .sort_by_file_name()
        .into_iter()
        .map(|entry| entry.unwrap().into_path())
        .collect()
}

#[test]
fn a_problem_of_testcase_ac_is_found_by_number_and_shrunk_by_its_validator() {
    if !has("a.cpp") {
        return;
    }
    let desk = Desk::new();
    let put = |name: &str, text: &str| desk.put(&format!("clone/testcase/boj/42/{name}"), text);
    // The real header takes line feeds on Windows only under this macro.
    desk.put(
        "clone/third_party/testlib/testlib.h",
        "#ifdef FOR_LINUX\n#define COUNT 60\n#endif\n",
    );
    put(
        "metadata.yaml",
        "title: \"최댓값\"\ntimeLimitMs: 0\nmemoryLimitMb: 128\ncodes:\n  correct_b.cpp: cpp14\n",
    );
    put("correct_a.cpp", "#include <missing/library.hpp>");
    put("correct_b.cpp", &right());
    put("rejected_large.cpp", &wrong());
    put("validator.cpp", &validator(0, 3));
    put(
        "generator_random.cpp",
        "#include \"testlib.h\"\n#include <stdio.h>\n#include <stdlib.h>\nint main(int, char **v) { printf(\"%d\\n\", COUNT); for (int i = 0; i < COUNT; i++) printf(i ? \" %d\" : \"%d\", i == 31 && atoi(v[1]) == 99 ? 88 : 1 + i); puts(\"\"); }",
    );
    put("sample_1.in", "2\n1 2\n");
    put("sample_1.out", "Most 2\n");
    put("testcase_invalid.txt", "1\n80\n");
    let before = listing(&desk, "clone");
    let run = |arguments: &str| {
        finish(
            desk.command(arguments)
                .env("BANRYE_CONFIG", desk.path("settings/config.toml")),
            "",
        )
    };

    run("check 42 a.cpp").refused(&["42", "banrye config"]);
    run("config --testcase-ac clone").ok();
    run("check 43 a.cpp").refused(&["43 is not in the clone"]);
    let report = run("check 42 clone/testcase/boj/42/rejected_large.cpp --budget 0");
    contains_all(
        &report.out,
        &["generator_random.cpp with seed 99, shrunk from 61 numbers to 3"],
    );
    assert_eq!(
        (
            desk.read("rejected_large.fail.in").as_str(),
            listing(&desk, "clone")
        ),
        ("2\n1 70\n", before)
    );
    contains_all(&report.err, &["refused 1 input"]);
    assert!(run("gen 42 --seed 5").ok().starts_with("60\n1 2 3"));

    put(
        "singlegen_1.cpp",
        "#include <stdio.h>\nint main() { puts(\"2\\n5 6\"); }",
    );
    let passed = desk.expect(
        "clone/testcase/boj/42 clone/testcase/boj/42/correct_b.cpp --budget 0",
        "pass",
    );
    assert_eq!(passed.cases, 101);
    put("metadata.yaml", "isSpecialJudge: true");
    run("check 42 clone/testcase/boj/42/correct_b.cpp").refused(&["checker", "--tolerance"]);
}

#[test]
fn icpc_packages_of_both_versions_are_read() {
    if !has("a.c") {
        return;
    }
    let checker = "#include <stdio.h>\nint main(int c, char **v) { int a, b; return c == 5 && fscanf(fopen(v[2], \"r\"), \"%*s %d\", &a) == 1 && scanf(\"%*s %d\", &b) == 1 && a == b ? 42 : 43; }";
    let legacy = [
        ("problem.yaml", "name: Most"),
        ("data/secret/testdata.yaml", "input_validator_flags: '90'"),
    ];
    let current = [
        (
            "problem.yaml",
            "problem_format_version: 2025-09\nname:\n  en: Most\nlimits:\n  time_limit: 1.0",
        ),
        (
            "data/secret/test_group.yaml",
            "output_validator_args: [one]\ninput_validator_args:\n  check: ['90']",
        ),
        (
            "data/sample/test_group.yaml",
            "output_validator_args: [one]",
        ),
        ("output_validator/same.c", checker),
    ];
    for own in [&legacy[..], &current] {
        let desk = Desk::new();
        let shared = [
            ("data/sample/1.in", "2\n1 2\n"),
            ("data/sample/1.ans", "MOST 2"),
            ("data/secret/big/1.in", "5\n3 9 80 4 4\n"),
            ("data/secret/big/1.ans", "most\n80"),
        ];
        shared
            .iter()
            .chain(own)
            .for_each(|(name, text)| _ = desk.put(&format!("p/{name}"), text));
        desk.put("p/input_validators/check/main.c", validator(42, 43))
            .put("p/submissions/accepted/a.c", right());
        desk.put("right.c", right()).expect("p right.c", "pass");
        assert_eq!(
            desk.put("wrong.c", wrong())
                .expect("p wrong.c", "wrong-answer")
                .counterexample()
                .input,
            "2\n1 70\n"
        );

        std::fs::remove_file(desk.path("p/data/secret/big/1.ans")).unwrap();
        desk.run("check p right.c")
            .refused(&["1.ans", "does not exist"]);
        for (settings, name) in [
            ("validation: custom interactive", "interactive"),
            ("type: [pass-fail, multi-pass]", "multi-pass"),
            ("name: [", "problem.yaml"),
        ] {
            desk.put("p/problem.yaml", settings)
                .run("check p right.c")
                .refused(&[name]);
        }
    }
}

#[test]
fn a_folder_of_pairs_is_judged_and_not_shrunk() {
    if has("a.c") {
        let desk = Desk::new();
        desk.put("test/sample-1.in", "3\r\n1 80 2\r\n")
            .put("test/sample-1.out", "Most 80\r\n")
            .put("main.c", wrong())
            .put("right.c", right());
        let report = desk.expect(". main.c", "wrong-answer");
        assert_eq!(desk.read("main.fail.in"), "3\n1 80 2\n");
        contains_all(&notes(&report), &["not shrunk", "no validator"]);
        desk.expect("test right.c", "pass");
        desk.put("test/kim/main.c", wrong())
            .expect("test test/kim/main.c", "wrong-answer");
        assert!(desk.path("kim-main.fail.in").exists());
    }
}
