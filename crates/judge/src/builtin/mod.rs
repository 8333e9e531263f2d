//! The native code of the built-in problems. Each also has an ordinary folder under `problems/`.

pub(crate) mod castle;
pub(crate) mod maze;
mod mistake;
pub(crate) mod ring;

use std::path::Path;

use banrye_shape::{Random, Shape, ShapeError, Size, Value};
use banrye_text::Scanner;

pub use self::castle::Castle;
pub use self::maze::Maze;
pub use self::mistake::Mistake;
pub use self::ring::Ring;
use crate::problem::{Id, Objection, Words};
use crate::replay::{Contrast, Explanation};
use crate::solving::{Halt, Job, SolveOptions, Unfinished};

/// Every built-in problem.
pub const ALL: [&dyn Builtin; 3] = [&Castle, &Ring, &Maze];

/// The built-in problem that has this name or number.
pub fn named(name: &Path) -> Option<&'static dyn Builtin> {
    let name = name.to_str()?;
    (ALL.into_iter()).find(|it| name == it.name() || name == it.id().number.to_string())
}

/// What a built-in problem knows beyond its folder. Inputs are valid under that folder's description.
pub trait Builtin: Sync {
    /// Its name, which is its folder's too.
    fn name(&self) -> &'static str;

    /// Its judge, and its number there.
    fn id(&self) -> Id;

    /// The right output.
    fn answer(&self, input: &Value) -> String;

    /// Its known mistakes.
    fn mistakes(&self) -> Vec<Mistake>;

    /// The output of the rules with one of those mistakes. None where they find no answer at all.
    fn mistaken_answer(&self, input: &Value, mistake: Mistake) -> Option<String>;

    /// Inputs at the limits of the description, each named for what it breaks.
    fn worst_cases(&self, shape: &Shape) -> Vec<(&'static str, Value)>;

    /// Solves an input that need not keep the official limits.
    fn solve(&self, job: Job) -> Result<(), Unfinished>;

    /// The steps to the answer of any input that `solve` reads, up to a stated size.
    fn explain(&self, scanner: Scanner, options: &SolveOptions) -> Result<Explanation, Halt>;

    /// The steps to the answer of a counterexample, beside those of a mistake if one was named. `line` is
    /// the first line of output that was wrong, from 0.
    fn contrast(&self, input: &Value, mistake: Option<Mistake>, line: usize) -> Contrast;

    /// Whether it has a use for options about archers.
    fn has_archers(&self) -> bool {
        false
    }

    /// An input changed so that a mistake's answer does not depend on how ties are broken.
    fn without_ties(&self, input: Value, _random: &mut Random) -> Value {
        input
    }

    /// Inputs on which the statement is silent.
    fn open_corners(&self) -> Vec<Value> {
        Vec::new()
    }

    /// The open corner that an input lies in, if it does.
    fn open_corner(&self, _input: &Value) -> Option<Words> {
        None
    }

    /// A valid input.
    fn generate(&self, shape: &Shape, seed: u64, size: Size) -> Result<Value, ShapeError> {
        shape.generate(seed, size)
    }

    /// A rule, beyond the description, that an input breaks.
    fn objection(&self, _input: &Value) -> Option<Objection> {
        None
    }

    /// The described form of an input that is written in another form that `solve` reads.
    fn restate(&self, _text: &str) -> Option<String> {
        None
    }
}

/// The first numbers of a block or a list. The descriptions allow none that is negative.
fn numbers<const N: usize>(value: &Value) -> [usize; N] {
    std::array::from_fn(|at| value.items()[at].number() as usize)
}

fn list(numbers: impl IntoIterator<Item = usize>) -> Value {
    numbers
        .into_iter()
        .map(|number| Value::Number(number as i64))
        .collect()
}

fn limit(bound: Option<i64>) -> usize {
    bound.expect("the embedded description has this bound") as usize
}

/// The rules that play out a mistake, if it is one of this problem's.
fn rules<R: Copy>(mistakes: &[(Mistake, R)], wanted: Mistake) -> Option<R> {
    mistakes
        .iter()
        .find(|(known, _)| *known == wanted)
        .map(|&(_, rules)| rules)
}

/// Why building a model from a valid input cannot fail.
const WITHIN_LIMITS: &str = "the official limits are within the solver's";
