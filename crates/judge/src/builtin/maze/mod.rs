//! The trap maze.

mod draft;
pub(crate) mod replay;
mod worst;

use banrye_shape::{Random, Shape, ShapeError, Size, Value};
use banrye_solvers::maze::read::Mazes;
use banrye_solvers::maze::twin::{self, Rules};
use banrye_solvers::maze::{self, Road};
use banrye_solvers::read::read_all;
use banrye_text::Scanner;

use self::draft::Draft;
use super::{Builtin, Mistake, rules};
use crate::problem::{Id, Objection, Site, Words};
use crate::replay::{Contrast, Explanation, explain};
use crate::solving::{Answer, Halt, Job, SolveOptions, Unfinished};

/// The share of generated mazes, in a hundred, that are made to depend on their traps.
const TRAPPED: usize = 85;
/// Where so many mazes do not, the size leaves no room for it.
const TRIES: usize = 40;

const MISTAKES: [(Mistake, Rules); 5] = [
    (Mistake::LastParallelRoadWins, Rules::LastParallelRoadWins),
    (Mistake::AllRoadsFlip, Rules::AllRoadsFlip),
    (Mistake::EitherEndFlips, Rules::EitherEndFlips),
    (Mistake::NoSecondVisit, Rules::NoSecondVisit),
    (Mistake::VisitedByOwnTrap, Rules::VisitedByOwnTrap),
];

const START_IS_END: Words = Words::new("start = end", "start와 end가 같은 경우");
const TRAP_TWICE: Words = Words::new("a trap is listed twice", "같은 함정이 두 번 나오는 경우");

/// The trap maze.
pub struct Maze;

impl Builtin for Maze {
    fn name(&self) -> &'static str {
        "maze"
    }

    fn id(&self) -> Id {
        Id {
            site: Site::Programmers,
            number: 81304,
        }
    }

    fn mistakes(&self) -> Vec<Mistake> {
        MISTAKES.map(|(mistake, _)| mistake).into()
    }

    fn worst_cases(&self, shape: &Shape) -> Vec<(&'static str, Value)> {
        worst::all(shape)
    }

    fn mistaken_answer(&self, input: &Value, mistake: Mistake) -> Option<String> {
        twin::solve(&Draft::of(input).maze(), rules(&MISTAKES, mistake)?)
            .map(|best| format!("{}\n", best.cost()))
    }

    fn solve(&self, job: Job) -> Result<(), Unfinished> {
        let mazes = Mazes {
            batch: job.options.batch,
        };
        job.run(mazes, 1 << 16, |maze, search| {
            Ok(Answer::Maze(maze::solve_with(&maze, search)?))
        })
    }

    fn explain(&self, scanner: Scanner, _: &SolveOptions) -> Result<Explanation, Halt> {
        explain(scanner, Mazes { batch: false }, |maze| {
            Ok((replay::explain(&maze)?, None))
        })
    }

    fn contrast(&self, input: &Value, mistake: Option<Mistake>, _: usize) -> Contrast {
        let mistake = mistake.and_then(|mistake| rules(&MISTAKES, mistake));
        let (right, other) =
            replay::contrast(&Draft::of(input).maze(), mistake.unwrap_or(Rules::Right));
        Contrast {
            instance: 1,
            right,
            other: mistake.map(|_| other),
        }
    }

    fn answer(&self, input: &Value) -> String {
        Draft::of(input)
            .cost()
            .map_or_else(|| "-1\n".into(), |cost| format!("{cost}\n"))
    }

    fn generate(&self, shape: &Shape, seed: u64, size: Size) -> Result<Value, ShapeError> {
        let mut random = Random::new(seed);
        let mut tries = if random.chance(TRAPPED) { TRIES } else { 0 };
        loop {
            let mut draft = Draft::of(&shape.generate(random.bits(), size)?);
            if random.chance(50) || draft.cost().is_none() {
                draft.plant_route(&mut random);
            }
            if tries == 0 || (!draft.traps.is_empty() && draft.cost() != draft.cost_without_traps())
            {
                return Ok(draft.value());
            }
            tries -= 1;
        }
    }

    fn without_ties(&self, input: Value, random: &mut Random) -> Value {
        let mut draft = Draft::of(&input);
        // In a small maze, costs this far apart seldom add up to the same.
        draft
            .roads
            .iter_mut()
            .for_each(|road| road.cost = random.between(1, 999) as u64);
        draft.value()
    }

    fn open_corners(&self) -> Vec<Value> {
        let maze = |end, roads: &[(usize, usize)], traps: &[usize]| {
            let roads = roads
                .iter()
                .map(|&(from, to)| Road::new(from, to, 1))
                .collect();
            Draft {
                rooms: 3,
                start: 1,
                end,
                roads,
                traps: traps.into(),
            }
            .value()
        };
        vec![
            maze(1, &[(1, 2)], &[]),
            maze(1, &[(1, 2), (2, 1)], &[2]),
            maze(3, &[(1, 2), (3, 2)], &[2, 2]),
        ]
    }

    fn open_corner(&self, input: &Value) -> Option<Words> {
        let draft = Draft::of(input);
        let has_twins = draft.maze().traps().len() < draft.traps.len();
        (draft.start == draft.end)
            .then_some(START_IS_END)
            .or(has_twins.then_some(TRAP_TWICE))
    }

    fn objection(&self, input: &Value) -> Option<Objection> {
        Draft::of(input)
            .cost()
            .is_none()
            .then_some(Objection::NoRoute)
    }

    fn restate(&self, text: &str) -> Option<String> {
        let mazes = read_all(text.as_bytes(), Mazes { batch: false })
            .ok()
            .filter(|_| !text.contains(['[', '{']))?;
        let [maze] = &mazes[..] else { return None };
        let roads: Vec<_> = maze
            .roads()
            .iter()
            .map(|road| [road.from as u64, road.to as u64, road.cost])
            .collect();
        Some(format!(
            "solution({}, {}, {}, {roads:?}, {:?})",
            maze.rooms(),
            maze.start(),
            maze.end(),
            maze.traps()
        ))
    }
}
