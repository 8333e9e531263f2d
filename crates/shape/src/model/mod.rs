//! A description once it has been parsed: a tree of four kinds of node, over a table of variables.
//!
//! Arrays, strings and `repeat` blocks are all lists, and differ only in how they are laid out.
//! Every number that a bound or a condition can mention has a slot, and slots ascend in the order
//! of reading.

mod list;
mod variable;

use banrye_text::signature::Signature;
use banrye_text::{Place, Span};

pub use self::list::{Column, End, Form, Layout, List, Order, Rule};
pub use self::variable::{Bound, Echo, Origin, Pool, Role, Spelling, Variable};
use crate::answer::{AnswerOrder, Promise};
use crate::expr::{Expr, Op};
use crate::value::Value;

pub type Slot = usize;
/// The number of a map: a `state` with keys, or the values that a variable has had.
pub type MapId = usize;
/// The number of a table: a list that is indexed.
pub type TableId = usize;

/// A parsed description of an input.
#[derive(Clone, Debug)]
pub struct Shape {
    pub(crate) source: String,
    pub(crate) root: Block,
    pub(crate) variables: Vec<Variable>,
    pub(crate) totals: Vec<Total>,
    pub(crate) maps: usize,
    /// For each table, the `index` of its rows if it has any, and that of its cells.
    pub(crate) tables: Vec<(Option<Slot>, Slot)>,
    /// The slots whose values carry over from one element to the next: totals and states.
    pub(crate) carried: Vec<Slot>,
    pub(crate) function: Option<Function>,
    pub(crate) promises: Vec<Promise>,
    pub(crate) answer_order: AnswerOrder,
}

#[derive(Clone, Debug)]
pub enum Node {
    Scalar(Slot),
    List(Box<List>),
    Block(Block),
    /// Blocks that are told apart by their first item, which is a literal.
    Choice(Vec<Block>),
}

#[derive(Clone, Debug, Default)]
pub struct Block {
    /// The variable that holds its name, if it is a row with one.
    pub name: Option<Slot>,
    /// What happens before its first item.
    pub first: Vec<Step>,
    pub items: Vec<Item>,
    /// Totals that start afresh in each instance of this block.
    pub totals: Vec<usize>,
    /// Conditions that can be tested only once the whole block is known.
    pub conditions: Vec<Condition>,
}

#[derive(Clone, Debug)]
pub struct Item {
    pub node: Node,
    /// Whether it follows the item before with no space between.
    pub is_glued: bool,
    pub ends_line: bool,
    /// What happens once it is known.
    pub then: Vec<Step>,
}

/// Something that happens between two items, in the order of the description's lines.
#[derive(Clone, Debug)]
pub enum Step {
    Test(Condition),
    Assign(Slot, Expr),
    /// Gives a key of a map a value.
    Put(MapId, Expr, Expr),
    ClearMap(MapId),
    ClearTable(TableId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// An input that breaks it is invalid.
    Required,
    /// Only generated inputs keep it.
    Generated,
    /// It follows from a list's structure or from another condition, and guides the generator.
    Implied,
}

#[derive(Clone, Debug)]
pub struct Condition {
    pub test: Expr,
    pub strength: Strength,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fold {
    Sum,
    Count,
    Min,
    Max,
}

/// A `sum`, `count`, `min` or `max` over the elements of lists.
#[derive(Clone, Debug)]
pub struct Total {
    pub slot: Slot,
    pub fold: Fold,
    pub term: Expr,
    /// The slots of the term that change within the total, ascending.
    pub inputs: Vec<Slot>,
    /// How many lists enclose the block that it belongs to.
    pub depth: usize,
    /// What conditions ask of it, where that is known before its first term.
    pub at_least: Vec<Expr>,
    pub at_most: Vec<Expr>,
}

#[derive(Clone, Debug)]
pub struct Function {
    pub signature: Signature,
    /// For each item of the root block, where its value comes from.
    pub sources: Vec<Source>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Argument(usize),
    /// The length of an argument, or at `depth` 1 of its first element, less `offset`.
    Length {
        argument: usize,
        depth: usize,
        offset: i128,
    },
}

impl Shape {
    /// The text that it was parsed from.
    pub fn source(&self) -> &str {
        &self.source
    }

