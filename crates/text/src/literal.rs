//! Lists and a function's arguments, as JSON, statements and source code write them.
//!
//! Nothing here builds a tree: the caller reads each value in its turn, so a literal of any size streams.

use crate::{Error, Flaw, Scanner, Syntax, first_line, is_space};

/// The characters that end a word inside a literal.
pub const MARKS: &[u8] = b",[]{}():=|;\"'";

/// How a function's arguments are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// `{"n": 3, "traps": [2]}`
    Object,
    /// `print(solution(3, [2]))`, or `solution(3, {2});`
    Call,
    /// `3 [2] 5`: a row of the statement's table, with or without its result.
    Row,
}

/// Whether `line` holds the start of an object, a call or a table of lists.
pub(crate) fn is_in(line: &str, function: &str) -> bool {
    line.starts_with('{') || call_prefix(line, function).is_some() || line.contains("[[")
}

/// The text of `line` up to and with the bracket that opens the call.
fn call_prefix<'l>(line: &'l str, function: &str) -> Option<&'l str> {
    line.match_indices(function).find_map(|(at, _)| {
        let rest = line[at + function.len()..]
            .trim_start_matches(is_space)
            .strip_prefix('(')?;
        Some(&line[..line.len() - rest.len()])
    })
}

/// Whether `line` is the header row of a table with the columns `names`, or the rule under it.
pub(crate) fn is_header(line: &str, names: &[&str]) -> bool {
    let is_border = |c: char| is_space(c) || matches!(c, ',' | '|' | ';');
    let cells: Vec<&str> = line
        .split(is_border)
        .filter(|cell| !cell.is_empty())
        .collect();
    let is_rule =
        line.contains("--") && line.chars().all(|c| is_border(c) || matches!(c, '-' | ':'));
    !names.is_empty() && (is_rule || (cells.len() <= names.len() + 1 && cells.starts_with(names)))
}

