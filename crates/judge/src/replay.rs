//! The steps of a solution, as data for a picture. All of them come from the twins.

use banrye_solvers::Refusal;
use banrye_solvers::castle::PlacementError;
use banrye_solvers::read::{Format, Instances, ReadError};
use banrye_text::{Scanner, Title};

pub use crate::builtin::castle::replay::{Play, Turn};
pub use crate::builtin::maze::replay::{Leg, Obstacle, Walk};
pub use crate::builtin::ring::replay::Working;

/// Of an input with more instances, only the first so many are replayed.
pub const MOST_INSTANCES: usize = 10;

/// One instance, worked through under one set of rules.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "each is named for its problem")]
pub enum Replay {
    Castle(Play),
    Ring(Working),
    Maze(Walk),
}

/// The right replay, and another to set beside it: a mistake's, or the user's own placement.
#[derive(Clone, Debug)]
pub struct Contrast {
    /// The instance's number in its input, from 1.
    pub instance: usize,
    /// By the right rules.
    pub right: Replay,
    /// The other.
    pub other: Option<Replay>,
}

/// A whole input, explained.
#[derive(Clone, Debug, Default)]
pub struct Explanation {
    /// Headings that stood above the data.
    pub titles: Vec<Title>,
    /// The first instances.
    pub contrasts: Vec<Contrast>,
    /// How many instances follow those.
    pub left_out: usize,
}

/// What the user asks of castle beyond its input.
#[derive(Clone, Debug, Default)]
pub struct Wishes {
    /// The number of archers, if it is not three.
    pub archers: Option<usize>,
    /// The columns of a placement to play.
    pub placement: Option<Vec<usize>>,
}

/// Why an input cannot be explained.
#[derive(Clone, Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Unexplained {
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Placement(#[from] PlacementError),
    #[error("it has more than {1} {0:?}")]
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
    pub(crate) fn within(self, found: usize, most: usize) -> Result<(), Unexplained> {
        if found <= most { Ok(()) } else { Err(Unexplained::TooLarge(self, most)) }
    }
}

/// Reads every instance, so that bad input gets the errors of `solve`, and replays the first of them.
pub(crate) fn explain<F: Format>(
    scanner: Scanner,
    format: F,
    replay: impl Fn(F::Instance) -> Result<(Replay, Option<Replay>), Unexplained>,
) -> Result<Explanation, Unexplained> {
    let (mut instances, mut explanation) = (Instances::new(scanner, format), Explanation::default());
    for (instance, read) in (1..).zip(instances.by_ref()) {
        if instance <= MOST_INSTANCES {
            let (right, other) = replay(read?)?;
            explanation.contrasts.push(Contrast { instance, right, other });
        } else {
            read.map(|_| explanation.left_out += 1)?;
        }
    }
    Ok(Explanation { titles: instances.take_titles(), ..explanation })
}
