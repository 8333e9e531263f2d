//! The places where a name is given a value, in every grammar.

use std::iter;

use crate::call;
use crate::grammar::Grammar;
use crate::tree::Node;

/// A name that is given a value.
pub struct Binding<'a> {
    pub name: Node<'a>,
    pub source: Source<'a>,
    pub reach: Reach<'a>,
}

/// Where a value comes from.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    /// This expression.
    Expression(Node<'a>),
    /// The callers of a function.
    Parameter { function: Node<'a>, position: usize },
    /// It is this function or class.
    Definition(Node<'a>),
    /// A loop gives it one value after another.
    Loop,
    /// Another module.
    Import,
    /// It is declared, and has no value yet.
    Nothing,
    /// Something that is not followed, such as one part of a tuple.
    Unknown,
}

/// Which variable a binding is for.
#[derive(Clone, Copy)]
pub enum Reach<'a> {
    /// One of the scope around this node.
    Local(Node<'a>),
    /// Whichever has that name there.
    Visible,
    /// A field of the method's own object.
    Field,
    /// None: it names a method of Python or JavaScript, which no bare name can reach.
    Method,
    /// None: it is Python's `global` or `nonlocal`, and says that the name is not local.
    Outer,
}

pub fn is_function(node: Node) -> bool {
    matches!(
        node.kind(),
        "function_definition"
            | "function_declaration"
            | "generator_function_declaration"
            | "function_expression"
            | "generator_function"
            | "arrow_function"
            | "method_definition"
            | "method_declaration"
            | "constructor_declaration"
            | "function_item"
            | "closure_expression"
            | "lambda"
            | "lambda_expression"
            | "preproc_function_def"
    )
}

fn is_class(node: Node) -> bool {
    matches!(
        node.kind(),
        "class_definition" | "class_declaration" | "class_specifier" | "struct_specifier"
    )
}

/// The bindings that a node makes itself.
pub fn bindings(node: Node) -> Vec<Binding> {
    if is_function(node) || is_class(node) {
        let name = definition(node);
        return name.into_iter().chain(bind_parameters(node)).collect();
    }
    let local = Reach::Local(node);
    let value = |role| node.field(role).map_or(Source::Nothing, Source::Expression);
    let (target, source, reach) = match node.kind() {
        "assignment" if node.grammar() == Grammar::Kotlin => {
            (node.field("left"), value("right"), Reach::Visible)
        }
        "assignment" => (node.field("left"), value("right"), local),
        "augmented_assignment" => (node.field("left"), Source::Unknown, local),
        "assignment_expression" => (node.field("left"), value("right"), Reach::Visible),
        "augmented_assignment_expression" => (node.field("left"), Source::Unknown, Reach::Visible),
        "variable_declarator"
        | "named_expression"
        | "preproc_def"
        | "const_item"
        | "static_item" => (node.field("name"), value("value"), local),
        "init_declarator" => (node.field("declarator"), value("value"), local),
        "let_declaration" => (node.field("pattern"), value("value"), local),
        "property_declaration" => {
            let mut parts = node
                .children()
                .skip_while(|it| it.kind() != "variable_declaration");
            let name = parts.next().and_then(Node::first_child);
            (
                name,
                parts.next().map_or(Source::Nothing, Source::Expression),
                local,
            )
        }
        "for_statement" | "for_in_clause" | "for_in_statement" => {
            (node.field("left"), Source::Loop, local)
        }
        "enhanced_for_statement" => (node.field("name"), Source::Loop, local),
        "for_range_loop" => (node.field("declarator"), Source::Loop, local),
        "as_pattern_target" => (node.first_child(), Source::Unknown, local),
        "identifier" if node.role() == "declarator" && node.parent().kind() == "declaration" => {
            (Some(node), Source::Nothing, local)
        }
        "global_statement" | "nonlocal_statement" => {
            return every_name(node, Source::Nothing, Reach::Outer);
        }
        "import_statement" | "import_from_statement" => {
            return every_name(node, Source::Import, local);
        }
        _ => return Vec::new(),
    };
    target.map_or(Vec::new(), |target| bind(target, source, reach))
}

fn every_name<'a>(node: Node<'a>, source: Source<'a>, reach: Reach<'a>) -> Vec<Binding<'a>> {
    let names = node.tokens().filter(|token| token.is_name());
    names
        .map(|name| Binding::new(name, source, reach))
        .collect()
}

