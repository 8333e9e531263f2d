//! Castle Defense.

pub(crate) mod replay;
mod worst;

use banrye_shape::{Shape, Value};
use banrye_solvers::castle::read::Boards;
use banrye_solvers::castle::twin::{self, Rules};
use banrye_solvers::castle::{self, Board};
use banrye_text::Scanner;

use super::{Builtin, Mistake, WITHIN_LIMITS, numbers, rules};
use crate::problem::{Id, Site};
use crate::replay::{Contrast, Explanation, explain};
use crate::solving::{Answer, Halt, Job, SolveOptions, Unfinished};

const MISTAKES: [(Mistake, Rules); 6] = [
    (Mistake::TieRightmost, Rules::TieRightmost),
    (Mistake::TieLowestRow, Rules::TieLowestRow),
    (Mistake::TieHighestRow, Rules::TieHighestRow),
    (Mistake::ShotsNotSimultaneous, Rules::ShotsNotSimultaneous),
    (
        Mistake::SharedTargetCountedTwice,
        Rules::SharedTargetCountedTwice,
    ),
    (Mistake::ColumnsBoundedByRows, Rules::ColumnsBoundedByRows),
];

/// Castle Defense.
pub struct Castle;

fn board(input: &Value) -> Board {
    let [rows, columns, reach] = numbers(input);
    let cells = input.items()[3]
        .items()
        .iter()
        .flat_map(|row| row.items()[0].items());
    Board::new(
        rows,
        columns,
        reach,
        castle::ARCHERS,
        cells.map(|cell| cell.number() == 1).collect(),
    )
    .expect(WITHIN_LIMITS)
}

fn boards(options: &SolveOptions) -> Boards {
    Boards {
        archers: options.archers.unwrap_or(castle::ARCHERS),
        batch: options.batch,
    }
}

impl Builtin for Castle {
    fn name(&self) -> &'static str {
        "castle"
    }

    fn id(&self) -> Id {
        Id {
            site: Site::Baekjoon,
            number: 17135,
        }
    }

    fn mistakes(&self) -> Vec<Mistake> {
        MISTAKES.map(|(mistake, _)| mistake).into()
    }

    fn worst_cases(&self, shape: &Shape) -> Vec<(&'static str, Value)> {
        worst::all(shape)
    }

    fn mistaken_answer(&self, input: &Value, mistake: Mistake) -> Option<String> {
        Some(format!(
            "{}\n",
            twin::solve(&board(input), rules(&MISTAKES, mistake)?).kills()
        ))
    }

    fn solve(&self, job: Job) -> Result<(), Unfinished> {
        let boards = boards(job.options);
        job.run(boards, 1 << 14, |board, search| {
            Ok(Answer::Castle(castle::solve_with(&board, search)?))
        })
    }

    fn explain(&self, scanner: Scanner, options: &SolveOptions) -> Result<Explanation, Halt> {
        explain(scanner, boards(options), |board| {
            replay::explain(&board, options.placement.as_deref())
        })
    }

    fn has_archers(&self) -> bool {
        true
    }

    fn contrast(&self, input: &Value, mistake: Option<Mistake>, _: usize) -> Contrast {
        let mistake = mistake.and_then(|mistake| rules(&MISTAKES, mistake));
        let (right, other) = replay::contrast(&board(input), mistake.unwrap_or(Rules::Right));
        Contrast {
            instance: 1,
            right,
            other: mistake.map(|_| other),
        }
    }

    fn answer(&self, input: &Value) -> String {
        format!(
            "{}\n",
            castle::solve(&board(input)).expect(WITHIN_LIMITS).kills()
        )
    }
}
