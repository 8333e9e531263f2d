//! Corners: inputs in which each variable is pinned to an end of its range, or to a pattern.
//!
//! Luck seldom puts two variables at their bounds together, and never a hundred thousand. So the
//! corners of a description are listed on purpose, with every pair of pins in one of them.

use foldhash::HashSet;

use crate::model::{Block, Form, List, Node, Origin, Role, Shape, Slot, Spelling};
use crate::random::Random;

/// Pairs are covered among so many variables, and each of so many sizes gets to be the only large one.
const MOST_PAIRED: usize = 12;
const MOST_SIZES: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pin {
    Greatest,
    Least,
    /// The least and the greatest by turns, as on a chessboard.
    Alternating,
    /// Evenly over the whole range.
    Ascending,
    Descending,
    /// Each value is one above the last.
    Consecutive,
    /// All are equal but one.
    OneApart,
    /// A few long runs of equal values.
    Runs,
    Periodic,
    /// A palindrome, or one but for a single letter.
    Mirrored,
    /// The form of a graph's spanning tree.
    Path,
    Star,
    /// A size of just this much.
    At(i64),
}

const ENDS: &[Pin] = &[Pin::Greatest, Pin::Least];
const NUMBERS: &[Pin] = &[
    Pin::Greatest,
    Pin::Least,
    Pin::Alternating,
    Pin::Ascending,
    Pin::Descending,
    Pin::Consecutive,
    Pin::OneApart,
];
const SYMBOLS: &[Pin] = &[
    Pin::Greatest,
    Pin::Least,
    Pin::Alternating,
    Pin::Runs,
    Pin::Periodic,
    Pin::Mirrored,
    Pin::OneApart,
];
const GRAPHS: &[Pin] = &[Pin::Path, Pin::Star];

/// What some variables of a description are pinned to. The others are drawn as usual.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Corner(pub(crate) Vec<(Slot, Pin)>);

/// The corners of a description.
#[derive(Clone, Debug)]
pub struct Corners {
    /// Those that most often overflow a number or pass a constant that stands for infinity.
    pub chief: Vec<Corner>,
    /// The rest, which complete the pairs.
    pub further: Vec<Corner>,
}

/// The variables that can be pinned, each with its pins. A graph's is the `index` of its list.
#[derive(Default)]
struct Pinnable {
    sizes: Vec<Slot>,
    values: Vec<(Slot, &'static [Pin])>,
}

impl Shape {
    /// Each pair of variables has each combination of its pins in one of them.
    pub fn corners(&self) -> Corners {
        let Pinnable { sizes, values } = self.pinnable();
        let pinned = |is_large: &dyn Fn(Slot) -> bool| -> Vec<(Slot, Pin)> {
            sizes
                .iter()
                .map(|&slot| (slot, ENDS[usize::from(!is_large(slot))]))
                .collect()
        };
        let (large, small) = (pinned(&|_| true), pinned(&|_| false));
        let thin: Vec<_> = sizes
            .iter()
            .take(MOST_SIZES)
            .map(|&only| pinned(&|slot| slot == only))
            .collect();
        let rows = rows(&values);
        let corners = |sizes: &[Vec<(Slot, Pin)>], rows: &[Vec<(Slot, Pin)>]| -> Vec<Corner> {
            let with_each_row = |sizes: &Vec<_>| {
                rows.iter()
                    .map(|row| Corner([&sizes[..], row].concat()))
                    .collect::<Vec<_>>()
            };
            sizes.iter().flat_map(with_each_row).collect()
        };
        let (large, small) = ([large], [small]);
        let chief = [
            corners(&large, &rows[..3]),
            corners(&thin[..thin.len().min(2)], &rows[..2]),
        ];
        let further = [
            corners(&large, &rows),
            corners(&thin, &rows[..2]),
            corners(&small, &rows),
        ];
        let mut seen = HashSet::default();
        let mut new = |corners: Vec<Corner>| {
            corners
                .into_iter()
                .filter(|corner| seen.insert(corner.0.clone()))
                .collect()
        };
        Corners {
            chief: new(chief.concat()),
            further: new(further.concat()),
        }
    }

    /// A corner in which most variables have one of their pins. A size may be one of `numbers`, or next to one.
    pub fn random_corner(&self, random: &mut Random, numbers: &[i64]) -> Corner {
        let Pinnable { sizes, values } = self.pinnable();
        let mut pins = Vec::new();
        for slot in sizes {
            match random.below(4) {
                0 => pins.push((slot, random.pick(ENDS))),
                1 if !numbers.is_empty() => pins.push((
                    slot,
                    Pin::At(random.pick(numbers).saturating_add(random.between(-1, 1))),
                )),
                _ => {}
            }
        }
        for (slot, choices) in values {
            pins.extend(random.chance(65).then(|| (slot, random.pick(choices))));
        }
        Corner(pins)
    }

