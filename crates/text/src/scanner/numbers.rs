//! Whole numbers that are not negative, one at a time or in runs.

use super::{MARGIN, Scanner};
use crate::{Error, Flaw, bulk};

impl Scanner<'_> {
    /// Reads a whole number that is not negative.
    #[inline]
    pub fn number(&mut self) -> Result<u64, Error> {
        self.number_before(b"")
    }

    /// Reads a number that ends at white space or before any of `marks`.
    #[inline]
    pub fn number_before(&mut self, marks: &[u8]) -> Result<u64, Error> {
        // Nearly every number is short, and follows one space or one line feed.
        if self.filled - self.at > MARGIN
            && let gap @ (b' ' | b'\n') = self.buffer[self.at]
            && let Some((value, length)) = bulk::short_number(&self.buffer[self.at + 1..])
        {
            self.line += usize::from(gap == b'\n');
            self.at += 1;
            self.take(length);
            return Ok(value.into());
        }
        self.any_number(marks)
    }

    fn any_number(&mut self, marks: &[u8]) -> Result<u64, Error> {
        whole_number(self.word_before(marks)?).map_err(|flaw| self.error(flaw))
    }

    /// Appends up to `count` numbers from this line to `numbers`, at full speed. It stops before anything
    /// unusual or above `most`, and may stop sooner: call [`Scanner::number`] for what it leaves.
    pub fn plain_numbers(
        &mut self,
        count: usize,
        most: u32,
        numbers: &mut Vec<u32>,
    ) -> Result<(), Error> {
        self.reach(MARGIN)?;
        let window = &self.buffer[..if self.ended {
            self.filled
        } else {
            self.filled - MARGIN / 2
        }];
        let end = bulk::plain_numbers(window, self.at, count, most, numbers);
        if end > self.at {
            let length = window[..end]
                .iter()
                .rev()
                .take_while(|byte| byte.is_ascii_digit())
                .count();
            self.at = end - length;
            self.take(length);
        }
        Ok(())
    }
}

fn whole_number(word: &[u8]) -> Result<u64, Flaw> {
    let unsigned = word.strip_prefix(b"+").unwrap_or(word);
    if !unsigned.is_empty() && unsigned.iter().all(u8::is_ascii_digit) {
        let push =
            |value: u64, digit: &u8| value.checked_mul(10)?.checked_add(u64::from(digit - b'0'));
        return unsigned.iter().try_fold(0, push).ok_or(Flaw::Overflow);
    }
    let numeric = word
        .iter()
        .all(|byte| byte.is_ascii_digit() || b"+-.".contains(byte))
        && str::from_utf8(word).is_ok_and(|text| text.parse::<f64>().is_ok());
    Err(match word {
        [b'-', ..] if numeric => Flaw::Negative,
        _ if numeric => Flaw::Fractional,
        _ => Flaw::NotANumber,
    })
}
