//! Problems, and what the built-in ones know.

mod builtin;
mod guessing;
mod replays;
