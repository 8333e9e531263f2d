//! Solves the instances of a built-in problem as they are read, on every core.

use std::io;

use banrye_solvers::castle::PlacementError;
use banrye_solvers::read::{Format, Instances, ReadError};
use banrye_solvers::{Options, Refusal, castle, maze, ring};
use banrye_text::{Scanner, Title};

use crate::cores;

/// What the user asks for beyond the input.
#[derive(Clone, Debug, Default)]
pub struct SolveOptions {
    /// Whether to read instances until the input ends.
    pub batch: bool,
    /// Whether a witness is wanted even where it costs more to find.
    pub witness: bool,
    /// The number of castle's archers, if it is not three.
    pub archers: Option<usize>,
    /// The columns of a castle placement to play.
    pub placement: Option<Vec<usize>>,
}

/// The answer to one instance.
#[derive(Clone, Debug)]
pub enum Answer {
    /// A board's.
    Castle(castle::Solution),
    /// A ring's.
    Ring(ring::Solution),
    /// A ring's, without its witness.
    Squads(usize),
    /// A maze's, if it has a route.
    Maze(Option<maze::Solution>),
}

/// The first instance that could not be solved or explained. Nothing follows it.
#[derive(Clone, Debug, thiserror::Error)]
#[error("instance {instance}: {cause}")]
pub struct Halt {
    /// Its number, from 1.
    pub instance: usize,
    /// Why not.
    pub cause: Unanswered,
}

/// Why an instance could not be solved or explained.
#[derive(Clone, Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Unanswered {
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Placement(#[from] PlacementError),
    #[error("it has more than {1} {0:?}, which is too many to explain")]
    TooLarge(Measure, usize),
}

/// What an instance has too many of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Measure {
    Rows,
    Columns,
    Archers,
    Roads,
}

impl Measure {
    pub(crate) fn within(self, found: usize, most: usize) -> Result<(), Unanswered> {
        if found <= most {
            Ok(())
        } else {
            Err(Unanswered::TooLarge(self, most))
        }
    }
}

/// The answers to some instances in a row.
pub struct Solved {
    /// Headings that stood among them.
    pub titles: Vec<Title>,
    /// The number of the first, from 1.
    pub first: usize,
    /// The answers.
    pub answers: Vec<Answer>,
}

/// One input to solve.
pub struct Job<'a> {
    /// Its text.
    pub scanner: Scanner<'a>,
    /// What is asked of it.
    pub options: &'a SolveOptions,
    /// The solvers' budgets, and who hears of their progress.
    pub search: Options<'a>,
    /// Is given the answers, in order. Its error ends the job.
    pub deliver: &'a mut (dyn FnMut(Solved) -> io::Result<()> + Send),
}

/// Why a job ended before its input did.
#[derive(Debug)]
pub enum Unfinished {
    /// An instance has no answer.
    Halted(Halt),
    /// Answers could not be delivered.
    Undelivered(io::Error),
}

/// Some instances in a row, or their answers, and what stopped the next.
struct Chunk<T> {
    titles: Vec<Title>,
    items: Vec<T>,
    error: Option<Unanswered>,
}

impl Job<'_> {
    /// Solves every instance. Threads take about `chunk_bytes` of the input at a time.
    pub(crate) fn run<F: Format<Instance: Send> + Send>(
        self,
        format: F,
        chunk_bytes: usize,
        solve: impl Fn(F::Instance, &Options) -> Result<Answer, Unanswered> + Sync,
    ) -> Result<(), Unfinished> {
        // Freeing a large block tells glibc to keep that much spare (see mallopt(3)). Otherwise it hands each
        // chunk's memory back to the kernel, and the next chunk pays for it in page faults.
        drop(std::hint::black_box(Vec::<u8>::with_capacity(4 << 20)));

        let (mut instances, mut next) = (Instances::new(self.scanner, format), 1);
        let chunks = std::iter::from_fn(|| next_chunk(&mut instances, chunk_bytes));
        let work = |(): &mut (),
                    Chunk {
                        titles,
                        items,
                        error,
                    }: Chunk<F::Instance>| {
            let mut answers = Vec::new();
            let solved = items
                .into_iter()
                .try_for_each(|item| solve(item, &self.search).map(|answer| answers.push(answer)));
            Chunk {
                titles,
                items: answers,
                error: solved.err().or(error),
            }
        };
        cores::in_order(
            &mut cores::workers(),
            chunks,
            work,
            |Chunk {
                 titles,
                 items: answers,
                 error,
             }| {
                let first = next;
                next += answers.len();
                (self.deliver)(Solved {
                    titles,
                    first,
                    answers,
                })
                .map_err(Unfinished::Undelivered)?;
                error.map_or(Ok(()), |cause| {
                    Err(Unfinished::Halted(Halt {
                        instance: next,
                        cause,
                    }))
                })
            },
        )
    }
}

fn next_chunk<F: Format>(instances: &mut Instances<F>, bytes: usize) -> Option<Chunk<F::Instance>> {
    let end = instances.offset() + bytes;
    let (mut items, mut error) = (Vec::new(), None);
    while instances.offset() < end {
        match instances.next() {
            Some(Ok(instance)) => items.push(instance),
            Some(Err(failure)) => error = Some(Unanswered::Unreadable(failure)),
            None => break,
        }
    }
    (!items.is_empty() || error.is_some()).then(|| Chunk {
        titles: instances.take_titles(),
        items,
        error,
    })
}
