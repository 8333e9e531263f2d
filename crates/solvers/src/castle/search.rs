//! Boards of any size: branch and bound over groups of archers, from the right edge leftwards.
//!
//! Two facts carry the proof.
//!
//! 1. More archers leave fewer enemies standing. By induction on turns: the enemy that an archer shoots in
//!    the smaller placement has either fallen in the larger one, or is its first choice there too. So an
//!    archer that shoots in the larger placement also shoots in the smaller, and a placement's kills are
//!    at most the sum of the shots that its parts fire when each part plays alone.
//! 2. Archers more than 2(D − 1) columns apart share no cell. A placement splits into *groups* at such
//!    gaps, and its kills are the sum of theirs.
//!
//! A *suffix* is the task of placing k archers in the columns from c on. Its first group is grown one
//! archer at a time, and the archers beyond the gap are a smaller suffix, already solved. A branch is cut
//! when its shots, plus the ceiling on the other archers' shots, cannot beat the best. A greedy placement
//! gives a floor that most suffixes fail at once.
//!
//! Columns count from 0 here.

use std::cmp::Reverse;

use super::field::{Field, Tally};
use super::{Board, Solution};
use crate::{Options, Refusal};

const STEPS_BETWEEN_REPORTS: u64 = 1 << 22;

/// What is known of placing some archers in the columns from some column on.
#[derive(Clone, Copy, Default)]
struct Suffix {
    /// No such placement fires more shots.
    ceiling: u32,
    /// The best such placement, unless none could be part of one that beats the greedy placement.
    best: Option<Found>,
}

#[derive(Clone, Copy)]
struct Found {
    kills: u32,
    /// The first group's index in [`Search::groups`].
    group: u32,
}

/// The state of one suffix while it is searched.
struct Attempt {
    archers: usize,
    /// Kills that a placement must exceed to matter.
    to_beat: i64,
    /// All the enemies that these archers could reach.
    enemies: u32,
    ceiling: u32,
    best: Option<Vec<usize>>,
}

struct Search<'a> {
    field: Field,
    options: &'a Options<'a>,
    archers: usize,
    columns: usize,
    /// The least gap at which two archers share no cell.
    apart: usize,
    /// Each column's kills when its archer plays alone.
    alone: Vec<u32>,
    suffixes: Vec<Suffix>,
    groups: Vec<Vec<usize>>,
    played: u64,
    next_report: u64,
}

pub(super) fn solve(board: &Board, options: &Options) -> Result<Solution, Refusal> {
    let mut search = Search::new(board, options)?;
    let mut by_kills: Vec<usize> = (0..board.columns()).collect();
    by_kills.sort_by_key(|&column| Reverse(search.alone[column]));
    let greedy = search.greedy(&by_kills);
    let floor = search.play(&greedy)?.kills;

    let enemies_from = enemies_from_each_column(board);
    for archers in 1..=board.archers() {
        let others = board.archers() - archers;
        let from_others: i64 = by_kills[..others]
            .iter()
            .map(|&column| i64::from(search.alone[column]))
            .sum();
        let to_beat = i64::from(floor) - from_others;
        for first in (others..=board.columns() - archers).rev() {
            let enemies = enemies_from[first.saturating_sub(search.apart / 2)];
            search.solve_suffix(archers, first, to_beat, enemies)?;
        }
    }
    let (kills, columns) = search.best_placement().unwrap_or((floor, greedy));
    Ok(Solution {
        kills: kills as usize,
        archers: columns.iter().map(|column| column + 1).collect(),
    })
}

fn enemies_from_each_column(board: &Board) -> Vec<u32> {
    let mut counts = vec![0; board.columns()];
    for (_, row) in board.rows_by_height() {
        counts
            .iter_mut()
            .zip(row)
            .for_each(|(count, &enemy)| *count += u32::from(enemy));
    }
    (1..counts.len())
        .rev()
        .for_each(|column| counts[column - 1] += counts[column]);
    counts
}

impl<'a> Search<'a> {
    fn new(board: &Board, options: &'a Options) -> Result<Self, Refusal> {
        let (archers, columns) = (board.archers(), board.columns());
        let suffixes = archers.saturating_mul(columns - archers + 1);
        if suffixes > options.memory / size_of::<Suffix>() {
            return Err(Refusal::Memory {
                budget: options.memory,
            });
        }
        let mut search = Self {
            field: Field::new(board),
            options,
            archers,
            columns,
            apart: (2 * board.useful_reach()).saturating_sub(1).max(1),
            alone: Vec::new(),
            suffixes: vec![Suffix::default(); suffixes],
            groups: Vec::new(),
            played: 0,
            next_report: STEPS_BETWEEN_REPORTS,
        };
        search.alone = (0..columns)
            .map(|column| Ok(search.play(&[column])?.kills))
            .collect::<Result<_, _>>()?;
        Ok(search)
    }

