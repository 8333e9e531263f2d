use banrye_shape::{Breach, Flaw, GraphFlaw, Limit, Shape, Size};
use proptest::prelude::*;

use crate::{descriptions, documented, documented_on, example, seeded};

fn flaw(shape: &Shape, text: &str) -> (usize, String, Flaw) {
    let invalid = shape.read(&text.replace('/', "\n")).unwrap_err();
    (
        invalid.place.line,
        invalid.place.text().into(),
        invalid.flaw,
    )
}

fn at(line: usize, marked: &str, flaw: impl Into<Flaw>) -> (usize, String, Flaw) {
    (line, marked.into(), flaw.into())
}

#[test]
fn each_input_on_the_reference_page_is_read_and_printed_as_it_stands() {
    for (description, text) in [documented(), documented_on("input-language.ko.md")].concat() {
        let shape = Shape::parse(&description).unwrap();
        assert_eq!(shape.print(&shape.read(&text).unwrap().input), text);
    }
}

#[test]
fn a_broken_bound_is_named_with_its_line_and_value() {
    let bound = |name: &str, is_length, value: &str, limit, formula: Option<&str>| Breach::Bound {
        name: name.into(),
        is_length,
        value: value.into(),
        limit,
        formula: formula.map(Into::into),
    };
    let (queries, grid) = (example("queries"), example("grid"));
    assert_eq!(
        flaw(&queries, "0 1"),
        at(
            1,
            "0",
            bound("N", false, "0", Limit::AtLeast("1".into()), None)
        )
    );
    assert_eq!(
        flaw(&queries, "2 1/5 5/2 1 3"),
        at(
            3,
            "3",
            bound("r", false, "3", Limit::AtMost("2".into()), Some("N"))
        )
    );
    assert_eq!(
        flaw(&grid, "2 2/S.E"),
        at(
            2,
            "S.E",
            bound("row", true, "3", Limit::Exactly("2".into()), Some("M"))
        )
    );
    assert_eq!(
        flaw(&grid, "2 2/Sx"),
        at(
            2,
            "x",
            Flaw::ForeignLetter {
                name: "row".into(),
                letter: 'x'
            }
        )
    );
    assert_eq!(
        flaw(&queries, "2 1/5/2 1 1"),
        at(
            2,
            "",
            Flaw::LineEndsEarly {
                name: "values".into()
            }
        )
    );
    let choices = vec!["1".into(), "2".into()];
    assert_eq!(
        flaw(&queries, "1 1/5/3 1 1"),
        at(
            3,
            "3",
            Flaw::NotOneOf {
                name: "".into(),
                choices
            }
        )
    );
    let values = vec![("count(row = \"E\")".into(), "0".into())];
    assert_eq!(
        flaw(&grid, "2 2/S./.."),
        at(
            3,
            "..",
            Breach::Condition {
                text: "count(row = \"E\") = 1".into(),
                values
            }
        )
    );
    assert_eq!(
        flaw(&example("decimals"), "1/1.005 2"),
        at(
            2,
            "1.005",
            Flaw::TooPrecise {
                name: "x".into(),
                places: 2
            }
        )
    );
}

#[test]
fn structure_is_checked() {
    let (graph, permutation) = (example("weighted-graph"), example("permutation"));
    assert_eq!(
        flaw(&graph, "2 2/1 2 5/2 1 5"),
        at(3, "2", Breach::Graph(GraphFlaw::Parallel))
    );
    assert_eq!(
        flaw(&graph, "2 2/1 2 5/2 2 5"),
        at(3, "2", Breach::Graph(GraphFlaw::Loop))
    );
    assert_eq!(
        flaw(&graph, "3 1/1 3 5").2,
        Breach::Graph(GraphFlaw::Disconnected {
            first: "1".into(),
            vertex: "2".into()
        })
        .into()
    );
    assert_eq!(
        flaw(&example("tree"), "4/1 2/2 3/3 1"),
        at(4, "3", Breach::Graph(GraphFlaw::Cycle))
    );
    let (line, _, cycle) = flaw(&example("acyclic-graph"), "4 4/0 0 0 0/3 4/1 2/2 3/3 2/1");
    assert_eq!(
        (line >= 5, cycle),
        (true, Breach::Graph(GraphFlaw::Cycle).into())
    );
    let repeated = Breach::Repeated {
        name: "order".into(),
        position: 3,
        earlier: 1,
    };
    assert_eq!(flaw(&permutation, "3/2 1 2"), at(2, "2", repeated));
    let unsorted = Breach::Unsorted {
        name: "positions".into(),
        position: 2,
        descending: false,
    };
    assert_eq!(flaw(&permutation, "2/2 1/7 6"), at(3, "6", unsorted));
}

