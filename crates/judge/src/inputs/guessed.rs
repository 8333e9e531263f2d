//! Mutants of the samples of a problem that has a validator and no other way to make inputs. Their
//! structure is guessed, and the validator tells which are valid.

use banrye_infer::guess;
use banrye_shape::{Lexicon, Random, Shape, Value};

use super::random::Seen;
use super::{Case, Proposal};
use crate::problem::Problem;
use crate::report::Origin;

/// After so many mutants in a row that are not new, there are no others.
const MOST_MISSES: usize = 3000;
/// A sample is mutated up to so many times over.
const GENERATIONS: usize = 4;
/// A longer sample is left alone.
const LONGEST: usize = 4000;

pub fn mutants<'a>(
    problem: &'a Problem,
    lexicon: &'a Lexicon,
    seed: u64,
) -> impl Iterator<Item = Proposal<'a>> + Send {
    let starts = starts(problem);
    let (mut random, mut seen) = (Random::new(seed), Seen::default());
    let mut mutant = move || {
        let (shape, sample) = starts.get(random.below(starts.len()))?;
        let generations = 1 + random.below(GENERATIONS);
        let last = (0..generations).fold(sample.clone(), |input, _| {
            shape.mutate(&input, lexicon, &mut random).unwrap_or(input)
        });
        Some(shape.print(&last)).filter(|input| seen.is_new(input))
    };
    let inputs = std::iter::from_fn(move || (0..MOST_MISSES).find_map(|_| mutant()));
    (1..)
        .zip(inputs)
        .map(|(number, input)| Case::verbatim(problem, Origin::Random(number), "", input).into())
}

/// Each sample with a description that fits it, and all the others too where one does.
fn starts(problem: &Problem) -> Vec<(Shape, Value)> {
    let public = problem.samples.iter().filter(|sample| sample.is_public);
    let cases = public.filter_map(|sample| Case::of_sample(problem, sample).ok());
    let samples: Vec<_> = cases
        .filter(|case| case.input.len() <= LONGEST)
        .map(|case| (case.input, None))
        .collect();
    let shared = guess::draft(&samples);
    let start = |sample: &(String, Option<String>)| {
        let description = shared
            .clone()
            .or_else(|| guess::draft(std::slice::from_ref(sample)))?;
        let shape = Shape::parse(&description)
            .ok()
            .filter(|shape| shape.signature().is_none())?;
        let input = shape.read(&sample.0).ok()?.input;
        Some((shape, input))
    };
    samples.iter().filter_map(start).collect()
}
