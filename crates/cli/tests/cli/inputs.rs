//! `gen`, `validate` and `list`.

use std::fs;

use crate::support::{banrye, contains_all, has_hangul};

#[test]
fn a_board_that_people_pass_around_is_invalid() {
    let run = banrye("validate castle", "2 4 2\n1 1 1 1\n0 1 1 0\n");
    assert_eq!((run.status, run.out.as_str()), (1, "invalid\n"));
    contains_all(
        &run.err,
        &["standard input:1: N must be at least 3, but is 2", "^"],
    );
    assert!(has_hangul(
        &banrye("validate castle --lang ko", "2 4 2").err
    ));
}

#[test]
fn a_maze_needs_a_route_and_its_open_corners_get_notes() {
    let unreachable = banrye("validate maze", "solution(2, 1, 2, [[2, 1, 1]], [])");
    assert_eq!(unreachable.status, 1);
    contains_all(&unreachable.err, &["no route"]);
    for (corner, note) in [
        ("2, 1, 1, [[2, 1, 1]], []", "start != end"),
        ("3, 1, 2, [[1, 2, 1]], [3, 3]", "same as"),
    ] {
        let run = banrye("validate maze", format!("solution({corner})"));
        contains_all(&run.err, &["never generated", note]);
        assert_eq!(run.ok(), "valid\n");
    }
    assert_eq!(
        banrye("validate 81304", "2 1 2 1 0\n1 2 5\n").ok(),
        "valid\n"
    );
    contains_all(
        &banrye("validate maze", "2 1 2 1 0\n1 2 3001\n").err,
        &["cost must be at most 3000"],
    );
}

#[test]
fn generated_inputs_are_valid_and_repeatable() {
    for problem in [
        "castle",
        "ring",
        "maze",
        "examples/tree.shape",
        "crates/judge/problems/ring",
    ] {
        for size in ["small", "medium", "max"] {
            let generate = || banrye(&format!("gen {problem} --seed 7 --size {size}"), "").ok();
            assert_eq!(
                banrye(&format!("validate {problem}"), generate()).ok(),
                "valid\n"
            );
            assert!(generate() == generate());
        }
    }
    assert!(
        banrye("gen castle --size max", "")
            .ok()
            .starts_with("15 15 10\n")
    );
}

#[test]
fn files_are_written_with_their_answers_and_replace_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let command = format!(
        "gen maze --seed 5 --count 3 --out {}",
        folder.path().display()
    );
    banrye(&command, "").ok();
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(read("small-7.in"), banrye("gen maze --seed 7", "").ok());
    assert_eq!(
        read("small-7.out"),
        banrye("solve maze", read("small-7.in")).ok()
    );
    banrye(&command, "").ok();
    fs::write(folder.path().join("small-6.in"), "mine").unwrap();
    banrye(&command, "").refused(&["small-6.in", "already"]);
    assert_eq!(read("small-6.in"), "mine");
}

#[test]
fn a_broken_problem_names_its_file_and_its_mend() {
    let folder = tempfile::tempdir().unwrap();
    let command = format!("gen {}", folder.path().display());
    let with = |name: &str, text: &str| {
        fs::write(folder.path().join(name), text).unwrap();
        banrye(&command, "")
    };
    with("problem.toml", "format = 2\nnovelty = 1").refused(&["problem.toml", "format 2", "newer"]);
    with("problem.toml", "format = 1\ntime-limt = 1").refused(&["problem.toml:2", "time-limit"]);
    with("problem.toml", "format = 1\ntime-limit = -1").refused(&["problem.toml:2", "above 0"]);
    with("problem.toml", "format = 1").refused(&["input.shape"]);
    with("input.shape", "N in 1..9\na[n] in 1..9").refused(&["input.shape:2", "did you mean `N`?"]);
    with("input.shape", "N in 1..9\nrequire N > 9").refused(&["input.shape:2", "no input"]);
    assert_eq!(with("input.shape", "N in 4..4").ok(), "4\n");
    banrye("gen casle", "").refused(&["did you mean `castle`?"]);
}

#[test]
fn the_list_has_each_problem_with_its_limits() {
    let words = |arguments: &str| {
        let table = banrye(arguments, "").ok();
        table.split_whitespace().collect::<Vec<_>>().join(" ")
    };
    contains_all(
        &words("list"),
        &[
            "castle Castle Defense Baekjoon 17135 1 s 512 MB",
            "ring",
            "maze",
        ],
    );
    contains_all(&words("list --lang ko"), &["castle 캐슬 디펜스 Baekjoon"]);
}
