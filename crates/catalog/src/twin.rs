//! Holds a clever reference to a plain twin.

use std::fmt::Debug;

use banrye_shape::{Shape, Size};

use crate::entry::Entry;
use crate::model::Model;

const SEEDS: u64 = 400;
const FEWEST_COMPARED: usize = 100;

/// Compares answers on small inputs. The twin gives none for an input that is too large for it.
pub fn agrees<M: Model<Answer: PartialEq + Debug>>(twin: impl Fn(&M) -> Option<M::Answer>) {
    let entry = Entry::of::<M>();
    let shape = Shape::parse(entry.file("input.shape").unwrap()).unwrap();
    let mut compared = 0;
    for seed in 0..SEEDS {
        let size = Size::Within(1 + seed % 8);
        let text = shape.print(&entry.generate(&shape, seed, size).unwrap());
        let input: M = serde_json::from_str(&text).unwrap();
        if let Some(expected) = twin(&input) {
            assert_eq!(input.answer(), expected, "{text}");
            compared += 1;
        }
    }
    assert!(compared >= FEWEST_COMPARED, "only {compared} were compared");
}
