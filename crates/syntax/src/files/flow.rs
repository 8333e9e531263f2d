//! One step back along the flow of a string: what an expression is made of.

use std::collections::HashMap;

use crate::call::{self, Call};
use crate::grammar::Grammar;
use crate::scopes::{self, Scopes, Source, Variable};
use crate::tree::{Node, Syntax};

/// No path has more parts or more origins than this. The bound keeps each step short.
pub const WIDEST: usize = 32;

/// Calls that give an object for the path that their receiver and arguments spell.
const OBJECT_MAKERS: [&str; 12] = [
    "Path",
    "PurePath",
    "joinpath",
    "with_name",
    "File",
    "Paths.get",
    "Path.of",
    "toPath",
    "toFile",
    "resolveSibling",
    "Path.new",
    "PathBuf.from",
];
/// Calls that give that path as a string.
const STRING_MAKERS: [&str; 14] = [
    "str",
    "fspath",
    "abspath",
    "realpath",
    "normpath",
    "toString",
    "getPath",
    "getAbsolutePath",
    "string",
    "c_str",
    "data",
    "String.from",
    "to_string",
    "as_str",
];
/// Calls that give it in the form of their receiver.
const JOINERS: [&str; 7] = [
    "join",
    "resolve",
    "normalize",
    "absolute",
    "expanduser",
    "toAbsolutePath",
    "getAbsoluteFile",
];

/// The type of a value that holds a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    String,
    /// Such as Python's `Path` or Java's `File`.
    Object,
}

