//! The `banrye` command, run as a user would run it.

mod inputs;
mod solve;
mod support;
