//! Where two outputs part.

/// The first place at which an output is not the expected one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// The offset in the expected output, in bytes.
    pub expected: usize,
    /// The offset in the other.
    pub got: usize,
    /// In a function's result, the index in each array that holds the place, outermost first.
    pub indices: Vec<usize>,
}

impl Difference {
    /// The first byte in which two parts differ. Each is a slice of its whole output, or None where
    /// that output has ended.
    pub(super) fn between(wholes: [&[u8]; 2], parts: [Option<&[u8]>; 2]) -> Self {
        let [left, right] = parts.map(Option::unwrap_or_default);
        let shared = left.iter().zip(right).take_while(|(a, b)| a == b).count();
        let [expected, got] = [0, 1].map(|side| match parts[side] {
            Some(part) => part.as_ptr().addr() - wholes[side].as_ptr().addr() + shared,
            None => wholes[side].trim_ascii_end().len(),
        });
        Self {
            expected,
            got,
            indices: Vec::new(),
        }
    }

    /// Splits both outputs into parts, and finds the first pair that is not alike.
    pub(super) fn among<'a, Parts: Iterator<Item = &'a [u8]>>(
        wholes: [&'a [u8]; 2],
        split: impl Fn(&'a [u8]) -> Parts,
        are_alike: impl Fn(&[u8], &[u8]) -> bool,
    ) -> Option<Self> {
        let [mut expected, mut got] = wholes.map(split);
        loop {
            match [expected.next(), got.next()] {
                [None, None] => return None,
                [Some(expected), Some(got)] if are_alike(expected, got) => {}
                parts => return Some(Self::between(wholes, parts)),
            }
        }
    }
}
