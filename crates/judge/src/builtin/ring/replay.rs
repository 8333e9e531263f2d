//! A ring, worked through by the textbook method.

use banrye_solvers::ring::twin::{self, Case, Fits, Rules};
use banrye_solvers::ring::{Ring, Squad};

pub const MOST_COLUMNS: usize = 100_000;

/// The four ways to cut a ring, and the squads of the best.
#[derive(Clone, Debug)]
pub struct Working {
    /// The ring.
    pub ring: Ring,
    /// For each column, the pairs that fit.
    pub fits: Vec<Fits>,
    /// For each of `twin::SEAMS`, its working, if its squads fit.
    pub cases: [Option<Case>; 4],
    /// The position of the best of those.
    pub winner: usize,
    /// Its squads, in the order of their lower zone.
    pub squads: Vec<Squad>,
}

impl Working {
    pub(super) fn new(ring: Ring, rules: Rules) -> Self {
        let best = twin::solve(&ring, rules);
        Self {
            fits: (0..ring.columns())
                .map(|column| twin::fits(&ring, rules, column))
                .collect(),
            cases: twin::SEAMS.map(|seam| twin::case(&ring, rules, seam)),
            winner: twin::SEAMS
                .iter()
                .position(|&seam| seam == best.seam)
                .unwrap_or_default(),
            squads: twin::squads(&ring, rules, &best),
            ring,
        }
    }

    /// Each pair of zones that fits, the lower first.
    pub fn pairs(&self) -> Vec<[usize; 2]> {
        let (ring, mut pairs) = (&self.ring, Vec::new());
        for (column, fits) in self.fits.iter().enumerate() {
            let left = column.checked_sub(1).unwrap_or(ring.columns() - 1);
            let along =
                |side| [left.min(column), left.max(column)].map(|at| twin::zone(ring, side, at));
            pairs.extend((0..2).filter(|&side| fits.along[side]).map(along));
            pairs.extend(
                fits.across
                    .then(|| [0, 1].map(|side| twin::zone(ring, side, column))),
            );
        }
        pairs.sort_unstable();
        pairs.dedup();
        pairs
    }

    /// The squads that cross the seam in one of the four cases.
    pub fn crossing(&self, seam: usize) -> impl Iterator<Item = [usize; 2]> {
        let ends =
            |side| [0, self.ring.columns() - 1].map(|column| twin::zone(&self.ring, side, column));
        (0..2)
            .filter(move |&side| twin::SEAMS[seam][side])
            .map(ends)
    }
}
