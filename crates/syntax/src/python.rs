//! What only Python has.

use crate::edit::Edit;
use crate::scopes::{Scopes, Source, Variable};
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

/// The members that it takes from a module, as in `os.read`. None if it may take others, because
/// the module is renamed, passed on, or imported from.
pub fn members_used<'a>(syntax: &'a Syntax, module: &str) -> Option<Vec<&'a str>> {
    let is_plain_import = |name: Node| name.parent().parent().kind() == "import_statement";
    let names = syntax
        .tokens()
        .filter(|it| it.is_name() && it.text() == module);
    let member = |name: Node<'a>| {
        let member = name.parent().field("attribute");
        member.filter(|_| name.role() == "object").map(Node::text)
    };
    names
        .filter(|&it| !is_plain_import(it))
        .map(member)
        .collect()
}

/// Whether it gives a value to this name outside any function or class.
pub fn has_global(syntax: &Syntax, name: &str) -> bool {
    let scopes = Scopes::of(syntax);
    let is_global = |&token: &Node| {
        token.text() == name && scopes.bound_at(token).is_some() && token.role() != "attribute"
    };
    let is_in_class = |token: Node| {
        let mut classes = syntax.nodes_of("class_definition");
        classes.any(|class| class.field("body").is_some_and(|body| body.contains(token)))
    };
    let mut bound = syntax.tokens().filter(is_global);
    bound.any(|token| scopes.variable(token).is_global() && !is_in_class(token))
}

/// Whether it defines a class of this name, and some class of its own has this method.
pub fn has_method(syntax: &Syntax, class: &str, method: &str) -> bool {
    let scopes = Scopes::of(syntax);
    let is_definition = |source: &Source| matches!(source, Source::Definition(_));
    let mut sources = scopes.sources(Variable::global(class)).iter();
    sources.any(is_definition) && !scopes.methods(method).is_empty()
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
