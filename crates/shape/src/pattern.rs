//! Texts that run between two bounds, such as `"00:00".."23:59"` or `"AAA".."ZZZ"`.
//!
//! Such a text is one number, with a digit for each group of digits and for each letter that
//! varies. So it is compared, sorted and shrunk as numbers are.

use std::io::Write;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern(Vec<Part>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    Fixed(char),
    /// One of so many letters, from this one on.
    Letter(char, i64),
    /// One of `count` numbers from `low` on, padded with zeros to `width`. A first group has no
    /// count, so that a text has the same value under any bounds.
    Digits {
        low: i64,
        count: Option<i64>,
        width: usize,
        widest: usize,
    },
}

/// Minutes and seconds: the two digits after a colon.
const SIXTY: Part = Part::Digits {
    low: 0,
    count: Some(60),
    width: 2,
    widest: 2,
};

/// Each run of digits, and each other character.
fn pieces(text: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let (piece, after) = rest.split_at(digits(rest).max(first.len_utf8()));
        pieces.push(piece);
        rest = after;
    }
    pieces
}

/// How many digits a text starts with.
pub fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// Whether the letters between these two are of their kind too.
pub fn are_alike(first: char, last: char) -> bool {
    let kinds = [
        char::is_ascii_digit,
        char::is_ascii_lowercase,
        char::is_ascii_uppercase,
        |c: &char| !c.is_ascii(),
    ];
    kinds.iter().any(|is| is(&first) && is(&last))
}

impl Pattern {
    /// The pattern that two bounds share, if they are built alike.
    pub fn between(low: &str, high: &str) -> Option<Self> {
        let [low, high] = [low, high].map(pieces);
        let mut parts: Vec<Part> = Vec::new();
        for (&low, &high) in low.iter().zip(&high) {
            let is_first = parts.iter().all(|part| matches!(part, Part::Fixed(_)));
            let follows_colon = !is_first && parts.last() == Some(&Part::Fixed(':'));
            let (first, last) = (low.chars().next()?, high.chars().next()?);
            parts.push(match (low.parse::<i64>(), high.parse::<i64>()) {
                (Ok(_), Ok(_)) if follows_colon && low.len() == 2 => SIXTY,
                (Ok(least), Ok(most)) if least <= most => Part::Digits {
                    low: if is_first { 0 } else { least },
                    count: if is_first {
                        None
                    } else {
                        Some((most - least).checked_add(1)?)
                    },
                    width: low.len(),
                    widest: high.len().max(low.len()),
                },
                _ if first.is_ascii_digit() => return None,
                _ if first == last => Part::Fixed(first),
                _ if first < last
                    && are_alike(first, last)
                    && (first..=last).all(char::is_alphabetic) =>
                {
                    Part::Letter(first, last as i64 - first as i64 + 1)
                }
                _ => return None,
            });
        }
        (low.len() == high.len()).then_some(Self(parts))
    }

    /// The value of the text that `text` starts with, and that text's length.
    pub fn scan(&self, text: &str) -> Option<(i64, usize)> {
        let mut rest = text;
        let mut value: i64 = 0;
        for &part in &self.0 {
            let (digit, length) = match part {
                Part::Fixed(fixed) => (rest.starts_with(fixed).then_some(0)?, fixed.len_utf8()),
                Part::Letter(first, _) => {
                    let letter = rest.chars().next()?;
                    (letter as i64 - first as i64, letter.len_utf8())
                }
                Part::Digits {
                    low, width, widest, ..
                } => {
                    let run = &rest[..digits(rest).min(widest)];
                    let is_padded_right =
                        run.len() == width || (run.len() > width && !run.starts_with('0'));
                    (
                        run.parse::<i64>().ok().filter(|_| is_padded_right)? - low,
                        run.len(),
                    )
                }
            };
            if digit < 0 || part.radix().is_some_and(|radix| digit >= radix) {
                return None;
            }
            value = value
                .checked_mul(part.radix().unwrap_or(1))?
                .checked_add(digit)?;
            rest = &rest[length..];
        }
        Some((value, text.len() - rest.len()))
    }

