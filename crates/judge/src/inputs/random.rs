//! Random inputs from a description: which stream's turn it is, and which inputs are worth trying.

use std::hash::BuildHasher;
use std::time::Duration;

use banrye_shape::{Lexicon, Shape};
use foldhash::HashSet;
use foldhash::quality::FixedState;

use super::corpus::Corpus;
use super::stream::{Material, Stream};
use super::{Case, Ceiling, Feedback, Proposal, Strategy};
use crate::execute::Context;
use crate::oracle::Patience;
use crate::problem::Problem;
use crate::trial::Judged;

/// The share of the budget that inputs which are not small may take: one part in so many.
const LARGER_SHARE: u32 = 5;
/// After so many small inputs in a row that are not worth trying, a stream has no others. An input
/// of many numbers counts for more, as it took longer to make.
const MOST_MISSES: usize = 3000;
const WORST_MISS: usize = MOST_MISSES / 10;
const MOST_REMEMBERED: usize = 1 << 18;

/// Remembers inputs by their hashes, in bounded memory.
#[derive(Default)]
pub struct Seen(HashSet<u64>);

impl Seen {
    pub fn is_new(&mut self, input: &str) -> bool {
        if self.0.len() == MOST_REMEMBERED {
            self.0.clear();
        }
        self.0.insert(FixedState::default().hash_one(input))
    }
}

/// Different inputs, until there are no more. They come in rounds of many small ones, a few medium
/// ones and fewer large ones. So a fault that needs size is found early, and most of the time still
/// goes to cheap inputs. What one round has shown is used only in the next, so the inputs do not
/// depend on how many are judged at once.
pub struct Rounds<'a> {
    material: Material<'a>,
    /// The corpus of the next round.
    learnt: Corpus,
    context: &'a Context,
    /// Each with its misses in a row.
    streams: [(Stream, usize); 6],
    /// The stream whose turn it is, and how many it has given in this turn.
    turn: usize,
    given: u64,
    /// The time that larger inputs may still take while there are small ones.
    for_larger: Duration,
    /// When the last input was started on, if it was a larger one.
    larger_since: Option<Duration>,
    proposed: u64,
    seen: Seen,
    reference_ceiling: &'a Ceiling<'a>,
    /// Where the program is slow beyond the stated bounds.
    program_ceiling: Ceiling<'a>,
}

impl<'a> Rounds<'a> {
    pub fn new(
        (problem, shape): (&'a Problem, &'a Shape),
        lexicon: &'a Lexicon,
        context: &'a Context,
        reference_ceiling: &'a Ceiling,
        seed: u64,
        budget: Duration,
    ) -> Self {
        let mut corpus = Corpus::default();
        let public = problem.samples.iter().filter(|sample| sample.is_public);
        for sample in public.filter_map(|sample| Case::of_sample(problem, sample).ok()) {
            corpus.add(&sample, "");
        }
        let corners = shape.corners();
        Self {
            learnt: corpus.clone(),
            material: Material {
                problem,
                shape,
                lexicon,
                corners: [corners.chief, corners.further].concat(),
                corpus,
            },
            context,
            streams: Stream::all(seed).map(|stream| (stream, 0)),
            turn: 0,
            given: 0,
            for_larger: budget / LARGER_SHARE,
            larger_since: None,
            proposed: 0,
            seen: Seen::default(),
            reference_ceiling,
            program_ceiling: Ceiling::new(problem),
        }
    }

    /// The streams that still have inputs.
    fn live(&self) -> impl Iterator<Item = &Stream> {
        self.streams
            .iter()
            .filter(|(_, misses)| *misses < MOST_MISSES)
            .map(|(stream, _)| stream)
    }

    /// None at the end of a round.
    fn next_turn(&mut self) -> Option<usize> {
        let now = self.context.now();
        if let Some(since) = self.larger_since.take() {
            self.for_larger = self.for_larger.saturating_sub(now.saturating_sub(since));
        }
        let is_small_only = self.for_larger.is_zero() && self.live().any(Stream::is_small);
        loop {
            let (stream, misses) = self.streams.get(self.turn)?;
            if self.given < stream.turn
                && *misses < MOST_MISSES
                && (stream.is_small() || !is_small_only)
            {
                self.given += 1;
                self.larger_since = (!stream.is_small()).then_some(now);
                return Some(self.turn);
            }
            (self.turn, self.given) = (self.turn + 1, 0);
        }
    }

    fn is_worth_trying(&mut self, case: &Case) -> bool {
        !self.reference_ceiling.is_below(case, Patience::Brief)
            && !self.program_ceiling.is_below(case, Patience::Brief)
            && self.seen.is_new(&case.input)
    }
}

impl<'a> Strategy<'a> for Rounds<'a> {
    fn propose(&mut self) -> Option<Proposal<'a>> {
        loop {
            let turn = self.next_turn()?;
            if let Err(cancelled) = self.context.cancel.check() {
                return Some(Proposal::Failed(cancelled.into()));
            }
            self.streams[turn].1 +=
                match self.streams[turn].0.make(&self.material, self.proposed + 1) {
                    Ok(Some(case)) if self.is_worth_trying(&case) => {
                        self.streams[turn].1 = 0;
                        self.proposed += 1;
                        return Some(Proposal::Ready(case));
                    }
                    Ok(case) => (1 + case.map_or(0, |it| it.numbers() / 100)).min(WORST_MISS),
                    // Conditions that have been met once are only rare, and end no check.
                    Err(_) if self.proposed > 0 => WORST_MISS,
                    Err(error) => return Some(Proposal::Failed(error.into())),
                };
        }
    }

    fn start_round(&mut self) -> bool {
        self.turn = 0;
        self.material.corpus.clone_from(&self.learnt);
        self.live().next().is_some()
    }

    fn observe_pass(&mut self, case: &Case, judged: &Judged) {
        self.learnt
            .add(case, judged.answer.text().unwrap_or_default());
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
