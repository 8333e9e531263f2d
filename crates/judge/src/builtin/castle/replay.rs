//! A placement, played turn by turn.

use banrye_solvers::castle::twin::{self, Aim, Enemy, Rules};
use banrye_solvers::castle::{self, Board};

use crate::replay::Replay;
use crate::solving::{Measure, Unanswered};

const LARGEST_SIDE: usize = 30;
const MOST_ARCHERS: usize = 9;

/// One turn. Enemies are named by the cells where they started.
#[derive(Clone, Debug)]
pub struct Turn {
    /// Those on the board as it begins.
    pub standing: Vec<Enemy>,
    /// Each archer's aim.
    pub aims: Vec<Option<Aim>>,
    /// The kills of this turn.
    pub kills: usize,
    /// The kills so far.
    pub total: usize,
    /// How many enemies leave the board as it ends.
    pub escaped: usize,
}

impl Turn {
    /// Each archer that has a target, by its position in the placement, with that target.
    pub fn shots(&self) -> impl Iterator<Item = (usize, Enemy)> {
        self.aims
            .iter()
            .enumerate()
            .filter_map(|(archer, aim)| Some((archer, aim.as_ref()?.enemy)))
    }

    /// Whether an enemy is shot.
    pub fn hits(&self, enemy: Enemy) -> bool {
        self.shots().any(|(_, target)| target == enemy)
    }
}

/// A placement, played until no enemy is left.
#[derive(Clone, Debug)]
pub struct Play {
    /// The board.
    pub board: Board,
    /// The archers' columns, ascending.
    pub archers: Vec<usize>,
    /// The turns.
    pub turns: Vec<Turn>,
    /// The most that any placement kills under the same rules.
    pub best: usize,
}

impl Play {
    fn new(board: &Board, rules: Rules, archers: &[usize], best: usize) -> Self {
        let cells = (1..=board.rows())
            .flat_map(|row| (1..=board.columns()).map(move |column| Enemy { row, column }));
        let mut standing: Vec<Enemy> = cells
            .zip(board.enemies())
            .filter_map(|(cell, &is_enemy)| is_enemy.then_some(cell))
            .collect();
        let mut turns: Vec<Turn> = Vec::new();
        twin::play(board, rules, archers, |turn| {
            let kills = turn.kills - turns.last().map_or(0, |last| last.total);
            let played = Turn {
                standing: standing.clone(),
                aims: turn.aims.into(),
                kills,
                total: turn.kills,
                escaped: turn.escaped,
            };
            standing
                .retain(|&enemy| !played.hits(enemy) && enemy.row + turn.number <= board.rows());
            turns.extend((!played.standing.is_empty()).then_some(played));
        });
        Self {
            board: board.clone(),
            archers: archers.into(),
            turns,
            best,
        }
    }

    /// The kills of this placement.
    pub fn kills(&self) -> usize {
        self.turns.last().map_or(0, |turn| turn.total)
    }

    /// Whether an archer reaches the cell in a row and a column of the board as it stands.
    pub fn reaches(&self, archer: usize, row: usize, column: usize) -> bool {
        self.board.rows() + 1 - row + archer.abs_diff(column) <= self.board.reach()
    }
}

/// The best placement, and the user's own if there is one.
pub fn explain(
    board: &Board,
    placement: Option<&[usize]>,
) -> Result<(Replay, Option<Replay>), Unanswered> {
    Measure::Rows.within(board.rows(), LARGEST_SIDE)?;
    Measure::Columns.within(board.columns(), LARGEST_SIDE)?;
    Measure::Archers.within(board.archers(), MOST_ARCHERS)?;
    let mut own = placement
        .map(|columns| castle::verify(board, columns).map(|_| columns.to_vec()))
        .transpose()?;
    own.iter_mut().for_each(|columns| columns.sort_unstable());
    let best = castle::solve(board)?;
    let play =
        |archers: &[usize]| Replay::Castle(Play::new(board, Rules::Right, archers, best.kills()));
    Ok((play(best.archers()), own.as_deref().map(play)))
}

/// One placement under both rules, so that they part at a shot: the one that kills the most under either.
pub fn contrast(board: &Board, mistake: Rules) -> (Replay, Replay) {
    let [right, wrong] = [Rules::Right, mistake].map(|rules| twin::solve(board, rules));
    let shared = if wrong.kills() > right.kills() {
        &wrong
    } else {
        &right
    };
    let own = if mistake == Rules::ColumnsBoundedByRows {
        &wrong
    } else {
        shared
    };
    let plays = [
        Play::new(board, Rules::Right, shared.archers(), right.kills()),
        Play::new(board, mistake, own.archers(), wrong.kills()),
    ];
    plays.map(Replay::Castle).into()
}
