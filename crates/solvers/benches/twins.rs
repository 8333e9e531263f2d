//! Each fast solver beside its textbook twin at the judge's limits, and alone as the input grows.

use banrye_solvers::castle::{self, Board};
use banrye_solvers::maze::{self, Maze, Road};
use banrye_solvers::ring::{self, Ring};
use criterion::{BenchmarkId, Criterion};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// Numbers from 1 to the argument.
fn dice() -> impl FnMut(usize) -> usize {
    let mut rng = SplitMix64::seed_from_u64(1);
    move |sides| rng.next_u64() as usize % sides + 1
}

fn board(rows: usize, columns: usize, archers: usize, percent: usize) -> Board {
    let mut roll = dice();
    Board::new(
        rows,
        columns,
        5,
        archers,
        (0..rows * columns).map(|_| roll(100) <= percent).collect(),
    )
    .unwrap()
}

fn ring(columns: usize) -> Ring {
    let mut roll = dice();
    let [inner, outer] =
        [(); 2].map(|()| (0..columns).map(|_| roll(8000) as u64).collect::<Vec<_>>());
    Ring::new(10_000, inner, outer).unwrap()
}

fn random_maze() -> Maze {
    let mut roll = dice();
    let road = |index: usize| {
        Road::new(
            index % 1000 + 1,
            (index + roll(999)) % 1000 + 1,
            roll(3000) as u64,
        )
    };
    Maze::new(
        1000,
        1,
        1000,
        (0..3000).map(road).collect(),
        (2..12).collect(),
    )
    .unwrap()
}

/// Rooms in a line, with 40 traps that must each be sprung to pass.
fn corridor(rooms: usize) -> Maze {
    let traps: Vec<usize> = (1..=40).map(|trap| trap * rooms / 41).collect();
    let road = |room| {
        if traps.contains(&room) {
            Road::new(room + 1, room, 1)
        } else {
            Road::new(room, room + 1, 1)
        }
    };
    Maze::new(rooms, 1, rooms, (1..rooms).map(road).collect(), traps).unwrap()
}

fn twins(c: &mut Criterion) {
    let (board, ring, maze) = (board(15, 15, 3, 30), ring(10_000), random_maze());
    c.bench_function("castle/fast", |b| b.iter(|| castle::solve(&board)));
    c.bench_function("castle/twin", |b| {
        b.iter(|| castle::twin::solve(&board, castle::twin::Rules::Right))
    });
    c.bench_function("ring/fast", |b| b.iter(|| ring::fewest_squads(&ring)));
    c.bench_function("ring/twin", |b| {
        b.iter(|| ring::twin::solve(&ring, ring::twin::Rules::Right))
    });
    c.bench_function("maze/fast", |b| b.iter(|| maze::solve(&maze)));
    c.bench_function("maze/twin", |b| {
        b.iter(|| maze::twin::solve(&maze, maze::twin::Rules::Right))
    });
}

fn growth(c: &mut Criterion) {
    let mut group = c.benchmark_group("growth");
    group.sample_size(10);
    for scale in [1, 10] {
        let id = |name: &str, size: usize| BenchmarkId::new(name, scale * size);
        let (wide, six) = (
            board(500, scale * 1000, 3, 4),
            board(100, scale * 1000, 6, 4),
        );
        let (ring, corridor) = (ring(scale * 1_000_000), corridor(scale * 100_000));
        group.bench_function(id("board", 1000), |b| b.iter(|| castle::solve(&wide)));
        group.bench_function(id("six-archers", 1000), |b| b.iter(|| castle::solve(&six)));
        group.bench_function(id("ring", 1_000_000), |b| b.iter(|| ring::solve(&ring)));
        group.bench_function(id("corridor", 100_000), |b| {
            b.iter(|| maze::solve(&corridor))
        });
    }
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    twins(&mut criterion);
    growth(&mut criterion);
    criterion.final_summary();
}
