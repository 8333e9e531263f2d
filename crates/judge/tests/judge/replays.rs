use banrye_judge::builtin::{self, Builtin};
use banrye_judge::problem::Problem;
use banrye_judge::replay::Replay;
use banrye_judge::solving::SolveOptions;
use banrye_shape::Size;
use banrye_solvers::ring;
use banrye_text::Scanner;

/// The answer that a replay's steps add up to.
fn sum_of_steps(replay: &Replay) -> Option<u64> {
    match replay {
        Replay::Castle(play) => Some(play.turns.iter().map(|turn| turn.kills as u64).sum()),
        Replay::Ring(working) => {
            assert_eq!(
                working.cases.iter().flatten().map(|case| case.total).min(),
                Some(working.squads.len())
            );
            Some(working.squads.len() as u64)
        }
        Replay::Maze(walk) => {
            let [each, brief] =
                [false, true].map(|is_brief| walk.legs(is_brief).map(|leg| leg.cost).sum::<u64>());
            assert_eq!(each, brief);
            (walk.route().last() == Some(walk.maze.end())).then_some(each)
        }
    }
}

#[test]
fn the_steps_add_up_to_the_solvers_answer() {
    for builtin in builtin::ALL {
        let problem = Problem::builtin(builtin).unwrap();
        for seed in 0..400 {
            let input = problem
                .generate(
                    seed,
                    if seed % 8 == 0 {
                        Size::Medium
                    } else {
                        Size::Small
                    },
                )
                .unwrap();
            let text = problem.described().unwrap().shape.print(&input);
            let contrasts = builtin
                .explain(Scanner::over(text.as_bytes()), &SolveOptions::default())
                .unwrap()
                .contrasts;
            let sums: String = contrasts
                .iter()
                .map(|it| format!("{}\n", sum_of_steps(&it.right).unwrap()))
                .collect();
            assert_eq!(sums, builtin.answer(&input), "{text}");
            match &contrasts[0].right {
                Replay::Ring(working) => assert_eq!(
                    ring::verify(&working.ring, working.squads.iter().copied()),
                    Ok(working.squads.len())
                ),
                Replay::Castle(play) => {
                    let enemies = play
                        .board
                        .enemies()
                        .iter()
                        .filter(|&&is_enemy| is_enemy)
                        .count();
                    assert_eq!(
                        play.turns
                            .iter()
                            .map(|turn| turn.kills + turn.escaped)
                            .sum::<usize>(),
                        enemies
                    );
                }
                Replay::Maze(_) => {}
            }
        }
    }
}

#[test]
fn a_mistaken_walk_costs_what_the_mistake_answers_or_meets_an_obstacle() {
    let (problem, mut obstacles) = (Problem::builtin(&builtin::Maze).unwrap(), 0);
    for input in (0..500).map(|seed| problem.generate(seed, Size::Small).unwrap()) {
        for mistake in builtin::Maze.mistakes() {
            let Some(Replay::Maze(walk)) = builtin::Maze.contrast(&input, Some(mistake), 0).other
            else {
                panic!("a maze is walked")
            };
            let answer = builtin::Maze.mistaken_answer(&input, mistake);
            assert_eq!(
                (
                    walk.cost.map(|cost| format!("{cost}\n")),
                    walk.obstacle.is_some()
                ),
                (answer.clone(), answer.is_none())
            );
            obstacles += usize::from(answer.is_none());
        }
    }
    assert!(obstacles > 50);
}
