use std::collections::HashMap;

use banrye_solvers::maze::read::Mazes;
use banrye_solvers::maze::twin::{self, Rules};
use banrye_solvers::maze::{MAX_COST, Maze, Road, RouteError, solve, solve_with, verify};
use banrye_solvers::read::read_all;
use banrye_solvers::{Options, Refusal};
use proptest::prelude::*;

fn maze(text: &str) -> Maze {
    read_all(text.as_bytes(), Mazes { batch: false })
        .unwrap()
        .remove(0)
}

fn proved(maze: &Maze) -> Option<u64> {
    let best = solve(maze).unwrap()?;
    assert_eq!(verify(maze, best.route()), Ok(best.cost()));
    Some(best.cost())
}

fn by_twin(maze: &Maze) -> Option<u64> {
    let best = twin::solve(maze, Rules::Right)?;
    assert_eq!(verify(maze, best.route()), Ok(best.cost()));
    Some(best.cost())
}

/// Every walk, turning the roads themselves round, for as long as any state gets cheaper.
fn exhaustive(maze: &Maze) -> Option<u64> {
    let mut cheapest = HashMap::new();
    let mut walks = std::collections::VecDeque::from([(maze.start(), maze.roads().to_vec(), 0)]);
    while let Some((room, roads, cost)) = walks.pop_front() {
        let known = cheapest.entry((room, roads.clone())).or_insert(u64::MAX);
        if cost < *known {
            *known = cost;
            for taken in roads.iter().filter(|road| road.from == room) {
                let turns = |road: &Road| {
                    maze.traps().contains(&taken.to) && [road.from, road.to].contains(&taken.to)
                };
                let turn = |road: &Road| {
                    if turns(road) {
                        Road::new(road.to, road.from, road.cost)
                    } else {
                        *road
                    }
                };
                walks.push_back((
                    taken.to,
                    roads.iter().map(turn).collect(),
                    cost + taken.cost,
                ));
            }
        }
    }
    cheapest
        .into_iter()
        .filter(|((room, _), _)| *room == maze.end())
        .map(|(_, cost)| cost)
        .min()
}

fn mazes(most_rooms: usize, most_traps: usize) -> impl Strategy<Value = Maze> {
    (
        3..=most_rooms,
        prop_oneof![Just(1u64), Just(4), Just(3000), Just(1 << 50)],
    )
        .prop_flat_map(move |(rooms, dearest)| {
            let road = (0..rooms, 1..rooms, 0..=dearest).prop_map(move |(from, on, cost)| {
                Road::new(from + 1, (from + on) % rooms + 1, cost)
            });
            (
                prop::collection::vec(road, 0..=5 * rooms / 2),
                prop::collection::vec(2..rooms, 0..=most_traps),
            )
                .prop_map(move |(roads, traps)| Maze::new(rooms, 1, rooms, roads, traps).unwrap())
        })
}

#[test]
fn open_corners() {
    assert_eq!(solve(&maze("2 1 1 [] []")).unwrap().unwrap().route(), [1]);
    assert_eq!(proved(&maze("3 1 3 [[1,2,2],[3,2,3]] [2,2]")), Some(5));
    assert_eq!(proved(&maze("2 1 2 [[2,1,1]] []")), None);
    assert_eq!(
        proved(&maze(
            "4000000000 7 9 [[7,3999999999,0],[9,3999999999,3]] [3999999999]"
        )),
        Some(3)
    );
}

#[test]
fn costs_use_all_64_bits_and_never_wrap() {
    assert_eq!(
        proved(&maze(&format!(
            "3 1 3 [[1,2,{}],[3,2,1]] [2]",
            MAX_COST - 1
        ))),
        Some(MAX_COST)
    );
    assert_eq!(
        proved(&maze(&format!(
            "3 1 3 [[1,2,{0}],[2,3,{0}],[1,3,7]] []",
            u64::MAX
        ))),
        Some(7)
    );
    assert_eq!(
        proved(&maze(&format!("3 1 3 [[1,2,{0}],[2,3,{0}]] [2]", u64::MAX))),
        None
    );
    assert_eq!(
        solve(&maze(&format!("3 1 3 [[1,2,{MAX_COST}],[3,2,9]] [2]"))),
        Err(Refusal::Overflow)
    );
}

#[test]
fn bad_routes_are_refused() {
    let maze = maze("4 1 4 [[1,2,1],[3,2,1],[2,4,1]] [2,3]");
    assert_eq!(verify(&maze, &[]), Err(RouteError::WrongStart));
    assert_eq!(verify(&maze, &[1, 2]), Err(RouteError::WrongEnd));
    assert_eq!(
        verify(&maze, &[1, 2, 4]),
        Err(RouteError::NoOpenRoad {
            step: 2,
            from: 2,
            to: 4
        })
    );
}

