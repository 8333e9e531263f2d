//! Which lines of an input belong together, and which numbers count them.

/// The words of a line.
pub type Line<'a> = Vec<&'a str>;

/// A value's place in an outline. Each row has `ROW_IDS` of them, and its array takes the last.
pub type Id = usize;
pub const MOST_FIELDS: usize = 7;
pub const ROW_IDS: usize = MOST_FIELDS + 1;
/// So many rows make the ids fit the bits of a `u128`.
pub const MOST_ROWS: usize = 128 / ROW_IDS;
const MOST_TAGS: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub enum Count {
    /// An earlier value, times a factor, plus an offset.
    Of(Id, i64, i64),
    /// The number of the line within its repeat.
    Index,
    /// To the end of the line, or of the input.
    Open,
    /// Up to this line.
    Until(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Row {
    /// So many single values, and then perhaps an array.
    Values(usize, Option<Count>),
    /// A first word that decides how many follow.
    Tagged,
    /// Anything.
    Text,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    /// A row, with its first id.
    Line(Id, Row),
    Repeat(Count, Vec<Part>),
}

/// What a walk tells of each line: its row's first id, its words, and the integers known by then.
pub type Visit<'v, 'a> = &'v mut dyn FnMut(Id, &Row, &Line<'a>, &[Option<i64>]);

/// Follows an outline through lines.
#[derive(Clone)]
pub struct Walk<'a> {
    pub lines: &'a [Line<'a>],
    pub at: usize,
    /// The latest integer under each id.
    pub known: Vec<Option<i64>>,
    /// The length of the lines of each row and tag.
    widths: Vec<(Id, &'a str, usize)>,
}

/// An integer that prints back as it is written.
pub fn integer(word: &str) -> Option<i64> {
    let digits = word.strip_prefix('-').unwrap_or(word);
    word.parse()
        .ok()
        .filter(|_| word == "0" || digits.starts_with(|c: char| matches!(c, '1'..='9')))
}

impl<'a> Walk<'a> {
    pub fn new(lines: &'a [Line<'a>]) -> Self {
        Self {
            lines,
            at: 0,
            known: vec![None; MOST_ROWS * ROW_IDS],
            widths: Vec::new(),
        }
    }

    pub fn is_done(&self) -> bool {
        self.at == self.lines.len()
    }

    pub fn count(&self, id: Id, times: i64, plus: i64) -> Option<usize> {
        self.known[id]?
            .checked_mul(times)?
            .checked_add(plus)?
            .try_into()
            .ok()
    }

    /// None where the lines do not fit. `index` is the number of the present repetition.
    pub fn follow(&mut self, parts: &[Part], index: usize, visit: Visit<'_, 'a>) -> Option<()> {
        parts.iter().try_for_each(|part| match part {
            Part::Line(first, row) => self.line(*first, row, index, visit),
            Part::Repeat(count, body) => self.repeat(count, body, visit),
        })
    }

    fn repeat(&mut self, count: &Count, body: &[Part], visit: Visit<'_, 'a>) -> Option<()> {
        let times = match *count {
            Count::Of(id, times, plus) => self
                .count(id, times, plus)
                .filter(|&count| count <= self.lines.len() - self.at)?,
            _ => usize::MAX,
        };
        for index in 1..=times {
            let start = self.at;
            match count {
                Count::Open if self.is_done() => break,
                Count::Until(last)
                    if self.lines.get(self.at)?.iter().copied().eq(last.split(' ')) =>
                {
                    self.at += 1;
                    break;
                }
                // A repetition that reads no line could go on for ever.
                _ => self
                    .follow(body, index, visit)
                    .filter(|()| self.at > start)?,
            }
        }
        // What a repeat has read counts nothing after it.
        body.iter().for_each(|part| self.forget(part));
        Some(())
    }

    fn forget(&mut self, part: &Part) {
        if let Part::Line(first, _) = *part {
            self.known[first..first + ROW_IDS].fill(None);
        }
    }

    fn line(&mut self, first: Id, row: &Row, index: usize, visit: Visit<'_, 'a>) -> Option<()> {
        let line = self.lines.get(self.at)?;
        self.at += 1;
        let fits = match row {
            Row::Values(fields, array) => {
                let rest = line.len().checked_sub(*fields)?;
                (0..*fields).for_each(|field| self.known[first + field] = integer(line[field]));
                match *array {
                    Some(Count::Of(id, times, plus)) => self.count(id, times, plus) == Some(rest),
                    Some(Count::Index) => rest == index,
                    Some(_) => rest > 0,
                    None => rest == 0,
                }
            }
            Row::Tagged => {
                let tag = *line.first().filter(|_| line.len() <= MOST_FIELDS)?;
                let width = self
                    .widths
                    .iter()
                    .find(|known| (known.0, known.1) == (first, tag))
                    .map(|known| known.2);
                self.widths
                    .extend(width.is_none().then_some((first, tag, line.len())));
                width.is_none_or(|width| width == line.len()) && self.widths.len() <= MOST_TAGS
            }
            Row::Text => !line.is_empty(),
        };
        fits.then(|| visit(first, row, line, &self.known))
    }
}
