//! The project's own right and wrong programs get the verdicts that they declare.

use banrye_runner::Language;

use crate::desk::{Desk, Wrong, edited, has, has_tool, notes, program};
use crate::support::{contains_all, finish, has_hangul};

/// Makes a test of each row, so that the rows run side by side.
macro_rules! rows {
    ($check:ident: $($test:ident $arguments:tt,)*) => {
        $(#[test] fn $test() { $check $arguments })*
    };
}

/// Every stage of a check, with the worst cases.
const WHOLE: &str = "--budget 0.1";
const BRIEF: &str = "--cases 20";

// Each problem and each compiled language is taken through a whole check. Python takes seconds on
// the worst cases, and Node starts afresh for each of the hundreds of inputs.
rows! { passes:
    right_castle_in_cpp("castle.cpp", WHOLE),
    right_castle_in_java("castle.java", BRIEF),
    right_castle_in_javascript("castle.js", BRIEF),
    right_castle_in_python("castle.py", BRIEF),
    right_maze_in_cpp("maze.cpp", WHOLE),
    right_maze_in_java("maze.java", WHOLE),
    right_maze_in_javascript("maze.js", BRIEF),
    right_maze_in_python("maze.py", BRIEF),
    right_ring_in_c("ring.c", WHOLE),
    right_ring_in_java("ring.java", BRIEF),
    right_ring_in_python("ring.py", BRIEF),
    right_ring_in_rust("ring.rs", WHOLE),
}

fn passes(name: &str, flags: &str) {
    if has(name) {
        let (problem, _) = name.split_once('.').unwrap();
        let report = Desk::new()
            .put(name, program(name))
            .expect(&format!("{problem} {name} {flags}"), "pass");
        assert!(report.notes.is_empty(), "{report}");
        assert!(report.counterexample.is_none(), "{report}");
        assert!(report.cases >= 20, "{report}");
    }
}

#[test]
fn right_castle_on_pypy() {
    if has_tool(Language::PyPy) {
        passes("castle.py", "--pypy --cases 20");
    }
}

/// Makes a test of each entry of `wrong.toml`, whose names have hyphens for these underscores.
macro_rules! wrong_programs {
    ($($test:ident,)*) => {
        $(#[test] fn $test() { gets_what_it_declares(&stringify!($test).replace('_', "-")) })*

        #[test]
        fn every_wrong_program_has_a_test() {
            let mut tested = [$(stringify!($test).replace('_', "-")),*];
            tested.sort();
            assert_eq!(Vec::from_iter(Wrong::all().into_keys()), tested);
        }
    };
}

wrong_programs! {
    tie_rightmost,
    tie_lowest_row,
    tie_highest_row,
    shots_not_simultaneous,
    shared_target_counted_twice,
    columns_bounded_by_rows,
    no_wrap,
    no_double_wrap,
    strict_limit,
    no_staggered_pairs,
    last_parallel_road_wins,
    all_roads_flip,
    either_end_flips,
    trap_never_resets,
    room_never_entered_twice,
    visited_by_own_trap,
    two_mistakes_at_once,
    reach_one_short,
    fifteenth_column_unused,
    tenth_trap_ignored,
    infinity_too_small,
    best_kept_between_cases,
    array_one_short,
    no_enemy_in_reach,
    last_column_overruns,
    missing_semicolon,
}

/// It must be caught, shrunk, and given the name of its mistake or else none.
fn gets_what_it_declares(name: &str) {
    let wrong = &Wrong::all()[name];
    if !has(&wrong.from) {
        return;
    }
    let problem = wrong.problem();
    let budget = if wrong.large { "--budget 1" } else { "" };
    let desk = Desk::new();
    desk.put(&wrong.from, wrong.text());
    let report = desk.expect(
        &format!("{problem} {} {budget}", wrong.from),
        &wrong.verdict,
    );
    assert_eq!(report.likely_mistake, wrong.mistake);
    if wrong.verdict == "compile-error" {
        return assert_eq!(report.counterexample, None);
    }
    let found = report.counterexample();
    assert!(found.numbers <= wrong.numbers.unwrap(), "{report}");
    let saved = format!("{problem}.fail.in");
    assert_eq!(desk.read(&saved), found.input);
    assert_eq!(
        desk.run(&format!("validate {problem} {saved}")).ok(),
        "valid\n"
    );
    assert_eq!(
        desk.run(&format!("solve {problem} {saved}")).ok(),
        found.expected
    );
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
