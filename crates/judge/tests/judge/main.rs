//! Problems, and what the built-in ones know.

mod builtin;
mod folders;
mod guessing;
mod identify;
mod replays;
