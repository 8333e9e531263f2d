//! Walks through an input, and keeps the state that says how many vertices a graph has.

use banrye_text::signature::Kind;

use super::{Figure, Grid, Network, Picture};
use crate::model::{Block, Form, List, Node, Shape, Source};
use crate::state::State;
use crate::value::Value;

struct Search<'a> {
    state: State<'a>,
    /// The position from 0 in each list around the present one.
    path: Vec<usize>,
    /// The name and the kind of the present argument of a function.
    argument: Option<(&'a str, Kind)>,
    found: Vec<Figure>,
}

pub fn figures(shape: &Shape, input: &Value) -> Vec<Figure> {
    let mut search = Search {
        state: State::new(shape),
        path: Vec::new(),
        argument: None,
        found: Vec::new(),
    };
    search.block(&shape.root, input);
    search.found
}

/// The argument that an item of the root block is.
fn argument(shape: &Shape, item: usize) -> Option<(&str, Kind)> {
    let function = shape.function.as_ref()?;
    let Source::Argument(position) = function.sources[item] else {
        return None;
    };
    let (name, of_type) = &function.signature.arguments[position];
    Some((name, of_type.kind))
}

impl Search<'_> {
    fn block(&mut self, block: &Block, value: &Value) {
        let shape = self.state.shape;
        self.state.enter(block);
        self.state.take_all(&block.first);
        for (position, (item, value)) in block.items.iter().zip(value.items()).enumerate() {
            if std::ptr::eq(block, &shape.root) {
                self.argument = argument(shape, position);
            }
            self.node(&item.node, value);
            self.state.take_all(&item.then);
        }
    }

    fn node(&mut self, node: &Node, value: &Value) {
        match node {
            Node::Scalar(slot) => self.state.set(*slot, value.number()),
            Node::Block(block) => self.block(block, value),
            Node::Choice(choices) => {
                self.block(self.state.shape.alternative(choices, value), value)
            }
            Node::List(list) if list.is_string() => {
                self.state.settle_string(list, value.items());
            }
            Node::List(list) => self.list(list, value.items()),
        }
    }

    fn list(&mut self, list: &List, elements: &[Value]) {
        self.state.set(list.length, elements.len() as i64);
        for (position, element) in elements.iter().enumerate() {
            self.state.slots[list.index] = position as i128 + 1;
            self.path.push(position);
            self.node(&list.element, element);
            self.path.pop();
        }
        for picture in self.pictures(list, elements) {
            self.found.push(self.figure(list, picture));
        }
    }

    fn pictures(&self, list: &List, elements: &[Value]) -> Vec<Picture> {
        let shape = self.state.shape;
        let is_linked = matches!(self.argument, Some((_, Kind::ListNode)));
        let network = match (&list.graph, list.form) {
            (Some(graph), _) => Network::of_edges(&self.state, list, graph, elements),
            (_, Form::Parents { .. }) => Network::of_parents(&self.state, list, elements),
            (_, Form::Tree) => Network::of_binary_tree(shape, list, elements),
            _ if is_linked => Network::of_linked_list(shape, list, elements),
            _ => {
                let grid = Grid::of(shape, list, elements);
                let matrix = (grid.as_ref()).and_then(|it| Network::of_matrix(shape, list, it));
                let grids = grid.into_iter().map(Picture::Grid);
                return grids.chain(matrix.map(Picture::Network)).collect();
            }
        };
        Vec::from_iter(network.map(Picture::Network))
    }

    fn figure(&self, list: &List, picture: Picture) -> Figure {
        let (name, case) = match self.argument {
            Some((name, _)) => {
                let indices = String::from_iter(self.path.iter().map(|at| format!("[{at}]")));
                (format!("{name}{indices}"), Vec::new())
            }
            None => (
                self.state.shape.variables[list.length].name.clone(),
                self.path.iter().map(|at| at + 1).collect(),
            ),
        };
        Figure {
            name,
            case,
            picture,
        }
    }
}
