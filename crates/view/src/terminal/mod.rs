//! What is drawn in a terminal: reports, tables, pictures and the status line.

pub(crate) mod diagnostic;
pub(crate) mod difference;
pub mod doctor;
pub(crate) mod excerpt;
pub mod explain;
pub mod hint;
pub(crate) mod outputs;
pub(crate) mod paint;
pub mod poll;
pub mod progress;
pub mod report;
pub mod summary;
pub(crate) mod table;
pub(crate) mod text;
