//! Edits an input and makes it fit together again. The shrinker and the mutator share this.

mod rewrite;
mod survey;

pub use self::rewrite::{Orphans, Removal, fit, refit, without};
pub use self::survey::{Dimension, Site, Survey};
use crate::model::Shape;
use crate::read::RuleId;
use crate::value::Value;

/// `input` with new values at some ascending sites.
pub fn with_values(input: &Value, edits: &[(usize, i64)]) -> Value {
    let (mut input, mut edits, mut site) = (input.clone(), edits.iter().peekable(), 0);
    input.for_each_number_mut(&mut |number| {
        *number = edits
            .next_if(|edit| edit.0 == site)
            .map_or(*number, |edit| edit.1);
        site += 1;
    });
    input
}

/// Whether `text` reads back as `input`, and breaks no rule for generation but those that are `excused`.
pub fn is_valid(shape: &Shape, input: &Value, text: &str, excused: &[RuleId]) -> bool {
    let reading = shape.read(text);
    reading.is_ok_and(|it| {
        it.input == *input && it.unusual_rules.iter().all(|rule| excused.contains(rule))
    })
}
