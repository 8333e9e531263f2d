//! A description once it has been parsed: a tree of four kinds of node, over a table of variables.
//!
//! Arrays, strings and `repeat` blocks are all lists, and differ only in how they are laid out. Every
//! number that a bound or a condition can mention has a slot, and slots ascend in the order of reading.

use std::cmp::Ordering;

use banrye_text::signature::Signature;
use banrye_text::{Place, Span, fixed};

use crate::expr::{Expr, Op};
use crate::graph::Graph;
use crate::value::Value;

pub type Slot = usize;

/// A parsed description of an input.
#[derive(Clone, Debug)]
pub struct Shape {
    pub(crate) source: String,
    pub(crate) root: Block,
    pub(crate) variables: Vec<Variable>,
    pub(crate) totals: Vec<Total>,
    pub(crate) function: Option<Function>,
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
    pub items: Vec<Item>,
    /// Totals that start afresh in each instance of this block.
    pub totals: Vec<usize>,
    /// Conditions that can be tested only once the whole block is known.
    pub conditions: Vec<Condition>,
}

#[derive(Clone, Debug)]
pub struct Item {
    pub node: Node,
    pub ends_line: bool,
}

#[derive(Clone, Debug)]
pub struct List {
    pub length: Slot,
    /// The position of the present element, from 1. Its slot follows that of the length.
    pub index: Slot,
    pub element: Node,
    pub layout: Layout,
    pub end: End,
    pub distinct: Option<Strength>,
    pub order: Option<Order>,
    pub graph: Option<Graph>,
    /// Whether a bound or a condition mentions `index`, so that elements cannot change places.
    pub is_positional: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Each element has its own lines.
    Lines,
    /// Elements stand on one line, with spaces between them.
    Spaced,
    /// Elements are the characters of a word.
    Word,
    /// Elements are the characters of a line. The space is the last of its alphabet.
    Text,
}

/// How a reader finds the end of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum End {
    /// Its length follows from earlier values.
    Counted,
    /// It fills its word, its line or, with lines for elements, the rest of the input.
    Open,
    /// These words follow it.
    Sentinel(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Ascending,
    Descending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// An input that breaks it is invalid.
    Required,
    /// Only generated inputs keep it.
    Generated,
    /// It follows from a list's structure, and guides the generator.
    Implied,
}

#[derive(Clone, Debug)]
pub struct Condition {
    pub test: Expr,
    pub strength: Strength,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// It stands in the input.
    Value,
    Length,
    Index,
    Total,
}

/// How much else depends on a variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Plain,
    /// It bounds other values.
    Ceiling,
    /// It decides a length, or the number of a graph's vertices.
    Size,
}

#[derive(Clone, Debug)]
pub struct Variable {
    pub name: String,
    pub span: Span,
    pub origin: Origin,
    pub role: Role,
    pub low: Bound,
    pub high: Bound,
    pub spelling: Spelling,
    /// The only numbers allowed, ascending. Empty where the whole range is.
    pub members: Vec<i64>,
    /// Conditions of which this is the last value to be read.
    pub conditions: Vec<Condition>,
    /// Totals whose terms it is part of.
    pub feeds: Vec<usize>,
}

#[derive(Clone, Debug)]
pub struct Bound {
    pub value: Expr,
    /// Where it is written. A bound that was left open is nowhere.
    pub span: Option<Span>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Spelling {
    /// A number with this many decimal places.
    Number(u32),
    /// A position in this set.
    Words(Vec<String>),
    /// A position in this alphabet.
    Letters(Vec<char>),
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

    pub(crate) fn place(&self, span: &Span) -> Box<Place> {
        Box::new(Place::find(&self.source, span.clone()))
    }
}

impl Variable {
    /// What a condition calls it.
    pub fn label(&self) -> String {
        match self.origin {
            Origin::Length => format!("len({})", self.name),
            _ => self.name.clone(),
        }
    }

    /// Appends a value as the input spells it.
    #[inline]
    pub fn write(&self, out: &mut Vec<u8>, value: i64) {
        match &self.spelling {
            Spelling::Number(places) => fixed::write(out, value, *places),
            Spelling::Words(words) => out.extend_from_slice(words[value as usize].as_bytes()),
            Spelling::Letters(letters) => {
                out.extend_from_slice(letters[value as usize].encode_utf8(&mut [0; 4]).as_bytes());
            }
        }
    }

    pub fn show(&self, value: i64) -> String {
        let mut text = Vec::new();
        self.write(&mut text, value);
        String::from_utf8_lossy(&text).into_owned()
    }

    /// Whether it can have one value only, as a literal does.
    pub fn is_fixed(&self) -> bool {
        self.low.value == self.high.value
    }
}

impl List {
    /// A list with no traits yet.
    pub fn new(length: Slot, element: Node, layout: Layout, end: End) -> Self {
        let (distinct, order, graph) = (None, None, None);
        Self {
            length,
            index: length + 1,
            element,
            layout,
            end,
            distinct,
            order,
            graph,
            is_positional: false,
        }
    }

    /// Whether its elements are characters.
    pub fn is_string(&self) -> bool {
        matches!(self.layout, Layout::Word | Layout::Text)
    }

    /// The position of the first element that is out of its order, if it has one.
    pub fn first_unsorted(&self, elements: &[Value]) -> Option<usize> {
        let wrong = match self.order? {
            Order::Ascending => Ordering::Greater,
            Order::Descending => Ordering::Less,
        };
        elements
            .windows(2)
            .position(|pair| pair[0].cmp(&pair[1]) == wrong)
            .map(|at| at + 1)
    }

    /// Puts elements in its order, if it has one.
    pub fn sort(&self, elements: &mut [Value]) {
        self.order.iter().for_each(|order| order.sort(elements));
    }
}

impl Order {
    pub fn sort(self, elements: &mut [Value]) {
        match elements.first() {
            Some(Value::Number(_)) => elements.sort_unstable_by_key(Value::number),
            _ => elements.sort_unstable(),
        }
        if self == Self::Descending {
            elements.reverse();
        }
    }
}

impl Block {
    /// The literal that opens an alternative.
    pub fn tag(&self) -> Slot {
        match self.items[0].node {
            Node::Scalar(slot) => slot,
            _ => unreachable!("the parser lets only a literal open an alternative"),
        }
    }
}
