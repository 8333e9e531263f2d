//! The native code of the built-in problems. Each also has an ordinary folder under `problems/`.

mod castle;
mod maze;
mod ring;

use banrye_shape::{Shape, ShapeError, Size, Value};

pub use self::castle::Castle;
pub use self::maze::Maze;
pub use self::ring::Ring;
use crate::problem::Objection;

/// Every built-in problem.
pub const ALL: [&dyn Builtin; 3] = [&Castle, &Ring, &Maze];

/// The built-in problem that has this name or number.
pub fn named(name: &std::path::Path) -> Option<&'static dyn Builtin> {
    ALL.into_iter().find(|builtin| builtin.names().iter().any(|known| name.as_os_str() == *known))
}

/// What a built-in problem knows beyond its folder. Inputs are valid under that folder's description.
pub trait Builtin: Sync {
    /// Its name, which is its folder's too, and its number at the judge.
    fn names(&self) -> [&'static str; 2];

    /// The right output.
    fn answer(&self, input: &Value) -> String;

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

/// Why building a model from a valid input cannot fail.
const WITHIN_LIMITS: &str = "the official limits are within the solver's";