    /// The function whose arguments are described, if the input is not standard input.
    pub fn signature(&self) -> Option<&Signature> {
        self.function.as_ref().map(|function| &function.signature)
    }

    /// The greatest value of the variable `name` that is generated, where constants alone decide it.
    pub fn highest(&self, name: &str) -> Option<i64> {
        self.constant_top(name, Origin::Value)
    }

    /// The greatest length of the list `name`, where constants alone decide it.
    pub fn longest(&self, name: &str) -> Option<i64> {
        self.constant_top(name, Origin::Length)
    }

    fn constant_top(&self, name: &str, origin: Origin) -> Option<i64> {
        let slot = self
            .variables
            .iter()
            .position(|it| it.origin == origin && it.name == name)?;
        let variable = &self.variables[slot];
        let caps = variable
            .conditions
            .iter()
            .filter_map(|condition| match &condition.test {
                Expr::Binary(Op::AtMost, sides) if sides[0] == Expr::Slot(slot) => {
                    sides[1].constant()
                }
                _ => None,
            });
        caps.chain(variable.high.value.constant())
            .min()?
            .try_into()
            .ok()
    }

    /// How many numbers, words and characters an input shows.
    pub fn numbers(&self, input: &Value) -> usize {
        // The depth of a tree's node is held as a number, and is not written as one.
        let mut depths = 0;
        if self.variables.iter().any(|it| it.origin == Origin::Depth) {
            self.for_each_list(input, &mut |list, elements, _| {
                depths += if list.form == Form::Tree {
                    elements.len()
                } else {
                    0
                };
            });
        }
        input.count() - depths
    }

    /// Whether what is valid at one place of an input can depend on a state or on an earlier list.
    pub(crate) fn has_memory(&self) -> bool {
        self.maps > 0 || !self.tables.is_empty() || self.carried.len() > self.totals.len()
    }

    /// Whether a list's `index` is mentioned, so that its elements cannot change places.
    pub(crate) fn is_positional(&self, list: &List) -> bool {
        self.variables[list.index].is_mentioned
    }

    pub(crate) fn place(&self, span: &Span) -> Box<Place> {
        Box::new(Place::find(&self.source, span.clone()))
    }
}

impl Item {
    /// What stands before it when it is written as a field.
    pub fn gap(&self) -> &'static str {
        if self.is_glued { "" } else { " " }
    }

    pub fn new(node: Node) -> Self {
        Self {
            node,
            is_glued: false,
            ends_line: false,
            then: Vec::new(),
        }
    }
}

impl Node {
    /// The variable that comes first in it.
    pub fn head(&self) -> Slot {
        match self {
            Self::Scalar(slot) => *slot,
            Self::List(list) => list.length,
            Self::Block(block) => block.name.unwrap_or_else(|| block.items[0].node.head()),
            Self::Choice(choices) => choices[0].tag(),
        }
    }

    /// The slot that stands for all of it, if it is one value or one string.
    pub fn key(&self) -> Option<Slot> {
        match self {
            Self::Scalar(slot) => Some(*slot),
            Self::List(list) => list.word(),
            Self::Block(_) | Self::Choice(_) => None,
        }
    }
}

impl Block {
    /// Its items, with those that are glued together in one group.
    pub fn groups(&self) -> impl Iterator<Item = &[Item]> {
        self.items.chunk_by(|_, next| next.is_glued)
    }

    /// Whether it is nothing but its items.
    pub fn is_plain(&self) -> bool {
        let has_steps = !self.first.is_empty() || self.items.iter().any(|it| !it.then.is_empty());
        !has_steps && self.conditions.is_empty() && self.totals.is_empty()
    }

    /// The literal that opens an alternative.
    pub fn tag(&self) -> Slot {
        match self.items[0].node {
            Node::Scalar(slot) => slot,
            _ => unreachable!("the parser lets only a literal open an alternative"),
        }
    }
}
