//! Climbs from the slowest input towards ones that cost the program more.
//!
//! A move rearranges one long list or halves one number, and is kept if the program takes longer.
//! The strongest move repeats a part of a list over all of it. Where each element has a cost of its
//! own, one half of that part costs at least as much as the whole, so halving it again and again
//! ends with the costliest element everywhere: the one prime, or the one widest range.

use std::collections::VecDeque;
use std::ops::Range;
use std::time::Duration;

use banrye_shape::{Axis, Shape, Value};

use super::{Case, Feedback, Proposal, Strategy};
use crate::problem::Problem;
use crate::report::Origin;
use crate::trial::Judged;

/// A shorter list is left to random inputs.
const SHORTEST_LIST: usize = 32;
/// So many lists are rearranged, the longest first.
const MOST_LISTS: usize = 3;
/// The first part that is repeated has so many elements.
const FIRST_PART: usize = 32;
/// A run is slower than another only by more than this factor.
const NOISE: f64 = 1.15;

/// The positions that lead to a list from the root.
type Path = Vec<usize>;

#[derive(Clone)]
enum Move {
    Ascend(Path),
    Descend(Path),
    Halve(Axis),
    /// Repeats these elements of a list. The last field is the part to try if that does not help.
    Repeat(Path, Vec<Value>, Vec<Value>),
}

pub struct Climb<'a> {
    problem: &'a Problem,
    shape: &'a Shape,
    best: Case,
    time: Duration,
    moves: VecDeque<Move>,
    /// The move whose input is being tried, and the program's time on it once that is known.
    tried: Option<Move>,
    its_time: Option<Duration>,
}

impl<'a> Climb<'a> {
    /// Starts from an input on which the program took `time`. Each input must be observed before the
    /// next is proposed.
    pub fn new(problem: &'a Problem, shape: &'a Shape, slowest: Case, time: Duration) -> Self {
        Self {
            problem,
            shape,
            moves: slowest
                .value
                .iter()
                .flat_map(|it| moves(shape, it))
                .collect(),
            best: slowest,
            time,
            tried: None,
            its_time: None,
        }
    }

    /// The best input after a move, if that is another input and is valid.
    fn after(&self, step: &Move) -> Option<Case> {
        let mut value = self.best.value.clone()?;
        match step {
            Move::Ascend(path) => list_at(&mut value, path)?.sort(),
            Move::Descend(path) => list_at(&mut value, path)?.sort_by(|a, b| b.cmp(a)),
            Move::Halve(axis) => value = self.shape.scaled(&value, std::slice::from_ref(axis), 0.5),
            Move::Repeat(path, part, _) => {
                for (element, copy) in list_at(&mut value, path)?
                    .iter_mut()
                    .zip(part.iter().cycle())
                {
                    element.clone_from(copy);
                }
            }
        }
        let input = Some(self.shape.print(&value)).filter(|input| *input != self.best.input)?;
        let reading = self
            .shape
            .read(&input)
            .ok()
            .filter(|it| it.unusual.is_empty())?;
        let case = Case {
            origin: Origin::Worst("costliest"),
            ..self
                .best
                .with_input(self.problem, &input, Some(&reading.input))
        };
        Some(case).filter(|case| case.is_fair(self.problem))
    }

    /// Plans what follows from a move that was kept, or from one that was not.
    fn follow(&mut self, step: Move, is_kept: bool) {
        match step {
            Move::Repeat(path, mut part, _) if is_kept && part.len() > 1 => {
                let second = part.split_off(part.len() / 2);
                self.moves.push_front(Move::Repeat(path, part, second));
            }
            Move::Repeat(path, _, other) if !is_kept && !other.is_empty() => {
                self.moves.push_front(Move::Repeat(path, other, Vec::new()));
            }
            Move::Halve(_) if is_kept => self.moves.push_front(step),
            _ => {}
        }
    }
}

impl<'a> Strategy<'a> for Climb<'a> {
    fn propose(&mut self) -> Option<Proposal<'a>> {
        loop {
            let step = self.moves.pop_front()?;
            if let Some(case) = self.after(&step) {
                self.tried = Some(step);
                return Some(Proposal::Ready(case));
            }
        }
    }

    fn observe_pass(&mut self, _: &Case, judged: &Judged) {
        self.its_time = Some(judged.outcome.cpu);
    }

    fn observe(&mut self, case: &Case, feedback: Feedback) {
        if matches!(feedback, Feedback::SlowReference | Feedback::SlowProgram) {
            self.moves.clear();
        }
        let (Some(step), Some(time)) = (self.tried.take(), self.its_time.take()) else {
            return;
        };
        // A part that costs as much as the whole may still hold an element that costs more.
        let needed = match step {
            Move::Repeat(..) => NOISE.recip(),
            _ => NOISE,
        };
        let is_kept = time > self.time.mul_f64(needed);
        if is_kept {
            self.best = case.clone();
            self.time = time;
        }
        self.follow(step, is_kept);
    }
}

/// The moves to start with. Repeating comes last, as it takes the variety that the others need.
fn moves(shape: &Shape, input: &Value) -> Vec<Move> {
    // A block has no more items than the description has variables, so what is longer is a list.
    let shortest = SHORTEST_LIST.max(shape.peaks(input).len() + 1);
    let mut lists = Vec::new();
    find_lists(input, shortest, &mut Vec::new(), &mut lists);
    lists.sort_by_key(|(_, elements)| std::cmp::Reverse(elements.len()));
    lists.truncate(MOST_LISTS);

    let is_single =
        |axis: &Axis| !axis.is_count && axis.instances == 1 && axis.extent >= SHORTEST_LIST as u64;
    let halvings = shape
        .axes(input)
        .into_iter()
        .filter(is_single)
        .map(Move::Halve);
    let orders = (lists.iter())
        .flat_map(|(path, _)| [Move::Ascend(path.clone()), Move::Descend(path.clone())]);
    let repeats = lists.iter().map(|(path, elements)| {
        let part = |range: Range<usize>| elements.get(range).unwrap_or_default().to_vec();
        Move::Repeat(
            path.clone(),
            part(0..FIRST_PART),
            part(FIRST_PART..2 * FIRST_PART),
        )
    });
    halvings.chain(orders).chain(repeats).collect()
}

/// Finds the outermost lists of at least `shortest` elements.
fn find_lists<'v>(
    value: &'v Value,
    shortest: usize,
    path: &mut Path,
    found: &mut Vec<(Path, &'v [Value])>,
) {
    if value.items().len() >= shortest {
        return found.push((path.clone(), value.items()));
    }
    for (position, item) in value.items().iter().enumerate() {
        path.push(position);
        find_lists(item, shortest, path, found);
        path.pop();
    }
}

fn list_at<'v>(value: &'v mut Value, path: &[usize]) -> Option<&'v mut [Value]> {
    match (value, path) {
        (Value::List(items), []) => Some(items),
        (Value::List(items), [first, rest @ ..]) => list_at(items.get_mut(*first)?, rest),
        (Value::Number(_), _) => None,
    }
}
