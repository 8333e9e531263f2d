//! Reads words and numbers from a stream, through a window of bounded size.

mod numbers;
mod split;

use std::io::{self, Read};
use std::ops::Range;

use crate::decode::Decoder;
use crate::space::{count_breaks, is_break, space_length};
use crate::{Error, Flaw, Place};

/// Bytes of the decoded input, counted from its start.
pub type Span = Range<usize>;

/// Bytes read at a time: few enough to stay in the processor's cache until they are scanned.
const BLOCK: usize = 1 << 18;
/// Bytes that the window holds on either side of the cursor, where the input has them.
const MARGIN: usize = 256;
/// A longer word is cut here, so that an endless one cannot take all memory.
const LONGEST_WORD: usize = 1 << 26;

/// A cursor over text in any supported encoding.
///
/// ```
/// let mut scanner = banrye_text::Scanner::new("\u{FEFF}3\u{A0}14\r\n".as_bytes());
/// assert_eq!((scanner.number()?, scanner.number()?), (3, 14));
/// scanner.finish()?;
/// # Ok::<(), banrye_text::Error>(())
/// ```
pub struct Scanner<'a> {
    source: Decoder<'a>,
    block: usize,
    /// The window is `buffer[..filled]`, and starts `dropped` bytes into the input.
    buffer: Vec<u8>,
    filled: usize,
    dropped: usize,
    ended: bool,
    at: usize,
    line: usize,
    last: Span,
    last_line: usize,
    kept_from: Option<usize>,
    /// The function whose calls are read.
    pub(crate) function: &'a str,
}

impl<'a> Scanner<'a> {
    /// Starts at the beginning of `source`.
    pub fn new(source: impl Read + Send + 'a) -> Self {
        Self::with_block(source, BLOCK)
    }

    /// Starts at the beginning of text that is already in memory, with a window no larger than it needs.
    pub fn over(bytes: &'a [u8]) -> Self {
        Self::with_block(bytes, BLOCK.min(bytes.len() + 1))
    }

    /// Starts at the beginning of text that is already decoded, so that each span is one of `text` itself.
    pub fn over_text(text: &str) -> Self {
        Self {
            buffer: text.into(),
            filled: text.len(),
            ended: true,
            ..Self::new(io::empty())
        }
    }

    /// Like [`Scanner::new`], reading `block` bytes at a time.
    pub fn with_block(source: impl Read + Send + 'a, block: usize) -> Self {
        Self {
            source: Decoder::new(source),
            block: block.max(4),
            buffer: Vec::new(),
            filled: 0,
            dropped: 0,
            ended: false,
            at: 0,
            line: 1,
            last: 0..0,
            last_line: 1,
            kept_from: None,
            function: "solution",
        }
    }

    /// Reads calls of `function`, in place of `solution`.
    pub fn calling(self, function: &'a str) -> Self {
        Self { function, ..self }
    }

    /// How many bytes of decoded text have been passed.
    pub fn offset(&self) -> usize {
        self.dropped + self.at
    }

    /// The span of the last word read.
    pub fn last(&self) -> Span {
        self.last.clone()
    }

    /// The line of the last word read.
    pub fn last_line(&self) -> usize {
        self.last_line
    }

    /// Keeps the text from the cursor on, so that [`Scanner::place`] can show any of it later. The text
    /// that an earlier call kept is let go.
    pub fn keep_from_here(&mut self) {
        self.kept_from = Some(self.offset());
    }

    /// The place of the last word, or of a span that was kept.
    pub fn place(&self, span: Span) -> Place {
        let (start, end) = (span.start - self.dropped, span.end - self.dropped);
        let line = self.line - count_breaks(&self.buffer[start.min(self.at)..self.at]);
        Place::new(&self.buffer[..self.filled], line, start..end)
    }

    /// The place just after the last word.
    pub fn place_after_last(&self) -> Place {
        self.place(self.last.end..self.last.end)
    }

    /// Blames the last word.
    #[cold]
    pub fn error(&self, flaw: Flaw) -> Error {
        let place = if flaw == Flaw::EndsEarly {
            self.place_after_last()
        } else {
            self.place(self.last())
        };
        Error {
            place: Box::new(place),
            flaw,
        }
    }

    /// Blames the next word, or the end of the input if there is none.
    #[cold]
    pub fn unexpected(&mut self, flaw: Flaw) -> Error {
        self.word()
            .map(|_| ())
            .map_or_else(|error| error, |()| self.error(flaw))
    }

    /// The text after the cursor: at least 256 bytes, or all that is left.
    #[inline]
    pub fn ahead(&mut self) -> Result<&[u8], Error> {
        self.reach(MARGIN)?;
        Ok(&self.buffer[self.at..self.filled])
    }

