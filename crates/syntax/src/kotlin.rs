//! What only Kotlin has.

use crate::edit::Edit;
use crate::tree::{Node, Syntax};

/// The name of its package, if it is in one.
pub fn package(syntax: &Syntax) -> Option<&str> {
    let header = syntax.nodes_of("package_header").next()?;
    header.first_child().map(Node::text)
}

/// What each import names, such as `java.util.*`.
pub fn imports(syntax: &Syntax) -> impl Iterator<Item = &str> {
    syntax.nodes_of("import").filter_map(|import| {
        let rest = &syntax.text()[import.first_child()?.bytes().start..import.bytes().end];
        rest.split([';', ' ', '\r', '\n']).next()
    })
}

/// The edit that adds imports, after whatever must come before them.
pub fn add_imports(syntax: &Syntax, imports: &[String]) -> Edit {
    let is_header =
        |it: &Node| matches!(it.kind(), "shebang" | "file_annotation" | "package_header");
    let first = syntax.root().children().find(|node| !is_header(node));
    let start = first.map_or(syntax.text().len(), |node| node.bytes().start);
    let text: String = imports.iter().map(|it| format!("import {it}; ")).collect();
    Edit::of_bytes(syntax.text(), start..start, &text)
}
