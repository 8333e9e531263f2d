//! An input on which programs do not agree.

use std::path::PathBuf;

use banrye_shape::Value;

/// What comparing programs with each other has shown.
#[derive(Clone, Debug)]
pub struct Poll {
    /// How many took part.
    pub programs: usize,
    /// On how many inputs they were compared.
    pub inputs: u64,
    /// The smallest input that was found to divide them.
    pub split: Option<Split>,
}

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
