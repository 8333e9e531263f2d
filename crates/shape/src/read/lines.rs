//! Reads standard input. Described lines may share a line of the text, but none may be split over two:
//! that is how a row with a value too few or too many shows itself.

use banrye_text::{Scanner, Span, first_line, is_space, words};

use super::fields::Fields;
use super::rules::Rules;
use crate::error::{Flaw, Invalid};
use crate::model::{Block, End, Form, Layout, List, Node, Slot};
use crate::value::Value;

pub fn read(scanner: &mut Scanner, rules: &mut Rules) -> Result<Value, Invalid> {
    let root = &rules.state.shape.root;
    Reader {
        scanner,
        rules,
        within_line: false,
    }
    .block(root)
}

struct Reader<'r, 's, 'a> {
    scanner: &'r mut Scanner<'s>,
    rules: &'r mut Rules<'a>,
    /// Whether a word of the present described line has been read.
    within_line: bool,
}

impl<'a> Reader<'_, '_, 'a> {
    /// Moves to the next word, which belongs to the variable in `slot`.
    #[inline]
    fn approach(&mut self, slot: Slot) -> Result<(), Invalid> {
        let is_here = if self.within_line {
            self.scanner.peek_on_line()?
        } else {
            self.scanner.peek()?
        };
        self.within_line = true;
        if is_here.is_some() {
            Ok(())
        } else {
            Err(self.missing(slot)?)
        }
    }

    #[cold]
    fn missing(&mut self, slot: Slot) -> Result<Invalid, Invalid> {
        let (variable, end) = (self.rules.variable(slot), self.scanner.last().end);
        let name = self.rules.state.shape.source[variable.span.clone()].to_owned();
        let flaw = match self.scanner.peek()? {
            Some(_) => Flaw::LineEndsEarly { name },
            None => Flaw::Text(banrye_text::Flaw::EndsEarly, Some(name)),
        };
        Ok(self.rules.blame(&(end..end), flaw))
    }

    #[inline]
    fn word(&mut self, slot: Slot) -> Result<(&'a str, Span), Invalid> {
        self.approach(slot)?;
        self.scanner.word()?;
        Ok((&self.rules.text[self.scanner.last()], self.scanner.last()))
    }

    fn block(&mut self, block: &'a Block) -> Result<Value, Invalid> {
        self.rules.enter(block, &self.scanner.last())?;
        let mut values = Vec::with_capacity(block.items.len());
        for group in block.groups() {
            if let [item] = group {
                values.push(self.node(&item.node)?);
                self.rules.steps(&item.then, &self.scanner.last())?;
            } else {
                self.fields(group[0].node.head(), |fields| {
                    fields.items(group, &mut values)
                })?;
            }
            self.within_line &= !group[group.len() - 1].ends_line;
        }
        self.rules
            .conditions(&block.conditions, &self.scanner.last())?;
        Ok(values.into())
    }

    #[inline]
    fn node(&mut self, node: &'a Node) -> Result<Value, Invalid> {
        match node {
            Node::Scalar(slot) => {
                let (word, span) = self.word(*slot)?;
                self.rules.scalar(*slot, word, &span)
            }
            Node::Block(block) => self.block(block),
            Node::Choice(choices) => {
                self.approach(choices[0].tag())?;
                let tag = first_word(self.rules.text, self.scanner.offset());
                self.block(
                    self.rules
                        .choose(choices, &self.rules.text[tag.clone()], &tag)?,
                )
            }
            Node::List(list) if list.is_joined() => {
                self.fields(list.length, |fields| fields.node(node))
            }
            Node::List(list) if list.is_string() => self.string(list),
            Node::List(list) => self.list(list),
        }
    }

