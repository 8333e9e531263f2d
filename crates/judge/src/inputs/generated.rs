//! Inputs from an own folder's generator, which is given a seed and a size.

use banrye_shape::Random;

use super::{Case, Feedback, Proposal, Strategy};
use crate::error::Shortfall;
use crate::prepared::Tool;
use crate::report::GeneratorSize;

/// One random input in so many is a medium one.
const MEDIUM_PERIOD: u64 = 10;
const WORST_CASES: usize = 3;
/// A generator that starts with one input so many times does not look at its seed.
const MOST_ALIKE: u64 = 50;

/// Seeds that depend on the check's, and fit in an `int`.
fn seeds(seed: u64) -> std::ops::RangeFrom<u64> {
    Random::new(seed).bits() >> 34..
}

/// Inputs of one size, without end.
pub fn of_size(
    generator: &Tool,
    seed: u64,
    size: GeneratorSize,
) -> impl Iterator<Item = Proposal<'_>> {
    seeds(seed).map(move |seed| Proposal::Sized(generator, seed, size))
}

pub fn largest(generator: &Tool, seed: u64) -> impl Iterator<Item = Proposal<'_>> {
    of_size(generator, seed, GeneratorSize::Max).take(WORST_CASES)
}

/// Small inputs without end, and medium ones among them until one proves too slow.
pub struct Mixed<'a> {
    generator: &'a Tool,
    seeds: std::ops::RangeFrom<u64>,
    proposed: u64,
    is_small_only: bool,
    variety: Variety,
}

enum Variety {
    Unknown,
    /// Every input so far was this one, so many times.
    Alike(String, u64),
    Varied,
}

impl<'a> Mixed<'a> {
    pub fn new(generator: &'a Tool, seed: u64) -> Self {
        Self {
            generator,
            seeds: seeds(seed),
            proposed: 0,
            is_small_only: false,
            variety: Variety::Unknown,
        }
    }
}

impl<'a> Strategy<'a> for Mixed<'a> {
    fn propose(&mut self) -> Option<Proposal<'a>> {
        if let Variety::Alike(_, MOST_ALIKE..) = self.variety {
            let path = self.generator.helper.path.clone();
            return Some(Proposal::Failed(Shortfall::ConstantGenerator(path).into()));
        }
        self.proposed += 1;
        let size = match self.proposed % MEDIUM_PERIOD {
            0 if !self.is_small_only => GeneratorSize::Medium,
            _ => GeneratorSize::Small,
        };
        Some(Proposal::Sized(self.generator, self.seeds.next()?, size))
    }

    fn observe(&mut self, case: &Case, feedback: Feedback) {
        self.is_small_only |= matches!(feedback, Feedback::SlowReference | Feedback::SlowProgram);
        match &mut self.variety {
            Variety::Unknown => self.variety = Variety::Alike(case.input.clone(), 1),
            Variety::Alike(input, times) if *input == case.input => *times += 1,
            _ => self.variety = Variety::Varied,
        }
    }
}
