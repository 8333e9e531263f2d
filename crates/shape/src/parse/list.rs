//! Opens and closes lists of every kind, and reads those whose elements are blocks.

use banrye_text::Span;

use super::range::Range;
use super::scope::Name;
use super::term::Term;
use super::tokens::Token;
use super::{Parsed, Parser};
use crate::expr::Expr;
use crate::model::{End, Layout, List, Node, Origin, Slot};

impl Parser<'_> {
    /// Starts a list whose element is read next, and gives the slot of its length.
    pub(super) fn open_list(
        &mut self,
        name: &str,
        span: &Span,
        range: Range,
    ) -> Parsed<(Slot, End)> {
        let end = if range.is_single {
            End::Counted
        } else {
            End::Open
        };
        let length = self.variable(name, span, Origin::Length)?;
        self.bound(length, range)?;
        self.open_index(length).map(|()| (length, end))
    }

    pub(super) fn open_index(&mut self, length: Slot) -> Parsed<()> {
        let index = self.variable("index", &self.variables[length].span.clone(), Origin::Index)?;
        self.scope.indexes.push(index);
        Ok(())
    }

    pub(super) fn close_list(
        &mut self,
        length: Slot,
        end: End,
        element: Node,
        layout: Layout,
    ) -> List {
        let index = self.scope.indexes.pop().expect("each list is closed once");
        // Elements that change a state cannot change places.
        self.variables[index].is_mentioned |= self.last_change > length;
        List::new(length, element, layout, end)
    }

    /// `repeat N:`, `repeat 1..9 until "0":` and the like.
    pub(super) fn repeat(&mut self, indent: usize) -> Parsed<Node> {
        let span = self.span();
        self.at += 1;
        let range = match self.peek() {
            Token::Word("until") => Range::at_least(Term::constant(1, &span)),
            _ => self.range()?,
        };
        self.list_of_blocks("", &span, range, indent)
    }

    /// `roads[1..9]:`, which is a `repeat` with a name.
    pub(super) fn rows(&mut self, indent: usize) -> Parsed<Node> {
        let (text, span) = self.name()?;
        self.expect("[")?;
        let range = self.range()?;
        self.expect("]")?;
        let node = self.list_of_blocks(text, &span, range, indent)?;
        self.declare(
            Name {
                text,
                length: Some(node.head()),
                ..Name::default()
            },
            &span,
        )?;
        Ok(node)
    }

    fn list_of_blocks(
        &mut self,
        name: &str,
        span: &Span,
        range: Range,
        indent: usize,
    ) -> Parsed<Node> {
        let traits = self.traits()?;
        let (length, end) = self.open_list(name, span, range)?;
        self.block(indent, span)?;
        let mut block = self.scope.close();
        let element = match &block.items[..] {
            [only] if matches!(only.node, Node::Choice(_)) && block.is_plain() => {
                block.items.remove(0).node
            }
            _ => Node::Block(block),
        };
        let mut list = self.close_list(length, end, element, Layout::Lines);
        self.apply(traits, &mut list)?;
        if !self.is_function() {
            self.check_end(&list, true, true, span)?;
        }
        Ok(Node::List(list.into()))
    }

    /// A list's length, in terms of earlier values where they decide it.
    pub(super) fn length_of(&self, length: Slot) -> Expr {
        let variable = &self.variables[length];
        match variable.is_fixed() && !self.is_changing(&variable.low.value) {
            true => variable.low.value.clone(),
            false => Expr::Slot(length),
        }
    }
}
