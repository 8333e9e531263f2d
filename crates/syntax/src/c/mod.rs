//! What only C and C++ have.

mod lambdas;

use std::iter;
use std::ops::Range;

pub use self::lambdas::pass_lambdas_to_themselves;
use crate::edit::Edit;
use crate::scopes::{self, declared_name};
use crate::tree::{Node, Syntax};

/// An `#include`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Include<'a> {
    /// The header.
    pub name: &'a str,
    /// Whether it stands in quotes, and not in angle brackets.
    pub is_quoted: bool,
}

/// Its includes in order, whatever conditions stand around them.
pub fn includes(syntax: &Syntax) -> impl Iterator<Item = Include<'_>> {
    let paths = operands(syntax, "include");
    paths.filter_map(|rest| {
        let is_quoted = rest.starts_with('"');
        let inside = rest.strip_prefix(['"', '<'])?;
        let (name, _) = inside.split_once(if is_quoted { '"' } else { '>' })?;
        Some(Include { name, is_quoted })
    })
}

/// The names of the macros that it defines.
pub fn macros(syntax: &Syntax) -> impl Iterator<Item = &str> {
    let is_outside_name = |c: char| !c.is_alphanumeric() && c != '_';
    operands(syntax, "define")
        .filter_map(move |rest| rest.split(is_outside_name).next())
        .filter(|name| !name.is_empty())
}

/// The text that follows each such directive. The parser may not expect a directive where it
/// stands, and knows its token all the same.
fn operands<'a>(syntax: &'a Syntax, directive: &'a str) -> impl Iterator<Item = &'a str> {
    let mut starts: Vec<&str> = (syntax.tokens())
        .filter(|token| token.text().starts_with('#'))
        .map(|token| &syntax.text()[token.bytes().start..])
        .collect();
    // A build depends on its headers even if the source was too long to parse.
    if syntax.root().first_child().is_none() && !syntax.is_understood() {
        starts = syntax.text().lines().map(str::trim_start).collect();
    }
    starts.into_iter().filter_map(move |text| {
        let rest = text
            .strip_prefix('#')?
            .trim_start()
            .strip_prefix(directive)?;
        Some(rest.trim_start())
    })
}

/// Whether it defines a type of this name outside any class, function or namespace. It goes by
/// tokens, since macros often lead the parser astray.
pub fn defines_type(syntax: &Syntax, name: &str) -> bool {
    let is_alias = |token: Node| {
        token.text() == name
            && matches!(
                (token.parent().kind(), token.role()),
                ("type_definition", "declarator") | ("alias_declaration", "name")
            )
    };
    class_body(syntax, name).is_some() || outermost(syntax).any(is_alias)
}

/// Whether it defines this class, and the class may have a member of this name.
pub fn may_have_member(syntax: &Syntax, class: &str, member: &str) -> bool {
    class_body(syntax, class).is_some_and(|start| {
        let is_derived = start.text() == ":";
        let tokens = syntax.tokens().filter(|token| token.index > start.index);
        let mut body = with_depths(tokens).take_while(|&(depth, _)| depth >= 0);
        is_derived || body.any(|(_, token)| token.text() == member)
    })
}

/// The `{` or the `:` that follows the name of an outermost class, where that is defined.
fn class_body<'a>(syntax: &'a Syntax, name: &str) -> Option<Node<'a>> {
    let tokens: Vec<Node> = outermost(syntax)
        .filter(|token| token.text() != "final")
        .collect();
    let head = tokens.windows(3).find(|head| {
        matches!(head[0].text(), "class" | "struct")
            && head[1].text() == name
            && matches!(head[2].text(), "{" | ":")
    });
    head.map(|head| head[2])
}

/// The tokens that no braces enclose.
fn outermost(syntax: &Syntax) -> impl Iterator<Item = Node<'_>> {
    with_depths(syntax.tokens()).filter_map(|(depth, token)| (depth <= 0).then_some(token))
}

/// Each token after the number of braces that enclose it.
fn with_depths<'a>(
    tokens: impl Iterator<Item = Node<'a>>,
) -> impl Iterator<Item = (isize, Node<'a>)> {
    tokens.scan(0, |open, token| {
        *open -= isize::from(token.text() == "}");
        let depth = *open;
        *open += isize::from(token.text() == "{");
        Some((depth, token))
    })
}

/// A parameter of a function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parameter {
    /// Whether it is written with a `*` or a `[]`.
    pub is_pointer: bool,
}

/// The parameters of the function that it defines under this name, outside any class.
pub fn parameters(syntax: &Syntax, function: &str) -> Option<Vec<Parameter>> {
    let name = outermost(syntax).find(|token| {
        let declarator = token.parent();
        token.text() == function
            && declarator.kind() == "function_declarator"
            && declarator.role() == "declarator"
    })?;
    let parameters = scopes::parameters(name.parent()).filter(|it| it.text() != "void");
    let describe = |parameter: Node| Parameter {
        is_pointer: parameter.tokens().any(|it| matches!(it.text(), "*" | "[")),
    };
    Some(parameters.map(describe).collect())
}

/// Whether `long` stands anywhere but in `long long` or `long double`.
pub fn uses_long(syntax: &Syntax) -> bool {
    let words: Vec<&str> = syntax.tokens().map(Node::text).collect();
    let mut types =
        words.chunk_by(|&left, &right| left == "long" && matches!(right, "long" | "double"));
    types.any(|words| words == ["long"])
}

/// The edits that turn `int v[n] = {1}` into `int v[n], *_ = (fill(&v[0], length, {1}), nullptr)`,
/// for the arrays that are named on these lines. The lines count from 1.
pub fn fill_arrays_by_call(syntax: &Syntax, lines: &[usize], fill: &str) -> Vec<Edit> {
    let breaks = syntax.text().match_indices('\n');
    let breaks: Vec<usize> = breaks.map(|(offset, _)| offset).collect();
    let line_of = |node: Node| 1 + breaks.partition_point(|&offset| offset < node.bytes().start);
    let rewrite = |declarator: Node| {
        let array = declarator.field("declarator")?;
        let list = declarator.field("value")?;
        let name = declared_name(array)?;
        let parts = iter::successors(Some(array), |part| part.field("declarator"));
        let dimensions = parts.filter(|it| it.kind() == "array_declarator").count();
        let is_chosen = lines.contains(&line_of(name)) || lines.contains(&line_of(list));
        if dimensions == 0 || list.kind() != "initializer_list" || !is_chosen {
            return None;
        }
        let name = name.text();
        let first = name.to_owned() + &"[0]".repeat(dimensions);
        let length = format!("sizeof {name} / sizeof {first}");
        let opening = format!(", *{name}_is_filled = ({fill}(&{first}, {length}, ");
        let Range { start, end } = list.bytes();
        Some([
            Edit::of_bytes(syntax.text(), array.bytes().end..start, &opening),
            Edit::of_bytes(syntax.text(), end..end, "), nullptr)"),
        ])
    };
    let declarators = syntax.nodes_of("init_declarator");
    declarators.filter_map(rewrite).flatten().collect()
}
