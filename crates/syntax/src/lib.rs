//! What a source says, through tree-sitter.
//!
//! This crate is internal to banrye and may change in any release. It reads no file and starts no
//! process. A source is parsed once into a [`Syntax`], and whatever would change it comes back as
//! [`Edit`]s, which keep every line at its number.
//!
//! Only a compiler can say that a source is wrong. One that the parser cannot follow still has a
//! `Syntax`, of the parts that could be followed.
//!
//! ```
//! use banrye_syntax::{Grammar, Syntax};
//!
//! let syntax = Syntax::parse("text = open('data/in.txt').read()", Grammar::Python);
//! let leftovers = syntax.leftovers("linux");
//! assert_eq!(leftovers.inputs, ["in.txt"]);
//! assert_eq!(syntax.edited(leftovers.edits), "text = open('in.txt').read()");
//! ```

pub mod c;
mod call;
mod changes;
mod constants;
mod detect;
mod edit;
mod files;
mod form;
mod functions;
mod grammar;
mod highlight;
mod instrument;
pub mod java;
pub mod javascript;
pub mod kotlin;
mod parse;
pub mod python;
pub mod rust;
mod scopes;
mod tree;
mod trial_calls;

pub use changes::{Change, ChangeKind, Vocabulary};
pub use edit::Edit;
pub use files::{Leftovers, is_device};
pub use functions::Function;
pub use grammar::Grammar;
pub use highlight::Highlight;
pub use instrument::Switched;
pub use tree::Syntax;
