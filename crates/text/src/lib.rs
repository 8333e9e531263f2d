//! Bytes to tokens: encodings, white space, numbers, positions and bracketed literals.
//!
//! This crate is internal to banrye and may change in any release. It knows no problem.

mod bulk;
mod decode;
mod error;
pub mod fixed;
pub mod literal;
mod pasted;
mod place;
mod scanner;
pub mod signature;
mod space;
mod title;
pub mod tree;
mod vector;

pub use decode::{decode, with_line_feeds};
pub use error::{Error, Flaw, Syntax};
pub use pasted::unpasted;
pub use place::Place;
pub use scanner::{Scanner, Span};
pub use space::{first_line, is_space, words};
pub use title::Title;
pub use vector::vectorised;