    fn pinnable(&self) -> Pinnable {
        let mut found = Pinnable::default();
        self.pinnable_in_block(&self.root, false, &mut found);
        found
    }

    fn pinnable_in_block(&self, block: &Block, is_many: bool, found: &mut Pinnable) {
        block
            .items
            .iter()
            .for_each(|item| self.pinnable_in(&item.node, is_many, found));
    }

    fn pinnable_in(&self, node: &Node, is_many: bool, found: &mut Pinnable) {
        match node {
            &Node::Scalar(slot) => self.add_pinnable(slot, is_many, found),
            Node::Block(block) => self.pinnable_in_block(block, is_many, found),
            Node::Choice(choices) => choices
                .iter()
                .for_each(|choice| self.pinnable_in_block(choice, is_many, found)),
            Node::List(list) => self.pinnable_in_list(list, found),
        }
    }

    fn pinnable_in_list(&self, list: &List, found: &mut Pinnable) {
        if list
            .word()
            .is_some_and(|word| self.variables[word].pool.is_some())
        {
            return;
        }
        self.add_pinnable(list.length, false, found);
        let has_vertices =
            list.graph.is_some() || matches!(list.form, Form::Parents { .. } | Form::Tree);
        found
            .values
            .extend(has_vertices.then_some((list.index, GRAPHS)));
        if !matches!(list.form, Form::Parents { .. } | Form::Balanced) {
            self.pinnable_in(&list.element, true, found);
        }
        found.values.retain(|(slot, _)| {
            list.graph
                .as_ref()
                .is_none_or(|graph| !graph.ends.contains(slot))
        });
    }

    fn add_pinnable(&self, slot: Slot, is_many: bool, found: &mut Pinnable) {
        let variable = &self.variables[slot];
        let is_narrow = variable
            .high
            .value
            .constant()
            .zip(variable.low.value.constant())
            .is_some_and(|(high, low)| high - low < 4);
        let is_symbol =
            is_narrow || matches!(variable.spelling, Spelling::Letters(_) | Spelling::Words(_));
        match variable.role {
            _ if variable.is_fixed() || variable.origin == Origin::Depth => {}
            Role::Size => found.sizes.push(slot),
            _ if !is_many => found.values.push((slot, ENDS)),
            _ => found
                .values
                .push((slot, if is_symbol { SYMBOLS } else { NUMBERS })),
        }
    }
}

/// Rows of pins that hold every pair. The first three have all at their greatest, all at their least,
/// and lists that alternate beside single values at their least.
fn rows(values: &[(Slot, &[Pin])]) -> Vec<Vec<(Slot, Pin)>> {
    let row = |choice: fn(usize) -> usize| {
        values
            .iter()
            .map(|(_, pins)| choice(pins.len()))
            .collect::<Vec<usize>>()
    };
    let mut rows = vec![
        row(|_| 0),
        row(|_| 1),
        row(|count| if count > 2 { 2 } else { 1 }),
    ];
    let counts: Vec<usize> = values
        .iter()
        .take(MOST_PAIRED)
        .map(|(_, pins)| pins.len())
        .collect();
    let has = |rows: &[Vec<usize>], (a, i): (usize, usize), (b, j): (usize, usize)| {
        rows.iter().any(|row| row[a] == i && row[b] == j)
    };
    let mut choices: Vec<(usize, usize)> = counts
        .iter()
        .enumerate()
        .flat_map(|(at, &count)| (0..count).map(move |pin| (at, pin)))
        .collect();
    choices.sort_by_key(|&(_, pin)| pin);
    for (position, &second) in choices.iter().enumerate() {
        for &first in &choices[..=position] {
            if (first.0 == second.0 && first != second) || has(&rows, first, second) {
                continue;
            }
            // Each other variable takes the pin that makes the most new pairs.
            let mut chosen = vec![first, second];
            for (at, &count) in counts
                .iter()
                .enumerate()
                .filter(|&(at, _)| at != first.0 && at != second.0)
            {
                let known_pairs = |&pin: &usize| {
                    chosen
                        .iter()
                        .filter(|&&other| has(&rows, (at, pin), other))
                        .count()
                };
                chosen.push((at, (0..count).min_by_key(known_pairs).unwrap_or(0)));
            }
            let mut next = vec![rows.len() % 2; values.len()];
            chosen.into_iter().for_each(|(at, pin)| next[at] = pin);
            rows.push(next);
        }
    }
    let pinned = |row: Vec<usize>| {
        values
            .iter()
            .zip(row)
            .map(|(&(slot, pins), pin)| (slot, pins[pin]))
            .collect()
    };
    rows.into_iter().map(pinned).collect()
}
