//! The tests of `banrye-infer`. Every statement here was written for them.

mod bad_input;
mod formats;
mod guessing;
mod honesty;
mod layouts;
mod support;
mod wordings;
