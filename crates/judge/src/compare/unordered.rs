//! Puts an answer whose parts may come in any order into one order, so that two can be compared.

use std::cmp::Ordering;

use serde_json::value::RawValue;

use super::number::decimal;
use super::results::as_number;
use super::trimmed;

/// Numbers are first told apart to this fraction of 1. An error in a last digit then seldom
/// outweighs a real difference further on.
const COARSE: f64 = 1e4;

/// An output with its lines sorted, and at a `depth` above 1 the words of each line too.
pub fn sorted_text(text: &[u8], depth: usize) -> Vec<u8> {
    let line = |line: &[u8]| {
        let words = line
            .split(u8::is_ascii_whitespace)
            .filter(|word| !word.is_empty());
        let mut words: Vec<Part> = words.map(Part::word).collect();
        let text = match depth {
            1 => line.to_vec(),
            _ => sorted(&mut words, b' '),
        };
        Part {
            text,
            key: Key::List(words),
        }
    };
    sorted(&mut trimmed(text).map(line).collect::<Vec<_>>(), b'\n')
}

/// A result with its arrays sorted down to `depth`. One that is not JSON stays as it is.
pub fn sorted_result(json: &[u8], depth: usize) -> Vec<u8> {
    let part = serde_json::from_slice(json).and_then(|value| Part::value(value, depth));
    part.map_or_else(|_| json.to_vec(), |part| part.text)
}

/// A word, a line or a value.
struct Part {
    text: Vec<u8>,
    key: Key,
}

/// What a part stands for, however it is spelt.
enum Key {
    Number(f64),
    Text(Vec<u8>),
    List(Vec<Part>),
}

impl Part {
    fn word(word: &[u8]) -> Self {
        let key = decimal(word).map_or_else(|| Key::Text(word.into()), Key::Number);
        Self {
            text: word.into(),
            key,
        }
    }

    fn value(value: &RawValue, depth: usize) -> serde_json::Result<Self> {
        let json = value.get();
        if json.starts_with('"') {
            let key = Key::Text(serde_json::from_str::<String>(json)?.into());
            return Ok(Self {
                text: json.into(),
                key,
            });
        }
        if !json.starts_with('[') {
            return Ok(Self::word(as_number(json)));
        }
        let items: Vec<&RawValue> = serde_json::from_str(json)?;
        let item = |item| Self::value(item, depth.saturating_sub(1));
        let mut items: Vec<Self> = items.into_iter().map(item).collect::<Result<_, _>>()?;
        let text = match depth {
            0 => json.into(),
            _ => [b"[", &sorted(&mut items, b',')[..], b"]"].concat(),
        };
        Ok(Self {
            text,
            key: Key::List(items),
        })
    }

    fn compare(&self, other: &Self, is_coarse: bool) -> Ordering {
        match (&self.key, &other.key) {
            (&Key::Number(a), &Key::Number(b)) => {
                // Adding zero makes -0 and 0 one number.
                let place = |x: f64| 0.0 + if is_coarse { (x * COARSE).round() } else { x };
                place(a).total_cmp(&place(b))
            }
            (Key::Text(a), Key::Text(b)) if is_coarse => {
                (a.iter().map(u8::to_ascii_lowercase)).cmp(b.iter().map(u8::to_ascii_lowercase))
            }
            (Key::Text(a), Key::Text(b)) => a.cmp(b),
            (Key::List(a), Key::List(b)) => (a.iter().zip(b))
                .map(|(a, b)| a.compare(b, is_coarse))
                .find(|order| order.is_ne())
                .unwrap_or(a.len().cmp(&b.len())),
            (Key::Number(_), _) | (_, Key::List(_)) => Ordering::Less,
            (_, Key::Number(_)) | (Key::List(_), _) => Ordering::Greater,
        }
    }
}

/// Sorts parts, and joins their texts. The texts decide between integers that share a double.
fn sorted(parts: &mut [Part], separator: u8) -> Vec<u8> {
    parts.sort_by(|a, b| {
        (a.compare(b, true))
            .then_with(|| a.compare(b, false))
            .then_with(|| a.text.cmp(&b.text))
    });
    let texts: Vec<&[u8]> = parts.iter().map(|part| &part.text[..]).collect();
    texts.join(&separator)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::compare::{Comparison, Match};

    #[test]
    fn results_may_be_reordered_only_down_to_the_depth() {
        for (depth, expected, got, is_same) in [
            (1, "[[1, 2], [3]]", "[[3], [1.0, 2]]", true),
            (1, "[[1, 2], [3]]", "[[3], [2, 1]]", false),
            (2, "[[1, 2], [3]]", "[[3], [2, 1]]", true),
            (2, "[[1, 2], [3]]", "[[1], [2, 3]]", false),
            (1, "[1, 1, 2]", "[1, 2, 2]", false),
            (1, "[10, 9, true]", "[1, 9e0, 10]", true),
            (1, r#"["가", "b", "B"]"#, r#"["B", "b", "\uac00"]"#, true),
            (1, "[[1, null, 2], [1, 2]]", "[[1, 2], [1, null, 2]]", true),
            (
                1,
                "[9007199254740993, 9007199254740992]",
                "[9007199254740992, 9007199254740993]",
                true,
            ),
            (1, "[1]", "[1", false),
        ] {
            let [left, right] = [expected, got].map(|it| sorted_result(it.as_bytes(), depth));
            assert_eq!(
                Comparison::Lines.results(false, &left, &right),
                is_same.into(),
                "{got}"
            );
        }
    }

    #[test]
    fn lines_are_paired_by_what_they_stand_for() {
        use Comparison::{Icpc, Lines, Tolerance};
        for (comparison, depth, expected, got, result) in [
            (Lines, 1, "1 2\n3\n", "3 \r\n1 2", Match::Same),
            (Lines, 1, "1 2\n3\n", "3\n2 1", Match::Different),
            (Lines, 2, "1 2\n3\n", "3\n2 1", Match::Same),
            (Icpc, 1, "a\nb", "B\na", Match::Same),
            (Tolerance(1e-6), 1, "0 1\n1e-9 0", "0 1\n0 0", Match::Same),
        ] {
            let [left, right] = [expected, got].map(|it| sorted_text(it.as_bytes(), depth));
            assert_eq!(comparison.text(&[], &left, &right), result, "{got}");
        }
    }
}