    /// The value of a whole text.
    pub fn read(&self, text: &str) -> Option<i64> {
        let (value, length) = self.scan(text)?;
        (length == text.len()).then_some(value)
    }

    /// The greatest value that has a text.
    pub fn highest(&self) -> i64 {
        let count = |part: &Part| match *part {
            Part::Digits {
                count: None,
                widest,
                ..
            } => 10_i64.saturating_pow(widest as u32),
            _ => part.radix().unwrap_or(1),
        };
        self.0.iter().map(count).fold(1, i64::saturating_mul) - 1
    }

    pub fn write(&self, out: &mut Vec<u8>, value: i64) {
        write(&self.0, out, value.max(0));
    }

    /// The characters that a text of it can start with.
    pub fn first_letters(&self) -> Vec<char> {
        match self.0[0] {
            Part::Fixed(fixed) => vec![fixed],
            Part::Letter(first, count) => (first..).take(count as usize).collect(),
            Part::Digits { .. } => ('0'..='9').collect(),
        }
    }

    /// Whether a digit after it could be taken for one of its own.
    pub fn takes_further_digits(&self) -> bool {
        matches!(self.0.last(), Some(Part::Digits { width, widest, .. }) if width < widest)
    }

    /// Whether a value means the same text in both, but for its padding.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let meaning = |part: &Part| match *part {
            Part::Digits { low, count, .. } => Part::Digits {
                low,
                count,
                width: 0,
                widest: 0,
            },
            other => other,
        };
        self.0.iter().map(meaning).eq(other.0.iter().map(meaning))
    }
}

impl Part {
    fn radix(self) -> Option<i64> {
        match self {
            Self::Fixed(_) => Some(1),
            Self::Letter(_, count) => Some(count),
            Self::Digits { count, .. } => count,
        }
    }
}

fn write(parts: &[Part], out: &mut Vec<u8>, mut value: i64) {
    let mut digits = vec![0; parts.len()];
    for (digit, part) in digits.iter_mut().zip(parts).rev() {
        (value, *digit) = part
            .radix()
            .map_or((0, value), |radix| (value / radix, value % radix));
    }
    for (digit, &part) in digits.into_iter().zip(parts) {
        let written = match part {
            Part::Fixed(fixed) => write!(out, "{fixed}"),
            Part::Letter(first, _) => write!(
                out,
                "{}",
                char::from_u32(first as u32 + digit as u32).unwrap_or(first)
            ),
            Part::Digits { low, width, .. } => write!(out, "{:0width$}", low + digit),
        };
        written.expect("a vector takes any bytes");
    }
}

#[cfg(test)]
mod tests {
    use super::Pattern;

    #[test]
    fn a_text_and_its_value_give_each_other() {
        for (low, high, text, value) in [
            ("09:30", "17:00", "10:59", 659),
            ("00:00:01", "99:59:59", "01:00:00", 3600),
            (
                "2000.01.01",
                "2022.12.28",
                "2000.02.01",
                2000 * 12 * 28 + 28,
            ),
            ("0000", "9999", "0148", 148),
            ("uid1", "uid999", "uid40", 40),
            ("AAA", "ZZZ", "ABC", 28),
        ] {
            let pattern = Pattern::between(low, high).unwrap();
            let mut written = Vec::new();
            pattern.write(&mut written, value);
            assert_eq!(
                (pattern.read(text), &written[..]),
                (Some(value), text.as_bytes())
            );
        }
    }

    #[test]
    fn texts_and_bounds_that_are_built_otherwise_are_refused() {
        let clock = Pattern::between("00:00", "23:59").unwrap();
        assert_eq!(
            ["9:05", "09:60", "09-05", "09:051", ""].map(|text| clock.read(text)),
            [None; 5]
        );
        assert_eq!(Pattern::between("u1", "u99").unwrap().read("u07"), None);
        for (low, high) in [("00:00", "23.59"), ("a", "Z"), ("1.9", "2.1"), ("1", "1a")] {
            assert_eq!(Pattern::between(low, high), None, "{low}");
        }
    }
}
