//! What the three readers share: the loop over instances, and their errors.

use banrye_text::{Flaw, Place, Scanner, Title};

use crate::castle::BoardError;
use crate::maze::MazeError;
use crate::ring::RingError;

/// One problem's way of writing its instances.
pub trait Format {
    /// A board, a ring or a maze.
    type Instance;

    /// Reads the next instance. One that must be the last is given only if nothing follows it.
    fn read(&mut self, input: &mut Input) -> Result<Option<Self::Instance>, ReadError>;
}

/// Text on its way to a reader.
pub struct Input<'a> {
    pub(crate) scanner: Scanner<'a>,
    titles: Vec<Title>,
    /// Instances read so far.
    pub(crate) count: u64,
}

impl Input<'_> {
    /// Passes titles and a table's `header`, and tells whether an instance follows. The first instance is
    /// never optional.
    pub(crate) fn begin_instance(&mut self, header: &[&str]) -> Result<bool, ReadError> {
        self.titles.extend(self.scanner.skip_titles(header)?);
        Ok(self.count == 0 || self.scanner.peek()?.is_some())
    }

    #[inline]
    pub(crate) fn number(&mut self, field: Field) -> Result<u64, ReadError> {
        number(&mut self.scanner, b"", field)
    }

    #[inline]
    pub(crate) fn size(&mut self, field: Field) -> Result<usize, ReadError> {
        size(&mut self.scanner, b"", field)
    }

    #[cold]
    pub(crate) fn blame_last(&self, cause: Cause) -> ReadError {
        ReadError::at_last(&self.scanner, cause)
    }

    /// Fails unless the input ends here. `expected` says why it should.
    pub(crate) fn finish(&mut self, expected: Extent) -> Result<(), ReadError> {
        self.scanner.finish().map_err(|error| match error.flaw {
            Flaw::LeftOver => ReadError::new(*error.place, Cause::LeftOver(expected)),
            _ => error.into(),
        })
    }
}

/// Reads the number of a field, which ends at white space or before any of `marks`.
#[inline]
pub(crate) fn number(scanner: &mut Scanner, marks: &[u8], field: Field) -> Result<u64, ReadError> {
    scanner
        .number_before(marks)
        .map_err(|error| ReadError::within(field, error))
}

/// Like [`number`], for a count or an index.
#[inline]
pub(crate) fn size(scanner: &mut Scanner, marks: &[u8], field: Field) -> Result<usize, ReadError> {
    usize::try_from(number(scanner, marks, field)?)
        .map_err(|_| ReadError::within(field, scanner.error(Flaw::Overflow)))
}

/// The instances of an input, in order. Nothing follows an error.
pub struct Instances<'a, F> {
    input: Input<'a>,
    format: Option<F>,
}

impl<'a, F: Format> Instances<'a, F> {
    /// Reads `scanner`'s text as `format`.
    pub fn new(scanner: Scanner<'a>, format: F) -> Self {
        Self {
            input: Input {
                scanner,
                titles: Vec::new(),
                count: 0,
            },
            format: Some(format),
        }
    }

    /// The titles skipped since the last call.
    pub fn take_titles(&mut self) -> Vec<Title> {
        std::mem::take(&mut self.input.titles)
    }

    /// How many bytes have been read.
    pub fn offset(&self) -> usize {
        self.input.scanner.offset()
    }
}

impl<F: Format> Iterator for Instances<'_, F> {
    type Item = Result<F::Instance, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = self.format.as_mut()?.read(&mut self.input).transpose();
        match next {
            Some(Ok(_)) => self.input.count += 1,
            _ => self.format = None,
        }
        next
    }
}

/// Reads every instance of text that is in memory.
pub fn read_all<F: Format>(text: &[u8], format: F) -> Result<Vec<F::Instance>, ReadError> {
    Instances::new(Scanner::over(text), format).collect()
}

/// Bad input: where, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {}: {cause}", place.line)]
pub struct ReadError {
    /// The word at fault.
    pub place: Box<Place>,
    /// What is wrong with it.
    pub cause: Cause,
}

impl ReadError {
    pub(crate) fn new(place: Place, cause: Cause) -> Self {
        Self {
            place: Box::new(place),
            cause,
        }
    }

    pub(crate) fn at_last(scanner: &Scanner, cause: Cause) -> Self {
        Self::new(scanner.place(scanner.last()), cause)
    }

    #[cold]
    pub(crate) fn within(field: Field, error: banrye_text::Error) -> Self {
        Self {
            place: error.place,
            cause: Cause::Text(error.flaw, Some(field)),
        }
    }
}

impl From<banrye_text::Error> for ReadError {
    fn from(error: banrye_text::Error) -> Self {
        Self {
            place: error.place,
            cause: Cause::Text(error.flaw, None),
        }
    }
}

/// Why an instance could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("{0}")]
    Text(Flaw, Option<Field>),
    #[error("data is left over")]
    LeftOver(Extent),
    #[error("row {row} has {found} cells, not {expected}")]
    RowLength {
        row: usize,
        expected: usize,
        found: usize,
    },
    #[error("a cell is 0 or 1")]
    Cell,
    #[error("the inner ring's line has {found} counts, not {expected}")]
    RingLength { expected: usize, found: usize },
    #[error("road {road} is not three numbers")]
    RoadLength { road: usize },
    #[error(transparent)]
    Board(BoardError),
    #[error(transparent)]
    Ring(RingError),
    #[error(transparent)]
    Maze(MazeError),
}

/// What the input said that it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Board { rows: usize, columns: usize },
    Cases(u64),
    Maze,
}

/// The value that a reader was after. Rows, zones, roads and traps count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Rows,
    Columns,
    Reach,
    Cell { row: usize, column: usize },
    Cases,
    RingColumns { case: u64 },
    SquadSize { case: u64 },
    Zone { case: u64, zone: usize },
    Rooms,
    Start,
    End,
    RoadCount,
    TrapCount,
    Road(usize),
    Trap(usize),
}
