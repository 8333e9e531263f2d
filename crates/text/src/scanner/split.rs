//! Hands whole lines to another thread unread.

use std::io;

use super::{MARGIN, Scanner};
use crate::space::count_breaks;
use crate::{Error, vectorised};

/// Longer lines are read where they are, to spare the memory for a copy.
const LONGEST: usize = 1 << 21;

impl Scanner<'_> {
    /// Cuts off the next `lines` lines as a scanner of their own, which another thread can read, if they are
    /// short, ASCII, and hold exactly `words` words. Counting words is far quicker than reading them.
    pub fn split_off_lines(
        &mut self,
        lines: usize,
        words: usize,
    ) -> Result<Option<Scanner<'static>>, Error> {
        let Some(length) = self.length_of_lines(lines)? else {
            return Ok(None);
        };
        let end = self.at + length;
        let found = vectorised(
            #[inline(always)]
            || count_ascii_words(&self.buffer[self.at..end]),
        );
        if found != Some(words) {
            return Ok(None);
        }
        let buffer = self.buffer[self.at.saturating_sub(MARGIN)..end].to_vec();
        let (filled, at) = (buffer.len(), buffer.len() - length);
        let piece = Scanner {
            buffer,
            filled,
            at,
            line: self.line,
            last_line: self.last_line,
            last: at..at,
            ended: true,
            ..Scanner::new(io::empty())
        };

        // This scanner goes on as if it had read those words itself.
        let text = self.buffer[self.at..end].trim_ascii_end();
        let last_word = text.iter().rev().take_while(|&&byte| byte > b' ').count();
        self.at += text.len() - last_word;
        self.line += lines - 1 - count_breaks(&self.buffer[self.at..end]);
        self.take(last_word);
        Ok(Some(piece))
    }

    /// Brings the next `lines` lines into the window, and gives the bytes from their first word to their end.
    fn length_of_lines(&mut self, lines: usize) -> Result<Option<usize>, Error> {
        if self.peek()?.is_none() {
            return Ok(None);
        }
        let (mut length, mut breaks) = (0, 0);
        loop {
            let rest = &self.buffer[self.at + length..self.filled];
            let line_end = memchr::memchr2(b'\n', b'\r', rest).filter(|&at| at + 1 < rest.len());
            length += line_end.unwrap_or(rest.len().saturating_sub(1));
            match line_end {
                Some(_) if breaks + 1 == lines => return Ok(Some(length)),
                Some(at) => {
                    length += 1 + usize::from(rest[at..].starts_with(b"\r\n"));
                    breaks += 1;
                }
                None if self.ended || length > LONGEST => return Ok(None),
                None => self.read_block()?,
            }
        }
    }
}

/// Counts the words of ASCII text, taking any control character for a space.
#[inline(always)]
fn count_ascii_words(text: &[u8]) -> Option<usize> {
    // Byte-wide sums over short pieces, which the compiler turns into vector code.
    const PIECE: usize = 256;
    let (first, rest) = text.split_first()?;
    let (mut words, mut all_bits) = (usize::from(*first > b' '), *first);
    for (before, piece) in text.chunks(PIECE).zip(rest.chunks(PIECE)) {
        let mut starts = 0u8;
        for (&before, &byte) in before.iter().zip(piece) {
            starts += u8::from((before as i8 <= 32) & (byte as i8 > 32));
            all_bits |= byte;
        }
        words += usize::from(starts);
    }
    all_bits.is_ascii().then_some(words)
}