    fn play(&mut self, archers: &[usize]) -> Result<Tally, Refusal> {
        let tally = self.field.play(archers);
        self.played += 1;
        if self.field.steps > self.options.steps {
            return Err(Refusal::Steps {
                budget: self.options.steps,
            });
        }
        if self.field.steps >= self.next_report {
            self.next_report = self.field.steps + STEPS_BETWEEN_REPORTS;
            self.options.report(
                self.played,
                self.field.steps as f64 / self.options.steps as f64,
            );
        }
        Ok(tally)
    }

    /// The best columns that are well apart, with the gap halved until there are enough of them.
    fn greedy(&self, by_kills: &[usize]) -> Vec<usize> {
        let mut placed: Vec<usize> = Vec::new();
        let mut gap = self.apart;
        while placed.len() < self.archers {
            for &column in by_kills {
                let at = placed.partition_point(|&other| other + gap <= column);
                if placed.len() < self.archers
                    && placed.get(at).is_none_or(|&other| other >= column + gap)
                {
                    placed.insert(at, column);
                }
            }
            gap = gap.div_ceil(2);
        }
        placed
    }

    /// Where a suffix is kept. It leaves a column on its left for each of the other archers.
    fn index(&self, archers: usize, first: usize) -> usize {
        (archers - 1) * (self.columns - self.archers + 1) + first - (self.archers - archers)
    }

    /// A solved suffix, or `None` if its archers do not fit.
    fn suffix(&self, archers: usize, first: usize) -> Option<Suffix> {
        match archers {
            0 => Some(Suffix {
                ceiling: 0,
                best: Some(Found { kills: 0, group: 0 }),
            }),
            _ => {
                (first + archers <= self.columns).then(|| self.suffixes[self.index(archers, first)])
            }
        }
    }

    fn solve_suffix(
        &mut self,
        archers: usize,
        first: usize,
        to_beat: i64,
        enemies: u32,
    ) -> Result<(), Refusal> {
        let without_first = self.suffix(archers, first + 1).unwrap_or_default();
        let to_beat = without_first
            .best
            .map_or(to_beat, |found| found.kills.into());
        let mut attempt = Attempt {
            archers,
            to_beat,
            enemies,
            ceiling: without_first.ceiling,
            best: None,
        };
        self.try_column(&mut attempt, &mut Vec::new(), 0, first)?;

        let best = attempt.best.map(|group| {
            self.groups.push(group);
            Found {
                kills: attempt.to_beat as u32,
                group: self.groups.len() as u32 - 1,
            }
        });
        let index = self.index(archers, first);
        self.suffixes[index] = Suffix {
            ceiling: attempt.ceiling,
            best: best.or(without_first.best),
        };
        Ok(())
    }

    /// Covers every placement that starts with `group`, which fires `shots`, and then `column`.
    fn try_column(
        &mut self,
        attempt: &mut Attempt,
        group: &mut Vec<usize>,
        shots: u32,
        column: usize,
    ) -> Result<(), Refusal> {
        let left_to_place = attempt.archers - group.len() - 1;
        let Some(rest) = self.suffix(left_to_place, column + 1) else {
            return Ok(());
        };
        if attempt.cut(
            shots
                .saturating_add(self.alone[column])
                .saturating_add(rest.ceiling),
        ) {
            return Ok(());
        }
        group.push(column);
        let alone = Tally {
            kills: self.alone[column],
            shots: self.alone[column],
        };
        let tally = if group.len() == 1 {
            alone
        } else {
            self.play(group)?
        };

        if let Some(beyond) = self.suffix(left_to_place, column + self.apart) {
            attempt.ceiling = attempt
                .ceiling
                .max(tally.shots.saturating_add(beyond.ceiling));
            let kills = beyond
                .best
                .map(|found| i64::from(tally.kills + found.kills));
            if let Some(kills) = kills.filter(|&kills| kills > attempt.to_beat) {
                (attempt.to_beat, attempt.best) = (kills, Some(group.clone()));
            }
        }
        if left_to_place > 0 && !attempt.cut(tally.shots.saturating_add(rest.ceiling)) {
            let next_columns = column + 1..self.columns.min(column + self.apart);
            self.field.steps += next_columns.len() as u64;
            for next in next_columns.rev() {
                self.try_column(attempt, group, tally.shots, next)?;
            }
        }
        group.pop();
        Ok(())
    }

    /// The kills and columns of the best placement, if it beats the greedy one.
    fn best_placement(&self) -> Option<(u32, Vec<usize>)> {
        let kills = self.suffix(self.archers, 0)?.best?.kills;
        let mut columns: Vec<usize> = Vec::new();
        while columns.len() < self.archers {
            let first = columns.last().map_or(0, |last| last + self.apart);
            let found = self.suffix(self.archers - columns.len(), first)?.best?;
            columns.extend(&self.groups[found.group as usize]);
        }
        Some((kills, columns))
    }
}

impl Attempt {
    /// Whether placements that fire at most `shots` can be passed over. If so, the ceiling covers them.
    fn cut(&mut self, shots: u32) -> bool {
        let hopeless = i64::from(shots.min(self.enemies)) <= self.to_beat;
        if hopeless {
            self.ceiling = self.ceiling.max(shots);
        }
        hopeless
    }
}
