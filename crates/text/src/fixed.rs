//! Signed numbers with a fixed count of decimal places, held as integers: 1.5 with two places is 150.

use std::io::Write;

use crate::Flaw;

/// Reads a number that has at most `places` digits after its point, not counting zeros at the end.
#[inline]
pub fn parse(word: &[u8], places: u32) -> Result<i64, Flaw> {
    let (sign, digits) = match word {
        [b'-', digits @ ..] => (-1, digits),
        [b'+', digits @ ..] | digits => (1, digits),
    };
    let (whole, fraction) = digits.split_at(
        digits
            .iter()
            .take_while(|byte| byte.is_ascii_digit())
            .count(),
    );
    let fraction = match fraction {
        [] if !whole.is_empty() => fraction,
        [b'.', rest @ ..] if digits.len() > 1 && rest.iter().all(u8::is_ascii_digit) => rest,
        _ => return Err(Flaw::NotANumber),
    };
    let (kept, dropped) = fraction.split_at(fraction.len().min(places as usize));
    if (places == 0 && whole.len() < digits.len()) || dropped.iter().any(|&digit| digit != b'0') {
        return Err(Flaw::Fractional);
    }
    let mut digits = whole
        .iter()
        .chain(kept)
        .chain(std::iter::repeat_n(&b'0', places as usize - kept.len()));
    let push = |value: i64, digit: &u8| {
        value
            .checked_mul(10)?
            .checked_add(sign * i64::from(digit - b'0'))
    };
    digits.try_fold(0, push).ok_or(Flaw::Overflow)
}

/// Appends a number with exactly `places` digits after its point.
#[inline]
pub fn write(out: &mut Vec<u8>, value: i64, places: u32) {
    if places == 0 {
        return out.extend_from_slice(itoa::Buffer::new().format(value).as_bytes());
    }
    let (unit, size, places) = (10u64.pow(places), value.unsigned_abs(), places as usize);
    let sign = if value < 0 { "-" } else { "" };
    write!(out, "{sign}{}.{:0places$}", size / unit, size % unit)
        .expect("a vector takes any bytes");
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_keep_their_sign_and_places() {
        for (text, places, value) in [
            ("-0.05", 2, -5),
            ("12.50", 2, 1250),
            ("-9223372036854775808", 0, i64::MIN),
        ] {
            let mut written = Vec::new();
            write(&mut written, value, places);
            assert_eq!(
                (parse(text.as_bytes(), places), &written[..]),
                (Ok(value), text.as_bytes())
            );
        }
        assert_eq!(
            [parse(b"3", 1), parse(b".5", 1), parse(b"1.500", 1)],
            [Ok(30), Ok(5), Ok(15)]
        );
        assert_eq!(
            [parse(b"1.0", 0), parse(b"1.25", 1)],
            [Err(Flaw::Fractional), Err(Flaw::Fractional)]
        );
        assert_eq!(parse(b"9223372036854775808", 0), Err(Flaw::Overflow));
        for word in ["", "-", ".", "1e3", "1,000", "1.2.3"] {
            assert_eq!(parse(word.as_bytes(), 2), Err(Flaw::NotANumber), "{word}");
        }
    }
}
