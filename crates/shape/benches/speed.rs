//! How fast inputs are generated and validated.
#![allow(missing_docs, reason = "criterion's macros declare public functions")]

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

criterion_group!(benches, small, large);
criterion_main!(benches);
