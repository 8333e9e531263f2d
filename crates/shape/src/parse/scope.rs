//! The blocks and lists that are open, and the names that can be seen from them.

use banrye_text::Span;

use super::{Parsed, Parser};
use crate::error::Fault;
use crate::model::{Block, MapId, Origin, Slot, Spelling, Step, Variable};

const MOST_VARIABLES: usize = 10_000;

#[derive(Clone, Copy, Default)]
pub struct Name<'a> {
    pub text: &'a str,
    /// Its values, if it is neither a list of rows nor a map.
    pub value: Option<Slot>,
    /// Its length, if it is a list.
    pub length: Option<Slot>,
    pub map: Option<MapId>,
    /// Whether its block has been closed, so that it stands for a column.
    pub is_closed: bool,
}

struct Open {
    block: Block,
    first_slot: Slot,
    first_name: usize,
    /// How many lists enclose it.
    lists: usize,
}

#[derive(Default)]
pub struct Scope<'a> {
    blocks: Vec<Open>,
    names: Vec<Name<'a>>,
    /// The `index` of each open list.
    pub indexes: Vec<Slot>,
    /// For each slot, the `index` of each list that encloses it.
    pub enclosing: Vec<Vec<Slot>>,
    /// Slots that the description does not spell out, and that do not count towards its limit.
    unwritten: usize,
}

impl<'a> Scope<'a> {
    pub fn depth(&self) -> usize {
        self.blocks.len()
    }

    pub fn open(&mut self, first_slot: Slot) {
        self.blocks.push(Open {
            block: Block::default(),
            first_slot,
            first_name: self.names.len(),
            lists: self.indexes.len(),
        });
    }

    pub fn close(&mut self) -> Block {
        let first_name = self.innermost().first_name;
        for name in &mut self.names[first_name..] {
            name.is_closed = true;
        }
        self.close_keeping_names()
    }

    pub fn close_keeping_names(&mut self) -> Block {
        self.blocks.pop().expect("each block is closed once").block
    }

    fn innermost(&mut self) -> &mut Open {
        self.blocks.last_mut().expect("the root block is open")
    }

    pub fn block(&mut self) -> &mut Block {
        &mut self.innermost().block
    }

    /// The first slot of the present block.
    pub fn first_slot(&self) -> Slot {
        self.blocks.last().map_or(0, |open| open.first_slot)
    }

    /// Adds a step at the present point.
    pub fn step(&mut self, step: Step) {
        let block = self.block();
        block
            .items
            .last_mut()
            .map_or(&mut block.first, |item| &mut item.then)
            .push(step);
    }

    /// Adds a step at the start of each element of the open list that lies so many lists deep.
    pub fn step_in_each(&mut self, lists: usize, step: Step) {
        let open = self
            .blocks
            .iter_mut()
            .find(|open| lists > 0 && open.lists == lists);
        open.into_iter()
            .for_each(|open| open.block.first.insert(0, step.clone()));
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
        self.enclosing[slot].len() > self.indexes.len()
    }

    /// Whether a slot belongs to a name whose block has been closed.
    pub fn is_closed(&self, slot: Slot) -> bool {
        let is_its = |name: &Name| [name.value, name.length].contains(&Some(slot));
        self.names.iter().any(|name| name.is_closed && is_its(name))
    }

    /// How many of the lists around a slot are still open.
    pub fn open_around(&self, slot: Slot) -> usize {
        let pairs = self.enclosing[slot].iter().zip(&self.indexes);
        pairs.take_while(|(around, open)| around == open).count()
    }

    /// How many of the lists around a slot have ended: its dimensions, as seen from here.
    pub fn dimensions(&self, slot: Slot) -> usize {
        self.enclosing[slot].len() - self.open_around(slot)
    }
}

impl<'a> Parser<'a> {
    pub(super) fn declare(&mut self, name: Name<'a>, span: &Span) -> Parsed<()> {
        if self
            .scope
            .find(name.text)
            .is_some_and(|known| !known.is_closed)
        {
            return Err((Fault::NameTaken, span.clone()));
        }
        self.scope.names.push(name);
        Ok(())
    }

    /// Adds an integer variable with no bounds.
    pub(super) fn variable(&mut self, name: &str, span: &Span, origin: Origin) -> Parsed<Slot> {
        self.scope.unwritten += usize::from(origin == Origin::Word);
        if self.variables.len() >= MOST_VARIABLES + self.scope.unwritten {
            return Err((Fault::TooComplex, span.clone()));
        }
        self.scope.enclosing.push(self.scope.indexes.clone());
        self.variables.push(Variable::new(name, span, origin));
        Ok(self.variables.len() - 1)
    }

    /// The slot of the whole string, if this is the slot of its letters.
    pub(super) fn word_slot(&self, letter: Slot) -> Option<Slot> {
        matches!(self.variables[letter].spelling, Spelling::Letters(_)).then_some(letter + 1)
    }

    pub(super) fn resolve(&self, text: &str, span: &Span) -> Parsed<Name<'a>> {
        self.scope
            .find(text)
            .ok_or_else(|| (self.unknown(text), span.clone()))
    }

    fn unknown(&self, text: &str) -> Fault {
        if self.is_described_later(text) {
            return Fault::UsedEarly;
        }
        let distance =
            |name: &&Name| strsim::osa_distance(&name.text.to_lowercase(), &text.to_lowercase());
        let nearest = self.scope.names.iter().min_by_key(distance);
        let nearest = nearest.filter(|name| distance(name) <= text.len() / 3);
        Fault::Unknown {
            nearest: nearest.map(|name| name.text.to_owned()),
        }
    }
}
