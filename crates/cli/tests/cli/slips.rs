//! The slips of a new user. Each gets a message that says what to do next, in both languages.

use crate::desk::{Desk, has, notes};
use crate::support::{banrye, contains_all, has_hangul};

fn desk() -> Desk {
    let desk = Desk::new();
    desk.put("mine.py", "print(1)\n")
        .put("board.in", "3 3 1\n0 0 0\n0 0 0\n0 0 0\n")
        .put("folder/notes.md", "");
    desk
}

#[test]
fn each_slip_gets_advice() {
    for (arguments, advice) in [
        ("check mine.py maze", "the problem comes first"),
        ("solve board.in castle", "the problem comes first"),
        ("maze check mine.py", "the command comes first"),
        ("check mine.py", "name the problem first"),
        ("explain castle board.in --place 1 2 3", "--place 1,3,5"),
        ("check castle board.in", "after --input"),
        ("solve castle mine.py", "`banrye check`"),
        ("new board.in problem", "the new folder comes first"),
        ("new problem mine.py", "after --reference"),
        ("new problem board.in --reference board.in", ".cpp"),
        ("check mze mine.py", "did you mean `maze`?"),
        ("check 미로 mine.py", "did you mean `maze`?"),
        ("check 캐슬디펜스 mine.py", "did you mean `castle`?"),
        ("check Raider-Choragi mine.py", "did you mean `ring`?"),
        ("check tree.shape mine.py", "check the spelling"),
        ("solve castle folder", "name a file inside it"),
        ("check castle folder", "sources end in"),
        (
            "check castle mine.py --input folder",
            "name a file inside it",
        ),
        (
            "check castle mine.py --html nowhere/report.html",
            "name another place",
        ),
        ("solve ring --archers 2", "leave it out"),
        ("solve castle", "the input is empty"),
        ("explain maze", "the input is empty"),
    ] {
        let desk = desk();
        let english = desk.run(arguments);
        let is_advised = english
            .err
            .lines()
            .any(|line| line.contains("= help: ") && line.contains(advice));
        assert!(is_advised, "{arguments}: {}", english.err);
        let count = english.err.matches("= help: ").count();
        english.refused(&[]);

        let korean = desk.run(&format!("{arguments} --lang ko")).err;
        let advice = korean
            .lines()
            .filter_map(|line| line.split_once("= 도움말: "));
        assert_eq!(
            advice.filter(|(_, text)| has_hangul(text)).count(),
            count,
            "{korean}"
        );
        assert!(!desk.path("problem").exists());
    }
    contains_all(
        &banrye("validate ring", " \n\n").err,
        &["the input is empty"],
    );
    assert!(!banrye("solve ring", "1\n").err.contains("empty"));
}

#[test]
fn help_is_a_command_too() {
    assert_eq!(banrye("help", "").ok(), banrye("--help", "").ok());
    contains_all(
        &banrye("help gen --lang ko", "").ok(),
        &["사용법: banrye gen", "예: banrye gen"],
    );
}

#[test]
fn a_check_says_what_it_lacked() {
    if has("a.py") {
        let desk = desk();
        let report = desk.expect("maze mine.py", "compile-error");
        contains_all(
            report.error(),
            &["calls solution(n, start, end, roads, traps)"],
        );
        desk.put("folder/1.in", "5\n").put("folder/1.out", "1\n");
        contains_all(
            &notes(&desk.expect("folder mine.py", "pass")),
            &["only the samples"],
        );
    }
}

#[test]
#[cfg(unix)]
fn a_page_on_standard_output_adds_to_the_file_behind_it() {
    let desk = desk();
    let log = std::fs::File::options()
        .append(true)
        .open(desk.put("log", "mine\n").path("log"))
        .unwrap();
    assert!(
        desk.command("explain castle board.in --html /dev/stdout")
            .stdout(log)
            .output()
            .unwrap()
            .status
            .success()
    );
    assert!(desk.read("log").starts_with("mine\n<!doctype html>"));
}
