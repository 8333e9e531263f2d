//! The `banrye` command, run as a user would run it.

mod solve;
mod support;
