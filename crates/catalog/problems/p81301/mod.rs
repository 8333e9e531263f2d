//! Digits and Number Words: the number that is meant when some digits are spelt out.

use crate::common::number;
use crate::prelude::*;

const DIGIT_WORDS: [&str; 10] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine",
];

#[derive(Deserialize, Serialize)]
pub struct Input {
    s: String,
}

impl Model for Input {
    const NUMBER: u32 = 81301;
    type Answer = u64;

    /// No word appears by chance across two others, so each can be replaced in its turn. O(N).
    fn answer(&self) -> u64 {
        let mut digits = self.s.clone();
        for (digit, word) in DIGIT_WORDS.iter().enumerate() {
            digits = digits.replace(word, &digit.to_string());
        }
        number(&digits)
    }

    fn broken_promise(&self) -> Option<Words> {
        (self.answer() > 2_000_000_000).then_some(Words::new(
            "the number is at most 2,000,000,000",
            "원래 숫자는 2,000,000,000 이하입니다",
        ))
    }

    /// Most numbers of ten digits are too large, so this starts from the number.
    fn generate(draw: &mut Draw) -> Option<Self> {
        let least = 10_i64.pow(draw.count(0, 9) as u32);
        let original = draw.between(least, (least * 10 - 1).min(2_000_000_000));
        let spelt = draw.pick(&[30, 70, 100]);
        let mut s = String::new();
        for digit in original.to_string().bytes() {
            if draw.chance(spelt) {
                s.push_str(DIGIT_WORDS[usize::from(digit - b'0')]);
            } else {
                s.push(char::from(digit));
            }
        }
        Some(Self { s })
    }
}
