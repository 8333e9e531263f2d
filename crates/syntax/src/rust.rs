//! What only Rust has.

use crate::tree::{Node, Syntax};

/// The first name in each `use` and `extern crate`: a crate, unless it is a module of its own.
pub fn imported_roots(syntax: &Syntax) -> impl Iterator<Item = &str> {
    syntax
        .nodes()
        .filter(|node| matches!(node.kind(), "use_declaration" | "extern_crate_declaration"))
        .filter_map(|node| node.field("argument").or(node.field("name")))
        .filter_map(|path| path.tokens().find(|token| !token.kind().is_empty()))
        .filter(|root| root.is_name())
        .map(Node::text)
}
