//! What can be wrong with text, whatever it describes.

use std::io;

use crate::Place;

/// A flaw, and where it is.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {}: {flaw}", place.line)]
pub struct Error {
    /// The word at fault, or the end of the last word where one is missing.
    pub place: Box<Place>,
    /// What is wrong there.
    pub flaw: Flaw,
}

/// Why text could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Flaw {
    #[error("the input could not be read: {0}")]
    Unreadable(io::ErrorKind),
    #[error("the input ends early")]
    EndsEarly,
    #[error("data is left over")]
    LeftOver,
    #[error("not a number")]
    NotANumber,
    #[error("a negative number")]
    Negative,
    #[error("not a whole number")]
    Fractional,
    #[error("a number too large to hold")]
    Overflow,
    #[error("expected {0}")]
    Expected(Syntax),
    #[error("not one of the arguments {}", .0.join(", "))]
    UnknownArgument(Vec<String>),
    #[error("the argument {0} is given twice")]
    RepeatedArgument(String),
    #[error("the argument {0} is missing")]
    MissingArgument(String),
}

/// A piece of a literal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Syntax {
    #[error("a list in brackets")]
    List,
    #[error("a single value")]
    Value,
    #[error("a string in quotes")]
    String,
    #[error("`{0}`")]
    Symbol(char),
    #[error("`,` or `{0}`")]
    CommaOr(char),
}
