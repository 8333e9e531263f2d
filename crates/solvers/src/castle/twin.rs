//! The rules, stated plainly: try every placement, and play it turn by turn.
//!
//! Rows and columns count from 1. An enemy is named by the cell where it started: moving the archers up
//! one row a turn is the same as moving every enemy down.

use super::{Board, Solution};

/// The right rules, or the rules with one known mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    Right,
    TieRightmost,
    TieLowestRow,
    TieHighestRow,
    ShotsNotSimultaneous,
    SharedTargetCountedTwice,
    ColumnsBoundedByRows,
}

/// The cell where an enemy started.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Enemy {
    pub row: usize,
    pub column: usize,
}

/// Whom an archer aims at, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    pub enemy: Enemy,
    pub distance: usize,
    /// How many other enemies were as near.
    pub ties: usize,
    /// Whether none of them is further left, as the right rules demand.
    pub is_leftmost: bool,
}

/// What happened in one turn.
#[derive(Clone, Copy, Debug)]
pub struct Turn<'a> {
    /// From 1. The enemies have advanced `number - 1` rows.
    pub number: usize,
    /// Each archer's aim, in the order of the placement.
    pub aims: &'a [Option<Aim>],
    /// The running count.
    pub kills: usize,
    /// Enemies that reach the archers' row as the turn ends.
    pub escaped: usize,
}

/// The first placement, from the left, that kills the most. O(C(M, K) N K D²).
pub fn solve(board: &Board, rules: Rules) -> Solution {
    let count = board.archers();
    let columns = match rules {
        Rules::ColumnsBoundedByRows => board.columns().min(board.rows()),
        _ => board.columns(),
    };
    let mut archers: Vec<usize> = (1..=count).collect();
    let mut best = Solution {
        kills: 0,
        archers: archers.clone(),
    };
    let mut more = count <= columns;
    while more {
        let kills = play(board, rules, &archers, |_| {});
        if kills > best.kills {
            best = Solution {
                kills,
                archers: archers.clone(),
            };
        }
        more = next_placement(&mut archers, columns);
    }
    best
}

/// Moves ascending columns on to the next placement in dictionary order, if there is one.
pub(super) fn next_placement(archers: &mut [usize], columns: usize) -> bool {
    let spare = columns - archers.len();
    let Some(moved) = (0..archers.len()).rfind(|&index| archers[index] <= spare + index) else {
        return false;
    };
    let first = archers[moved] + 1;
    archers[moved..]
        .iter_mut()
        .zip(first..)
        .for_each(|(archer, column)| *archer = column);
    true
}

/// Plays one placement, tells `report` of each turn, and gives the kills.
pub fn play(board: &Board, rules: Rules, archers: &[usize], mut report: impl FnMut(Turn)) -> usize {
    let cell = |enemy: Enemy| (enemy.row - 1) * board.columns() + enemy.column - 1;
    let mut standing = board.enemies().to_vec();
    let mut aims = Vec::new();
    let mut kills = 0;
    for (number, front) in (1..).zip((1..=board.rows()).rev()) {
        aims.clear();
        for &archer in archers {
            let aim = aim(board, rules, archer, front, |enemy| standing[cell(enemy)]);
            if let (Some(aim), Rules::ShotsNotSimultaneous) = (aim, rules) {
                standing[cell(aim.enemy)] = false;
                kills += 1;
            }
            aims.push(aim);
        }
        for aim in aims.iter().flatten() {
            let was_standing = std::mem::take(&mut standing[cell(aim.enemy)]);
            kills += usize::from(was_standing || rules == Rules::SharedTargetCountedTwice);
        }
        let escaped = (1..=board.columns())
            .filter(|&column| standing[cell(Enemy { row: front, column })])
            .count();
        report(Turn {
            number,
            aims: &aims,
            kills,
            escaped,
        });
    }
    kills
}

/// The nearest enemy within reach of an archer who stands just below row `front`.
fn aim(
    board: &Board,
    rules: Rules,
    archer: usize,
    front: usize,
    stands: impl Fn(Enemy) -> bool,
) -> Option<Aim> {
    let preference = |enemy: Enemy| match rules {
        Rules::TieRightmost => (board.columns() - enemy.column, 0),
        Rules::TieLowestRow => (board.rows() - enemy.row, enemy.column),
        Rules::TieHighestRow => (enemy.row, enemy.column),
        _ => (enemy.column, 0),
    };
    let reach = board.useful_reach();
    let (mut best, mut leftmost) = (None::<Aim>, 0);
    for (height, row) in (1..=reach).zip((1..=front).rev()) {
        let sideways = reach - height;
        for column in
            archer.saturating_sub(sideways).max(1)..=board.columns().min(archer + sideways)
        {
            let (enemy, distance) = (Enemy { row, column }, height + column.abs_diff(archer));
            match &mut best {
                _ if !stands(enemy) => {}
                Some(best) if distance > best.distance => {}
                Some(best) if distance == best.distance => {
                    best.ties += 1;
                    leftmost = leftmost.min(column);
                    best.enemy =
                        std::cmp::min_by_key(best.enemy, enemy, |&enemy| preference(enemy));
                    best.is_leftmost = best.enemy.column == leftmost;
                }
                _ => {
                    (best, leftmost) = (
                        Some(Aim {
                            enemy,
                            distance,
                            ties: 0,
                            is_leftmost: true,
                        }),
                        column,
                    )
                }
            }
        }
    }
    best
}
