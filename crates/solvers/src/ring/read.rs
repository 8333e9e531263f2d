//! Reads rings: `T`, then for each case `N W` and the two rings' counts.
//!
//! Counts may be spread over lines in any way but one: two whole lines of unequal length are a mistake,
//! and reading on would move a zone from one ring to the other.

use super::Ring;
use super::model::Counts;
use crate::read::{Cause, Extent, Field, Format, Input, ReadError};

/// Room for this many counts is made before they have been seen.
const TRUSTED: usize = 1 << 15;

/// As many rings as the first number says.
#[derive(Default)]
pub struct Rings {
    cases: u64,
}

impl Format for Rings {
    type Instance = Ring;

    fn read(&mut self, input: &mut Input) -> Result<Option<Ring>, ReadError> {
        if input.count == 0 {
            input.begin_instance(&[])?;
            self.cases = input.number(Field::Cases)?;
        }
        let ring = (input.count < self.cases).then(|| read_ring(input)).transpose()?;
        if input.count + 1 >= self.cases {
            input.finish(Extent::Cases(self.cases))?;
        }
        Ok(ring)
    }
}

fn read_ring(input: &mut Input) -> Result<Ring, ReadError> {
    let case = input.count + 1;
    let columns = input.size(Field::RingColumns { case })?;
    Ring::check_columns(columns).map_err(|error| input.blame_last(Cause::Ring(error)))?;
    let squad_size = input.number(Field::SquadSize { case })?;
    let header_is_alone = input.scanner.at_line_end()?;

    let mut counts = Counts::new(squad_size);
    if let Counts::Narrow(counts) = &mut counts {
        counts.reserve(TRUSTED.min(2 * columns));
    }
    let (mut lines, mut uneven) = (0, None);
    while counts.len() < 2 * columns {
        let count = input.number(Field::Zone { case, zone: counts.len() + 1 })?;
        counts.push(count, squad_size).map_err(|error| input.blame_last(Cause::Ring(error)))?;
        if let Counts::Narrow(counts) = &mut counts {
            input.scanner.plain_numbers(2 * columns - counts.len(), squad_size as u32, counts)?;
        }
        if input.scanner.at_line_end()? {
            lines += 1;
            if lines == 1 && header_is_alone && counts.len() != columns {
                let cause = Cause::RingLength { expected: columns, found: counts.len() };
                uneven = Some(ReadError::new(input.scanner.place_after_last(), cause));
            }
        }
    }
    match uneven {
        Some(error) if lines == 2 => Err(error),
        _ => Ok(Ring { squad_size, counts }),
    }
}
