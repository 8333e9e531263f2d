//! The `banrye` command, run as a user would run it.

mod class;
mod containment;
mod desk;
mod inputs;
mod limits;
mod solve;
mod sources;
mod support;
mod verdicts;
mod warm;