/// Binds each name in the target of an assignment, which may be a pattern such as `a, (b, c)`.
fn bind<'a>(target: Node<'a>, source: Source<'a>, reach: Reach<'a>) -> Vec<Binding<'a>> {
    if let Some(name) = declared_name(target) {
        return vec![Binding::new(name, source, reach)];
    }
    if let Some((owner, name)) = call::member(target) {
        let is_own = matches!(owner.text(), "this" | "self");
        return Vec::from_iter(is_own.then(|| Binding::new(name, source, Reach::Field)));
    }
    let source = match source {
        Source::Loop => Source::Loop,
        _ => Source::Unknown,
    };
    let mut bindings = Vec::new();
    let mut pending = vec![target];
    while let Some(node) = pending.pop() {
        if let Some(name) = declared_name(node) {
            bindings.push(Binding::new(name, source, reach));
        } else if node.kind().contains("pattern") {
            pending.extend(node.children().filter(|part| part.role() != "key"));
        }
    }
    bindings
}

/// The one name in a declarator or a parameter, such as `*name[3]`, `int name` or `name = 0`.
pub fn declared_name(mut node: Node) -> Option<Node> {
    while !node.is_name() {
        node = match node.kind() {
            "qualified_identifier" | "formal_parameter" => node.field("name"),
            "parameter" if node.grammar() == Grammar::Kotlin => node.first_child(),
            "parameter" => node.field("pattern"),
            "reference_declarator"
            | "default_parameter"
            | "typed_parameter"
            | "typed_default_parameter"
            | "assignment_pattern"
            | "object_assignment_pattern" => node.first_child(),
            _ => node.field("declarator"),
        }?;
    }
    Some(node)
}

/// Binds the name of a function or a class.
fn definition(node: Node) -> Option<Binding> {
    let name = node
        .field("name")
        .or_else(|| declared_name(node.field("declarator")?))?;
    let reach = match node.kind() {
        // Only the function itself can use this name.
        "function_expression" | "generator_function" => {
            return Some(Binding::new(name, Source::Unknown, Reach::Local(name)));
        }
        "method_definition" => Reach::Method,
        _ if node.grammar() == Grammar::Python && is_in_class(node) => Reach::Method,
        _ => Reach::Local(node),
    };
    Some(Binding::new(name, Source::Definition(node), reach))
}

fn is_in_class(definition: Node) -> bool {
    let statement = match definition.parent() {
        decorated if decorated.kind() == "decorated_definition" => decorated,
        _ => definition,
    };
    is_function(definition) && is_class(statement.parent().parent())
}

/// The parameters of a function, as they are written.
pub fn parameters(function: Node) -> impl Iterator<Item = Node> {
    // In C and C++ they are inside the declarator.
    let mut declarators = iter::successors(Some(function), |node| match node.kind() {
        "reference_declarator" => node.first_child(),
        _ => node.field("declarator"),
    });
    let list = declarators.find_map(|node| node.field("parameters").or(node.field("parameter")));
    let list = list.or_else(|| {
        function
            .children()
            .find(|it| it.kind() == "function_value_parameters")
    });
    let only = list.filter(|list| list.is_name());
    only.into_iter()
        .chain(list.into_iter().flat_map(Node::children))
}

/// Whether a parameter takes the object before the dot, and so no argument.
pub fn is_receiver(parameter: Node) -> bool {
    matches!(parameter.text(), "self" | "cls" | "&self" | "&mut self")
}

fn bind_parameters(function: Node) -> impl Iterator<Item = Binding> {
    let passed = parameters(function).filter(|&parameter| !is_receiver(parameter));
    passed.enumerate().flat_map(move |(position, parameter)| {
        let source = Source::Parameter { function, position };
        bind(parameter, source, Reach::Local(parameter))
    })
}

impl<'a> Binding<'a> {
    fn new(name: Node<'a>, source: Source<'a>, reach: Reach<'a>) -> Self {
        Self {
            name,
            source,
            reach,
        }
    }
}
