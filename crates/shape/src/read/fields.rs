//! Reads the fields of one string or word, such as `05:34 5961 IN`. Each is read as far as it goes.

use banrye_text::{Span, is_space};

use super::rules::Rules;
use crate::error::{Flaw, Invalid};
use crate::model::{Block, End, Item, List, Node, Slot};
use crate::value::Value;

pub struct Fields<'r, 'a> {
    rules: &'r mut Rules<'a>,
    text: &'r str,
    /// Where the text stands in the input. It may be longer than the text, which has no escapes.
    span: Span,
    at: usize,
    /// What comes before the next field, unless that is the first or is empty.
    gap: &'a str,
}

impl<'r, 'a> Fields<'r, 'a> {
    pub fn new(rules: &'r mut Rules<'a>, text: &'r str, span: Span) -> Self {
        Self {
            rules,
            text,
            span,
            at: 0,
            gap: "",
        }
    }

    /// The length of what was read, if the text ends there or goes on with a letter that may follow.
    pub fn finish(&self, may_follow: fn(char) -> bool) -> Result<usize, Invalid> {
        match self.text[self.at..].chars().next().is_none_or(may_follow) {
            true => Ok(self.at),
            false => Err(self.stray("")),
        }
    }

    fn place(&self, from: usize, to: usize) -> Span {
        match self.span.len() == self.text.len() {
            true => self.span.start + from..self.span.start + to,
            false => self.span.clone(),
        }
    }

    #[cold]
    fn stray(&self, wanted: &str) -> Invalid {
        let length = self.text[self.at..]
            .chars()
            .next()
            .map_or(0, char::len_utf8);
        self.rules.blame(
            &self.place(self.at, self.at + length),
            Flaw::Separator {
                wanted: wanted.into(),
            },
        )
    }

    fn leave(&mut self, gap: &'a str, position: usize) {
        if position > 0 && self.at > 0 && self.gap.is_empty() {
            self.gap = gap;
        }
    }

    /// The text from the next field on, if the gap before it is there.
    fn ahead(&self) -> Option<&'r str> {
        self.text[self.at..].strip_prefix(self.gap)
    }

    /// Passes the gap, and as much after it as `measure` says. Where that finds nothing, it takes a
    /// word, so that the error can show one.
    fn take(
        &mut self,
        measure: impl FnOnce(&str) -> Option<usize>,
    ) -> Result<(&'r str, Span), Invalid> {
        let rest = self.ahead().ok_or_else(|| self.stray(self.gap))?;
        let length = measure(rest)
            .or_else(|| rest.find(is_space))
            .unwrap_or(rest.len());
        let start = self.at + std::mem::take(&mut self.gap).len();
        self.at = start + length;
        Ok((&rest[..length], self.place(start, self.at)))
    }

    pub fn items(&mut self, items: &'a [Item], values: &mut Vec<Value>) -> Result<(), Invalid> {
        let start = self.at;
        for (position, item) in items.iter().enumerate() {
            self.leave(item.gap(), position);
            values.push(self.node(&item.node)?);
            self.rules.steps(&item.then, &self.place(start, self.at))?;
        }
        Ok(())
    }

    pub fn node(&mut self, node: &'a Node) -> Result<Value, Invalid> {
        match node {
            &Node::Scalar(slot) => self.scalar(slot),
            Node::Block(block) => self.block(block),
            Node::Choice(choices) => {
                let (at, gap) = (self.at, self.gap);
                let scan =
                    |choice: &Block, rest: &str| self.rules.variable(choice.tag()).scan(rest);
                let length = self
                    .ahead()
                    .and_then(|rest| choices.iter().filter_map(|choice| scan(choice, rest)).max());
                let (tag, span) = self.take(|_| length)?;
                (self.at, self.gap) = (at, gap);
                self.block(self.rules.choose(choices, tag, &span)?)
            }
            Node::List(list) if list.is_string() => self.string(list),
            Node::List(list) => self.list(list),
        }
    }

    fn scalar(&mut self, slot: Slot) -> Result<Value, Invalid> {
        let variable = self.rules.variable(slot);
        let (word, span) = self.take(|rest| variable.scan(rest))?;
        self.rules.scalar(slot, word, &span)
    }

    fn block(&mut self, block: &'a Block) -> Result<Value, Invalid> {
        let start = self.at;
        self.rules.enter(block, &self.place(start, start))?;
        let mut values = Vec::with_capacity(block.items.len());
        self.items(&block.items, &mut values)?;
        self.rules
            .conditions(&block.conditions, &self.place(start, self.at))?;
        Ok(values.into())
    }

    fn string(&mut self, list: &List) -> Result<Value, Invalid> {
        let (least, most) = self.rules.state.range(list.length);
        if most <= 0 || (least <= 0 && self.at == self.text.len()) {
            return self.rules.string(list, "", &self.place(self.at, self.at));
        }
        let letter = self.rules.variable(list.letter());
        let most = if list.end == End::Counted {
            most as usize
        } else {
            usize::MAX
        };
        let (text, span) = self.take(|rest| {
            let starts = rest.char_indices().take(most);
            starts
                .map_while(|(at, _)| Some(at + letter.scan(&rest[at..])?))
                .last()
        })?;
        self.rules.string(list, text, &span)
    }

    fn list(&mut self, list: &'a List) -> Result<Value, Invalid> {
        let (start, (low, high)) = (self.at, self.rules.state.range(list.length));
        if list.end == End::Counted {
            self.rules
                .admit(list.length, low.max(0), &self.place(start, start))?;
        }
        let (mut elements, mut spans) = (Vec::new(), Vec::new());
        // Elements that take no text could otherwise be counted out without end.
        while elements.len() as i64 <= high && elements.len() <= self.text.len() + 1000 {
            let (before, gap) = (self.at, self.gap);
            self.leave(list.separator(), elements.len());
            if !self.has_more(list, elements.len() as i64 >= low) {
                self.gap = gap;
                break;
            }
            self.rules.state.slots[list.index] = elements.len() as i128 + 1;
            elements.push(self.node(&list.element)?);
            spans.push(self.place(before, self.at));
        }
        let whole = self.place(start, self.at);
        if list.end != End::Counted || (elements.len() as i64) < low {
            self.rules
                .admit(list.length, elements.len() as i64, &whole)?;
        }
        self.rules.structure(list, &elements, |at| {
            spans.get(at).unwrap_or(&whole).clone()
        })?;
        Ok(elements.into())
    }

    fn has_more(&self, list: &List, has_enough: bool) -> bool {
        match list.end {
            End::Counted => !has_enough,
            _ if self.gap.is_empty() => self.starts(&list.element, &self.text[self.at..]),
            _ => self
                .ahead()
                .is_some_and(|rest| rest.starts_with(|next| !is_space(next))),
        }
    }

    fn starts(&self, node: &Node, text: &str) -> bool {
        match node {
            &Node::Scalar(slot) => self.rules.variable(slot).scan(text).is_some(),
            Node::List(list) => self.starts(&list.element, text),
            Node::Block(block) => self.starts(&block.items[0].node, text),
            Node::Choice(choices) => choices
                .iter()
                .any(|choice| self.starts(&choice.items[0].node, text)),
        }
    }
}
