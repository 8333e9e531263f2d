//! A route, walked move by move.

use std::collections::HashMap;

use banrye_solvers::maze::twin::{self, Game, Move, Rules, Sprung};
use banrye_solvers::maze::{self, Maze};

use crate::replay::Replay;
use crate::solving::{Measure, Unanswered};

const MOST_ROADS: usize = 100_000;

/// Why mistaken rules cannot make a move of the right route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// No road points that way.
    NoRoad,
    /// The room counts as visited.
    Visited,
}

/// What entering a trap does to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trap {
    /// It was not sprung, and now is.
    Springs,
    /// It was sprung, and is no longer.
    Resets,
    /// It was sprung, and mistaken rules leave it so.
    Stays,
}

/// One move, or several in a row through ordinary rooms.
#[derive(Clone, Debug)]
pub struct Leg {
    /// The room that it leaves.
    pub from: usize,
    /// The room that it enters last.
    pub to: usize,
    /// How many moves it stands for.
    pub moves: usize,
    /// The last move's road, by its position in the maze.
    pub road: usize,
    /// What it costs.
    pub cost: u64,
    /// What the route has cost by its end.
    pub total: u64,
    /// What becomes of its last room, if that is a trap.
    pub trap: Option<Trap>,
    /// The traps that are sprung by its end.
    pub sprung: Vec<usize>,
    /// The roads that then point backwards, by position.
    pub reversed: Vec<usize>,
    /// Those that have just turned round, either way.
    pub turned: Vec<usize>,
}

/// A route under one set of rules.
#[derive(Clone, Debug)]
pub struct Walk {
    /// The maze.
    pub maze: Maze,
    /// What the whole route costs, if it gets to the exit.
    pub cost: Option<u64>,
    /// Where it stops short of the exit: the room that it cannot enter, and why.
    pub obstacle: Option<(usize, Obstacle)>,
    rules: Rules,
    moves: Vec<Move>,
}

impl Walk {
    fn along(maze: &Maze, rules: Rules, route: Option<&[usize]>) -> Self {
        let moves: Vec<Move> = Game::new(maze, rules)
            .follow(route.unwrap_or_default())
            .collect();
        let cost = route.map(|_| moves.iter().map(|step| step.cost).sum());
        Self {
            maze: maze.clone(),
            cost,
            obstacle: None,
            rules,
            moves,
        }
    }

    /// Follows the right route under rules that find none, up to the move that they forbid.
    fn until_forbidden(maze: &Maze, rules: Rules, route: &[usize]) -> Self {
        let (mut walk, game, mut first_visits) = (
            Self::along(maze, rules, Some(route)),
            Game::new(maze, rules),
            HashMap::new(),
        );
        twin::search(maze, rules, |room, sprung| {
            _ = first_visits.insert((room, game.remembered(room, sprung)), sprung)
        });
        let is_barred = |step: &Move| {
            first_visits.get(&(step.to, game.remembered(step.to, step.sprung)))
                != Some(&step.sprung)
        };
        let (made, why) = walk
            .moves
            .iter()
            .position(is_barred)
            .map_or((walk.moves.len(), Obstacle::NoRoad), |at| {
                (at, Obstacle::Visited)
            });
        walk.moves.truncate(made);
        Self {
            cost: None,
            obstacle: route.get(made + 1).map(|&room| (room, why)),
            ..walk
        }
    }

    /// The rooms of the route, in order.
    pub fn route(&self) -> impl Iterator<Item = usize> {
        [self.maze.start()]
            .into_iter()
            .chain(self.moves.iter().map(|step| step.to))
    }

    /// A leg for each move, or with `is_brief` for each run of moves up to a trap or the end.
    pub fn legs(&self, is_brief: bool) -> impl Iterator<Item = Leg> {
        let game = Game::new(&self.maze, self.rules);
        let runs = self
            .moves
            .chunk_by(move |before, _| is_brief && !self.maze.traps().contains(&before.to));
        runs.scan((0, 0), move |(total, before): &mut (u64, Sprung), run| {
            let (last, cost) = (run[run.len() - 1], run.iter().map(|step| step.cost).sum());
            let those = |holds: &dyn Fn(&maze::Road) -> bool| {
                (0..self.maze.roads().len())
                    .filter(|&at| holds(&self.maze.roads()[at]))
                    .collect()
            };
            let reversed = those(&|road| game.is_reversed(road, last.sprung));
            let turned = those(&|road| {
                game.is_reversed(road, last.sprung) != game.is_reversed(road, *before)
            });
            let sprung = self
                .maze
                .traps()
                .iter()
                .copied()
                .filter(|&trap| last.sprung & game.bit(trap) != 0)
                .collect();
            let bit = game.bit(last.to);
            let trap = (bit != 0).then_some(match (*before & bit, last.sprung & bit) {
                (0, _) => Trap::Springs,
                (_, 0) => Trap::Resets,
                _ => Trap::Stays,
            });
            (*total, *before) = (*total + cost, last.sprung);
            Some(Leg {
                from: run[0].from,
                to: last.to,
                moves: run.len(),
                road: last.road,
                cost,
                total: *total,
                trap,
                sprung,
                reversed,
                turned,
            })
        })
    }
}

pub fn explain(maze: &Maze) -> Result<Replay, Unanswered> {
    Measure::Roads.within(maze.roads().len(), MOST_ROADS)?;
    Ok(Replay::Maze(Walk::along(
        maze,
        Rules::Right,
        maze::solve(maze)?.as_ref().map(|best| best.route()),
    )))
}

pub fn contrast(maze: &Maze, mistake: Rules) -> (Replay, Replay) {
    let [right, wrong] = [Rules::Right, mistake].map(|rules| twin::solve(maze, rules));
    let route = right.as_ref().map(|best| best.route());
    let other = match wrong {
        Some(best) => Walk::along(maze, mistake, Some(best.route())),
        None => Walk::until_forbidden(maze, mistake, route.unwrap_or_default()),
    };
    (
        Replay::Maze(Walk::along(maze, Rules::Right, route)),
        Replay::Maze(other),
    )
}
