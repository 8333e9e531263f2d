//! How a node is written as a function's argument. The parser, the reader and the printer all ask here.

use banrye_text::signature::{Kind, Type};

use crate::model::{Block, Form, List, Node, Slot};

pub enum Written<'a> {
    /// A number or a truth value.
    Bare(Slot),
    /// One string, which holds all its fields.
    Text,
    Array(&'a List),
    /// A binary tree, level by level.
    Levels(&'a List),
    /// A row that is written as its only item.
    Only(&'a Block),
    /// An array with an element for each group of items.
    Row(&'a Block),
    Choice(&'a [Block]),
}

/// A linked list and a tree are written as arrays of integers.
pub fn as_arrays(of_type: Type) -> Type {
    match of_type.kind {
        Kind::ListNode | Kind::TreeNode => Type {
            kind: Kind::Int,
            dimensions: of_type.dimensions + 1,
        },
        _ => of_type,
    }
}

pub fn is_text(of_type: Type) -> bool {
    of_type.dimensions == 0 && matches!(of_type.kind, Kind::String | Kind::Char)
}

/// The type of an array's elements.
pub fn inner(of_type: Type) -> Type {
    Type {
        dimensions: of_type.dimensions.saturating_sub(1),
        ..of_type
    }
}

/// None where the node cannot be of that type.
pub fn written(node: &Node, of_type: Type) -> Option<Written<'_>> {
    let Type { kind, dimensions } = of_type;
    Some(match node {
        _ if is_text(of_type) => Written::Text,
        Node::Block(block)
            if block.items.len() == 1 && depth(&block.items[0].node, kind) >= dimensions =>
        {
            Written::Only(block)
        }
        &Node::Scalar(slot) if dimensions == 0 => Written::Bare(slot),
        _ if dimensions == 0 || depth(node, kind) == 0 => return None,
        Node::List(list) if list.form == Form::Tree => Written::Levels(list),
        Node::List(list) => Written::Array(list),
        Node::Block(block) => Written::Row(block),
        Node::Choice(choices) => Written::Choice(choices),
        Node::Scalar(_) => return None,
    })
}

/// How many brackets a node opens when each row has its own.
fn depth(node: &Node, kind: Kind) -> usize {
    match node {
        Node::Scalar(_) => 0,
        Node::List(list) if list.is_string() => usize::from(kind == Kind::Char),
        Node::List(list) if list.is_joined() => 0,
        Node::List(list) => 1 + depth(&list.element, kind),
        Node::Block(block) => 1 + depth(&block.items[0].node, kind),
        Node::Choice(_) => 1,
    }
}
