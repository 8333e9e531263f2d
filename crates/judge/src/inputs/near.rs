//! Inputs near the samples. Where a description may be too loose, a small edit of an input that is
//! known to be valid is the likeliest to be valid too.

use banrye_shape::{Lexicon, Random, Shape};

use super::random::Seen;
use super::{Case, Proposal};
use crate::problem::Problem;
use crate::report::Origin;

/// How many edits are tried. Some come to nothing, and some to the same.
const ATTEMPTS: usize = 150;

/// Mutants of each sample in turn.
pub fn near_samples<'a>(
    (problem, shape): (&'a Problem, &'a Shape),
    lexicon: &'a Lexicon,
    seed: u64,
) -> impl Iterator<Item = Proposal<'a>> + Send {
    let (mut random, mut seen) = (Random::new(seed), Seen::default());
    let public = problem.samples.iter().filter(|sample| sample.is_public);
    let starts = Vec::from_iter(public.filter_map(|sample| {
        let case = Case::of_sample(problem, sample).ok()?;
        seen.is_new(&case.input)
            .then_some((&sample.name, case.value?))
    }));
    (0..ATTEMPTS).filter_map(move |attempt| {
        let (name, start) = starts.get(attempt.checked_rem(starts.len())?)?;
        let value = shape.mutate(start, lexicon, &mut random)?;
        let case = Case::of_value(problem, Origin::Near(name.to_string()), value);
        seen.is_new(&case.input).then_some(Proposal::Ready(case))
    })
}
