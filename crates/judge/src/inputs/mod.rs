//! Strategies that propose inputs, and see what came of them.

mod case;
mod ceiling;
mod climb;
mod corpus;
pub mod generated;
pub mod guessed;
mod lexicon;
mod near;
mod own;
mod random;
mod stream;
mod worst;

pub use self::case::{Case, Expected, Standing};
pub use self::ceiling::Ceiling;
pub use self::climb::Climb;
pub use self::lexicon::lexicon;
pub use self::near::near_samples;
pub use self::own::{corners, samples, seeded, seeded_beyond_standing, standing};
pub use self::random::Rounds;
pub use self::stream::small;
pub use self::worst::Worst;
use crate::error::CheckError;
use crate::execute::Worker;
use crate::prepared::Tool;
use crate::problem::{Problem, Sample};
use crate::report::{GeneratorSize, Origin};
use crate::trial::Judged;

/// A source of inputs.
pub trait Strategy<'a>: Send {
    /// The next input to try, until there are no more.
    fn propose(&mut self) -> Option<Proposal<'a>>;

    /// Is told what came of each input that it proposed, in the order of proposing.
    fn observe(&mut self, _case: &Case, _feedback: Feedback) {}

    /// Is shown the run on an input that the program passed, just before it observes that input.
    fn observe_pass(&mut self, _case: &Case, _judged: &Judged) {}

    /// Is called once it has proposed nothing and has observed all that it proposed. Tells whether
    /// it now has more.
    fn start_round(&mut self) -> bool {
        false
    }
}

/// A fixed list of inputs is a strategy that learns nothing.
impl<'a, I: Iterator<Item = Proposal<'a>> + Send> Strategy<'a> for I {
    fn propose(&mut self) -> Option<Proposal<'a>> {
        self.next()
    }
}

/// What came of an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feedback {
    /// The program was judged on it.
    Judged,
    /// A validator refused it, or its answer breaks a promise.
    Refused,
    /// The reference could not finish it.
    SlowReference,
    /// The program could not finish it, and no stated bound says that it must.
    SlowProgram,
}

/// An input, or a way to get one. Loading and running generators is left to the worker that takes
/// the proposal, so that it is done on every core.
pub enum Proposal<'a> {
    Ready(Case),
    Sample(&'a Sample),
    Corner(&'a Sample),
    Generator(&'a Tool, Option<u64>),
    Sized(&'a Tool, u64, GeneratorSize),
    /// The strategy could not make its next input.
    Failed(CheckError),
}

impl Proposal<'_> {
    pub fn fill(self, problem: &Problem, worker: &mut Worker) -> Result<Case, CheckError> {
        match self {
            Self::Ready(case) => Ok(case),
            Self::Failed(error) => Err(error),
            Self::Sample(sample) => Case::of_sample(problem, sample),
            Self::Corner(corner) => Ok(Case {
                origin: Origin::Corner(corner.name.clone()),
                standing: Standing::Unproven,
                ..Case::of_sample(problem, corner)?
            }),
            Self::Generator(generator, seed) => {
                let name = &generator.helper.name;
                let word = seed.map(|seed| seed.to_string());
                let input = generator.generate(worker, word.as_deref().as_slice())?;
                let stored = generator.helper.answer.as_ref().map(|answer| answer.load());
                Ok(Case {
                    expected: stored.transpose()?.into(),
                    standing: Standing::Packaged,
                    ..Case::verbatim(problem, Origin::Generator(name.clone(), seed), name, input)?
                })
            }
            Self::Sized(generator, seed, size) => {
                let name = &generator.helper.name;
                let input = generator.generate(worker, &[&seed.to_string(), size.name()])?;
                let call = format!("`{name} {seed} {}`", size.name());
                Case::verbatim(
                    problem,
                    Origin::Sized(name.clone(), seed, size),
                    &call,
                    input,
                )
            }
        }
    }
}

impl<E: Into<CheckError>> From<Result<Case, E>> for Proposal<'_> {
    fn from(made: Result<Case, E>) -> Self {
        made.map_or_else(|error| Self::Failed(error.into()), Self::Ready)
    }
}
