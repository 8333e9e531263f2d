//! An input on which programs do not agree.

use std::path::PathBuf;

use banrye_shape::Value;

/// An input, and who answers what.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Split {
    /// The input.
    pub input: String,
    /// Its values, for a problem with a description.
    pub value: Option<Value>,
    /// The largest first. A program that did not finish is on none.
    pub sides: Vec<Side>,
}

/// Programs that agree on an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Side {
    /// What the first of them prints. None if they crash.
    pub answer: Option<String>,
    /// Their sources.
    pub programs: Vec<PathBuf>,
}
