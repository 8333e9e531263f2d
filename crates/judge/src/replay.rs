//! The steps of a solution, as data for a picture. All of them come from the twins.

use banrye_solvers::read::{Format, Instances};
use banrye_text::{Scanner, Title};

pub use crate::builtin::castle::replay::{Play, Turn};
pub use crate::builtin::maze::replay::{Leg, Obstacle, Trap, Walk};
pub use crate::builtin::ring::replay::Working;
use crate::solving::{Halt, Unanswered};

/// Of an input with more instances, only the first so many are replayed.
const MOST_INSTANCES: usize = 10;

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

/// Reads every instance, so that bad input gets the errors of `solve`, and replays the first of them.
pub(crate) fn explain<F: Format>(
    scanner: Scanner,
    format: F,
    replay: impl Fn(F::Instance) -> Result<(Replay, Option<Replay>), Unanswered>,
) -> Result<Explanation, Halt> {
    let (mut instances, mut explanation) =
        (Instances::new(scanner, format), Explanation::default());
    for (instance, read) in (1..).zip(instances.by_ref()) {
        let halt = |cause| Halt { instance, cause };
        let read = read.map_err(|error| halt(error.into()))?;
        if instance <= MOST_INSTANCES {
            let (right, other) = replay(read).map_err(halt)?;
            explanation.contrasts.push(Contrast {
                instance,
                right,
                other,
            });
        } else {
            explanation.left_out += 1;
        }
    }
    Ok(Explanation {
        titles: instances.take_titles(),
        ..explanation
    })
}
