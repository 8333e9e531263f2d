//! What is read from each kind of problem folder.

use std::fs;
use std::path::Path;

use banrye_judge::problem::{Problem, ProblemError};
use banrye_runner::{Judge, Language};
use tempfile::TempDir;

fn folder(files: &[(&str, &str)]) -> TempDir {
    let root = TempDir::new().unwrap();
    for (name, text) in files {
        let path = root.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    root
}

fn open(files: &[(&str, &str)], inner: &str) -> Problem {
    Problem::find(&folder(files).path().join(inner)).unwrap()
}

/// The seconds and megabytes that a program in this language may use.
fn allowed(problem: &Problem, language: Language) -> (u64, u64) {
    let judge = problem.judge.unwrap_or_default();
    let allowed = judge.allowance(language, problem.limits_for(language));
    (allowed.time.as_secs(), allowed.megabytes)
}

#[test]
fn a_problem_lists_every_file_that_a_check_reads() {
    let own = [
        ("checker.py", ""),
        ("corners/one.in", ""),
        ("input.shape", "N in 1..9"),
        ("problem.toml", "format = 1"),
        ("reference.py", ""),
        ("samples/1.in", ""),
        ("samples/1.out", ""),
        ("validator.py", ""),
    ];
    let icpc = [
        ("data/secret/1.ans", ""),
        ("data/secret/1.in", ""),
        ("data/secret/testdata.yaml", ""),
        ("input_validators/v.py", ""),
        ("problem.yaml", ""),
        ("submissions/accepted/a.py", ""),
    ];
    let testcase_ac = [
        ("correct_1.py", ""),
        ("generator_1.py", ""),
        ("metadata.yaml", ""),
        ("singlegen_1.py", ""),
        ("singlegen_1.py.out", ""),
    ];
    for read in [&own[..], &icpc, &testcase_ac] {
        let root = folder(&[read, &[("mine.py", ""), ("notes.txt", "")]].concat());
        let files = Problem::find(root.path()).unwrap().files();
        let inside = files.iter().flat_map(|it| it.strip_prefix(root.path()));
        let expected = read.iter().map(|(name, _)| Path::new(name));
        assert_eq!(Vec::from_iter(inside), Vec::from_iter(expected));
    }
    assert!(Problem::find(Path::new("maze")).unwrap().files().is_empty());
}

#[test]
fn a_folder_names_its_judge() {
    let maze = Problem::find(Path::new("maze")).unwrap();
    for language in Language::ALL {
        assert_eq!(allowed(&maze, language).0, 10);
    }
    let named = open(&[("problem.toml", "format = 1\njudge = 'atcoder'")], "");
    assert_eq!(named.judge, Some(Judge::Atcoder));
    let unnamed = open(&[("problem.toml", "format = 1")], "");
    assert_eq!(allowed(&unnamed, Language::Python), (8, 1056));
}

#[test]
fn testcase_ac_gives_allowances_except_to_other_contests_in_a_clone() {
    let python = [
        ("testcase/boj/1", (5, 48)),
        ("testcase/koi/1", (1, 24)),
        ("mine/testcase/1", (5, 48)),
    ];
    for (inner, expected) in python {
        let settings = format!("{inner}/metadata.yaml");
        let mut files = vec![(&*settings, "timeLimitMs: 1000\nmemoryLimitMb: 8")];
        files.extend(
            inner
                .starts_with("testcase")
                .then_some(("testcase/boj/2/a", "")),
        );
        let problem = open(&files, inner);
        assert_eq!(allowed(&problem, Language::Python), expected, "{inner}");
        assert_eq!(allowed(&problem, Language::Cpp), (1, 64), "{inner}");
    }
}

#[test]
fn a_named_source_is_built_as_its_folder_says() {
    let root = folder(&[
        ("metadata.yaml", "codes:\n  correct_old.cpp: cpp14"),
        ("correct_old.cpp", ""),
        ("other.cpp", ""),
    ]);
    let problem = Problem::find(root.path()).unwrap();
    let standard = |name| problem.helper_at(&root.path().join(name)).standard.unwrap();
    assert_eq!(standard("correct_old.cpp"), "c++14");
    assert_eq!(standard("other.cpp"), "c++23");
}

const CURRENT: (&str, &str) = ("problem.yaml", "problem_format_version: 2025-09");
const DRAFT: (&str, &str) = ("problem.yaml", "problem_format_version: 2023-07-draft");
const LEGACY: (&str, &str) = ("problem.yaml", "name: Add");

/// An ICPC package with one sample and a case in each of two groups.
fn package(files: &[(&str, &str)]) -> Result<Problem, ProblemError> {
    let cases = [
        ("data/sample/1.in", ""),
        ("data/sample/1.ans", ""),
        ("data/secret/g1/1.in", ""),
        ("data/secret/g1/1.ans", ""),
        ("data/secret/g2/1.in", ""),
        ("data/secret/g2/1.ans", ""),
    ];
    Problem::find(folder(&[&cases, files].concat()).path())
}

#[test]
fn an_icpc_time_limit_holds_for_every_language_wherever_it_is_stated() {
    let places = [
        ("problem.yaml", "limits:\n  time_limit: 6"),
        ("problem.yaml", "limits:\n  time_limit: '6.0'"),
        (".timelimit", "6.0\n"),
        ("domjudge-problem.ini", "points=1\r\ntimelimit='6'\r\n"),
        (
            "domjudge-problem.ini",
            ";timelimit=1\ntimelimit = \"6\" ; s",
        ),
    ];
    for place in places {
        let problem = package(&[LEGACY, place]).unwrap();
        assert_eq!(allowed(&problem, Language::Cpp), (6, 2048), "{place:?}");
        assert_eq!(allowed(&problem, Language::Python).0, 6, "{place:?}");
    }
    let with_unit = package(&[("problem.yaml", "limits:\n  time_limit: 6s")]);
    assert!(matches!(with_unit, Err(ProblemError::Settings { .. })));
    let unstated = package(&[LEGACY]).unwrap();
    assert_eq!(allowed(&unstated, Language::Cpp), (2, 2048));
    assert_eq!(allowed(&unstated, Language::Python).0, 8);
}

#[test]
fn icpc_flags_reach_the_cases_and_other_inputs() {
    let tolerant = "output_validator_args: [float_tolerance, 0.5]";
    let places: [&[&str]; 4] = [
        &["data/test_group.yaml"],
        &["data/testdata.yaml"],
        &["data/secret/test_group.yaml"],
        &["data/secret/g1/1.yaml", "data/secret/g2/1.yaml"],
    ];
    for place in places {
        let mut files = vec![CURRENT];
        files.extend(place.iter().map(|&name| (name, tolerant)));
        let problem = package(&files).unwrap();
        assert_eq!(problem.samples[1].flags.checker, ["float_tolerance", "0.5"]);
        assert_eq!(
            problem.flags.checker,
            ["float_tolerance", "0.5"],
            "{place:?}"
        );
    }
    let subtasks = [
        CURRENT,
        (
            "data/secret/g1/test_group.yaml",
            "input_validator_args: [9]",
        ),
        (
            "data/secret/g2/test_group.yaml",
            "input_validator_args: [99]",
        ),
        ("data/secret/g2/1.yaml", "input_validator_args: [tree]"),
    ];
    let flags = package(&subtasks).unwrap().flags;
    assert_eq!(flags.validators, [(None, vec!["99".to_owned()])]);
}

#[test]
fn an_icpc_checker_is_found_under_either_name() {
    let custom = ("problem.yaml", "validation: custom");
    for source in ["output_validator/v.py", "output_validators/v/v.py"] {
        let checker = |settings| package(&[settings, (source, "")]).unwrap().helpers.checker;
        for settings in [CURRENT, DRAFT, custom] {
            assert!(checker(settings).unwrap().path.ends_with(source));
        }
        assert!(checker(LEGACY).is_none());
    }
    let interactive = package(&[("problem.yaml", "validation:\n  interactive: true")]);
    assert!(matches!(interactive, Err(ProblemError::Unsupported { .. })));
}

#[cfg(unix)]
#[test]
fn an_icpc_run_script_runs_among_its_files_with_its_arguments() {
    for first_line in ["#!/bin/sh", "#!/usr/bin/env sh", ""] {
        let script = format!("{first_line}\nexit $(($(cat forty.py) + $1))\n");
        let root = folder(&[
            LEGACY,
            ("input_validators/it's v/forty.py", "40"),
            ("input_validators/it's v/run", &script),
        ]);
        let problem = Problem::find(root.path()).unwrap();
        assert!(problem.files().iter().any(|it| it.ends_with("forty.py")));
        let validator = &problem.helpers.validators[0];
        let line = validator
            .command
            .as_ref()
            .unwrap()
            .replace("{}", "\"$0\" 2");
        let scratch = TempDir::new().unwrap();
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &line]).arg(&validator.path);
        let status = shell.current_dir(scratch.path()).status().unwrap();
        assert_eq!(status.code(), Some(42), "{first_line}");
    }
}
