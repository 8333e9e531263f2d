//! Every word that banrye says, in English and Korean, and every picture that it draws.
//!
//! This crate is internal to banrye and may change in any release. It does not know how results are found.

#[macro_use]
mod lang;

pub mod answer;
mod building;
pub mod check;
mod description;
mod diagnostic;
pub mod doctor;
mod excerpt;
pub mod explain;
pub mod files;
pub mod help;
pub mod input;
pub mod interrupted;
pub mod page;
mod paint;
pub mod problems;
pub mod progress;
pub mod solving;
pub mod starting;
mod table;
mod terminal;
pub mod trouble;
pub mod usage;
pub mod validity;

pub use diagnostic::Diagnostic;
pub use lang::Lang;
pub use terminal::columns;
