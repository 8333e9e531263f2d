//! What is read from sources, and what is made of them.

mod changes;
mod constants;
mod files;
mod form;
mod functions;
mod hostile;
mod outlines;
mod trial_calls;
