//! Reads mazes as JSON objects, calls, rows of the statement's table, or plain text.

use banrye_text::literal::{Form, MARKS};
use banrye_text::{Scanner, Span, first_line, words};

use super::{MAX_ROADS, Maze, MazeError, Road};
use crate::read::{Cause, Extent, Field, Format, Input, ReadError, number, size};

const ARGUMENTS: [&str; 5] = ["n", "start", "end", "roads", "traps"];

/// One maze, or in a batch as many as the input holds. Rows and calls may always be repeated.
pub struct Mazes {
    pub batch: bool,
}

impl Format for Mazes {
    type Instance = Maze;

    fn read(&mut self, input: &mut Input) -> Result<Option<Maze>, ReadError> {
        if !input.begin_instance(&ARGUMENTS)? {
            return Ok(None);
        }
        input.scanner.keep_from_here();
        let form = input.scanner.form()?;
        let is_plain = form == Form::Row && !has_list(input.scanner.glimpse()?);
        let mut draft = Draft::default();
        if is_plain {
            draft.read_plain(input)?;
        } else {
            input
                .scanner
                .arguments(form, &ARGUMENTS, |scanner, index| {
                    draft.read_argument(scanner, index)
                })?;
        }
        let maze = draft.build(&input.scanner)?;
        if !self.batch && (is_plain || form == Form::Object) {
            input.finish(Extent::Maze)?;
        }
        Ok(Some(maze))
    }
}

/// Whether the first line, or the fourth cell, shows that `text` is a row of a table.
fn has_list(text: &str) -> bool {
    let fourth_cell = words(text).nth(3);
    first_line(text).contains(['[', '{', '(', '='])
        || fourth_cell.is_some_and(|cell| cell.starts_with(['[', '{']))
}

/// Where a number stands. It takes less room than a span, as a large maze has millions.
#[derive(Clone, Copy, Default)]
struct Mark(u64);

impl Mark {
    fn last(scanner: &Scanner) -> Self {
        Self((scanner.last().start as u64) << 8 | scanner.last().len().min(255) as u64)
    }

    fn span(self) -> Span {
        let start = (self.0 >> 8) as usize;
        start..start + usize::from(self.0 as u8)
    }
}

/// A maze that has not been checked, with the place of each room number, since an object may give its
/// rooms before their count.
#[derive(Default)]
struct Draft {
    /// `n`, `start` and `end`.
    header: [(usize, Mark); 3],
    roads: Vec<Road>,
    road_marks: Vec<[Mark; 2]>,
    traps: Vec<usize>,
    trap_marks: Vec<Mark>,
}

#[inline]
fn room(scanner: &mut Scanner, marks: &[u8], field: Field) -> Result<(usize, Mark), ReadError> {
    Ok((size(scanner, marks, field)?, Mark::last(scanner)))
}

impl Draft {
    fn read_header(
        &mut self,
        scanner: &mut Scanner,
        marks: &[u8],
        index: usize,
    ) -> Result<(), ReadError> {
        self.header[index] = room(
            scanner,
            marks,
            [Field::Rooms, Field::Start, Field::End][index],
        )?;
        Ok(())
    }

    fn read_trap(&mut self, scanner: &mut Scanner, marks: &[u8]) -> Result<(), ReadError> {
        let (trap, mark) = room(scanner, marks, Field::Trap(self.traps.len() + 1))?;
        self.traps.push(trap);
        self.trap_marks.push(mark);
        Ok(())
    }

    fn push_road(&mut self, [from, to]: [(usize, Mark); 2], cost: u64) {
        self.roads.push(Road::new(from.0, to.0, cost));
        self.road_marks.push([from.1, to.1]);
    }

    /// `n start end roads traps`, then `from to cost` for each road, then the traps.
    fn read_plain(&mut self, input: &mut Input) -> Result<(), ReadError> {
        self.read_header(&mut input.scanner, b"", 0)?;
        let first_line = input.scanner.last_line();
        (1..3).try_for_each(|index| self.read_header(&mut input.scanner, b"", index))?;
        let roads = input.size(Field::RoadCount)?;
        if roads > MAX_ROADS {
            return Err(input.blame_last(Cause::Maze(MazeError::TooManyRoads)));
        }
        let traps = input.size(Field::TrapCount)?;
        let scanner = &mut input.scanner;
        // Under a header on its own line, a road that is split over lines has lost or gained a number.
        let by_lines = scanner.last_line() == first_line && scanner.at_line_end()?;
        for road in 1..=roads {
            let from = room(scanner, b"", Field::Road(road))?;
            let line = scanner.last_line();
            let to = room(scanner, b"", Field::Road(road))?;
            let cost = number(scanner, b"", Field::Road(road))?;
            if by_lines && scanner.last_line() != line {
                return Err(ReadError::new(
                    scanner.place(from.1.span()),
                    Cause::RoadLength { road },
                ));
            }
            self.push_road([from, to], cost);
        }
        (0..traps).try_for_each(|_| self.read_trap(scanner, b""))
    }

    fn read_argument(&mut self, scanner: &mut Scanner, index: usize) -> Result<(), ReadError> {
        match index {
            0..3 => self.read_header(scanner, MARKS, index),
            3 => scanner.list(|scanner| self.read_listed_road(scanner)),
            _ => scanner.list(|scanner| self.read_trap(scanner, MARKS)),
        }
    }

    fn read_listed_road(&mut self, scanner: &mut Scanner) -> Result<(), ReadError> {
        let road = self.roads.len() + 1;
        let (mut ends, mut cost, mut count) = ([(0, Mark::default()); 2], 0, 0);
        scanner.list(|scanner| -> Result<(), ReadError> {
            match ends.get_mut(count) {
                Some(end) => *end = room(scanner, MARKS, Field::Road(road))?,
                None => cost = number(scanner, MARKS, Field::Road(road))?,
            }
            count += 1;
            Ok(())
        })?;
        if count != 3 {
            return Err(ReadError::at_last(scanner, Cause::RoadLength { road }));
        }
        if road > MAX_ROADS {
            return Err(ReadError::at_last(
                scanner,
                Cause::Maze(MazeError::TooManyRoads),
            ));
        }
        self.push_road(ends, cost);
        Ok(())
    }

    fn build(self, scanner: &Scanner) -> Result<Maze, ReadError> {
        let [rooms, start, end] = self.header;
        Maze::new(rooms.0, start.0, end.0, self.roads, self.traps).map_err(|error| {
            let span = match error {
                MazeError::NoSuchStart { .. } => start.1.span(),
                MazeError::NoSuchEnd { .. } => end.1.span(),
                MazeError::RoadToNowhere { road, room, .. } => {
                    let [from, to] = self.road_marks[road - 1].map(Mark::span);
                    if scanner.place(from.clone()).text().parse() == Ok(room) {
                        from
                    } else {
                        to
                    }
                }
                MazeError::RoadToItself { road, .. } => self.road_marks[road - 1][1].span(),
                MazeError::NoSuchTrap { trap, .. }
                | MazeError::TrapAtStartOrEnd { trap, .. }
                | MazeError::TooManyTraps { trap } => self.trap_marks[trap - 1].span(),
                MazeError::TooManyRoads => scanner.last(),
            };
            ReadError::new(scanner.place(span), Cause::Maze(error))
        })
    }
}
