//! Lists, and the traits that they can have.

use std::cmp::Ordering;

use super::{Node, Slot, Strength};
use crate::forms::tree;
use crate::graph::Graph;
use crate::value::Value;

#[derive(Clone, Debug)]
pub struct List {
    pub length: Slot,
    /// The position of the present element, from 1. Its slot follows that of the length.
    pub index: Slot,
    pub element: Node,
    pub layout: Layout,
    pub end: End,
    /// What `distinct` and `sorted` ask of its elements, or of one of their columns.
    pub columns: Vec<Column>,
    pub graph: Option<Graph>,
    pub form: Form,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Each element has its own lines.
    Lines,
    /// Elements stand on one line, with spaces between them.
    Spaced,
    /// Elements make one word, with this text between them.
    Joined(String),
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

/// What the elements make together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Plain,
    /// Brackets that match. The alphabet has each opening one just before its closing one.
    Balanced,
    /// The rows of a square that is its own transpose.
    Symmetric,
    /// The parent of each vertex of a tree. The least value marks the root.
    Parents {
        is_binary: bool,
    },
    /// The nodes of a binary tree from left to right, each as its value and its depth.
    Tree,
}

/// A rule for one part of every element.
#[derive(Clone, Copy, Debug)]
pub struct Column {
    /// The position of the part among an element's items, or None for the whole element.
    pub item: Option<usize>,
    pub rule: Rule,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Distinct(Strength),
    Sorted(Order),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Ascending,
    Descending,
}

impl List {
    /// A list with no traits yet.
    pub fn new(length: Slot, element: Node, layout: Layout, end: End) -> Self {
        Self {
            length,
            index: length + 1,
            element,
            layout,
            end,
            columns: Vec::new(),
            graph: None,
            form: Form::Plain,
        }
    }

    /// Whether its elements are characters.
    pub fn is_string(&self) -> bool {
        matches!(self.layout, Layout::Word | Layout::Text)
    }

    /// The slot of a string's letters.
    pub fn letter(&self) -> Slot {
        self.index + 1
    }

    /// For a string, the slot that stands for all of it. It follows that of its letters.
    pub fn word(&self) -> Option<Slot> {
        self.is_string().then_some(self.letter() + 1)
    }

    /// The column that is all of an element's value.
    pub fn whole(&self, rule: Rule) -> Column {
        Column {
            item: (self.form == Form::Tree).then_some(tree::VALUE),
            rule,
        }
    }

    pub fn is_joined(&self) -> bool {
        matches!(self.layout, Layout::Joined(_))
    }

    /// What stands between its elements when it is written as fields.
    pub fn separator(&self) -> &str {
        match &self.layout {
            Layout::Joined(separator) => separator,
            Layout::Lines | Layout::Spaced => " ",
            Layout::Word | Layout::Text => "",
        }
    }

    /// The columns whose values may not repeat.
    pub fn distinct(&self) -> impl Iterator<Item = Column> {
        let columns = self.columns.iter().copied();
        columns.filter(|column| matches!(column.rule, Rule::Distinct(_)))
    }

    /// The column that it is sorted by, if there is one.
    pub fn sorted(&self) -> Option<(Column, Order)> {
        self.columns.iter().find_map(|&column| match column.rule {
            Rule::Sorted(order) => Some((column, order)),
            Rule::Distinct(_) => None,
        })
    }

    /// The node of a column.
    pub fn part(&self, column: Column) -> &Node {
        match (&self.element, column.item) {
            (Node::Block(block), Some(item)) => &block.items[item].node,
            (whole, _) => whole,
        }
    }

    /// The list that each element is, or holds as its only item.
    pub fn row(&self) -> Option<&List> {
        let node = match &self.element {
            Node::Block(block) if block.items.len() == 1 => &block.items[0].node,
            node => node,
        };
        if let Node::List(row) = node {
            Some(row)
        } else {
            None
        }
    }

    /// The values of that list in an element.
    pub fn cells<'v>(&self, element: &'v Value) -> &'v [Value] {
        match self.element {
            Node::Block(_) => element.items()[0].items(),
            _ => element.items(),
        }
    }

    /// The position of the first element that is out of its order, if it has one.
    pub fn first_unsorted(&self, elements: &[Value]) -> Option<usize> {
        let (column, order) = self.sorted()?;
        let is_wrong = |pair: &[Value]| {
            order
                .compare(column.of(&pair[0]), column.of(&pair[1]))
                .is_gt()
        };
        elements.windows(2).position(is_wrong).map(|at| at + 1)
    }

    /// Puts elements in its order, if it has one.
    pub fn sort(&self, elements: &mut [Value]) {
        match self.sorted() {
            Some((Column { item: None, .. }, order)) => order.sort(elements),
            Some((column, order)) => {
                elements.sort_by(|a, b| order.compare(column.of(a), column.of(b)))
            }
            None => {}
        }
    }
}

impl Column {
    /// Its part of an element.
    pub fn of(self, element: &Value) -> &Value {
        self.item.map_or(element, |item| &element.items()[item])
    }
}

impl Order {
    pub fn compare<T: Ord>(self, a: T, b: T) -> Ordering {
        match self {
            Self::Ascending => a.cmp(&b),
            Self::Descending => b.cmp(&a),
        }
    }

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
