//! `explain`, and the pictures of `check`. The pages are driven in a browser by `crates/view/tests/pages.js`.

use crate::desk::Desk;
use crate::support::{banrye, command, contains_all, finish};

const SAMPLES: &str = "crates/judge/problems";

#[test]
fn the_terminal_is_as_it_was_in_both_languages() {
    for (problem, arguments) in [
        ("castle", "3.in --place 1,2,3"),
        ("ring", "1.in"),
        ("maze", "2.in"),
    ] {
        for lang in ["en", "ko"] {
            let text = banrye(
                &format!("explain {problem} {SAMPLES}/{problem}/samples/{arguments} --lang {lang}"),
                "",
            )
            .ok();
            insta::assert_snapshot!(format!("{problem}-{lang}"), text);
        }
    }
}

#[test]
fn the_placement_of_the_post_takes_two_turns() {
    let text = banrye(
        &format!("explain castle {SAMPLES}/castle/samples/3.in --place 1,3,5"),
        "",
    )
    .ok();
    let turns: Vec<&str> = text.split("\nTurn ").skip(1).collect();
    assert_eq!((turns.len(), turns[0].contains("share")), (2, false));
    contains_all(turns[0], &["3 kills, 3 in all"]);
    contains_all(turns[1], &["A and B share a target", "2 kills, 5 in all"]);
}

#[test]
fn the_largest_inputs_fit_a_narrow_terminal_and_a_small_page() {
    let corridor: String = (1..1000)
        .map(|room| format!("{room} {} 3000\n", room + 1))
        .collect();
    let largest = |problem: &str| banrye(&format!("gen {problem} --size max --seed 4"), "").ok();
    let many_rings = format!(
        "30\n{}",
        format!("20 9\n{0}\n{0}\n", "4 ".repeat(20)).repeat(30)
    );
    let inputs = [
        ("castle", largest("castle"), ""),
        ("ring", largest("ring"), "not shown"),
        ("ring", many_rings, "left out: 20"),
        ("maze", largest("maze"), "left out"),
        (
            "maze",
            format!("1000 1 1000 999 0\n{corridor}"),
            "999 moves",
        ),
    ];
    for (problem, input, omission) in inputs {
        let text = finish(
            command()
                .args(["explain", problem, "--lang", "ko"])
                .env("COLUMNS", "40"),
            &input,
        )
        .ok();
        let width = |line: &str| {
            line.chars()
                .map(|c| 1 + usize::from(('가'..='힣').contains(&c)))
                .sum::<usize>()
        };
        assert!(text.lines().all(|line| width(line) <= 40), "{text}");
        let desk = Desk::new();
        desk.put("in", input)
            .put("page.html", "old")
            .run(&format!("explain {problem} in --html page.html"))
            .ok();
        assert!(
            desk.read("page.html").len() < 2_000_000 && desk.read("page.html").contains(omission)
        );
    }
}

#[test]
fn bad_and_oversized_input_is_refused() {
    for (problem, input) in [
        ("castle", "3 3 1\n0 2 0"),
        ("ring", "2\n1 1\n1\n1\n1 1\n5"),
        ("maze", "solution(2, 1, 3, [], [])"),
    ] {
        let [solved, explained] =
            ["solve", "explain"].map(|verb| banrye(&format!("{verb} {problem}"), input));
        assert_eq!((explained.status, explained.err), (2, solved.err));
    }
    banrye("explain castle", format!("1 31 1\n{}", "0 ".repeat(31)))
        .refused(&["too large", "30 columns"]);
    banrye("explain castle --place 0,2,4", "1 5 1\n0 0 0 0 0").refused(&["column 0", "from 1"]);
    banrye("explain ring --place 1", "").refused(&["only to castle"]);
    Desk::new()
        .put("in", "1\n1 1\n1\n1\n")
        .run("explain ring in --html in")
        .refused(&["would replace"]);
}