#[test]
fn white_space_titles_and_the_forms_of_a_call_make_no_difference() {
    let same = |shape: Shape, texts: &[&str]| {
        texts.iter().for_each(|text| {
            assert_eq!(
                shape.print(&shape.read(text).unwrap().input),
                texts[0],
                "{text}"
            )
        });
    };
    same(
        example("tree"),
        &[
            "3\n1 2\n2 3\n",
            "예제 입력 1\r\n\r\n3\r\n1\t2 \r\n2\u{A0}3",
            "3 1 2 2 3",
            "3\r1\u{3000}2\r2 3\u{200B}",
        ],
    );
    same(
        example("text-lines"),
        &["2\na b\nc\n", "2\r\na\u{A0}b \r\n\r\nc"],
    );
    same(
        example("function"),
        &[
            "{\"board\": [[1, 2]], \"names\": [\"a\"], \"rate\": 0.5, \"wraps\": true}\n",
            "{\"wraps\":true,\"rate\":0.50,\"names\":[\"\\u0061\"],\"board\":[[1,2]]}",
            "print(solution([[1, 2]], ['a'], .5, True))",
            "solution(new int[][] {{1, 2}}, new String[] {\"a\"}, 0.5, true);",
            "board\tnames\trate\twraps\tresult\n[[1, 2]]\t[\"a\"]\t0.5\ttrue\t[3]",
        ],
    );
}

#[test]
fn decoded_text_is_not_decoded_again() {
    let tree = example("tree");
    assert_eq!(
        tree.print(&tree.read("\u{FEFF}2\n1 2").unwrap().input),
        "2\n1 2\n"
    );
    assert_eq!(
        tree.read("\u{10}\0\0\0\0\0..1.W0  50, 100}\n")
            .unwrap_err()
            .place
            .line,
        1
    );
}

#[test]
fn a_bound_for_generation_gives_a_note_and_no_error() {
    let (shape, text) = (example("generation-only"), |cases| {
        format!("{cases}\n{}", "1\n".repeat(cases))
    });
    assert_eq!(
        [20, 21].map(|cases| shape.read(&text(cases)).unwrap().unusual.len()),
        [0, 1]
    );
}

#[test]
fn a_huge_count_with_no_data_behind_it_is_refused_at_once() {
    let shape = Shape::parse("N in 0..10^18, M in 0..10^18\ncells[N][M] in 0..1").unwrap();
    assert!(
        shape
            .read("1000000000000000000 1000000000000000000\n0")
            .is_err()
    );
    assert!(shape.read("1000000000000000000 0").is_err());
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_damaged_input_is_refused_or_reads_back_the_same(which: prop::sample::Index, seed: u64, at: prop::sample::Index, noise in "[-0-9 \n.a\"\\[\\],가]{0,3}") {
        static ALL: std::sync::LazyLock<Vec<Shape>> = std::sync::LazyLock::new(|| descriptions().iter().map(|it| Shape::parse(it).unwrap()).collect());
        let shape = which.get(&ALL);
        let mut text: Vec<char> = shape.print(&shape.generate(seed, Size::Small).unwrap()).chars().collect();
        let at = at.index(text.len());
        text.splice(at..=at, noise.chars());
        if let Ok(reading) = shape.read(&String::from_iter(text)) {
            prop_assert_eq!(shape.read(&shape.print(&reading.input)).unwrap().input, reading.input);
        }
    }
}

#[test]
fn a_functions_string_may_have_line_breaks() {
    let shape = |rest: &str| {
        banrye_shape::Shape::parse(&format!("function int f(string s)\ns in 1..9 of {rest}"))
            .unwrap()
    };
    let text = "{\"s\": \"\\na\\t \\n\"}\n";
    let broken = shape(r#""a " with line breaks"#);
    assert_eq!(broken.print(&broken.read(text).unwrap().input), text);
    // A stored description keeps its meaning: there `\n` is the letter n.
    let stored = shape(r#""a\n""#);
    assert!(stored.read(r#"f("an")"#).is_ok() && stored.read(r#"f("a\n")"#).is_err());
}

#[test]
fn a_length_that_is_no_argument_keeps_its_set() {
    let shape =
        banrye_shape::Shape::parse("function int f(int[] a)\nn in {2, 4}\na[n] in 1..9").unwrap();
    let is_valid = |list: &str| shape.read(&format!("f({list})")).is_ok();
    assert_eq!(
        ["[1, 1]", "[1, 1, 1]", "[1, 1, 1, 1]"].map(is_valid),
        [true, false, true]
    );
}
