//! Double-Ended Priority Queue: the largest and the smallest value that some operations leave.

use std::collections::BTreeSet;

use crate::common::{fields, number};
use crate::prelude::*;

#[derive(Deserialize, Serialize)]
pub struct Input {
    operations: Vec<String>,
}

impl Model for Input {
    const NUMBER: u32 = 42628;
    type Answer = [i32; 2];

    /// An ordered set opens at both ends. Each value is paired with its time of insertion, which
    /// keeps equal values apart. O(N log N).
    fn answer(&self) -> [i32; 2] {
        let mut queue = BTreeSet::new();
        for (time, operation) in self.operations.iter().enumerate() {
            match fields(operation) {
                ["I", value] => _ = queue.insert((number(value), time)),
                [_, "1"] => _ = queue.pop_last(),
                _ => _ = queue.pop_first(),
            }
        }
        [queue.last(), queue.first()].map(|end| end.map_or(0, |&(value, _)| value))
    }

    /// Mostly insertions at first and mostly deletions later, so that the two ends meet.
    fn generate(draw: &mut Draw) -> Option<Self> {
        if draw.chance(30) {
            return None;
        }
        let count = draw.count(1, 1_000_000);
        let reach = draw.pick(&[2, 20, 1_000_000]);
        let operation = |time| {
            let insertion_percent = if time <= count / 2 { 85 } else { 35 };
            if draw.chance(insertion_percent) {
                format!("I {}", draw.between(-reach, reach))
            } else {
                format!("D {}", draw.pick(&[1, -1]))
            }
        };
        let operations = (0..count).map(operation).collect();
        Some(Self { operations })
    }
}
