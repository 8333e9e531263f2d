//! The whole documented API of release 67cc71c, with its types written out, so that a change which
//! would break a program written against it does not compile. Lines are only ever added here.
#![allow(clippy::type_complexity, reason = "the signatures are the point")]

use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;

use banrye_solvers::castle::{self, Board, BoardError, PlacementError};
use banrye_solvers::maze::{self, Maze, MazeError, Road, RouteError};
use banrye_solvers::ring::{self, Ring, RingError, Squad, SquadError};
use banrye_solvers::{Options, Progress, Refusal};

fn is_model<T: Clone + Debug + Eq + Send + Sync + 'static>() {}
fn is_key<T: Copy + Debug + Eq + Hash + Send + Sync + 'static>() {}
fn is_plain<T: Copy + Debug + PartialEq + Send + Sync>() {}
fn is_settings<T: Copy + Debug + Default + Send + Sync>() {}

/// Takes every variant of an error, and checks that each has a message of its own.
#[track_caller]
fn are_errors<E: Error + Copy + Eq + Send + Sync + 'static>(errors: &[E]) {
    let messages: std::collections::HashSet<String> = errors.iter().map(E::to_string).collect();
    assert_eq!(messages.len(), errors.len());
}

#[test]
fn options_keep_their_api() {
    is_settings::<Options>();
    is_plain::<Progress>();
    let _: fn() -> Options<'static> = Options::new;
    let _: fn(Options<'static>, usize) -> Options<'static> = Options::memory;
    let _: fn(Options<'static>, u64) -> Options<'static> = Options::steps;
    let borrowed = String::new();
    let listener = |progress: Progress| {
        let _: (u64, f64, &str) = (progress.explored, progress.budget_spent, &borrowed);
    };
    let _: Options = Options::new().on_progress(&listener as &(dyn Fn(Progress) + Sync));
    are_errors(&[
        Refusal::Memory { budget: 1_usize },
        Refusal::Steps { budget: 1_u64 },
        Refusal::Overflow,
    ]);
}

#[test]
fn castle_keeps_its_api() {
    use castle::Solution;
    is_model::<Board>();
    is_model::<Solution>();
    let limits: [usize; 3] = [castle::ARCHERS, castle::MAX_ARCHERS, castle::MAX_CELLS];
    assert_eq!(limits, [3, 1000, 100_000_000]);

    let _: fn(usize, usize, usize, usize, Vec<bool>) -> Result<Board, BoardError> = Board::new;
    let _: [fn(&Board) -> usize; 4] = [Board::rows, Board::columns, Board::reach, Board::archers];
    let _: fn(&Board) -> &[bool] = Board::enemies;
    let _: fn(&Board) -> Result<Solution, Refusal> = castle::solve;
    let _: fn(&Board, &Options) -> Result<Solution, Refusal> = castle::solve_with;
    let _: fn(&Board, &[usize]) -> Result<usize, PlacementError> = castle::verify;
    let _: fn(&Solution) -> usize = Solution::kills;
    let _: fn(&Solution) -> &[usize] = Solution::archers;

    // The types would not notice two counts changing places.
    let board = Board::new(1, 4, 2, 3, vec![true; 4]).unwrap();
    let counts = [
        board.rows(),
        board.columns(),
        board.reach(),
        board.archers(),
    ];
    assert_eq!(counts, [1, 4, 2, 3]);

    let [archers, column, columns, expected, found] = [1_usize; 5];
    are_errors(&[
        BoardError::Empty,
        BoardError::TooLarge,
        BoardError::MoreArchersThanColumns { archers, columns },
        BoardError::ArcherCount { archers },
        BoardError::CellCount { expected, found },
    ]);
    are_errors(&[
        PlacementError::Count { expected, found },
        PlacementError::NoSuchColumn { column, columns },
        PlacementError::SharedColumn { column },
    ]);
}

#[test]
fn ring_keeps_its_api() {
    use ring::Solution;
    is_model::<Ring>();
    is_model::<Solution>();
    is_key::<Squad>();
    assert_eq!(ring::MAX_COLUMNS, 100_000_000_usize);

    let _: fn(u64, Vec<u64>, [u64; 1]) -> Result<Ring, RingError> = Ring::new;
    let _: fn(&Ring) -> usize = Ring::columns;
    let _: fn(&Ring) -> u64 = Ring::squad_size;
    let _: fn(&Ring, usize) -> Option<u64> = Ring::enemies;
    let _: fn(&Ring) -> usize = ring::fewest_squads;
    let _: fn(&Ring) -> Solution = ring::solve;
    let _: fn(&Ring, Vec<Squad>) -> Result<usize, SquadError> = ring::verify;
    let _: fn(&Solution) -> usize = Solution::count;
    // `Squad` may be matched exhaustively, so it can gain no variant.
    let _: fn(Squad) -> [usize; 2] = |squad| match squad {
        Squad::Single(zone) => [zone; 2],
        Squad::Pair(first, second) => [first, second],
    };

    let ring = Ring::new(3, 1..2, std::iter::once(2)).unwrap();
    assert_eq!([ring.enemies(1), ring.enemies(2)], [Some(1), Some(2)]);
    assert_eq!(ring::verify(&ring, ring::solve(&ring).squads()), Ok(1));

    let [count, squad_size] = [1_u64; 2];
    let zone = 1_usize;
    let zones = [zone; 2];
    are_errors(&[
        RingError::Empty,
        RingError::TooLarge,
        RingError::UnequalRings,
        RingError::CountAboveSquadSize {
            zone,
            count,
            squad_size,
        },
    ]);
    are_errors(&[
        SquadError::NoSuchZone { zone },
        SquadError::HeldTwice { zone },
        SquadError::NotHeld { zone },
        SquadError::NotTouching { zones },
        SquadError::TooManyEnemies { zones },
    ]);
}

#[test]
fn maze_keeps_its_api() {
    use maze::Solution;
    is_model::<Maze>();
    is_model::<Solution>();
    is_key::<Road>();
    let limits: (usize, usize, u64) = (maze::MAX_ROADS, maze::MAX_TRAPS, maze::MAX_COST);
    assert_eq!(limits, (20_000_000, 64, u64::MAX - 2));

    let _: fn(usize, usize, u64) -> Road = Road::new;
    let _: fn(usize, usize, usize, Vec<Road>, Vec<usize>) -> Result<Maze, MazeError> = Maze::new;
    let _: [fn(&Maze) -> usize; 3] = [Maze::rooms, Maze::start, Maze::end];
    let _: fn(&Maze) -> &[Road] = Maze::roads;
    let _: fn(&Maze) -> &[usize] = Maze::traps;
    let _: fn(&Maze) -> Result<Option<Solution>, Refusal> = maze::solve;
    let _: fn(&Maze, &Options) -> Result<Option<Solution>, Refusal> = maze::solve_with;
    let _: fn(&Maze, &[usize]) -> Result<u64, RouteError> = maze::verify;
    let _: fn(&Solution) -> u64 = Solution::cost;
    let _: fn(&Solution) -> &[usize] = Solution::route;

    let [from, to] = [1_usize, 2];
    let cost = 5_u64;
    assert_eq!(Road::new(from, to, cost), Road { from, to, cost });
    let maze = Maze::new(3, 1, 2, Vec::new(), Vec::new()).unwrap();
    assert_eq!([maze.rooms(), maze.start(), maze.end()], [3, 1, 2]);

    let [road, room, rooms, step, trap] = [1_usize; 5];
    are_errors(&[
        MazeError::NoSuchStart { room, rooms },
        MazeError::NoSuchEnd { room, rooms },
        MazeError::RoadToNowhere { road, room, rooms },
        MazeError::RoadToItself { road, room },
        MazeError::NoSuchTrap { trap, room, rooms },
        MazeError::TrapAtStartOrEnd { trap, room },
        MazeError::TooManyRoads,
        MazeError::TooManyTraps { trap },
    ]);
    are_errors(&[
        RouteError::WrongStart,
        RouteError::WrongEnd,
        RouteError::NoOpenRoad { step, from, to },
        RouteError::Overflow,
    ]);
}
