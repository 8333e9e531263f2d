//! The ring as a matching: each pair saves one squad, so the answer is 2N minus the most disjoint pairs.
//!
//! A column matters only through three bits: whether each ring's zone fits with its left neighbour, and
//! whether the two fit with each other. A *border* is the set of rings whose pair crosses the line between
//! two columns. Going round is a walk over borders that ends on the one where it began, the *seam*.

use std::ops::Sub;

use banrye_text::vectorised;

use super::Ring;
use super::model::Counts;

/// The inner zone with its left neighbour.
pub(super) const INNER: u8 = 1;
/// The outer zone with its left neighbour.
pub(super) const OUTER: u8 = 2;
/// The two zones of one column.
pub(super) const ACROSS: u8 = 4;

/// The most pairs so far for each border, or `None` where no choice of pairs ends on it.
pub(super) type Totals = [Option<u8>; 4];

/// The pairs that fit in each column.
pub(super) fn fits(ring: &Ring) -> Vec<u8> {
    match &ring.counts {
        Counts::Narrow(counts) => vectorised(
            #[inline(always)]
            || fits_of(counts, ring.squad_size as u32),
        ),
        Counts::Wide(counts) => fits_of(counts, ring.squad_size),
    }
}

#[inline(always)]
fn fits_of<T: Copy + Ord + Sub<Output = T>>(counts: &[T], squad_size: T) -> Vec<u8> {
    let (inner, outer) = counts.split_at(counts.len() / 2);
    let fit = |a: T, b: T| u8::from(a <= squad_size - b);
    let column = |left: (T, T), here: (T, T)| {
        (INNER * fit(left.0, here.0))
            | (OUTER * fit(left.1, here.1))
            | (ACROSS * fit(here.0, here.1))
    };
    let last = inner.len() - 1;
    let mut fits = vec![0; inner.len()];
    // With one column a zone would be its own neighbour.
    fits[0] = column((inner[last], outer[last]), (inner[0], outer[0]))
        & if last == 0 { ACROSS } else { !0 };
    let columns = |from: usize| {
        inner[from..]
            .iter()
            .copied()
            .zip(outer[from..].iter().copied())
    };
    for (fits, (left, here)) in fits[1..].iter_mut().zip(columns(0).zip(columns(1))) {
        *fits = column(left, here);
    }
    fits
}

/// The pairs that a column takes between the borders on its left and right, if it can stand between them.
fn taken(fits: u8, left: u8, right: u8) -> Option<u8> {
    let across = if left | right == 0 { fits & ACROSS } else { 0 };
    (left & right == 0 && left & !fits == 0).then_some(left | across)
}

/// The best left border of a column for one right border, and the total that it gives.
fn best_left(totals: Totals, fits: u8, right: u8) -> Option<(u8, u8)> {
    let total =
        |left: u8| Some(totals[usize::from(left)]? + taken(fits, left, right)?.count_ones() as u8);
    (0..4)
        .filter_map(|left| Some((left, total(left)?)))
        .max_by_key(|&(_, total)| total)
}

/// The totals after one more column.
pub(super) fn advance(totals: Totals, fits: u8) -> Totals {
    [0, 1, 2, 3].map(|right| best_left(totals, fits, right).map(|(_, total)| total))
}

/// The totals before the first column.
pub(super) fn start(seam: u8) -> Totals {
    [0, 1, 2, 3].map(|border| (border == seam).then_some(0))
}

/// Subtracts the least total from all, and gives it. What is left takes few values, as no border is worth
/// more than a few pairs over another.
pub(super) fn normalise(totals: &mut [Option<u8>]) -> u8 {
    let least = totals.iter().flatten().copied().min().unwrap_or(0);
    totals
        .iter_mut()
        .flatten()
        .for_each(|total| *total -= least);
    least
}

/// Replaces the pairs that fit in each column with the pairs of a best matching that has this seam.
pub(super) fn choose_pairs(mut columns: Vec<u8>, seam: u8) -> Vec<u8> {
    // Each column keeps its three bits, and above them the number of the totals on its left.
    let mut known = vec![start(seam)];
    let mut successors = [[None; 8]; 32];
    let mut current = 0;
    for column in &mut columns {
        let fits = *column;
        *column |= (current as u8) << 3;
        current = *successors[current][usize::from(fits)].get_or_insert_with(|| {
            let mut next = advance(known[current], fits);
            normalise(&mut next);
            known
                .iter()
                .position(|&totals| totals == next)
                .unwrap_or_else(|| {
                    known.push(next);
                    known.len() - 1
                })
        });
    }
    let mut choices = [[None; 4]; 256];
    let mut right = seam;
    for column in columns.iter_mut().rev() {
        let (totals, fits) = (known[usize::from(*column >> 3)], *column & 7);
        let choice = choices[usize::from(*column)][usize::from(right)].get_or_insert_with(|| {
            let left = best_left(totals, fits, right).map(|(left, _)| left);
            left.and_then(|left| taken(fits, left, right))
                .expect("the best seam can be walked back to")
        });
        *column = *choice;
        right = *choice & (INNER | OUTER);
    }
    columns
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_totals_of_one_seam_can_be_numbered_in_five_bits() {
        for seam in 0..4 {
            let mut known = vec![start(seam)];
            let mut index = 0;
            while let Some(&totals) = known.get(index) {
                for fits in 0..8 {
                    let mut next = advance(totals, fits);
                    normalise(&mut next);
                    if !known.contains(&next) {
                        known.push(next);
                    }
                }
                index += 1;
            }
            assert!(known.len() <= 32, "{}", known.len());
        }
    }
}
