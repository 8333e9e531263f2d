//! Compares a function's results, which are JSON.
//!
//! Numbers are kept as they were written, since parsing would round an integer beyond 64 bits.

use serde_json::value::RawValue;
use serde_json::{Value, from_slice, from_str};

use super::Difference;
use super::number::Tolerance;

/// The first difference, or an error if either result is not JSON.
pub fn difference(
    tolerance: Tolerance,
    expected: &[u8],
    got: &[u8],
) -> serde_json::Result<Option<Difference>> {
    let results = Results {
        wholes: [expected, got],
        tolerance,
    };
    let values: [&RawValue; 2] = [from_slice(expected)?, from_slice(got)?];
    results.within(values.map(RawValue::get))
}

struct Results<'a> {
    wholes: [&'a [u8]; 2],
    tolerance: Tolerance,
}

impl Results<'_> {
    /// The first difference between a value of each result.
    fn within(&self, values: [&str; 2]) -> serde_json::Result<Option<Difference>> {
        let [expected, got] = values;
        if expected == got {
            return Ok(None);
        }
        if expected.starts_with('[') && got.starts_with('[') {
            return self.within_arrays(values);
        }
        let is_same = if expected.starts_with(['"', '{']) {
            from_str::<Value>(expected)? == from_str::<Value>(got)?
        } else {
            self.tolerance.accepts(as_number(expected), as_number(got))
        };
        Ok((!is_same).then(|| self.between(values)))
    }

    fn within_arrays(&self, arrays: [&str; 2]) -> serde_json::Result<Option<Difference>> {
        let items: [Vec<&RawValue>; 2] = [from_str(arrays[0])?, from_str(arrays[1])?];
        for index in 0..items[0].len().max(items[1].len()) {
            // The closing bracket stands for an item that an array lacks.
            let pair = [0, 1].map(|side| match items[side].get(index) {
                Some(item) => item.get(),
                None => &arrays[side][arrays[side].len() - 1..],
            });
            let found = if pair.contains(&"]") {
                Some(self.between(pair))
            } else {
                self.within(pair)?
            };
            if let Some(mut found) = found {
                found.indices.insert(0, index);
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    fn between(&self, values: [&str; 2]) -> Difference {
        Difference::between(self.wholes, values.map(|value| Some(value.as_bytes())))
    }
}

/// Python and JavaScript do not tell 1 from true, and their judges accept either.
pub fn as_number(value: &str) -> &[u8] {
    match value {
        "true" => b"1",
        "false" => b"0",
        other => other.as_bytes(),
    }
}
