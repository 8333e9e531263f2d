//! Which inputs to try, and in what order.

use std::hash::BuildHasher;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use banrye_runner::Runner;
use banrye_shape::{Random, Size};
use foldhash::HashSet;
use foldhash::quality::FixedState;

use super::case::Case;
use super::report::Origin;
use crate::kit::{Built, CheckError};
use crate::problem::{Problem, Sample};

/// The lengths of the three runs of the first round. Each round is twice as long as the last.
const FIRST_ROUND: [u64; 3] = [128, 12, 2];
/// The share of the budget that inputs which are not small may take: one part in so many.
const LARGER_SHARE: u32 = 5;
/// After so many inputs in a row that were tried before, there are no others to find.
const MOST_REPEATS: u32 = 5000;
const MOST_REMEMBERED: usize = 1 << 18;

/// An input that a thread has yet to make or load.
pub enum Order<'a> {
    Ready(Case),
    Sample(&'a Sample),
    Corner(&'a Sample),
    Generator(&'a Built<'a>, Option<u64>),
    Failed(CheckError),
}

impl Order<'_> {
    pub fn fill(self, problem: &Problem, runner: &mut Runner) -> Result<Case, CheckError> {
        let (sample, origin) = match self {
            Self::Ready(case) => return Ok(case),
            Self::Failed(trouble) => return Err(trouble),
            Self::Generator(generator, seed) => {
                let (name, input) = (&generator.helper.name, generator.generate(runner, seed)?);
                let expected = generator
                    .helper
                    .answer
                    .as_ref()
                    .map(|answer| answer.load())
                    .transpose()?;
                return Ok(Case {
                    expected,
                    ..Case::read(problem, Origin::Generator(name.clone(), seed), name, &input)?
                });
            }
            Self::Sample(sample) => (sample, Origin::Sample(sample.name.clone())),
            Self::Corner(corner) => (corner, Origin::Corner(corner.name.clone())),
        };
        let (input, expected) = sample.load()?;
        Ok(Case {
            expected,
            flags: sample.flags.clone(),
            ..Case::read(problem, origin, &sample.file, &input)?
        })
    }
}

/// Random inputs. They come in rounds of many small ones, a few medium ones and fewer large ones, so a
/// fault that needs size is found early, and most of the time still goes to cheap inputs.
pub struct Feed<'a> {
    problem: &'a Problem,
    /// One stream for each size, so that cutting one short does not change the others.
    streams: [Random; 3],
    made: u64,
    small: u64,
    limit: Limit,
}

enum Limit {
    Count(u64),
    Time(Box<Rounds>),
}

struct Rounds {
    end: Instant,
    /// The time that larger inputs may still take.
    for_larger: Duration,
    /// When the last input was handed out, if it was a larger one.
    larger_since: Option<Instant>,
    round: u32,
    stream: usize,
    left: u64,
    seen: HashSet<u64>,
    ceiling: Arc<AtomicUsize>,
}

impl<'a> Feed<'a> {
    fn new(problem: &'a Problem, seed: u64, limit: Limit) -> Self {
        let mut random = Random::new(seed);
        Self {
            problem,
            streams: std::array::from_fn(|_| Random::new(random.bits())),
            made: 0,
            small: 0,
            limit,
        }
    }

    /// `count` small inputs, repeats included.
    pub fn exactly(problem: &'a Problem, seed: u64, count: u64) -> Self {
        Self::new(problem, seed, Limit::Count(count))
    }

    /// Different inputs, until `end`, with fewer numbers than the ceiling.
    pub fn until(problem: &'a Problem, seed: u64, end: Instant, ceiling: Arc<AtomicUsize>) -> Self {
        let rounds = Rounds {
            end,
            for_larger: end.saturating_duration_since(Instant::now()) / LARGER_SHARE,
            larger_since: None,
            round: 0,
            stream: 0,
            left: FIRST_ROUND[0],
            seen: HashSet::default(),
            ceiling,
        };
        Self::new(problem, seed, Limit::Time(rounds.into()))
    }

