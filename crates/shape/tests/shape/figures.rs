use banrye_shape::figure::{Figure, Picture};
use banrye_shape::{Shape, Size};

use crate::{COMBINED, example};

/// A figure on a line, as `name case: rows` or `name case: structure vertices edges`.
fn line(figure: &Figure) -> String {
    let picture = match &figure.picture {
        Picture::Grid(grid) => Vec::from_iter(grid.rows.iter().map(|it| it.join(" "))).join("/"),
        Picture::Network(network) => {
            let sign = if network.is_directed { '>' } else { '-' };
            let mut text = format!("{:?} {}", network.structure, network.vertices.join(","));
            for edge in &network.edges {
                let [from, to] = edge.ends.map(|end| &network.vertices[end]);
                text += format!(" {from}{sign}{to}:{}", edge.label).trim_end_matches(':');
            }
            text.extend((network.left_out > 0).then(|| format!(" +{}", network.left_out)));
            text
        }
    };
    format!("{}{:?} {picture}", figure.name, figure.case).replace("[] ", " ")
}

fn drawn(source: &str, input: &str) -> Vec<String> {
    let shape = Shape::parse(source).unwrap();
    let figures = shape.figures(&shape.read(input).unwrap().input);
    figures.iter().map(|it| line(it).trim().into()).collect()
}

#[test]
fn rows_of_one_width_are_a_grid() {
    let cases = "repeat 2:\n H in 1..9, W in 1..9\n cells[H][W] in 0..9";
    assert_eq!(
        drawn(cases, "1 2\n3 4\n2 1\n5\n6"),
        ["cells[1] 3 4", "cells[2] 5/6"]
    );
    let words = "N in 1..9\nrepeat N:\n row in N of \".#\"";
    assert_eq!(drawn(words, "2\n.#\n##"), [". #/# #"]);
    let rooms = "function int f(string[][] rooms)\nrooms[1..2][2] in 3 of \"OX\"";
    assert_eq!(
        drawn(rooms, r#"f([["OXO", "XXX"]])"#),
        ["rooms[0] O X O/X X X"]
    );
}

#[test]
fn pairs_records_words_and_ragged_rows_are_not() {
    let cases = [
        ("N in 1..9\npoints[N][2] in 0..9", "2\n1 2\n3 4"),
        ("N in 1..9\ncosts[N][3] in 0..9", "3\n1 2 3\n1 2 3\n1 2 3"),
        ("N in 1..9\nrepeat N:\n x in 0..9, y in 0..9", "2\n1 2\n3 4"),
        ("N in 1..9\nrepeat N:\n row[index] in 0..9", "1\n5"),
        ("N in 1..9\nrepeat N:\n word in 1..9 of \"ab\"", "2\nab\nba"),
        (
            "N in 1..9\nrepeat N distinct:\n word in N of \"ab\"",
            "2\nab\nba",
        ),
        (
            "N in 1..9\nrepeat N:\n ranks[N] in 1..N distinct",
            "2\n1 2\n2 1",
        ),
    ];
    for (source, input) in cases {
        assert_eq!(drawn(source, input), [""; 0], "{source}");
    }
}

#[test]
fn a_graph_keeps_its_lone_vertices_loops_and_parallel_edges() {
    let source = "N in 1..99\nrepeat 3 as directed graph(u, v):\n w in 1..9, u in 1..N, v in 1..N";
    let edges = "\n7 1 2\n8 1 2\n9 2 2";
    assert_eq!(
        drawn(source, &format!("3{edges}")),
        ["Graph 1,2,3 1>2:7 1>2:8 2>2:9"]
    );
    assert_eq!(
        drawn(source, &format!("99{edges}")),
        ["Graph 1,2 1>2:7 1>2:8 2>2:9 +97"]
    );
}

#[test]
fn vertices_may_have_names() {
    let widest = "repeat 1 as graph(a, b):\n a in -2^63..2^63-1, b in -2^63..2^63-1";
    assert_eq!(drawn(widest, "70 -5"), ["Graph -5,70 70--5"]);
    let towns =
        "towns[3] in 1..3 of \"a-z\" distinct\nrepeat 2 as tree(a, b):\n a in towns, b in towns";
    assert_eq!(
        drawn(towns, "x elm y\ny elm\nx y"),
        ["Tree x,elm,y y-elm x-y"]
    );
    let tickets = example("programmers-43164");
    assert_eq!(
        drawn(
            tickets.source(),
            r#"solution([["ICN", "JFK"], ["JFK", "HND"]])"#
        ),
        ["tickets Graph HND,ICN,JFK ICN>JFK JFK>HND"]
    );
}

#[test]
fn a_square_is_a_graph_only_where_the_description_suggests_it() {
    let symmetric = drawn("a[3][3] in 0..1 symmetric", "1 0 1\n0 1 0\n1 0 1");
    assert_eq!(symmetric[1], r#"a Matrix("0") 1,2,3 1-3"#);
    let square = "0 5 0\n0 0 0\n7 0 0";
    let weighted = drawn("a[3][3] in 0..9\nrequire diagonal(a) = 0", square);
    assert_eq!(weighted[1], r#"a Matrix("0") 1,2,3 1>2:5 3>1:7"#);
    assert_eq!(
        drawn("a[3][3] in 0..9\nrequire a[0][0] = 0", square).len(),
        1
    );
    assert_eq!(
        drawn("a[3][3] in -1..9\nrequire diagonal(a) = 0", square).len(),
        1
    );
    assert_eq!(
        drawn("a[3][3] in 0..1 symmetric", "1 0 1\n0 0 0\n1 0 1").len(),
        1
    );
}

#[test]
fn parents_and_nodes_are_trees_and_lists() {
    assert_eq!(
        drawn("p[3] in -1..2 as parents", "2 -1 1"),
        ["p Tree 0,1,2 2>0 1>2"]
    );
    let nodes = "function int f(TreeNode root, ListNode[] lists)\nroot[0..9] in 0..9\nlists[0..3][0..3] in 0..9";
    assert_eq!(
        drawn(nodes, "f([4, null, 9, 7], [[], [1, 2]])"),
        [
            "root BinaryTree 4,7,9 4>9 9>7",
            "lists[1] LinkedList 1,2 1>2"
        ]
    );
}

#[test]
fn what_is_too_large_to_read_is_not_drawn() {
    let count = |source: &str| {
        let shape = Shape::parse(source).unwrap();
        shape
            .figures(&shape.generate(0, Size::Small).unwrap())
            .len()
    };
    let grids = ["a[20][20] in 0..9", "a[21][20] in 0..9"];
    let trees = ["p[24] in 0..24 as parents", "p[25] in 0..25 as parents"];
    assert_eq!([grids.map(count), trees.map(count)], [[1, 0]; 2]);
}

#[test]
fn any_valid_input_can_be_searched() {
    for shape in COMBINED.map(|source| Shape::parse(source).unwrap()) {
        for seed in 0..20 {
            shape.figures(&shape.generate(seed, Size::Small).unwrap());
        }
    }
}
