//! One short description of an input gives its validator, its generator and its shrinker.
//!
//! This crate is internal to banrye and may change in any release. It knows no problem and starts no
//! process. The language itself is a stored format, described in `docs/input-language.md`.
//!
//! ```
//! use banrye_shape::{Shape, Size};
//!
//! let shape = Shape::parse("N in 1..100\nheights[N] in 1..1000")?;
//! let text = shape.print(&shape.generate(7, Size::Medium)?);
//! assert!(shape.read(&text).is_ok());
//! assert!(shape.read("2\n5 1001\n").is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod arithmetic;
mod corner;
mod edit;
mod error;
mod expr;
pub mod figure;
mod forms;
mod generate;
mod graph;
mod model;
mod mutate;
mod open;
mod parse;
mod pattern;
mod peaks;
mod print;
mod random;
mod read;
mod shrink;
mod state;
mod universe;
mod value;
mod walk;
mod written;

pub use answer::{AnswerOrder, AnswerParts};
pub use corner::{Corner, Corners};
pub use error::{Breach, Fault, Flaw, Invalid, Limit, ShapeError, Wanted};
pub use generate::{MOST_VALUES, Size};
pub use graph::GraphFlaw;
pub use model::Shape;
pub use mutate::Lexicon;
pub use random::Random;
pub use read::Reading;
pub use shrink::{Axis, Shrinker};
pub use value::Value;
