//! Archery Contest: where Ryan's arrows must land to beat Apeach by the widest margin.

use itertools::Itertools;

use crate::prelude::*;

/// The last ring, which is worth nothing. Each ring before it is worth one more.
const ZERO_RING: usize = 10;

/// The arrows in each ring, from the centre outwards.
type Shots = [i32; ZERO_RING + 1];

#[derive(Deserialize, Serialize)]
pub struct Input {
    n: i32,
    info: Shots,
}

impl Model for Input {
    const NUMBER: u32 = 92342;
    type Answer = Vec<i32>;

    /// An arrow that wins no ring is best in the zero ring, where it wins ties. So only the set of
    /// rings to win is open, and there are 2¹⁰ of those.
    fn answer(&self) -> Vec<i32> {
        self.best_of(self.plans())
    }

    /// Of several random contests, the one with the most ties for the widest margin.
    fn generate(draw: &mut Draw) -> Option<Self> {
        let tries = draw.pick(&[0, 1, 10, 30]);
        let contests = (0..tries).map(|_| Self::random(draw));
        contests.max_by_key(Self::widest_wins)
    }
}

impl Input {
    fn random(draw: &mut Draw) -> Self {
        let n = draw.between(1, 10) as i32;
        let rings = draw.pick(&[4, 6, 8, ZERO_RING + 1]);
        let mut info = Shots::default();
        for _ in 0..n {
            info[draw.below(rings)] += 1;
        }
        Self { n, info }
    }

    /// How many plans win by the widest margin.
    fn widest_wins(&self) -> usize {
        let margins = self.plans().map(|shots| self.margin(&shots));
        margins.filter(|&margin| margin > 0).max_set().len()
    }

    /// One plan for each set of rings that Ryan can win.
    fn plans(&self) -> impl Iterator<Item = Shots> {
        let sets_of_rings = (0..ZERO_RING).powerset();
        sets_of_rings.filter_map(|rings| self.shots_that_win(&rings))
    }

    /// None if Ryan has too few arrows.
    fn shots_that_win(&self, rings: &[usize]) -> Option<Shots> {
        let mut shots = Shots::default();
        for &ring in rings {
            shots[ring] = self.info[ring] + 1;
        }
        let spare = self.n - shots.iter().sum::<i32>();
        shots[ZERO_RING] = spare;
        (spare >= 0).then_some(shots)
    }

    /// Ryan's score less Apeach's.
    fn margin(&self, shots: &Shots) -> i32 {
        let rings = shots.iter().zip(self.info).zip((1..=10).rev());
        let gains = rings.map(|((&ryan, apeach), points)| match (ryan, apeach) {
            (0, 0) => 0,
            _ if ryan > apeach => points,
            _ => -points,
        });
        gains.sum()
    }

    fn best_of(&self, plans: impl Iterator<Item = Shots>) -> Vec<i32> {
        let lowest_first = |shots: &Shots| shots.iter().rev().copied().collect_vec();
        plans
            .filter(|shots| self.margin(shots) > 0)
            .max_by_key(|shots| (self.margin(shots), lowest_first(shots)))
            .map_or(vec![-1], Vec::from)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_aiming_every_arrow_everywhere() {
        crate::twin::agrees(|input: &Input| {
            let aims = (0..=ZERO_RING).combinations_with_replacement(input.n as usize);
            let plans = aims.map(|aim| {
                std::array::from_fn(|ring| aim.iter().filter(|&&hit| hit == ring).count() as i32)
            });
            (input.n <= 6).then(|| input.best_of(plans))
        });
    }
}
