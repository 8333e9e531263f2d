use banrye_judge::builtin::{self, Builtin, Mistake};
use banrye_judge::problem::Problem;
use banrye_judge::replay::Walk;
use banrye_shape::Size;

use super::*;

/// Each known mistake of a problem, on each of some small inputs that it gets wrong.
fn contrasts(builtin: &'static dyn Builtin) -> Vec<Contrast> {
    let problem = Problem::builtin(builtin).unwrap();
    let mut contrasts = Vec::new();
    for input in (0..60).map(|seed| problem.generate(seed, Size::Small).unwrap()) {
        let right = Some(builtin.answer(&input));
        let mistakes = builtin.mistakes().into_iter();
        let shown = mistakes.filter(|&it| builtin.mistaken_answer(&input, it) != right);
        contrasts.extend(shown.map(|it| builtin.contrast(&input, Some(it), 0)));
    }
    contrasts.truncate(40);
    assert!(contrasts.len() > 10);
    contrasts
}

fn maze(call: &str, mistake: Option<Mistake>) -> Player {
    let problem = Problem::builtin(&builtin::Maze).unwrap();
    let input = problem.described().unwrap().shape.read(call).unwrap().input;
    Player::of_counterexample(Lang::En, &builtin::Maze.contrast(&input, mistake, 0))
}

fn said(player: &Player, scene: usize, step: usize) -> String {
    let caption = &player.scenes[scene].1.captions[step];
    format!("{}: {}", caption.title, caption.lines.join(" "))
}

const TWO_TRAPS: &str = "solution(4, 3, 1, [[2,1,1],[3,2,1],[4,2,1]], [2,4])";

#[test]
fn a_trap_that_springs_is_said_to_though_no_road_turns() {
    let player = maze(TWO_TRAPS, Some(Mistake::EitherEndFlips));
    assert_eq!(player.parting, Some(2));
    let said = said(&player, 1, 2);
    assert!(
        said.ends_with("Trap 4 springs. Sprung: 2, 4. No road turns round."),
        "{said}"
    );
}

#[test]
fn a_trap_that_stays_sprung_is_said_to() {
    let call = "solution(4, 1, 4, [[1,2,1],[3,2,1],[2,3,1],[2,4,1]], [2])";
    let player = maze(call, Some(Mistake::NoSecondVisit));
    assert_eq!(player.parting, Some(3));
    assert!(said(&player, 0, 3).contains("Trap 2 resets"));
    assert!(said(&player, 1, 3).contains("Trap 2 stays as it is"));
}

#[test]
fn walks_part_at_the_first_move_after_which_they_differ() {
    let states = |walk: &Walk| {
        let legs = walk.legs(false);
        Vec::from_iter(legs.map(|leg| (leg.to, leg.total, leg.sprung, leg.reversed)))
    };
    for contrast in contrasts(&builtin::Maze) {
        let (Replay::Maze(right), Some(Replay::Maze(other))) = (&contrast.right, &contrast.other)
        else {
            panic!("a maze is walked")
        };
        let pairs = states(right).into_iter().zip(states(other));
        let shared = pairs.take_while(|(a, b)| a == b).count();
        let player = Player::of_counterexample(Lang::En, &contrast);
        assert_eq!(player.parting, Some(shared + 1), "{contrast:?}");
    }
}

#[test]
fn only_the_right_side_claims_the_best() {
    let claims = [
        "no route costs less",
        "none kills more",
        "The best",
        "The fewest",
    ];
    for contrast in builtin::ALL.into_iter().flat_map(contrasts) {
        let player = Player::of_counterexample(Lang::En, &contrast);
        for (side, (_, scene)) in player.scenes.iter().enumerate() {
            let closing = said(&player, side, scene.captions.len() - 1);
            let has_claim = claims.iter().any(|claim| closing.contains(claim));
            assert_eq!(has_claim, side == 0, "{closing}");
        }
    }
}

#[test]
fn a_lone_replay_says_whose_it_is() {
    let markup = maze(TWO_TRAPS, None).to_string();
    assert!(markup.contains("<h3>A right solution, step by step</h3>"));
    assert!(markup.contains("not a run of your program"));
}
