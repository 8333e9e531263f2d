//! The project's own right and wrong programs get the verdicts that they declare.

use banrye_runner::Language;

use crate::desk::{Desk, Wrong, edited, has, has_tool, notes, program};
use crate::support::{contains_all, finish, has_hangul};

#[test]
fn right_programs_pass_in_every_language() {
    let desk = Desk::new();
    for name in [
        "castle.cpp",
        "castle.java",
        "castle.js",
        "castle.py",
        "maze.cpp",
        "maze.java",
        "maze.js",
        "maze.py",
        "ring.c",
        "ring.java",
        "ring.py",
        "ring.rs",
    ] {
        // Python takes ten seconds on the worst mazes.
        let length = if name == "maze.py" {
            "--cases 200"
        } else {
            "--budget 0.3"
        };
        if has(name) {
            let report = desk.put(name, program(name)).expect(
                &format!("{} {name} {length}", name.split('.').next().unwrap()),
                "pass",
            );
            assert!(
                notes(&report).is_empty() && report.counterexample.is_none() && report.cases > 15,
                "{report}"
            );
        }
    }
    if has_tool(Language::PyPy) {
        desk.put("castle.py", program("castle.py"))
            .expect("castle castle.py --pypy --cases 20", "pass");
    }
}

fn hold_to_declarations(is_chosen: impl Fn(&Wrong) -> bool) {
    for (name, wrong) in Wrong::all()
        .into_iter()
        .filter(|(_, wrong)| is_chosen(wrong) && has(&wrong.from))
    {
        let desk = Desk::new();
        let budget = if wrong.large { "--budget 1" } else { "" };
        let report = desk.put(&wrong.from, wrong.text()).expect(
            &format!("{} {} {budget}", wrong.problem(), wrong.from),
            &wrong.verdict,
        );
        assert_eq!(report.likely_mistake, wrong.mistake, "{name}");
        if wrong.verdict == "compile-error" {
            assert_eq!(report.counterexample, None);
        } else {
            let found = report.counterexample();
            assert!(found.numbers <= wrong.numbers.unwrap(), "{name}: {report}");
            let saved = format!("{}.fail.in", wrong.problem());
            assert_eq!(desk.read(&saved), found.input);
            assert_eq!(
                desk.run(&format!("validate {} {saved}", wrong.problem()))
                    .ok(),
                "valid\n"
            );
            assert_eq!(
                desk.run(&format!("solve {} {saved}", wrong.problem())).ok(),
                found.expected
            );
        }
    }
}

#[test]
fn listed_mistakes_are_caught_named_and_shrunk() {
    hold_to_declarations(|wrong| wrong.mistake.is_some());
}

#[test]
fn other_faults_are_caught_and_get_no_name() {
    hold_to_declarations(|wrong| wrong.mistake.is_none());
}

#[test]
fn the_report_shows_the_input_the_mistake_and_a_command_that_repeats_it() {
    if !has("a.py") {
        return;
    }
    let desk = Desk::new();
    desk.put(
        "내 풀이/미로.py",
        Wrong::all()["last-parallel-road-wins"].text(),
    );
    let run = desk.run("check maze 내~풀이/미로.py");
    let again = "banrye check maze '내 풀이/미로.py' --input '내 풀이/미로.fail.in'"
        .replace('\'', if cfg!(windows) { "\"" } else { "'" });
    contains_all(
        &run.out,
        &[
            "✓ 2 samples\n✗ Wrong answer",
            "solution(2, 1, 2, [[1, 2, 1], [1, 2, 2]], [])",
            "expected 1, got 2",
            "Likely mistake: Two roads",
            &again,
        ],
    );
    let repeated = desk.run("check maze 내~풀이/미로.py --input 내~풀이/미로.fail.in --lang ko");
    assert!(
        run.status == 1 && repeated.status == 1 && has_hangul(repeated.out.lines().next().unwrap())
    );
    contains_all(
        &repeated.out,
        &["정답 1, 출력 2", "last-parallel-road-wins"],
    );
}

#[test]
fn open_corners_give_notes_and_invalid_inputs_fail_nobody() {
    if !has("a.py") {
        return;
    }
    let desk = Desk::new();
    desk.put(
        "a.py",
        edited(
            &program("maze.py"),
            "if room == end:",
            "if room == end and total:",
        ),
    );
    contains_all(
        &notes(&desk.expect("maze a.py --cases 30", "pass")),
        &["start = end"],
    );
    desk.put("corner.in", "solution(2, 1, 1, [[1, 2, 1]], [])")
        .put("invalid.in", "solution(2, 1, 2, [[2, 1, 1]], [])");
    contains_all(
        &notes(&desk.expect("maze a.py --input corner.in", "pass")),
        &["start = end"],
    );
    desk.run("check maze a.py --input invalid.in")
        .refused(&["invalid.in", "no route"]);
}

#[test]
fn a_seed_gives_one_result_and_cases_are_counted_exactly() {
    if !has("a.c") {
        return;
    }
    let desk = Desk::new();
    desk.put("right.c", program("ring.c")).put(
        "wrong.c",
        edited(
            &program("ring.c"),
            "2 * n - most",
            "2 * n - most + (n == 5 && w > 7)",
        ),
    );
    assert_eq!(desk.expect("ring right.c --cases 137", "pass").cases, 137);
    let [first, second] = [(); 2].map(|()| desk.expect("ring wrong.c --seed 9", "wrong-answer"));
    assert_eq!(
        (first.cases, first.counterexample()),
        (second.cases, second.counterexample())
    );
    assert_eq!(
        first.counterexample().input,
        "1\n5 8\n1 1 1 1 1\n1 1 1 1 1\n"
    );
}

#[test]
fn a_missing_toolchain_says_what_to_install() {
    let desk = Desk::new();
    desk.put("a.java", "").put("a.rb", "");
    finish(
        desk.command("check ring a.java").env("PATH", desk.path("")),
        "",
    )
    .refused(&["javac", "to install it"]);
    desk.run("check ring a.rb").refused(&["a.rb", "--run"]);
    desk.run("check ring b.py")
        .refused(&["b.py", "does not exist"]);
    desk.run("check a.java ring")
        .refused(&["the problem comes first"]);
}
