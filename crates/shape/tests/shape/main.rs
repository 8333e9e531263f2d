//! The input language, from a description to a shrunk input.

mod answers;
mod figures;
mod generating;
mod hunting;
mod parsing;
mod reading;
mod references;
mod shrinking;
mod structures;

use std::path::Path;

use banrye_shape::Shape;

fn examples_folder() -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples")
}

fn example(name: &str) -> Shape {
    Shape::parse(&std::fs::read_to_string(examples_folder().join(format!("{name}.shape"))).unwrap())
        .unwrap()
}

/// Constructs in combinations that no example needs.
const COMBINED: [&str; 22] = [
    "T in 1..9\nrepeat T:\n N in 1..9\n a[N] in 1..99\n b[N] from a sorted\n x in b, y in 1..200 if y not in a",
    "N in 1..30\nids[N] in 1..99 distinct\nK in 1..N\nchosen[K] in ids distinct",
    "N in 1..30\nrepeat N distinct by name descending by score:\n name in 1..2 of \"a-f\", score in 0..9\nwho in name, best in score",
    "s in 1..9 of \"a-z\"\nc in s\nt in 1..9 of \"a-z\" if s != t",
    "N in 2..20\nnames[N] in 1..3 of \"가-힣\" distinct\nM in 1..30\nrepeat M as simple connected graph(a, b):\n a in names, b in names",
    "N in 3..9, M in 1..12\nrepeat M as simple walk(a, b):\n a in 1..N, b in 1..N",
    "N in 1..9, M in 1..20\nrepeat M as connected directed walk(a, b) from N:\n a in 1..N, b in 1..N",
    "N in 1..40\nparent[N] in 0..N as binary parents\nv in 1..N",
    "N in 1..12\nrepeat N symmetric:\n row in N of \"NY\"\nrequire diagonal(row) = \"N\"",
    "N in 1..60\ns in N of \"()\" balanced\nothers[2] in 2..8 of \"[]{}\" balanced",
    "R in 0..4, C in 0..4\ng[5][5] in 0..3\nrequire g[R][C] != 0, g[0] < 3, g[*][4] > 0, g[0][0] <= g[4][4]",
    "N in 1..30\nrepeat N:\n x in 1..3\n require index = 1 or x != x[index - 2]",
    "T in 1..5\nrepeat T:\n N in 1..20\n state depth = 0\n repeat N:\n  step in {-1, 1} then depth += step\n  require depth >= 0",
    "state left = 20\nrepeat 1..99 until \"0\":\n x in 1..min(left, 9) then left -= x",
    "state last = -1\nN in 1..20\nrepeat N:\n w in 1..2 of \"ab\" if w != last then last = w",
    "N in 1..50, K in 1..5\na[N] in 1..10^9\nrequire kinds(a) <= K",
    "Q in 1..20\nrepeat Q:\n one of:\n  \"+\" x in 1..99\n  \"-\" y in 1..99\n  \"--\"",
    "function int f(string s, string t)\ns[1..5] joined by \"},{\":\n xs[1..3] in 1..99 joined by \",\"\nt[0..9] in -9..9",
    "function int f(string[][] rows, List<List<List<Integer>>> cube)\nrows[1..5]:\n n in 1..9 \"%\", at in \"00:00:00\"..\"99:59:59\", w in 0..2 of \"\\\"a\"\ncube[2][1..2][0..2] in 0..1",
    "function TreeNode f(TreeNode a, ListNode[] lists, char c, char[] cs)\nN in 0..30\na[N] in -9..9\nlists[0..3][0..4] in 0..9 sorted\nc in \"a\"..\"z\"\ncs in 1..9 of \"ab\"",
    "A in 1..10^18, B in 1..10^18, C in 1..10^18, D in 1..10^18\nrequire A*B*C >= D*D*D",
    "if in 1..3, then in if..9, state in 1..then, from in 1..state\npromise in 1..from if promise <= if",
];

/// The text of every description in `examples/` and on the reference page, and the combined ones.
fn descriptions() -> Vec<String> {
    let mut paths: Vec<_> = examples_folder()
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    paths.retain(|path| {
        path.extension()
            .is_some_and(|extension| extension == "shape")
    });
    paths.sort();
    let mut texts: Vec<String> = paths
        .iter()
        .map(|path| std::fs::read_to_string(path).unwrap())
        .collect();
    texts.extend(documented().into_iter().map(|(description, _)| description));
    assert!(texts.len() > 40);
    texts.extend(COMBINED.map(String::from));
    texts
}

/// Each description on the reference page, with the input that is shown under it.
fn documented() -> Vec<(String, String)> {
    documented_on("input-language.md")
}

fn documented_on(page: &str) -> Vec<(String, String)> {
    let page = std::fs::read_to_string(examples_folder().join("../docs").join(page)).unwrap();
    let blocks: Vec<&str> = page.split("```").skip(1).step_by(2).collect();
    let pair = |pair: &[&str]| {
        Some((
            pair[0].strip_prefix("shape\n")?.into(),
            pair[1].strip_prefix("text\n").unwrap().into(),
        ))
    };
    blocks.windows(2).filter_map(pair).collect()
}

/// The whole numbers of each line.
fn rows(text: &str) -> Vec<Vec<i64>> {
    text.lines()
        .map(|line| {
            line.split(' ')
                .filter_map(|word| word.parse().ok())
                .collect()
        })
        .collect()
}

fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config {
        cases,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..Config::default()
    }
}