    fn make(&mut self, stream: usize) -> Result<Case, CheckError> {
        self.small += u64::from(stream == 0);
        let size = match (stream, self.small) {
            (0, ..=60) => Size::Within(self.small.div_ceil(20)),
            (0, _) => Size::Small,
            (1, _) => Size::Medium,
            _ => Size::Within(1000),
        };
        Ok(Case::of(
            self.problem,
            Origin::Random(self.made + 1),
            self.problem.generate(self.streams[stream].bits(), size)?,
        ))
    }
}

impl Rounds {
    fn next_stream(&mut self) -> Option<usize> {
        let now = Some(Instant::now()).filter(|&now| now < self.end)?;
        self.for_larger = self.for_larger.saturating_sub(
            self.larger_since
                .map_or(Duration::ZERO, |since| now - since),
        );
        while self.left == 0 || (self.stream > 0 && self.for_larger.is_zero()) {
            self.stream = (self.stream + 1) % FIRST_ROUND.len();
            self.round += u32::from(self.stream == 0);
            self.left = FIRST_ROUND[self.stream] << self.round.min(20);
        }
        self.left -= 1;
        self.larger_since = (self.stream > 0).then_some(now);
        Some(self.stream)
    }

    fn is_worth_trying(&mut self, case: &Case) -> bool {
        if self.seen.len() == MOST_REMEMBERED {
            self.seen.clear();
        }
        case.numbers() < self.ceiling.load(Ordering::Relaxed)
            && self
                .seen
                .insert(FixedState::default().hash_one(&case.input))
    }
}

impl<'a> Iterator for Feed<'a> {
    type Item = Order<'a>;

    fn next(&mut self) -> Option<Order<'a>> {
        for _ in 0..MOST_REPEATS {
            let stream = match &mut self.limit {
                Limit::Count(count) => (self.made < *count).then_some(0)?,
                Limit::Time(rounds) => rounds.next_stream()?,
            };
            let case = match self.make(stream) {
                Ok(case) => case,
                Err(trouble) => return Some(Order::Failed(trouble)),
            };
            if let Limit::Time(rounds) = &mut self.limit
                && !rounds.is_worth_trying(&case)
            {
                continue;
            }
            self.made += 1;
            return Some(Order::Ready(case));
        }
        None
    }
}

/// The samples that the statement shows, or else those that it does not.
pub fn samples(problem: &Problem, are_public: bool) -> impl Iterator<Item = Order<'_>> {
    problem
        .samples
        .iter()
        .filter(move |sample| sample.is_public == are_public)
        .map(Order::Sample)
}

/// Each generator with the first seed, then each with the second, and so on.
pub fn seeded<'a>(
    generators: &'a [Built<'a>],
    seeds: impl Iterator<Item = u64>,
) -> impl Iterator<Item = Order<'a>> {
    let with_seed = |seed| {
        generators
            .iter()
            .map(move |generator| Order::Generator(generator, Some(seed)))
    };
    seeds
        .take_while(|_| !generators.is_empty())
        .flat_map(with_seed)
}

/// A built-in problem's named worst cases, and then random inputs at the limits.
pub fn worst_cases(problem: &Problem, seed: u64) -> impl Iterator<Item = Order<'_>> {
    let native = problem
        .builtin
        .zip(problem.description.as_ref())
        .into_iter();
    let named = native
        .flat_map(|(builtin, description)| builtin.worst_cases(&description.shape))
        .map(|(name, value)| (name, Ok(value)));
    let sizes = [
        Size::Max,
        Size::Max,
        Size::Large,
        Size::Large,
        Size::Large,
        Size::Large,
    ]
    .into_iter()
    .zip(0..);
    let random = sizes
        .take(if problem.builtin.is_some() { 3 } else { 6 })
        .map(move |(size, step)| ("largest", problem.generate(seed.wrapping_add(step), size)));
    named.chain(random).map(|(name, value)| match value {
        Ok(value) => Order::Ready(Case::of(problem, Origin::Worst(name), value)),
        Err(error) => Order::Failed(error.into()),
    })
}
