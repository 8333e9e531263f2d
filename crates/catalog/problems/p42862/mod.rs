//! Gym Clothes: how many students can attend, if spare clothes are lent to neighbours.

use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    n: usize,
    lost: Vec<usize>,
    reserve: Vec<usize>,
}

impl Model for Input {
    const NUMBER: u32 = 42862;
    type Answer = usize;

    /// Going upwards, the lower neighbour's spare is of no use to anyone later, so it is borrowed
    /// first. O(n).
    fn answer(&self) -> usize {
        // A place at each end gives every student two neighbours.
        let mut sets = vec![1; self.n + 2];
        for &student in &self.lost {
            sets[student] -= 1;
        }
        for &student in &self.reserve {
            sets[student] += 1;
        }
        for student in 1..=self.n {
            for neighbour in [student - 1, student + 1] {
                if sets[student] == 0 && sets[neighbour] == 2 {
                    sets[student] = 1;
                    sets[neighbour] = 1;
                }
            }
        }
        sets[1..=self.n].iter().filter(|&&held| held > 0).count()
    }

    /// The order of lending matters only where losses and spares take turns along the line.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(50) {
            return None;
        }
        let n = draw.count(2, 30);
        let parity = draw.below(2);
        let (mut lost, mut reserve) = (Vec::new(), Vec::new());
        for student in 1..=n {
            let is_robbed_side = student % 2 == parity;
            if draw.chance(if is_robbed_side { 90 } else { 10 }) {
                lost.push(student);
            }
            if draw.chance(if is_robbed_side { 10 } else { 90 }) {
                reserve.push(student);
            }
        }
        draw.shuffle(&mut lost);
        draw.shuffle(&mut reserve);
        (!lost.is_empty() && !reserve.is_empty()).then_some(Self { n, lost, reserve })
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn agrees_with_trying_every_way_to_lend() {
        crate::twin::agrees(|input: &Input| {
            let Input { n, lost, reserve } = input;
            let lenders = reserve.iter().filter(|student| !lost.contains(student));
            let choices = lenders.map(|&lender| [lender - 1, lender + 1]);
            let attending = choices.multi_cartesian_product().map(|given| {
                let is_dressed =
                    |it: &usize| !lost.contains(it) || reserve.contains(it) || given.contains(it);
                (1..=*n).filter(is_dressed).count()
            });
            attending.max()
        });
    }
}
