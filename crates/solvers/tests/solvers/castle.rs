use banrye_solvers::castle::read::Boards;
use banrye_solvers::castle::twin::{self, Rules};
use banrye_solvers::castle::{Board, BoardError, PlacementError, solve, solve_with, verify};
use banrye_solvers::read::read_all;
use banrye_solvers::{Options, Refusal};
use proptest::prelude::*;
use std::ops::RangeInclusive;

fn board(text: &str, archers: usize) -> Board {
    read_all(
        text.replace('/', "\n").as_bytes(),
        Boards {
            archers,
            batch: false,
        },
    )
    .unwrap()
    .remove(0)
}

fn proved(board: &Board) -> usize {
    let best = solve(board).unwrap();
    assert_eq!(verify(board, best.archers()), Ok(best.kills()));
    assert!(best.archers().is_sorted());
    best.kills()
}

/// Every set of columns, with enemies that really move.
fn exhaustive(board: &Board) -> usize {
    let (rows, columns) = (board.rows(), board.columns());
    let play = |set: u32| {
        let cells = (0..rows * columns).filter(|&cell| board.enemies()[cell]);
        let mut enemies: Vec<_> = cells.map(|cell| (cell / columns, cell % columns)).collect();
        let mut kills = 0;
        while !enemies.is_empty() {
            let aim = |archer: usize| {
                let nearest = enemies
                    .iter()
                    .map(|&(row, at)| (rows - row + at.abs_diff(archer), at, row))
                    .min();
                nearest
                    .filter(|nearest| nearest.0 <= board.reach())
                    .map(|(_, at, row)| (row, at))
            };
            let targets: Vec<_> = (0..columns)
                .filter(|archer| set >> archer & 1 == 1)
                .filter_map(aim)
                .collect();
            kills += enemies
                .extract_if(.., |enemy| targets.contains(enemy))
                .count();
            enemies = enemies
                .iter()
                .map(|&(row, at)| (row + 1, at))
                .filter(|enemy| enemy.0 < rows)
                .collect();
        }
        kills
    };
    (0..1u32 << columns)
        .filter(|set| set.count_ones() as usize == board.archers())
        .map(play)
        .max()
        .unwrap()
}

fn boards(
    rows: RangeInclusive<usize>,
    columns: RangeInclusive<usize>,
    archers: impl Strategy<Value = usize>,
) -> impl Strategy<Value = Board> {
    (
        rows,
        columns,
        prop_oneof![0..5usize, 0..12usize, 0..200usize],
        archers,
        0.0..1.0f64,
    )
        .prop_flat_map(|(rows, columns, reach, archers, density)| {
            prop::collection::vec(prop::bool::weighted(density * density), rows * columns).prop_map(
                move |cells| Board::new(rows, columns, reach, archers.min(columns), cells).unwrap(),
            )
        })
}

#[test]
fn bad_boards_and_placements_are_refused() {
    assert_eq!(Board::new(0, 3, 1, 3, vec![]), Err(BoardError::Empty));
    assert_eq!(
        Board::new(usize::MAX, 3, 1, 3, vec![]),
        Err(BoardError::TooLarge)
    );
    assert_eq!(
        Board::new(1, 3, 1, 0, vec![]),
        Err(BoardError::ArcherCount { archers: 0 })
    );
    assert_eq!(
        Board::new(1, 3, 1, 3, vec![true]),
        Err(BoardError::CellCount {
            expected: 3,
            found: 1
        })
    );
    let board = board("1 3 1/1 1 1", 2);
    assert_eq!(
        verify(&board, &[1]),
        Err(PlacementError::Count {
            expected: 2,
            found: 1
        })
    );
    assert_eq!(
        verify(&board, &[0, 1]),
        Err(PlacementError::NoSuchColumn {
            column: 0,
            columns: 3
        })
    );
    assert_eq!(
        verify(&board, &[2, 2]),
        Err(PlacementError::SharedColumn { column: 2 })
    );
}

#[test]
fn recorded_answers() {
    for (input, case) in crate::recorded(include_str!("../cases/castle.jsonl")) {
        let board = board(&input, case["archers"].as_u64().unwrap() as usize);
        assert_eq!(proved(&board), case["answer"], "{input}");
        assert_eq!(
            twin::solve(&board, Rules::Right).kills(),
            case["answer"],
            "{input}"
        );
    }
}

#[test]
fn known_mistakes() {
    for (rules, input, right, wrong) in [
        (Rules::TieRightmost, "3 4 2/0 0 0 0/0 0 1 1/1 1 1 0", 5, 4),
        (Rules::TieLowestRow, "3 4 2/0 0 0 0/1 1 0 0/0 1 1 1", 4, 5),
        (Rules::TieHighestRow, "3 4 2/0 0 0 0/0 1 0 1/1 1 1 0", 5, 4),
        (
            Rules::ShotsNotSimultaneous,
            "3 4 3/1 1 0 0/0 1 1 0/1 0 1 1",
            6,
            7,
        ),
        (
            Rules::SharedTargetCountedTwice,
            "3 3 2/0 0 0/0 0 0/1 0 0",
            1,
            2,
        ),
        (
            Rules::ColumnsBoundedByRows,
            "3 4 1/0 0 0 0/0 0 0 0/0 0 0 1",
            1,
            0,
        ),
    ] {
        let board = board(input, 3);
        assert_eq!(
            (proved(&board), twin::solve(&board, rules).kills()),
            (right, wrong),
            "{rules:?}"
        );
    }
}

#[test]
fn a_table_beyond_the_memory_budget_is_refused() {
    let board = Board::new(1, 1000, 1, 10, vec![true; 1000]).unwrap();
    assert_eq!(
        solve_with(&board, &Options::new().memory(1000)),
        Err(Refusal::Memory { budget: 1000 })
    );
    assert_eq!(proved(&board), 10);
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn small_boards_match_exhaustive_search(board in prop_oneof![boards(1..=7, 1..=8, 1..7usize), boards(30..=34, 1..=6, 1..5usize)]) {
        let kills = proved(&board);
        prop_assert_eq!((twin::solve(&board, Rules::Right).kills(), exhaustive(&board)), (kills, kills));
    }

    #[test]
    fn wider_boards_match_the_twin(board in prop_oneof![
        boards(1..=15, 12..=16, 1..5usize),
        boards(1..=8, 17..=26, 1..5usize),
        boards(1..=3, 17..=18, prop_oneof![5..7usize, 14..19usize]),
        boards(1..=5, 60..=140, 1..3usize),
    ]) {
        prop_assert_eq!(proved(&board), twin::solve(&board, Rules::Right).kills());
    }

    /// Empty rows above a board change nothing, except which of the two fast solvers takes it.
    #[test]
    fn the_two_fast_solvers_agree(board in boards(1..=12, 8..=16, 1..9usize)) {
        let cells = [&vec![false; 32 * board.columns()], board.enemies()].concat();
        let tall = Board::new(board.rows() + 32, board.columns(), board.reach(), board.archers(), cells).unwrap();
        prop_assert_eq!(proved(&board), proved(&tall));
    }
}
