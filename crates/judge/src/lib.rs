//! A problem from any origin, and the hunt for the smallest input that breaks a program.
//!
//! This crate is internal to banrye and may change in any release. It knows no terminal and no wording.

pub mod builtin;
pub mod check;
pub mod compare;
pub mod config;
pub mod cores;
pub mod guess;
pub mod kit;
pub mod paths;
pub mod problem;
pub mod replay;
mod settings;
pub mod solving;
