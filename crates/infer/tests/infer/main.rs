//! Descriptions from statements and from samples.

mod guessing;