pub enum Expression<'a> {
    Text(&'a str),
    /// These, one after another.
    Concatenation(Vec<Node<'a>>),
    /// These, as the components of a path. With no form given, it has that of the first.
    Join(Vec<Node<'a>>, Option<Form>),
    /// This template, with its placeholders filled in.
    Format(Node<'a>),
    /// Any one of these. None stands for a value that cannot be followed.
    Choice(Vec<Option<Node<'a>>>),
    Unknown,
}

pub struct Flow<'a> {
    pub scopes: Scopes<'a>,
    /// Every call, by the name that it calls.
    calls: HashMap<&'a str, Vec<Call<'a>>>,
    /// What each function returns, by the index of the function.
    returns: HashMap<usize, Vec<Node<'a>>>,
}

impl<'a> Flow<'a> {
    pub fn of(syntax: &'a Syntax) -> Self {
        let scopes = Scopes::of(syntax);
        let mut calls: HashMap<_, Vec<_>> = HashMap::new();
        let mut returns: HashMap<_, Vec<_>> = HashMap::new();
        for node in syntax.nodes() {
            if let Some(call) = Call::of(node).filter(|call| call.name.is_name()) {
                calls.entry(call.name.text()).or_default().push(call);
            }
            if let Some(value) = returned(node) {
                let function = scopes.around(node);
                returns.entry(function.index).or_default().push(value);
            }
        }
        Self {
            scopes,
            calls,
            returns,
        }
    }

    pub fn expression(&self, node: Node<'a>) -> Expression<'a> {
        let children = || node.children().take(WIDEST);
        let fields = |roles: [&str; 2]| roles.map(|role| node.field(role)).to_vec();
        let only = |inner| Expression::Choice(vec![inner]);
        match node.kind() {
            _ if node.is_string_content() => Expression::Text(node.text()),
            "string_start" | "string_end" | "raw_string_delimiter" => Expression::Text(""),
            _ if node.is_string() => Expression::Concatenation(children().collect()),
            "concatenated_string" => Expression::Concatenation(children().collect()),
            _ if node.is_name() => self.values_of(self.scopes.variable(node)),
            "binary_operator" | "binary_expression" | "boolean_operator" => operation(node),
            "conditional_expression" if node.grammar() == Grammar::Python => {
                Expression::Choice(vec![node.first_child(), children().last()])
            }
            "conditional_expression" | "ternary_expression" | "if_expression" => {
                Expression::Choice(fields(["consequence", "alternative"]))
            }
            "assignment" | "assignment_expression" => only(node.field("right")),
            "interpolation" | "template_substitution" => only(node.first_child()),
            // A wrapper around one value, such as brackets, `&name`, or the body of a macro.
            "parenthesized_expression"
            | "reference_expression"
            | "cast_expression"
            | "argument_list"
            | "initializer_list"
            | "parameter_declaration"
            | "else_clause"
            | "block"
            | "preproc_arg"
            | "compound_statement"
            | "expression_statement" => only(children().last()),
            "macro_invocation" if node.text().starts_with("format!") => {
                let template = children().last().and_then(Node::first_child);
                template.map_or(Expression::Unknown, Expression::Format)
            }
            _ => match (Call::of(node), call::member(node)) {
                (Some(call), _) => self.result_of(call),
                (_, Some((owner, name))) if self.is_own(owner) => {
                    self.values_of(Variable::global(name.text()))
                }
                _ => Expression::Unknown,
            },
        }
    }

    /// The functions and classes of the source's own that a call may reach.
    pub fn definitions(&self, call: Call<'a>) -> Vec<Node<'a>> {
        let name = call.name.text();
        let sources = match call.receiver {
            None => self.scopes.sources(self.scopes.variable(call.name)),
            Some(owner) if owner.grammar().is_script() => self.scopes.methods(name),
            Some(owner) if self.is_own(owner) => self.scopes.sources(Variable::global(name)),
            Some(_) => &[],
        };
        let definition = |source: &Source<'a>| match *source {
            Source::Definition(node) => Some(node),
            Source::Expression(node) if scopes::is_function(node) => Some(node),
            _ => None,
        };
        sources.iter().take(WIDEST).filter_map(definition).collect()
    }

    /// Whether what stands before a dot is the method's own object, or a class of the source's.
    fn is_own(&self, owner: Node<'a>) -> bool {
        let is_class = || {
            let sources = self.scopes.sources(self.scopes.variable(owner));
            matches!(sources.first(), Some(Source::Definition(_)))
        };
        matches!(owner.text(), "this" | "self") || (owner.is_name() && is_class())
    }

    fn values_of(&self, variable: Variable<'a>) -> Expression<'a> {
        let mut values = Vec::new();
        for source in self.scopes.sources(variable).iter().take(WIDEST) {
            match *source {
                Source::Expression(node) => values.push(Some(node)),
                Source::Parameter { function, position } => {
                    values.extend(self.arguments(function, position, variable.name));
                }
                Source::Nothing => {}
                _ => values.push(None),
            }
        }
        match values.is_empty() {
            true => Expression::Unknown,
            false => Expression::Choice(values),
        }
    }

    /// What the callers of a function give for one of its parameters.
    fn arguments(&self, function: Node<'a>, position: usize, name: &str) -> Vec<Option<Node<'a>>> {
        let parameter = scopes::parameters(function)
            .filter(|parameter| !scopes::is_receiver(*parameter))
            .nth(position);
        if parameter.is_some_and(is_java_stream) {
            return vec![None];
        }
        let default = parameter.and_then(|it| {
            let roles = ["value", "default_value", "right"];
            roles.into_iter().find_map(|role| it.field(role))
        });
        let calls = called_as(function).and_then(|name| self.calls.get(name.text()));
        (calls.into_iter().flatten().take(WIDEST))
            .map(|call| call.argument(position, name).or(default))
            .collect()
    }

    fn result_of(&self, call: Call<'a>) -> Expression<'a> {
        let definitions = self.definitions(call);
        if !definitions.is_empty() {
            let results = definitions
                .iter()
                .filter_map(|function| self.returns.get(&function.index))
                .flatten();
            let results: Vec<_> = results.take(WIDEST).copied().map(Some).collect();
            return match results.is_empty() {
                true => Expression::Unknown,
                false => Expression::Choice(results),
            };
        }
        let is_any = |names: &[&str]| names.iter().any(|name| call.is(name));
        let parts = || (call.receiver.into_iter().chain(call.arguments())).take(WIDEST);
        let template = match call.qualifier() {
            "String" => call.arguments().next(),
            _ => call.receiver,
        };
        match template {
            Some(template) if call.is("format") => Expression::Format(template),
            _ if call.is("URL") => Expression::Choice(vec![call.arguments().next()]),
            _ if is_any(&OBJECT_MAKERS) => Expression::Join(parts().collect(), Some(Form::Object)),
            _ if is_any(&STRING_MAKERS) => Expression::Join(parts().collect(), Some(Form::String)),
            _ if is_any(&JOINERS) => Expression::Join(parts().collect(), None),
            _ => Expression::Unknown,
        }
    }
}

fn operation(node: Node) -> Expression {
    let [Some(left), Some(operator), Some(right)] =
        ["left", "operator", "right"].map(|role| node.field(role))
    else {
        return Expression::Unknown;
    };
    match operator.text() {
        "+" => Expression::Concatenation(vec![left, right]),
        "/" => Expression::Join(vec![left, right], Some(Form::Object)),
        "%" => Expression::Format(left),
        "or" | "||" | "??" => Expression::Choice(vec![Some(left), Some(right)]),
        _ => Expression::Unknown,
    }
}

/// The value that a node returns from its function: that of a `return`, or a body that is a value.
fn returned(node: Node) -> Option<Node> {
    let is_body = matches!(node.role(), "body" | "value") && scopes::is_function(node.parent());
    let has_statements = !matches!(node.grammar(), Grammar::Rust)
        && matches!(
            node.kind(),
            "block" | "statement_block" | "compound_statement"
        );
    match node.kind() {
        "return_statement" | "return_expression" => node.first_child(),
        _ => (is_body && !has_statements).then_some(node),
    }
}

/// The name by which a function is called: its own, its class's, or that of its variable.
fn called_as(function: Node) -> Option<Node> {
    let parent = function.parent();
    let own =
        (function.field("name")).or_else(|| scopes::declared_name(function.field("declarator")?));
    match own {
        Some(name) if matches!(name.text(), "__init__" | "constructor") => {
            parent.parent().field("name")
        }
        Some(name) => Some(name),
        None => parent.first_child().and_then(scopes::declared_name),
    }
}

/// A reader in Java often has one constructor for a stream and one for a file. Calls are matched
/// by name alone, and must not carry the file's name into the other.
fn is_java_stream(parameter: Node) -> bool {
    let is_for_paths =
        |name: Node| matches!(call::split(name).1.text(), "String" | "File" | "Path");
    parameter.grammar() == Grammar::Java && !parameter.field("type").is_some_and(is_for_paths)
}
