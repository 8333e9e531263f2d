//! All four seams in one pass, as a finite automaton.
//!
//! The totals for each seam and border form a 4×4 matrix, which a column multiplies in (max, +). Less its
//! smallest entry the matrix takes few values, so they are listed once, and from then on two columns cost
//! one table look-up.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::matching::{Totals, advance, normalise, start};

type Matrix = [Totals; 4];

#[derive(Clone, Copy)]
struct Step {
    next: u16,
    /// The pairs that normalising took out of every entry.
    pairs: u16,
}

struct Automaton {
    matrices: Vec<Matrix>,
    one_column: Vec<[Step; 8]>,
    two_columns: Vec<[Step; 64]>,
}

impl Automaton {
    fn new() -> Self {
        let mut matrices = vec![[0, 1, 2, 3].map(start)];
        let mut numbers = HashMap::from([(matrices[0], 0)]);
        let mut one_column: Vec<[Step; 8]> = Vec::new();
        while let Some(&matrix) = matrices.get(one_column.len()) {
            one_column.push(std::array::from_fn(|fits| {
                let mut product = matrix.map(|totals| advance(totals, fits as u8));
                let pairs = normalise(product.as_flattened_mut()).into();
                let next = *numbers.entry(product).or_insert_with(|| {
                    matrices.push(product);
                    matrices.len() as u16 - 1
                });
                Step { next, pairs }
            }));
        }
        let twice = |steps: &[Step; 8]| {
            std::array::from_fn(|both| {
                let first = steps[both % 8];
                let second = one_column[usize::from(first.next)][both / 8];
                Step {
                    next: second.next,
                    pairs: first.pairs + second.pairs,
                }
            })
        };
        Self {
            two_columns: one_column.iter().map(twice).collect(),
            matrices,
            one_column,
        }
    }
}

/// The best seam, and the most pairs.
pub(super) fn most_pairs(fits: &[u8]) -> (u8, usize) {
    static AUTOMATON: OnceLock<Automaton> = OnceLock::new();
    let automaton = AUTOMATON.get_or_init(Automaton::new);

    let take = |(_, pairs): (usize, usize), step: Step| {
        (usize::from(step.next), pairs + usize::from(step.pairs))
    };
    let take_two = |so_far: (usize, usize), [first, second]: [u8; 2]| {
        take(
            so_far,
            automaton.two_columns[so_far.0][usize::from(first | second << 3) % 64],
        )
    };
    // A look-up must wait for the one before it, so the ring's two halves are walked side by side.
    let (left, right) = fits.split_at(fits.len() / 4 * 2);
    let halves = left.as_chunks().0.iter().zip(right.as_chunks().0);
    let (first, second) = halves.fold(((0, 0), (0, 0)), |(a, b), (&x, &y)| {
        (take_two(a, x), take_two(b, y))
    });
    let second = right[left.len()..].iter().fold(second, |so_far, &fits| {
        take(so_far, automaton.one_column[so_far.0][usize::from(fits)])
    });

    let (there, back) = (automaton.matrices[first.0], automaton.matrices[second.0]);
    let closing = |seam: usize| {
        (0..4)
            .filter_map(|middle| Some(there[seam][middle]? + back[middle][seam]?))
            .max()
    };
    let seam = (0..4).rev().max_by_key(|&seam| closing(seam)).unwrap_or(0);
    (
        seam as u8,
        first.1 + second.1 + usize::from(closing(seam).unwrap_or(0)),
    )
}
