//! Problems, and what the built-in ones know.

mod builtin;
mod folders;
mod identify;
mod replays;
