//! The items of one line of input: literals, values, strings and arrays.

use banrye_text::Span;
use banrye_text::signature::MOST_DIMENSIONS;

use super::range::Range;
use super::scope::Name;
use super::tokens::{Token, is_name};
use super::{Parsed, Parser};
use crate::error::{Fault, Wanted};
use crate::expr::Expr;
use crate::model::{Block, End, Form, Item, Layout, List, Node, Origin, Slot, Spelling, Strength};

impl Parser<'_> {
    /// Reads the items of one line, and the `if` and `then` that follow them.
    pub(super) fn items(&mut self) -> Parsed<()> {
        let (mut is_first, mut is_glued) = (true, false);
        loop {
            let (span, is_text) = (self.span(), self.is_at_text());
            let node = self.item()?;
            let glues_next = self.glue(is_text);
            let ends_line = !glues_next && !self.eat(",");
            let mut has_own_lines = false;
            if let Node::List(list) = &node
                && !self.is_function()
            {
                has_own_lines = list.layout == Layout::Lines;
                if has_own_lines && !(is_first && ends_line) {
                    return Err((Fault::Expected(Wanted::LineEnd), span));
                }
                self.check_end(list, is_first, ends_line, &span)?;
            }
            let item = Item {
                is_glued,
                ends_line: ends_line && !has_own_lines,
                ..Item::new(node)
            };
            self.scope.block().items.push(item);
            if ends_line {
                return self.consequences();
            } else if !glues_next && self.peek() == &Token::LineEnd {
                self.unfinished = Some(self.span());
                return Ok(());
            }
            (is_first, is_glued) = (false, glues_next);
        }
    }

    /// Whether the next item follows with no space: text does, and so does what follows text or `""`.
    fn glue(&mut self, follows_text: bool) -> bool {
        match self.peek() {
            Token::String(text) => {
                self.at += usize::from(text.is_empty());
                true
            }
            _ => follows_text && self.is_at_item(),
        }
    }

    fn consequences(&mut self) -> Parsed<()> {
        if self.eat("if") {
            self.conditions(Strength::Required)?;
        }
        if self.peek() == &Token::Word("then") {
            self.changes()?;
        }
        Ok(())
    }

    fn item(&mut self) -> Parsed<Node> {
        self.operands = 0;
        if !matches!(self.peek(), Token::Word(word) if is_name(word)) {
            return self.literal();
        }
        let (text, span) = self.name()?;
        let mut dimensions = Vec::new();
        while dimensions.len() < MOST_DIMENSIONS && self.eat("[") {
            let range = self.range()?;
            self.expect("]")?;
            dimensions.push(self.open_list(text, &span, range)?);
        }
        let domain = self.domain(text, &span)?;
        let length = dimensions
            .first()
            .map(|&(outermost, _)| outermost)
            .or(domain.length);
        let mut node = domain.node;
        for (level, (length, end)) in dimensions.into_iter().rev().enumerate() {
            // In `board[N][M]` each row of M is a line, and so is each element of `lines[N]` of text.
            let is_text = matches!(&node, Node::List(inner) if inner.layout == Layout::Text);
            node = Node::List(Box::new(match node {
                Node::Scalar(slot) if self.is_tree(text) => {
                    self.close_tree(length, end, slot, &span)?
                }
                _ => self.close_list(
                    length,
                    end,
                    node,
                    if is_text || level > 0 {
                        Layout::Lines
                    } else {
                        Layout::Spaced
                    },
                ),
            }));
        }
        if let Node::List(list) = &mut node {
            let traits = self.traits()?;
            self.apply(traits, list)?;
        }
        self.declare(
            Name {
                text,
                value: Some(domain.value),
                length,
                ..Name::default()
            },
            &span,
        )?;
        Ok(node)
    }

    /// Closes the open list as the nodes of a binary tree.
    fn close_tree(&mut self, length: Slot, end: End, value: Slot, span: &Span) -> Parsed<List> {
        let depth = self.variable("", span, Origin::Depth)?;
        self.variables[depth].low.value = Expr::Constant(0);
        self.variables[depth].low.span = Some(span.clone());
        let items = [value, depth]
            .map(|slot| Item::new(Node::Scalar(slot)))
            .into();
        let node = Node::Block(Block {
            items,
            ..Block::default()
        });
        let list = List {
            form: Form::Tree,
            ..self.close_list(length, end, node, Layout::Spaced)
        };
        self.variables[list.index].is_mentioned = true;
        Ok(list)
    }

    fn literal(&mut self) -> Parsed<Node> {
        let start = self.span();
        let slot = self.variable("", &start, Origin::Value)?;
        match self.peek() {
            Token::String(_) => {
                let (word, _) = self.word()?;
                self.spell(slot, 1, Spelling::Words(vec![word]));
                if self.is_at_item() {
                    return Ok(Node::Scalar(slot));
                }
            }
            Token::Number(..) | Token::Word("-") => {
                let number = self.number()?;
                self.bound(slot, Range::single(number))?;
            }
            _ => return self.wanted(Wanted::Item),
        }
        match self.peek() {
            Token::Word("," | ":" | "if" | "then") | Token::String(_) | Token::LineEnd => {
                Ok(Node::Scalar(slot))
            }
            _ => Err((Fault::Expected(Wanted::Item), start)),
        }
    }
}