    /// The first 256 bytes or so after the cursor, as text.
    pub fn glimpse(&mut self) -> Result<&str, Error> {
        let ahead = self.ahead()?;
        Ok(ahead[..ahead.len().min(MARGIN)]
            .utf8_chunks()
            .next()
            .map_or("", |chunk| chunk.valid()))
    }

    #[inline]
    fn reach(&mut self, bytes: usize) -> Result<(), Error> {
        while self.filled - self.at < bytes && !self.ended {
            self.read_block()?;
        }
        Ok(())
    }

    #[cold]
    fn read_block(&mut self) -> Result<(), Error> {
        let needed = self.last.start.min(self.kept_from.unwrap_or(usize::MAX));
        let spent = (needed - self.dropped).saturating_sub(MARGIN);
        if spent > 0 {
            self.buffer.copy_within(spent..self.filled, 0);
            self.dropped += spent;
            self.filled -= spent;
            self.at -= spent;
        }
        let end = self.filled + self.block;
        self.buffer.resize(end.max(self.buffer.len()), 0);
        let read = self.source.fill(&mut self.buffer[self.filled..end]);
        let count = read.map_err(|error| self.error(Flaw::Unreadable(error.kind())))?;
        self.filled += count;
        self.ended = count < self.block;
        Ok(())
    }

    /// Passes white space, and gives the byte that follows it on this line.
    #[inline]
    pub fn peek_on_line(&mut self) -> Result<Option<u8>, Error> {
        loop {
            let ahead = self.ahead()?;
            let Some(&byte) = ahead.first().filter(|&&byte| !is_break(byte)) else {
                return Ok(None);
            };
            match space_length(ahead) {
                0 => return Ok(Some(byte)),
                length => self.at += length,
            }
        }
    }

    /// Passes the line end at the cursor, and tells whether there was one.
    #[inline]
    fn pass_break(&mut self) -> Result<bool, Error> {
        self.at += match self.ahead()? {
            [b'\r', b'\n', ..] => 2,
            [b'\r' | b'\n', ..] => 1,
            _ => return Ok(false),
        };
        self.line += 1;
        Ok(true)
    }

    /// Passes white space and line ends, and gives the byte that follows them.
    #[inline]
    pub fn peek(&mut self) -> Result<Option<u8>, Error> {
        loop {
            let next = self.peek_on_line()?;
            if next.is_some() || !self.pass_break()? {
                return Ok(next);
            }
        }
    }

    /// Whether the next word is on a later line than the last one, or there is none.
    pub fn at_line_end(&mut self) -> Result<bool, Error> {
        Ok(self.peek_on_line()?.is_none() || self.line > self.last_line)
    }

    /// Fails unless only white space is left.
    pub fn finish(&mut self) -> Result<(), Error> {
        match self.peek()? {
            None => Ok(()),
            Some(_) => Err(self.unexpected(Flaw::LeftOver)),
        }
    }

    /// Takes `length` bytes of one line as a word.
    #[inline]
    pub(crate) fn take(&mut self, length: usize) -> &[u8] {
        self.last = self.offset()..self.offset() + length;
        self.last_line = self.line;
        self.at += length;
        &self.buffer[self.at - length..self.at]
    }

    /// Takes the bytes of this line that come before the first position where `stop` holds.
    pub(crate) fn take_until(
        &mut self,
        mut stop: impl FnMut(&[u8]) -> bool,
    ) -> Result<&[u8], Error> {
        let mut length = 0;
        loop {
            self.reach(length + MARGIN)?;
            let rest = &self.buffer[self.at + length..self.filled];
            if rest.first().is_none_or(|&byte| is_break(byte))
                || length == LONGEST_WORD
                || stop(rest)
            {
                return Ok(self.take(length));
            }
            length += 1;
        }
    }

    /// Reads the rest of this line, without its end.
    pub fn rest_of_line(&mut self) -> Result<&[u8], Error> {
        self.take_until(|_| false)
    }

    /// Reads the next run of characters that are not white space.
    pub fn word(&mut self) -> Result<&[u8], Error> {
        self.word_before(b"")
    }

    /// Reads a word that also ends before any of `marks`. A mark by itself is a word.
    pub fn word_before(&mut self, marks: &[u8]) -> Result<&[u8], Error> {
        match self.peek()? {
            None => Err(self.error(Flaw::EndsEarly)),
            Some(first) if marks.contains(&first) => Ok(self.take(1)),
            Some(_) => self.take_until(|rest| marks.contains(&rest[0]) || space_length(rest) > 0),
        }
    }
}
