//! The parts of an input that can be drawn: its grids, graphs, trees and linked lists.
//!
//! The description alone decides what a list is. Values that merely look like a grid or like edges
//! are not drawn, because a wrong picture is worse than none.

mod grid;
mod network;
mod search;

pub use self::grid::Grid;
pub use self::network::{Edge, Network, Structure};
use crate::model::{Node, Shape};
use crate::value::Value;

/// Nothing is drawn of an input with more numbers and characters.
const MOST_VALUES: usize = 20_000;
/// Nor a list that has a longer text in a cell, on a vertex or on an edge.
const LONGEST_LABEL: usize = 12;

/// A list of an input, as something to draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    /// What the description calls it, such as `board` or `boards[2]`. Empty if it has no name.
    pub name: String,
    /// On standard input, its position from 1 in each list around it, the outermost first.
    pub case: Vec<usize>,
    /// What it shows.
    pub picture: Picture,
}

/// What a figure shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Picture {
    /// Cells in rows and columns.
    Grid(Grid),
    /// Vertices and edges.
    Network(Network),
}

impl Shape {
    /// The figures of a valid input that are small enough to read, in the order of the input.
    pub fn figures(&self, input: &Value) -> Vec<Figure> {
        match input.count() {
            ..=MOST_VALUES => search::figures(self, input),
            _ => Vec::new(),
        }
    }

    /// One value or one string as the input spells it. None for anything else.
    fn spelt(&self, node: &Node, value: &Value) -> Option<String> {
        match node {
            Node::Scalar(slot) => Some(self.variables[*slot].show(value.number())),
            Node::List(list) if list.is_string() => {
                let letters = value.items().iter();
                letters.map(|it| self.spelt(&list.element, it)).collect()
            }
            _ => None,
        }
    }
}

fn is_short(label: &str) -> bool {
    label.chars().count() <= LONGEST_LABEL
}
