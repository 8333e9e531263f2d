//! How fast inputs are generated and validated.
#![allow(missing_docs, reason = "criterion's macros declare public functions")]

use std::fs;
use std::path::Path;
use std::time::Duration;

use banrye_shape::{Shape, Size};
use criterion::{Criterion, Throughput, criterion_group, criterion_main};

const CASTLE: &str = "N in 3..15, M in 3..15, D in 1..10\ncells[N][M] in 0..1";
const LARGE: [(&str, &str); 4] = [
    ("array", "N in 1..10^6\nvalues[N] in 10^8..10^9"),
    ("cells", "N in 1..2236, M in 1..2236\ncells[N][M] in 0..1"),
    (
        "letters",
        "N in 1..3000, M in 1..3000\nrows[N] in M of \".#\"",
    ),
    (
        "tree",
        "N in 2..750000\nrepeat N-1 as tree(u, v):\n u in 1..N, v in 1..N",
    ),
];

const PROGRAMMERS: [u32; 10] = [
    42576, 42579, 42888, 43162, 43164, 72412, 81303, 92334, 92341, 92343,
];
const GROWING: [(&str, &str); 2] = [
    (
        "references",
        "names[N] in 1..10 of \"a-z\"\nothers[N] from names",
    ),
    (
        "state",
        "state parked[]\nrepeat N:\n one of:\n  1, car in 1..N if not parked[car] then parked[car] = 1\n  2, car in parked then parked[car] = 0",
    ),
];

fn small(criterion: &mut Criterion) {
    let (shape, mut seeds) = (Shape::parse(CASTLE).unwrap(), 0..);
    let mut group = criterion.benchmark_group("small");
    group.throughput(Throughput::Elements(1));
    group.bench_function("castle", |bench| {
        bench.iter(|| shape.print(&shape.generate(seeds.next().unwrap(), Size::Small).unwrap()));
    });
}

fn large(criterion: &mut Criterion) {
    for (name, description) in LARGE {
        let shape = Shape::parse(description).unwrap();
        let generate = |seed| shape.print(&shape.generate(seed, Size::Max).unwrap());
        let (text, mut seeds) = (generate(0), 0..);
        let mut group = criterion.benchmark_group(name);
        group
            .sample_size(10)
            .throughput(Throughput::BytesDecimal(text.len() as u64));
        group.bench_function("generate", |bench| {
            bench.iter(|| generate(seeds.next().unwrap()))
        });
        group.bench_function("validate", |bench| {
            bench.iter(|| shape.read(&text).unwrap())
        });
    }
}

/// The Programmers problems in `examples/`: small inputs, and the largest.
fn examples(criterion: &mut Criterion) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples");
    for number in PROGRAMMERS {
        let source =
            fs::read_to_string(folder.join(format!("programmers-{number}.shape"))).unwrap();
        let (shape, mut seeds) = (Shape::parse(&source).unwrap(), 0..);
        let mut group = criterion.benchmark_group(number.to_string());
        group
            .sample_size(10)
            .warm_up_time(Duration::from_millis(100))
            .measurement_time(Duration::from_millis(500));
        for (name, size) in [("small", Size::Small), ("max", Size::Max)] {
            group.bench_function(name, |bench| {
                bench.iter(|| shape.print(&shape.generate(seeds.next().unwrap(), size).unwrap()))
            });
        }
    }
}

/// The same inputs with references and with state at two sizes, to show how time grows.
fn growth(criterion: &mut Criterion) {
    for (name, description) in GROWING {
        let mut group = criterion.benchmark_group(name);
        group
            .sample_size(10)
            .warm_up_time(Duration::from_millis(100))
            .measurement_time(Duration::from_secs(1));
        for count in [20_000, 200_000] {
            let shape = Shape::parse(&format!("N in {count}\n{description}")).unwrap();
            group.bench_function(count.to_string(), |bench| {
                bench.iter(|| {
                    shape
                        .read(&shape.print(&shape.generate(0, Size::Max).unwrap()))
                        .unwrap()
                })
            });
        }
    }
}

criterion_group!(benches, small, large, examples, growth);
criterion_main!(benches);
