//! What only Python has.

use crate::edit::Edit;
use crate::tree::{Node, Syntax};

/// A module that may be imported. In `from a import b`, both `a` and `a.b` may be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Import<'a> {
    /// How many dots stand before it.
    pub level: usize,
    /// The names between its dots.
    pub path: Vec<&'a str>,
}

/// Its imports, wherever they stand.
pub fn imports(syntax: &Syntax) -> Vec<Import<'_>> {
    let mut imports = Vec::new();
    for node in syntax.nodes() {
        if !matches!(node.kind(), "import_statement" | "import_from_statement") {
            continue;
        }
        let package = node.field("module_name");
        let dots = |name: Node| name.text().chars().take_while(|&c| c == '.').count();
        let level = package.map_or(0, dots);
        let prefix = package.map_or(Vec::new(), dotted_path);
        let modules = node.children().filter(|child| child.role() == "name");
        let paths = modules.map(|module| {
            let unaliased = module.field("name").unwrap_or(module);
            [prefix.clone(), dotted_path(unaliased)].concat()
        });
        let package = package.map(|_| prefix.clone());
        imports.extend((package.into_iter().chain(paths)).map(|path| Import { level, path }));
    }
    imports
}

fn dotted_path(name: Node<'_>) -> Vec<&str> {
    let names = name.tokens().filter(|token| token.is_name());
    names.map(Node::text).collect()
}

/// The edits that empty a comment such as `# coding: cp949`, for a copy that is in UTF-8.
pub fn drop_encoding_declaration(syntax: &Syntax) -> Vec<Edit> {
    let mut edits = Vec::new();
    let mut start = 0;
    for line in syntax.text().split_inclusive('\n').take(2) {
        let is_comment = line.trim_start().starts_with('#');
        if is_comment && line.contains("coding") {
            edits.push(Edit::of_bytes(
                syntax.text(),
                start..start + line.len(),
                "#",
            ));
        } else if !is_comment && !line.trim().is_empty() {
            break;
        }
        start += line.len();
    }
    edits
}
