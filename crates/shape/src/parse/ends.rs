//! Makes sure that a reader can tell where each list and each field ends.

use banrye_text::Span;

use super::{Parsed, Parser};
use crate::error::Fault;
use crate::model::{Block, End, Item, Layout, List, Node, Slot, Spelling};

type Letters = Vec<char>;

impl Parser<'_> {
    /// For a list on standard input, which may be the first or the last item of its line.
    pub(super) fn check_end(
        &mut self,
        list: &List,
        is_first: bool,
        is_last: bool,
        span: &Span,
    ) -> Parsed<()> {
        let is_open = list.end == End::Open;
        let may_be_empty = self.may_be_empty(list);
        let is_clear = match list.layout {
            Layout::Word => !may_be_empty,
            Layout::Joined(_) => !may_be_empty && !matches!(list.end, End::Sentinel(_)),
            Layout::Text => is_last && !may_be_empty,
            Layout::Spaced => !is_open || (is_last && !(is_first && may_be_empty)),
            Layout::Lines => !is_open || self.scope.depth() == 1,
        };
        let fills_line = matches!(&list.element, Node::List(inner) if inner.layout == Layout::Text);
        if !is_clear || (fills_line && list.layout != Layout::Lines) {
            return Err((Fault::Endless, span.clone()));
        }
        if let Node::List(inner) = &list.element {
            self.check_end(inner, true, true, span)?;
            if inner.layout == Layout::Lines && inner.end == End::Open {
                return Err((Fault::Endless, span.clone()));
            }
        }
        if is_open && list.layout == Layout::Lines {
            self.endless = Some(span.clone());
        }
        Ok(())
    }

    fn may_be_empty(&self, list: &List) -> bool {
        let least = self.variables[list.length].low.value.constant();
        list.end == End::Open && least.is_none_or(|least| least < 1)
    }

    /// Checks the words of standard input that are made of fields.
    pub(super) fn check_words(&self, block: &Block) -> Parsed<()> {
        block.groups().try_for_each(|group| match group {
            [only] => self.check_words_in(&only.node),
            _ => self.check_items(group, &[' ']),
        })
    }

    fn check_words_in(&self, node: &Node) -> Parsed<()> {
        match node {
            Node::Scalar(_) => Ok(()),
            Node::List(list) if list.is_joined() => self.check_fields(node, &[' ']),
            Node::List(list) => self.check_words_in(&list.element),
            Node::Block(block) => self.check_words(block),
            Node::Choice(choices) => choices
                .iter()
                .try_for_each(|choice| self.check_words(choice)),
        }
    }

    /// A field is read as far as it goes, so none of the letters that may come `next` may continue it.
    pub(super) fn check_fields(&self, node: &Node, next: &[char]) -> Parsed<()> {
        let continuations = match node {
            &Node::Scalar(slot) => self.continuations(slot),
            Node::Block(block) => return self.check_items(&block.items, next),
            Node::Choice(choices) => {
                return choices
                    .iter()
                    .try_for_each(|choice| self.check_items(&choice.items, next));
            }
            Node::List(list) => {
                let more = list
                    .separator()
                    .chars()
                    .next()
                    .map_or_else(|| self.first_letters(&list.element), |it| vec![it]);
                if !list.is_string() {
                    self.check_part(&list.element, &[next, &more].concat())?;
                }
                if list.end == End::Counted {
                    Vec::new()
                } else {
                    more
                }
            }
        };
        match continuations.iter().any(|letter| next.contains(letter)) {
            true => Err(self.ambiguous(node)),
            false => Ok(()),
        }
    }

    pub(super) fn check_items(&self, items: &[Item], next: &[char]) -> Parsed<()> {
        for (position, item) in items.iter().enumerate() {
            match items.get(position + 1) {
                Some(after) if after.is_glued => {
                    self.check_part(&item.node, &self.first_letters(&after.node))?
                }
                Some(_) => self.check_part(&item.node, &[' '])?,
                None if next.is_empty() && !item.is_glued => self.check_fields(&item.node, next)?,
                None => self.check_part(&item.node, next)?,
            }
        }
        Ok(())
    }

    /// A field among others must show itself.
    fn check_part(&self, node: &Node, next: &[char]) -> Parsed<()> {
        match node {
            Node::List(list) if self.may_be_empty(list) || matches!(list.end, End::Sentinel(_)) => {
                Err(self.ambiguous(node))
            }
            _ => self.check_fields(node, next),
        }
    }

    fn ambiguous(&self, node: &Node) -> (Fault, Span) {
        (Fault::Ambiguous, self.variables[node.head()].span.clone())
    }

    fn first_letters(&self, node: &Node) -> Letters {
        match node {
            &Node::Scalar(slot) => self.variables[slot].first_letters(),
            Node::List(list) => self.first_letters(&list.element),
            Node::Block(block) => self.first_letters(&block.items[0].node),
            Node::Choice(choices) => choices
                .iter()
                .flat_map(|choice| self.variables[choice.tag()].first_letters())
                .collect(),
        }
    }

    /// The letters that could be taken for more of a value.
    fn continuations(&self, slot: Slot) -> Letters {
        match &self.variables[slot].spelling {
            Spelling::Pattern(pattern) if !pattern.takes_further_digits() => Vec::new(),
            Spelling::Number(_) | Spelling::Pattern(_) => ('0'..='9').collect(),
            Spelling::Words(words) => {
                let pairs = words
                    .iter()
                    .flat_map(|long| words.iter().map(move |short| (long, short)));
                pairs
                    .filter_map(|(long, short)| long.strip_prefix(short)?.chars().next())
                    .collect()
            }
            Spelling::Letters(_) => Vec::new(),
        }
    }
}