    /// Reads fields, which must end where a word does.
    fn fields<T>(
        &mut self,
        slot: Slot,
        read: impl FnOnce(&mut Fields<'_, 'a>) -> Result<T, Invalid>,
    ) -> Result<T, Invalid> {
        self.approach(slot)?;
        let start = self.scanner.offset();
        let text = self.rules.text;
        let mut fields = Fields::new(self.rules, &text[start..], start..text.len());
        let value = read(&mut fields)?;
        let end = start + fields.finish(is_space)?;
        while self.scanner.offset() < end {
            self.scanner.word()?;
        }
        Ok(value)
    }

    fn string(&mut self, list: &List) -> Result<Value, Invalid> {
        let (text, span) = match list.layout {
            _ if self.rules.state.range(list.length).1 == 0 => ("", self.scanner.last()),
            Layout::Word => self.word(list.length)?,
            _ => {
                self.approach(list.length)?;
                self.scanner.rest_of_line()?;
                let (start, text) = (
                    self.scanner.last().start,
                    &self.rules.text[self.scanner.last()],
                );
                let text = text.trim_end_matches(is_space);
                (text, start..start + text.len())
            }
        };
        self.rules.string(list, text, &span)
    }

    fn list(&mut self, list: &'a List) -> Result<Value, Invalid> {
        let (low, high) = self.rules.state.range(list.length);
        let mut elements = Vec::new();
        if list.end == End::Counted {
            self.rules
                .admit(list.length, low.max(0), &self.scanner.last())?;
            elements.reserve(
                (low as u64).min((self.rules.text.len() - self.scanner.offset()) as u64 / 2 + 1)
                    as usize,
            );
        }
        let has_structure =
            !list.columns.is_empty() || list.graph.is_some() || list.form != Form::Plain;
        let mut starts = Vec::new();
        while elements.len() as i64 <= high && self.has_more(list, elements.len() as i64, low)? {
            let start = self.scanner.offset();
            self.rules.state.slots[list.index] = elements.len() as i128 + 1;
            elements.push(self.node(&list.element)?);
            self.within_line &= list.layout != Layout::Lines;
            starts.extend(has_structure.then_some(start));
            // Elements that take no text could otherwise be counted out without end.
            if self.scanner.offset() == start && elements.len() > self.rules.text.len() + 1000 {
                return Err(self.missing(list.length)?);
            }
        }
        if list.end != End::Counted {
            self.rules
                .admit(list.length, elements.len() as i64, &self.scanner.last())?;
        }
        let (text, last) = (self.rules.text, self.scanner.last());
        self.rules.structure(list, &elements, |at| {
            starts
                .get(at)
                .map_or(last.clone(), |&start| first_word(text, start))
        })?;
        Ok(elements.into())
    }

    #[inline]
    fn has_more(&mut self, list: &List, count: i64, low: i64) -> Result<bool, Invalid> {
        Ok(match &list.end {
            End::Counted => count < low,
            End::Open if self.within_line => self.scanner.peek_on_line()?.is_some(),
            End::Open => self.scanner.peek()?.is_some(),
            End::Sentinel(sentinel) => !self.pass_sentinel(sentinel, &list.layout)?,
        })
    }

    fn pass_sentinel(&mut self, sentinel: &str, layout: &Layout) -> Result<bool, Invalid> {
        let end = self.scanner.last().end;
        if self.scanner.peek()?.is_none() {
            let flaw = Flaw::Text(
                banrye_text::Flaw::EndsEarly,
                Some(format!("\"{sentinel}\"")),
            );
            return Err(self.rules.blame(&(end..end), flaw));
        }
        let rest = &self.rules.text[self.scanner.offset()..];
        let found = match layout {
            Layout::Lines => words(first_line(rest)).eq(words(sentinel)),
            _ => words(rest).next() == Some(sentinel),
        };
        if found {
            words(sentinel).try_for_each(|_| self.scanner.word().map(|_| ()))?;
        }
        Ok(found)
    }
}

fn first_word(text: &str, from: usize) -> Span {
    let rest = text[from..].trim_start_matches(is_space);
    let start = text.len() - rest.len();
    start..start + rest.find(is_space).unwrap_or(rest.len())
}
