//! Sentences, by their subject. The terminal, the pages and JSON share them.

pub(crate) mod building;
pub mod caveats;
pub mod check_error;
mod description;
mod doubts;
pub mod files;
pub mod finding;
pub(crate) mod growth;
pub mod help;
pub mod hint;
pub mod input;
pub mod interrupted;
pub(crate) mod mistakes;
pub mod notes;
pub mod panel;
pub mod poll;
pub mod problems;
mod remarks;
pub mod report;
pub mod running;
pub mod solving;
pub mod starting;
mod statements;
pub(crate) mod steps;
pub mod usage;
pub mod validity;