#[test]
fn too_many_states_are_refused() {
    // Twelve traps to toggle at will, and an exit whose road points the wrong way whenever it is tried.
    let mut roads: Vec<Road> = (4..16)
        .flat_map(|trap| [Road::new(1, trap, 1), Road::new(trap, 1, 1)])
        .collect();
    roads.extend([
        Road::new(1, 2, 1),
        Road::new(2, 16, 1),
        Road::new(16, 3, 1),
        Road::new(3, 17, 1),
    ]);
    roads.push(Road::new(16, 2, 1));
    let maze = Maze::new(17, 1, 17, roads, (4..16).chain([2, 3]).collect()).unwrap();
    assert_eq!(
        solve_with(&maze, &Options::new().memory(10_000)),
        Err(Refusal::Memory { budget: 10_000 })
    );
    assert_eq!(proved(&maze), by_twin(&maze));
}

#[test]
fn a_corridor_forgets_the_traps_behind_it() {
    let roads = (1..4100).flat_map(|room| {
        [
            Road::new(room, room + 1, 9),
            Road::new(room + 1, room, 1 + room as u64 % 7),
        ]
    });
    let maze = Maze::new(
        4100,
        1,
        4100,
        roads.collect(),
        (1..=40).map(|trap| 100 * trap).collect(),
    )
    .unwrap();
    let best = solve_with(&maze, &Options::new().memory(1 << 20))
        .unwrap()
        .unwrap();
    assert_eq!(verify(&maze, best.route()), Ok(best.cost()));
    // A sprung trap is left by the road that pointed into it.
    let saved: u64 = (1..=40).map(|trap| 8 - 100 * trap % 7).sum();
    assert_eq!(best.cost(), 9 * 4099 - saved);
}

#[test]
fn all_64_traps_can_be_sprung() {
    let roads = (1..=64)
        .flat_map(|k| {
            [
                Road::new(2 * k - 1, 2 * k, 1),
                Road::new(2 * k + 1, 2 * k, 1),
            ]
        })
        .collect();
    assert_eq!(
        proved(&Maze::new(129, 1, 129, roads, (1..=64).map(|k| 2 * k).collect()).unwrap()),
        Some(128)
    );
}

#[test]
fn recorded_answers() {
    for (input, case) in crate::recorded(include_str!("../cases/maze.jsonl")) {
        let answer = case["answer"].as_u64();
        assert_eq!(
            (proved(&maze(&input)), by_twin(&maze(&input))),
            (answer, answer),
            "{input}"
        );
    }
}

#[test]
fn known_mistakes() {
    for (rules, input, right, wrong) in [
        (
            Rules::LastParallelRoadWins,
            "2, 1, 2, [[1,2,1],[1,2,2]], []",
            1,
            Some(2),
        ),
        (
            Rules::AllRoadsFlip,
            "4, 2, 3, [[2,4,1],[1,4,1],[1,3,1]], [4]",
            3,
            None,
        ),
        (
            Rules::EitherEndFlips,
            "4, 3, 1, [[2,1,1],[3,2,1],[4,2,1]], [2,4]",
            4,
            None,
        ),
        (
            Rules::NoSecondVisit,
            "3, 2, 1, [[2,3,1],[3,1,1],[3,2,1]], [3]",
            4,
            None,
        ),
        (
            Rules::VisitedByOwnTrap,
            "3, 2, 1, [[2,3,1],[3,1,1],[3,2,1]], [3]",
            4,
            None,
        ),
    ] {
        let mistaken = twin::solve(&maze(input), rules).map(|best| best.cost());
        assert_eq!(
            (proved(&maze(input)), mistaken),
            (Some(right), wrong),
            "{rules:?}"
        );
    }
}

proptest! {
    #![proptest_config(crate::seeded(3000))]

    #[test]
    fn small_mazes_match_exhaustive_search(maze in mazes(8, 6)) {
        let cost = proved(&maze);
        prop_assert_eq!((by_twin(&maze), exhaustive(&maze)), (cost, cost));
    }

    #[test]
    fn larger_mazes_match_the_twin(maze in mazes(30, 10)) {
        let cost = by_twin(&maze);
        prop_assert_eq!(proved(&maze), cost);
        // A small budget ends the first pass at once, which leaves the proof to the passes that forget traps.
        if let Ok(best) = solve_with(&maze, &Options::new().memory(2000)) {
            prop_assert_eq!(best.as_ref().map(|best| best.cost()), cost);
            prop_assert_eq!(best.and_then(|best| verify(&maze, best.route()).ok()), cost);
        }
    }
}
