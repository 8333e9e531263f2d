//! Random inputs from a description.

use std::hash::BuildHasher;
use std::time::Duration;

use banrye_shape::{Random, Size};
use foldhash::HashSet;
use foldhash::quality::FixedState;

use super::{Case, Ceiling, Feedback, Proposal, Strategy};
use crate::execute::Context;
use crate::oracle::Patience;
use crate::problem::{Problem, ProblemError};
use crate::report::Origin;

/// The share of the budget that inputs which are not small may take: one part in so many.
const LARGER_SHARE: u32 = 5;
/// After so many small inputs in a row that are not worth trying, a stream has no others. An input
/// of many numbers counts for more, as it took longer to make.
const MOST_MISSES: usize = 5000;
const MOST_REMEMBERED: usize = 1 << 18;

/// `count` small inputs, repeats included.
pub fn small(problem: &Problem, seed: u64, count: u64) -> impl Iterator<Item = Proposal<'_>> {
    let [mut stream, ..] = Stream::all(seed);
    (1..=count).map(move |number| stream.make(problem, number).into())
}

/// The inputs of one size. Each has its own seeds, so cutting one short does not change the others.
struct Stream {
    size: Size,
    random: Random,
    /// How many it gives in the first round.
    first_turn: u64,
    made: u64,
    misses: usize,
}

impl Stream {
    fn all(seed: u64) -> [Self; 3] {
        let mut seeds = Random::new(seed);
        [
            (Size::Small, 128),
            (Size::Medium, 12),
            (Size::Within(1000), 2),
        ]
        .map(|(size, first_turn)| Self {
            size,
            random: Random::new(seeds.bits()),
            first_turn,
            made: 0,
            misses: 0,
        })
    }

    fn make(&mut self, problem: &Problem, number: u64) -> Result<Case, ProblemError> {
        self.made += 1;
        let size = match (self.size, self.made) {
            // The very first are tiny.
            (Size::Small, ..=60) => Size::Within(self.made.div_ceil(20)),
            (size, _) => size,
        };
        let value = problem.generate(self.random.bits(), size)?;
        Ok(Case::of_value(problem, Origin::Random(number), value))
    }

    fn is_dry(&self) -> bool {
        self.misses >= MOST_MISSES
    }
}

/// Different inputs, until there are no more. They come in rounds of many small ones, a few medium
/// ones and fewer large ones, each round twice as long as the last. So a fault that needs size is
/// found early, and most of the time still goes to cheap inputs.
pub struct Rounds<'a> {
    problem: &'a Problem,
    context: &'a Context,
    streams: [Stream; 3],
    round: u32,
    /// The stream whose turn it is, and how many more it gives in this turn.
    turn: usize,
    left: u64,
    /// The time that larger inputs may still take while there are small ones.
    for_larger: Duration,
    /// When the last input was started on, if it was a larger one.
    larger_since: Option<Duration>,
    proposed: u64,
    seen: HashSet<u64>,
    reference_ceiling: &'a Ceiling<'a>,
    /// Where the program is slow beyond the stated bounds.
    program_ceiling: Ceiling<'a>,
}

impl<'a> Rounds<'a> {
    pub fn new(
        problem: &'a Problem,
        context: &'a Context,
        reference_ceiling: &'a Ceiling,
        seed: u64,
        budget: Duration,
    ) -> Self {
        let streams = Stream::all(seed);
        Self {
            problem,
            context,
            round: 0,
            turn: 0,
            left: streams[0].first_turn,
            streams,
            for_larger: budget / LARGER_SHARE,
            larger_since: None,
            proposed: 0,
            seen: HashSet::default(),
            reference_ceiling,
            program_ceiling: Ceiling::new(problem),
        }
    }

    fn next_turn(&mut self) -> Option<usize> {
        if self.streams.iter().all(Stream::is_dry) {
            return None;
        }
        let now = self.context.now();
        if let Some(since) = self.larger_since {
            self.for_larger = self.for_larger.saturating_sub(now.saturating_sub(since));
        }
        let is_small_only = self.for_larger.is_zero() && !self.streams[0].is_dry();
        while self.left == 0 || self.streams[self.turn].is_dry() || (is_small_only && self.turn > 0)
        {
            self.turn = (self.turn + 1) % self.streams.len();
            self.round += u32::from(self.turn == 0);
            self.left = self.streams[self.turn].first_turn << self.round.min(20);
        }
        self.left -= 1;
        self.larger_since = (self.turn > 0).then_some(now);
        Some(self.turn)
    }

    fn is_worth_trying(&mut self, case: &Case) -> bool {
        if self.seen.len() == MOST_REMEMBERED {
            self.seen.clear();
        }
        !self.reference_ceiling.is_below(case, Patience::Brief)
            && !self.program_ceiling.is_below(case, Patience::Brief)
            && self
                .seen
                .insert(FixedState::default().hash_one(&case.input))
    }
}

impl<'a> Strategy<'a> for Rounds<'a> {
    fn propose(&mut self) -> Option<Proposal<'a>> {
        loop {
            let turn = self.next_turn()?;
            if let Err(cancelled) = self.context.cancel.check() {
                return Some(Proposal::Failed(cancelled.into()));
            }
            match self.streams[turn].make(self.problem, self.proposed + 1) {
                Ok(case) if !self.is_worth_trying(&case) => {
                    self.streams[turn].misses += (1 + case.numbers() / 100).min(MOST_MISSES / 10);
                }
                made => {
                    self.streams[turn].misses = 0;
                    self.proposed += 1;
                    return Some(made.into());
                }
            }
        }
    }

    fn observe(&mut self, case: &Case, feedback: Feedback) {
        match feedback {
            Feedback::Judged => {
                self.reference_ceiling.finished(case);
                self.program_ceiling.finished(case);
            }
            Feedback::SlowReference => self.reference_ceiling.unfinished(case, Patience::Brief),
            Feedback::SlowProgram => self.program_ceiling.unfinished(case, Patience::Brief),
            Feedback::Refused => {}
        }
    }
}
