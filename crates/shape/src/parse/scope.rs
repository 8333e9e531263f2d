//! The blocks and lists that are open, and the names that can be seen from them.

use banrye_text::Span;

use super::{MOST_VARIABLES, Parsed, Parser};
use crate::error::Fault;
use crate::expr::Expr;
use crate::model::{Block, Bound, Origin, Role, Slot, Spelling, Variable};

#[derive(Clone, Copy)]
pub struct Name<'a> {
    pub text: &'a str,
    /// Its values, if it is not a list of rows.
    pub value: Option<Slot>,
    /// Its length, if it is an array or a string.
    pub length: Option<Slot>,
    /// Whether its block has been closed, so that only totals can use it.
    pub is_closed: bool,
}

#[derive(Default)]
pub struct Scope<'a> {
    /// Each open block, with its first slot and its first name.
    blocks: Vec<(Block, Slot, usize)>,
    pub names: Vec<Name<'a>>,
    /// The `index` of each open list, and whether it has been mentioned.
    pub indexes: Vec<(Slot, bool)>,
    /// For each slot, how many lists enclose it.
    pub depths: Vec<usize>,
}

impl<'a> Scope<'a> {
    pub fn depth(&self) -> usize {
        self.blocks.len()
    }

    pub fn open(&mut self, first_slot: Slot) {
        self.blocks
            .push((Block::default(), first_slot, self.names.len()));
    }

    pub fn close(&mut self) -> Block {
        let (block, _, first_name) = self.blocks.pop().expect("each block is closed once");
        self.names[first_name..]
            .iter_mut()
            .for_each(|name| name.is_closed = true);
        block
    }

    /// Ends the innermost list, and tells whether its `index` was mentioned.
    pub fn close_index(&mut self) -> bool {
        self.indexes.pop().expect("each list is closed once").1
    }

    pub fn block(&mut self) -> &mut Block {
        &mut self.blocks.last_mut().expect("the root block is open").0
    }

    /// The first slot of the present block.
    pub fn first_slot(&self) -> Slot {
        self.blocks.last().map_or(0, |&(_, slot, _)| slot)
    }

    /// The latest declaration of a name.
    pub fn find(&self, text: &str) -> Option<Name<'a>> {
        self.names
            .iter()
            .rev()
            .find(|name| name.text == text)
            .copied()
    }

    /// Whether a slot takes many values in one instance of the present block.
    pub fn is_many(&self, slot: Slot) -> bool {
        self.depths[slot] > self.indexes.len()
    }
}

impl<'a> Parser<'a> {
    pub(super) fn declare(
        &mut self,
        text: &'a str,
        span: &Span,
        value: Option<Slot>,
        length: Option<Slot>,
    ) -> Parsed<()> {
        if self.scope.find(text).is_some_and(|name| !name.is_closed) {
            return Err((Fault::NameTaken, span.clone()));
        }
        self.scope.names.push(Name {
            text,
            value,
            length,
            is_closed: false,
        });
        Ok(())
    }

    /// Adds an integer variable with no bounds.
    pub(super) fn variable(&mut self, name: &str, span: &Span, origin: Origin) -> Parsed<Slot> {
        if self.variables.len() == MOST_VARIABLES {
            return Err((Fault::TooComplex, span.clone()));
        }
        let open = |value: i64| Bound {
            value: Expr::Constant(value.into()),
            span: None,
        };
        self.scope.depths.push(self.scope.indexes.len());
        self.variables.push(Variable {
            name: name.to_owned(),
            span: span.clone(),
            origin,
            role: if origin == Origin::Length {
                Role::Size
            } else {
                Role::Plain
            },
            low: open(if origin == Origin::Length {
                0
            } else {
                i64::MIN
            }),
            high: open(i64::MAX),
            spelling: Spelling::Number(0),
            members: Vec::new(),
            conditions: Vec::new(),
            feeds: Vec::new(),
        });
        Ok(self.variables.len() - 1)
    }

    pub(super) fn resolve(&self, text: &str, span: &Span) -> Parsed<Name<'a>> {
        self.scope.find(text).ok_or_else(|| {
            let distance = |name: &&Name| {
                strsim::osa_distance(&name.text.to_lowercase(), &text.to_lowercase())
            };
            let nearest = self
                .scope
                .names
                .iter()
                .min_by_key(distance)
                .filter(|name| distance(name) <= text.len() / 3);
            let unknown = Fault::Unknown {
                nearest: nearest.map(|name| name.text.to_owned()),
            };
            (
                if self.is_described_later(text) {
                    Fault::UsedEarly
                } else {
                    unknown
                },
                span.clone(),
            )
        })
    }
}
