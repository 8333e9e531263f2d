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
            fits: (0..ring.columns()).map(|column| twin::fits(&ring, rules, column)).collect(),
            cases: twin::SEAMS.map(|seam| twin::case(&ring, rules, seam)),
            winner: twin::SEAMS.iter().position(|&seam| seam == best.seam).unwrap_or_default(),
            squads: twin::squads(&ring, rules, &best),
            ring,
        }
    }
}
