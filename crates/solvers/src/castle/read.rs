//! Reads boards: `N M D`, then the cells, either a row to a line or all on one line.

use super::{Board, BoardError};
use crate::read::{Cause, Extent, Field, Format, Input, ReadError};

/// Cells taken in one go, which bounds the scratch space for a very long line.
const RUN: usize = 1 << 14;

/// One board, or in a batch as many as the input holds.
pub struct Boards {
    pub archers: usize,
    pub batch: bool,
}

impl Format for Boards {
    type Instance = Board;

    fn read(&mut self, input: &mut Input) -> Result<Option<Board>, ReadError> {
        if !input.begin_instance(&[])? {
            return Ok(None);
        }
        let rows = input.size(Field::Rows)?;
        if rows == 0 {
            return Err(input.blame_last(Cause::Board(BoardError::Empty)));
        }
        let columns = input.size(Field::Columns)?;
        let blame = |input: &Input, error| input.blame_last(Cause::Board(error));
        Board::check_size(rows, columns, self.archers).map_err(|error| blame(input, error))?;
        let reach = usize::try_from(input.number(Field::Reach)?).unwrap_or(usize::MAX);

        let mut cells = Cells {
            rows,
            columns,
            enemies: Vec::new(),
            run: Vec::new(),
        };
        cells.read(input)?;
        if !self.batch {
            input.finish(Extent::Board { rows, columns })?;
        }
        Board::new(rows, columns, reach, self.archers, cells.enemies)
            .map(Some)
            .map_err(|error| blame(input, error))
    }
}

struct Cells {
    rows: usize,
    columns: usize,
    enemies: Vec<bool>,
    run: Vec<u32>,
}

impl Cells {
    fn read(&mut self, input: &mut Input) -> Result<(), ReadError> {
        let columns = self.columns;
        let header_is_alone = input.scanner.at_line_end()?;
        for row in 1..=self.rows {
            let wrong_length = |found| Cause::RowLength {
                row,
                expected: columns,
                found,
            };
            self.read_line(input, row * columns)?;
            if self.enemies.len() < row * columns {
                let found = self.enemies.len() - (row - 1) * columns;
                return Err(ReadError::new(
                    input.scanner.place_after_last(),
                    wrong_length(found),
                ));
            }
            // Only a board that is all on one line may have another board after it on that line.
            if input.scanner.at_line_end()? || (self.rows == 1 && !header_is_alone) {
                continue;
            }
            self.read_cell(input)?;
            let first_extra = input.scanner.place(input.scanner.last());
            if row == 1 && self.rows > 1 {
                if !input.scanner.at_line_end()? {
                    self.read_line(input, self.rows * columns)?;
                }
                if self.enemies.len() == self.rows * columns {
                    return Ok(());
                }
            }
            let mut found = self.enemies.len() - (row - 1) * columns;
            while !input.scanner.at_line_end()? {
                input.scanner.word()?;
                found += 1;
            }
            return Err(ReadError::new(first_extra, wrong_length(found)));
        }
        Ok(())
    }

    /// Reads cells until there are `total` or their line ends.
    fn read_line(&mut self, input: &mut Input, total: usize) -> Result<(), ReadError> {
        while self.enemies.len() < total {
            self.read_cell(input)?;
            input
                .scanner
                .plain_numbers(RUN.min(total - self.enemies.len()), 1, &mut self.run)?;
            self.enemies
                .extend(self.run.drain(..).map(|cell| cell == 1));
            if input.scanner.at_line_end()? {
                break;
            }
        }
        Ok(())
    }

    fn read_cell(&mut self, input: &mut Input) -> Result<(), ReadError> {
        let cell = input.scanner.number().map_err(|error| {
            let (row, column) = (
                self.enemies.len() / self.columns + 1,
                self.enemies.len() % self.columns + 1,
            );
            ReadError::within(Field::Cell { row, column }, error)
        })?;
        // `00001` is a row written without spaces, not the number one.
        if cell > 1 || input.scanner.last().len() > 1 {
            return Err(input.blame_last(Cause::Cell));
        }
        self.enemies.push(cell == 1);
        Ok(())
    }
}
