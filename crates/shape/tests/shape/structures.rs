//! Fields, indexes, forms and exact arithmetic: what they refuse, and what they shrink to.

use banrye_shape::{Shape, Size};

use crate::shrinking::shrinks_to;
use crate::{example, rows};

/// Each input is refused with a message that holds these words, or accepted where there are none.
#[track_caller]
pub fn judges(shape: &Shape, inputs: &[(&str, &str)]) {
    for (input, words) in inputs {
        match shape.read(&input.replace('/', "\n")) {
            Ok(_) => assert_eq!(*words, "", "{input}"),
            Err(invalid) => {
                let said = format!("{} at `{}`", invalid.flaw, invalid.place.text());
                assert!(!words.is_empty() && said.contains(words), "{input}: {said}");
            }
        }
    }
}

fn shape(description: &str) -> Shape {
    Shape::parse(description).unwrap()
}

#[test]
fn fields_keep_their_padding_and_their_marks() {
    let shape = shape(
        "function int f(string s)\ns:\n t in \"09:00\"..\"17:59\", \"#\" n in 1..99, xs[1..2] in 1..9 joined by \",\"",
    );
    judges(
        &shape,
        &[
            ("f(\"09:05 #7 1,2\")", ""),
            (
                "f(\"9:05 #7 1,2\")",
                "t is not written like 17:59 at `9:05`",
            ),
            ("f(\"08:59 #7 1\")", "t is 08:59, which is out of bounds"),
            (
                "f(\"09:05#7 1\")",
                "expected \" \", or where that is empty the end at `#`",
            ),
            ("f(\"09:05 #7 1;2\")", "at `;`"),
            ("f(\"09:05 #7 1,2,3\")", "xs is 3, which is out of bounds"),
        ],
    );
}

#[test]
fn indexes_name_one_element_and_parts_name_several() {
    let shape = shape(
        "g[3][4] in 0..9\nrequire border(g) != 0, g[*][1] < 9\nr in 0..3, c in 0..3 if g[r][c] != 1",
    );
    judges(
        &shape,
        &[
            ("1 1 1 1/1 0 0 1/1 1 1 9/1 2", ""),
            ("1 1 1 1/1 0 0 0/1 1 1 1/1 2", "border(g) != 0"),
            ("1 1 1 1/1 9 0 1/1 1 1 1/1 2", "g[*][1] < 9"),
            ("1 1 1 1/1 0 0 1/1 1 1 1/2 1", "g[r][c] != 1"),
            ("1 1 1 1/1 0 0 1/1 1 1 1/3 1", "g[r][c] != 1"),
        ],
    );
}

#[test]
fn each_form_refuses_what_breaks_it() {
    judges(
        &shape("s in 1..9 of \"()[]\" balanced"),
        &[("([])[]", ""), ("([)]", "bracket 3"), ("(()", "bracket 1")],
    );
    judges(
        &shape("p[3] in 0..9 as parents"),
        &[
            ("2 0 2", ""),
            ("2 1 0", "cycle"),
            ("0 0 1", "not connected"),
            ("0 1 4", "no vertex 4"),
        ],
    );
    judges(
        &example("programmers-43162"),
        &[
            ("solution(2, [[1,1],[0,1]])", "row 2, column 1"),
            ("solution(2, [[1,0],[0,0]])", "diagonal"),
        ],
    );
    judges(
        &example("programmers-92343"),
        &[
            (
                "solution([0,1,1,1], [[0,1],[0,2],[0,3]])",
                "vertex 0 has a child too many",
            ),
            ("solution([1,0], [[0,1]])", "info[0] = 0"),
        ],
    );
    judges(
        &example("programmers-43164"),
        &[
            (r#"solution([["JFK","HND"],["ICN","JFK"]])"#, ""),
            (r#"solution([["HND","JFK"],["JFK","ICN"]])"#, "no walk"),
            (r#"solution([["ICN","JFK"],["JFK","ICN"]])"#, "kinds"),
        ],
    );
    let tree = shape("function int f(TreeNode t)\nt[0..3] in 1..9 sorted");
    judges(
        &tree,
        &[
            ("f([2,1,3])", ""),
            ("f([1,None,2,null,3])", ""),
            ("f([null])", ""),
            ("f([1,2])", "out of order"),
            ("f([1,null,null,2])", "no parent at `2`"),
        ],
    );
}

#[test]
fn arithmetic_is_exact_beyond_128_bits() {
    let values =
        "A in 1..10^18, B in 1..10^18, C in 1..10^18, D in 1..10^18, E in 1..10^18, F in 1..10^18";
    let (top, less) = ("1000000000000000000 ", "999999999999999999 ");
    judges(
        &shape(&format!("{values}\nrequire A*B*C >= D*E*F")),
        &[
            (&(top.repeat(5) + less), ""),
            (&(less.to_owned() + &top.repeat(5)), "does not hold"),
        ],
    );
}

#[test]
fn words_that_became_keywords_keep_their_meaning_as_names() {
    let shape = shape("if in 1..3, joined in 1..if\nstate in if\nthen[joined] in 1..state");
    judges(&shape, &[("3 2/3/1 3", ""), ("3 2/2/1 1", "state is 2")]);
}

#[test]
fn trees_come_in_every_form() {
    let shape = shape("function int f(TreeNode t)\nt[4] in 0");
    let forms: std::collections::HashSet<String> = (0..400)
        .map(|seed| shape.print(&shape.generate(seed, Size::Small).unwrap()))
        .collect();
    assert_eq!(forms.len(), 14);
}

#[test]
fn forms_shrink_and_stay_whole() {
    shrinks_to(
        &shape("N in 2..999\ns in N of \"()[]\" balanced"),
        |text| text.contains("[[]"),
        "4/[[]]",
    );
    let has_grandchild = |text: &str| {
        let parents = &rows(text)[1];
        parents
            .iter()
            .any(|&parent| parent > 0 && parents[parent as usize - 1] > 0)
    };
    shrinks_to(
        &shape("N in 1..999\np[N] in 0..N as parents"),
        has_grandchild,
        "3/0 1 2",
    );
    let linked_to_two = |text: &str| text.contains("1, 1, 1");
    shrinks_to(
        &example("programmers-43162"),
        linked_to_two,
        r#"{"n": 3, "computers": [[1, 0, 1], [0, 1, 1], [1, 1, 1]]}"#,
    );
    let tree = shape("function int f(TreeNode t)\nt[0..999] in 0..9");
    shrinks_to(
        &tree,
        |text| text.contains("null, 7"),
        r#"{"t": [0, null, 7]}"#,
    );
}

#[test]
fn a_walk_is_cut_short() {
    let leaves_icn_twice = |text: &str| text.matches("[\"ICN\"").count() > 1;
    let smallest = r#"{"tickets": [["AAA", "ICN"], ["ICN", "AAA"], ["ICN", "AAB"]]}"#;
    shrinks_to(&example("programmers-43164"), leaves_icn_twice, smallest);
}
