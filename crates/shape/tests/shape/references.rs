//! Values that refer to earlier ones, and running state: what they refuse, and what they shrink to.

use std::collections::{HashMap, HashSet};

use banrye_shape::{Shape, Size};

use crate::example;
use crate::shrinking::shrinks_to;
use crate::structures::judges;

/// The strings of each argument that is an array of them.
fn strings(text: &str) -> Vec<Vec<&str>> {
    let arrays = text
        .split('[')
        .skip(1)
        .map(|rest| rest.split(']').next().unwrap());
    arrays
        .map(|array| array.split('"').skip(1).step_by(2).collect())
        .collect()
}

#[test]
fn a_reference_must_be_to_something_that_is_there() {
    judges(
        &example("programmers-92334"),
        &[
            (
                r#"solution(["muzi", "neo"], ["muzi neo", "muzi neo"], 2)"#,
                "",
            ),
            (
                r#"solution(["muzi", "neo"], ["muzi ne"], 2)"#,
                "reported is ne, which id_list does not hold at `ne`",
            ),
            (
                r#"solution(["muzi", "neo"], ["neo neo"], 2)"#,
                "reporter != reported",
            ),
        ],
    );
    judges(
        &example("programmers-42576"),
        &[
            (r#"solution(["a", "b", "a"], ["a", "a"])"#, ""),
            (
                r#"solution(["a", "b", "a"], ["b", "b"])"#,
                "completion is b",
            ),
        ],
    );
    let cases = Shape::parse("repeat 2:\n a[2] in 1..9\n x in a, y in 1..9 if y not in a").unwrap();
    judges(
        &cases,
        &[
            ("1 2/1 3/3 4/4 1", ""),
            ("1 2/1 3/3 4/1 5", "x is 1"),
            ("1 2/1 2/3 4/4 1", "y not in a"),
        ],
    );
}

#[test]
fn the_state_decides_what_may_come_next() {
    let parking = |records: &str| format!("solution([1, 0, 1, 1], [{records}])");
    judges(
        &example("programmers-92341"),
        &[
            (
                &parking(r#""05:34 5961 IN", "05:34 0000 IN", "23:59 5961 OUT""#),
                "",
            ),
            (&parking(r#""05:34 5961 OUT""#), "parked[car]"),
            (
                &parking(r#""05:34 5961 IN", "05:34 5961 OUT""#),
                "free_from",
            ),
            (
                &parking(r#""05:34 5961 IN", "05:33 0000 IN""#),
                "element 2 of time is out of order",
            ),
            (&parking(r#""23:59 5961 IN""#), "23:59"),
        ],
    );
    judges(
        &example("programmers-81303"),
        &[
            (r#"solution(5, 4, ["C", "U 3", "Z", "D 4"])"#, ""),
            (r#"solution(5, 4, ["C", "U 4"])"#, "x is 4"),
            (r#"solution(5, 0, ["C", "Z", "U 1", "Z"])"#, "rows < n"),
        ],
    );
    judges(
        &example("programmers-42579"),
        &[
            (r#"solution(["pop", "rock", "pop"], [1, 4, 2])"#, ""),
            (
                r#"solution(["pop", "rock", "pop"], [1, 3, 2])"#,
                "distinct(total)",
            ),
        ],
    );
}

#[test]
fn a_state_that_starts_as_a_number_equals_no_string() {
    let shape =
        Shape::parse("state last = 0\nrepeat 2:\n w in 1..2 of \"ab\" if w != last then last = w")
            .unwrap();
    judges(&shape, &[("a/b", ""), ("ab/ab", "w != last")]);
}

#[test]
fn keys_meet_often_enough_for_every_alternative_to_be_common() {
    let shape = example("programmers-92341");
    let texts = (0..100).map(|seed| shape.print(&shape.generate(seed, Size::Small).unwrap()));
    let with_a_leaver = texts.filter(|text| text.contains("OUT")).count();
    assert!((25..90).contains(&with_a_leaver), "{with_a_leaver}");
}

#[test]
fn a_deleted_name_takes_its_references_with_it() {
    let has_repeated_report = |text: &str| {
        let reports = &strings(text)[1];
        reports.iter().collect::<HashSet<_>>().len() < reports.len()
    };
    shrinks_to(
        &example("programmers-92334"),
        has_repeated_report,
        r#"{"id_list": ["a", "b"], "report": ["a b", "a b"], "k": 1}"#,
    );

    let sets_see_nobody_missing = |text: &str| {
        let [started, finished] = &strings(text)[..] else {
            unreachable!()
        };
        started.iter().all(|name| finished.contains(name))
    };
    shrinks_to(
        &example("programmers-42576"),
        sets_see_nobody_missing,
        r#"{"participant": ["a", "a"], "completion": ["a"]}"#,
    );
}

#[test]
fn a_history_shrinks_to_the_steps_that_matter() {
    let a_car_comes_back = |text: &str| {
        let mut entries = HashMap::new();
        strings(text)[1]
            .iter()
            .filter(|record| record.ends_with("IN"))
            .any(|record| entries.insert(&record[6..10], ()).is_some())
    };
    let smallest = r#"{"fees": [1, 0, 1, 1], "records": ["00:00 0000 IN", "00:01 0000 OUT", "00:02 0000 IN"]}"#;
    shrinks_to(&example("programmers-92341"), a_car_comes_back, smallest);

    let returns_renamed = |text: &str| {
        let mut nicks = HashMap::new();
        let mut entries = strings(text)
            .remove(0)
            .into_iter()
            .filter_map(|record| record.strip_prefix("Enter ")?.split_once(' '));
        entries.any(|(id, nick)| nicks.insert(id, nick).is_some_and(|old| old != nick))
    };
    let smallest = r#"{"record": ["Enter a a", "Leave a", "Enter a b"]}"#;
    shrinks_to(&example("programmers-42888"), returns_renamed, smallest);

    let restores_twice = |text: &str| text.contains(r#""Z", "Z""#);
    shrinks_to(
        &example("programmers-81303"),
        restores_twice,
        r#"{"n": 5, "k": 0, "cmd": ["C", "C", "Z", "Z"]}"#,
    );
}
