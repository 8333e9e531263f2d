//! The inputs that come with a problem, in files or from its generators.

use super::Proposal;
use crate::prepared::PreparedProblem;
use crate::problem::Problem;

/// Every generator of a problem runs with the seeds below this, whatever the budget.
const STANDING_SEEDS: u64 = 100;

/// The samples that the statement shows.
pub fn samples(problem: &Problem) -> impl Iterator<Item = Proposal<'_>> {
    let public = problem.samples.iter().filter(|sample| sample.is_public);
    public.map(Proposal::Sample)
}

pub fn corners(problem: &Problem) -> impl Iterator<Item = Proposal<'_>> {
    problem.corners.iter().map(Proposal::Corner)
}

/// A package's test data, which runs whatever the budget: its files, the first seeds of its
/// generators, and its generators of one input.
pub fn standing(prepared: &PreparedProblem) -> impl Iterator<Item = Proposal<'_>> {
    let hidden = prepared
        .problem
        .samples
        .iter()
        .filter(|sample| !sample.is_public);
    let fixed = prepared.fixed_generators();
    hidden
        .map(Proposal::Sample)
        .chain(seeded(prepared, 0..STANDING_SEEDS))
        .chain(fixed.map(|generator| Proposal::Generator(generator, None)))
}

/// Each generator with the first seed, then each with the second, and so on.
pub fn seeded(
    prepared: &PreparedProblem,
    seeds: impl Iterator<Item = u64>,
) -> impl Iterator<Item = Proposal<'_>> {
    let with_seed = |seed| {
        prepared
            .generators()
            .map(move |it| Proposal::Generator(it, Some(seed)))
    };
    seeds
        .take_while(|_| prepared.generators().next().is_some())
        .flat_map(with_seed)
}

/// The generators without end, on seeds that depend on the check's and are not standing ones.
pub fn seeded_beyond_standing(
    prepared: &PreparedProblem,
    seed: u64,
) -> impl Iterator<Item = Proposal<'_>> {
    seeded(prepared, STANDING_SEEDS + seed % (1 << 40) * 1000..)
}