impl Scanner<'_> {
    /// Reads `symbol` if it comes next.
    pub fn eat(&mut self, symbol: u8) -> Result<bool, Error> {
        let found = self.peek()? == Some(symbol);
        if found {
            self.take(1);
        }
        Ok(found)
    }

    fn expect(&mut self, symbol: u8, syntax: Syntax) -> Result<(), Error> {
        if self.eat(symbol)? {
            Ok(())
        } else {
            Err(self.unexpected_in_literal(Flaw::Expected(syntax)))
        }
    }

    fn expect_symbol(&mut self, symbol: u8) -> Result<(), Error> {
        self.expect(symbol, Syntax::Symbol(symbol.into()))
    }

    fn unexpected_in_literal(&mut self, flaw: Flaw) -> Error {
        self.word_before(MARKS)
            .map(|_| ())
            .map_or_else(|error| error, |()| self.error(flaw))
    }

    /// Reads a list in any kind of brackets, calling `item` for each element.
    pub fn list<E: From<Error>>(
        &mut self,
        item: impl FnMut(&mut Self) -> Result<(), E>,
    ) -> Result<(), E> {
        if self.peek()? == Some(b'n') && self.glimpse()?.starts_with("new ") {
            self.take_until(|rest| rest[0] == b'{')?;
        }
        let close = match self.peek()? {
            Some(b'[') => b']',
            Some(b'{') => b'}',
            Some(b'(') => b')',
            _ => {
                return Err(self
                    .unexpected_in_literal(Flaw::Expected(Syntax::List))
                    .into());
            }
        };
        self.take(1);
        self.items_until(close, item)
    }

    fn items_until<E: From<Error>>(
        &mut self,
        close: u8,
        mut item: impl FnMut(&mut Self) -> Result<(), E>,
    ) -> Result<(), E> {
        while !self.eat(close)? {
            item(self)?;
            if !self.eat(b',')? {
                return Ok(self.expect(close, Syntax::CommaOr(close.into()))?);
            }
        }
        Ok(())
    }

    /// The form of the arguments that come next.
    pub fn form(&mut self) -> Result<Form, Error> {
        self.peek()?;
        let function = self.function;
        let ahead = self.glimpse()?;
        let has_key = |rest: &str| {
            let key = rest.trim_start_matches(is_space);
            key.starts_with(|c: char| c.is_alphabetic() || matches!(c, '"' | '\'' | '}'))
                || key.is_empty()
        };
        Ok(if ahead.strip_prefix('{').is_some_and(has_key) {
            Form::Object
        } else if call_prefix(first_line(ahead), function).is_some() {
            Form::Call
        } else {
            Form::Row
        })
    }

    /// Reads each of the arguments `names` once, calling `value` with its index.
    pub fn arguments<E: From<Error>>(
        &mut self,
        form: Form,
        names: &[&str],
        value: impl FnMut(&mut Self, usize) -> Result<(), E>,
    ) -> Result<(), E> {
        match form {
            Form::Object => {
                self.expect_symbol(b'{')?;
                self.named_values(b'}', names, value)
            }
            Form::Call => self.call(names, value),
            Form::Row => self.row(names, value),
        }
    }

    /// Reads values up to `close`, each with its name or else in order.
    fn named_values<E: From<Error>>(
        &mut self,
        close: u8,
        names: &[&str],
        mut value: impl FnMut(&mut Self, usize) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut given = vec![false; names.len()];
        let mut position = 0;
        self.items_until(close, |scanner| {
            let index = scanner.name(names)?.unwrap_or(position);
            match given.get_mut(index) {
                None => return Err(scanner.unexpected_in_literal(Flaw::LeftOver).into()),
                Some(true) => {
                    return Err(scanner
                        .error(Flaw::RepeatedArgument(names[index].into()))
                        .into());
                }
                Some(seen) => *seen = true,
            }
            position += 1;
            value(scanner, index)
        })?;
        match given.iter().position(|seen| !seen) {
            Some(index) => Err(self
                .error(Flaw::MissingArgument(names[index].into()))
                .into()),
            None => Ok(()),
        }
    }

    /// Reads `name =` or `"name":` if one comes next, and gives the name's index.
    fn name(&mut self, names: &[&str]) -> Result<Option<usize>, Error> {
        self.peek()?;
        let ahead = self.glimpse()?;
        let is_quote = |c: char| matches!(c, '"' | '\'');
        let unquoted = ahead.strip_prefix(is_quote).unwrap_or(ahead);
        let rest = unquoted.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
        let name = &unquoted[..unquoted.len() - rest.len()];
        let rest = if unquoted.len() < ahead.len() {
            rest.strip_prefix(is_quote)
        } else {
            Some(rest)
        };
        let is_name = |rest: &&str| {
            !name.is_empty() && rest.trim_start_matches(is_space).starts_with([':', '='])
        };
        let Some(rest) = rest.filter(is_name) else {
            return Ok(None);
        };
        let (length, index) = (
            ahead.len() - rest.len(),
            names.iter().position(|&known| known == name),
        );
        self.take(length);
        if index.is_none() {
            return Err(self.error(Flaw::UnknownArgument(
                names.iter().map(|&name| name.into()).collect(),
            )));
        }
        self.word_before(MARKS)?;
        Ok(index)
    }

    fn call<E: From<Error>>(
        &mut self,
        names: &[&str],
        value: impl FnMut(&mut Self, usize) -> Result<(), E>,
    ) -> Result<(), E> {
        let function = self.function;
        let length = call_prefix(first_line(self.glimpse()?), function).map_or(0, str::len);
        self.take(length);
        self.named_values(b')', names, value)?;
        while matches!(self.peek_on_line()?, Some(b')' | b';')) {
            self.take(1);
        }
        // What code puts after a call: a comment, a comparison with the result, or more output.
        let tail = first_line(self.glimpse()?);
        if ["#", "//", "==", "<<", ","]
            .iter()
            .any(|start| tail.starts_with(start))
            && !is_in(tail, function)
        {
            self.rest_of_line()?;
        }
        Ok(())
    }

    fn row<E: From<Error>>(
        &mut self,
        names: &[&str],
        mut value: impl FnMut(&mut Self, usize) -> Result<(), E>,
    ) -> Result<(), E> {
        for position in 0..names.len() {
            self.peek()?;
            self.pass_cell_borders()?;
            if self.name(names)?.is_some_and(|index| index != position) {
                return Err(self
                    .error(Flaw::MissingArgument(names[position].into()))
                    .into());
            }
            // A spreadsheet quotes a cell that holds commas.
            let quoted = self.peek()? == Some(b'"')
                && self.ahead()?.starts_with(b"\"[")
                && self.eat(b'"')?;
            value(self, position)?;
            if quoted {
                self.expect_symbol(b'"')?;
            }
            self.pass_cell_borders()?;
        }
        if !self.at_line_end()? {
            self.pass_result()?;
            self.pass_cell_borders()?;
        }
        if self.at_line_end()? {
            Ok(())
        } else {
            Err(self.unexpected(Flaw::LeftOver).into())
        }
    }

    fn pass_cell_borders(&mut self) -> Result<(), Error> {
        while matches!(self.peek_on_line()?, Some(b',' | b'|' | b';')) {
            self.take(1);
        }
        Ok(())
    }

    /// Passes the cell with the expected result: a number or a truth value, or else a list or a string,
    /// which runs to the end of the row.
    fn pass_result(&mut self) -> Result<(), Error> {
        if matches!(self.peek()?, Some(b'[' | b'"')) {
            return self.rest_of_line().map(|_| ());
        }
        let cell = String::from_utf8_lossy(self.word_before(MARKS)?).to_ascii_lowercase();
        let is_value = cell.parse::<f64>().is_ok() || cell.parse::<bool>().is_ok();
        if is_value {
            Ok(())
        } else {
            Err(self.error(Flaw::LeftOver))
        }
    }
}
