//! Reads rings: `T`, then for each case `N W` and the two rings' counts.
//!
//! Counts may be spread over lines in any way but one: two whole lines of unequal length are a mistake,
//! and reading on would move a zone from one ring to the other.

use banrye_text::Scanner;

use super::Ring;
use super::model::Counts;
use crate::read::{Cause, Extent, Field, Format, Input, ReadError, number};

/// Room for this many counts is made before they have been seen.
const TRUSTED: usize = 1 << 15;
/// Shorter rings are not worth handing to another thread unread.
const FEWEST_COLUMNS_TO_DEFER: usize = 256;

/// As many rings as the first number says.
#[derive(Default)]
pub struct Rings(PendingRings);

impl Format for Rings {
    type Instance = Ring;

    fn read(&mut self, input: &mut Input) -> Result<Option<Ring>, ReadError> {
        self.0.read(input)?.map(Pending::read).transpose()
    }
}

/// [`Rings`], leaving the counts for whichever thread will solve each ring: reading them is most of the work.
#[derive(Default)]
pub struct PendingRings {
    cases: u64,
}

/// A ring whose counts may not have been read yet.
pub enum Pending {
    Read(Ring),
    Unread(Header, Box<Scanner<'static>>),
}

impl Pending {
    pub fn read(self) -> Result<Ring, ReadError> {
        match self {
            Self::Read(ring) => Ok(ring),
            Self::Unread(header, mut scanner) => read_counts(header, &mut scanner),
        }
    }
}

/// The line `N W`.
#[derive(Clone, Copy)]
pub struct Header {
    case: u64,
    columns: usize,
    squad_size: u64,
    is_alone: bool,
}

impl Format for PendingRings {
    type Instance = Pending;

    fn read(&mut self, input: &mut Input) -> Result<Option<Pending>, ReadError> {
        if input.count == 0 {
            input.begin_instance(&[])?;
            self.cases = input.number(Field::Cases)?;
        }
        if input.count == self.cases {
            return input.finish(Extent::Cases(self.cases)).map(|()| None);
        }
        let header = read_header(input)?;
        let is_last = header.case == self.cases;
        if !is_last
            && header.columns >= FEWEST_COLUMNS_TO_DEFER
            && let Some(lines) = input.scanner.split_off_lines(2, 2 * header.columns)?
        {
            return Ok(Some(Pending::Unread(header, Box::new(lines))));
        }
        let ring = read_counts(header, &mut input.scanner)?;
        if is_last {
            input.finish(Extent::Cases(self.cases))?;
        }
        Ok(Some(Pending::Read(ring)))
    }
}

fn read_header(input: &mut Input) -> Result<Header, ReadError> {
    let case = input.count + 1;
    let columns = input.size(Field::RingColumns { case })?;
    Ring::check_columns(columns).map_err(|error| input.blame_last(Cause::Ring(error)))?;
    let squad_size = input.number(Field::SquadSize { case })?;
    Ok(Header {
        case,
        columns,
        squad_size,
        is_alone: input.scanner.at_line_end()?,
    })
}

fn read_counts(header: Header, scanner: &mut Scanner) -> Result<Ring, ReadError> {
    let Header {
        case,
        columns,
        squad_size,
        is_alone,
    } = header;
    let mut counts = Counts::new(squad_size);
    if let Counts::Narrow(counts) = &mut counts {
        counts.reserve(TRUSTED.min(2 * columns));
    }
    let (mut lines, mut uneven) = (0, None);
    while counts.len() < 2 * columns {
        let zone = Field::Zone {
            case,
            zone: counts.len() + 1,
        };
        let count = number(scanner, b"", zone)?;
        counts
            .push(count, squad_size)
            .map_err(|error| ReadError::at_last(scanner, Cause::Ring(error)))?;
        if let Counts::Narrow(counts) = &mut counts {
            scanner.plain_numbers(2 * columns - counts.len(), squad_size as u32, counts)?;
        }
        if scanner.at_line_end()? {
            lines += 1;
            if lines == 1 && is_alone && counts.len() != columns {
                let cause = Cause::RingLength {
                    expected: columns,
                    found: counts.len(),
                };
                uneven = Some(ReadError::new(scanner.place_after_last(), cause));
            }
        }
    }
    match uneven {
        Some(error) if lines == 2 => Err(error),
        _ => Ok(Ring { squad_size, counts }),
    }
}
