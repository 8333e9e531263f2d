//! What only JavaScript has.

use crate::call::Call;
use crate::edit::Edit;
use crate::scopes::{Scopes, Variable};
use crate::tree::{Node, Syntax};

/// The string by which a source names a module.
pub struct Specifier<'a> {
    literal: Node<'a>,
    /// Whether `require` takes it, as a path. `import` takes it as a URL.
    pub is_required: bool,
}

impl<'a> Specifier<'a> {
    /// The text between its quotes.
    pub fn text(&self) -> &'a str {
        self.literal.unquoted()
    }

    /// The edit that puts another string literal in its place.
    pub fn replaced_by(&self, literal: &str) -> Edit {
        Edit::of_expression(self.literal, literal)
    }
}

/// Whether it has an `import` or an `export`, and so must be run as an ES module.
pub fn is_module(syntax: &Syntax) -> bool {
    let mut nodes = syntax.nodes();
    nodes.any(|node| matches!(node.kind(), "import_statement" | "export_statement"))
}

/// Whether it has the keyword `import`, in a statement or as a call.
pub fn imports(syntax: &Syntax) -> bool {
    syntax.tokens().any(|token| token.text() == "import")
}

/// The modules that it names with a plain string.
pub fn specifiers(syntax: &Syntax) -> impl Iterator<Item = Specifier<'_>> {
    syntax.nodes().filter_map(|node| {
        let (literal, is_required) = match Call::of(node) {
            Some(call) if call.is(".require") => (call.arguments().next()?, true),
            Some(call) if call.is(".import") => (call.arguments().next()?, false),
            _ if node.role() == "source" => (node, false),
            _ => return None,
        };
        let is_plain = literal.is_string() && literal.children().count() == 1;
        is_plain.then_some(Specifier {
            literal,
            is_required,
        })
    })
}

/// The global variables of a source.
pub struct Globals<'a> {
    syntax: &'a Syntax,
    scopes: Scopes<'a>,
}

impl<'a> Globals<'a> {
    /// Takes time in proportion to the length of the source.
    pub fn of(syntax: &'a Syntax) -> Self {
        let scopes = Scopes::of(syntax);
        Self { syntax, scopes }
    }

    /// Whether it gives a global of this name a value.
    pub fn defines(&self, name: &'a str) -> bool {
        !self.scopes.sources(Variable::global(name)).is_empty()
    }

    /// Whether it uses a global of this name as an object or a class, and never defines it.
    pub fn lacks(&self, name: &'a str) -> bool {
        let is_use = |token: Node<'a>| {
            token.text() == name
                && matches!(token.role(), "object" | "constructor")
                && self.scopes.variable(token).is_global()
        };
        !self.defines(name) && self.syntax.tokens().any(is_use)
    }
}
