//! Sorting File Names: by the text before the first number, and then by that number.

use itertools::Itertools;

use crate::prelude::*;

const MOST_DIGITS: usize = 5;

#[derive(Deserialize, Serialize)]
pub struct Input {
    files: Vec<String>,
}

impl Model for Input {
    const NUMBER: u32 = 17686;
    type Answer = Vec<String>;

    /// The sort is stable, so names with equal keys keep their order. O(NL log N).
    fn answer(&self) -> Vec<String> {
        let mut files = self.files.clone();
        files.sort_by_cached_key(|file| (head(file).to_ascii_lowercase(), number(file)));
        files
    }

    fn broken_promise(&self) -> Option<Words> {
        let is_well_formed = |file: &String| {
            file.starts_with(|first: char| first.is_ascii_alphabetic()) && digits(file).count() > 0
        };
        (!self.files.iter().all(is_well_formed)).then_some(Words::new(
            "each name starts with a letter and has a digit",
            "모든 파일명은 영문자로 시작하고 숫자를 포함합니다",
        ))
    }

    /// A sixth digit may be read as the start of the tail, or as a number that is not allowed.
    fn open_corner(&self) -> Option<Words> {
        let is_too_long = |file: &String| digits(file).count() > MOST_DIGITS;
        self.files.iter().any(is_too_long).then_some(Words::new(
            "the first number of a name has more than five digits",
            "파일명에서 처음 나오는 숫자가 다섯 자리를 넘는 경우",
        ))
    }

    /// Names that share a few heads and numbers, in different cases and with different padding.
    fn generate(draw: &mut Draw) -> Option<Self> {
        let count = draw.count(1, 1000);
        let alphabet = draw.pick(&["ab", "az", "abcdefghijklmnopqrstuvwxyz"]);
        let marked = format!("{alphabet} .-");
        let heads = (0..=draw.below(count))
            .map(|_| {
                let length = draw.count(1, 40);
                let rest = draw.below(length);
                text(draw, alphabet, 1) + &text(draw, &marked, rest)
            })
            .collect_vec();
        let numbers = draw.pick(&[2, 12, 120, 100_000]);
        let mut files = Vec::new();
        for _ in 0..count {
            let head = &heads[draw.below(heads.len())];
            let head = in_mixed_case(draw, head);
            let number = draw.below(numbers);
            let width = draw.pick(&[1, 1, 2, 3, MOST_DIGITS]);
            files.push(format!("{head}{number:0width$}{}", tail(draw)));
        }
        let files = files.into_iter().unique().collect();
        Some(Self { files })
    }
}

fn head(file: &str) -> &str {
    let end = file.find(|letter: char| letter.is_ascii_digit());
    &file[..end.unwrap_or(file.len())]
}

/// The digits that follow the head.
fn digits(file: &str) -> impl Iterator<Item = u32> {
    let rest = &file[head(file).len()..];
    rest.chars().map_while(|letter| letter.to_digit(10))
}

fn number(file: &str) -> u32 {
    let digits = digits(file).take(MOST_DIGITS);
    digits.fold(0, |number, digit| number * 10 + digit)
}

fn text(draw: &mut Draw, alphabet: &str, length: usize) -> String {
    let letters = (0..length).map(|_| draw.pick(alphabet.as_bytes()));
    letters.map(char::from).collect()
}

fn in_mixed_case(draw: &mut Draw, head: &str) -> String {
    let recase = |letter: char| {
        if draw.chance(30) {
            letter.to_ascii_uppercase()
        } else {
            letter
        }
    };
    head.chars().map(recase).collect()
}

/// Nothing, or a text that does not start with a digit.
fn tail(draw: &mut Draw) -> String {
    if draw.chance(30) {
        return String::new();
    }
    let length = draw.count(1, 54);
    text(draw, "aZ .-", 1) + &text(draw, "abZ019.", length)
}
