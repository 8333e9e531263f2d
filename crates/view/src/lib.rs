//! Every word that banrye says, in English and Korean, and every picture that it draws.
//!
//! This crate is internal to banrye and may change in any release. It does not know how results
//! are found.

#[macro_use]
mod lang;

pub mod answer;
mod checked;
pub mod json;
pub mod page;
pub mod summary;
pub mod terminal;
mod test_case;
pub mod words;

pub use checked::{Checked, Medium, Row, Saved};
pub use lang::Lang;
pub use terminal::diagnostic::Diagnostic;
pub use terminal::text::{columns, visible};
