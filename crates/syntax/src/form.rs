//! How a source takes its input: as the arguments of a function, or from standard input.

use crate::grammar::Grammar;
use crate::tree::{Node, Syntax};

/// In C, Programmers gives each array's sizes as further parameters, whose names end like this.
const SIZES: [&str; 3] = ["_len", "_rows", "_cols"];

impl Syntax {
    /// The names of the parameters, for each definition of a function or method of this name.
    pub fn parameters_of(&self, function: &str) -> Vec<Vec<&str>> {
        let names = self
            .tokens()
            .filter(|it| it.is_name() && it.text() == function);
        let named = |list: Vec<_>| {
            let names = list.into_iter().filter_map(parameter_name).map(Node::text);
            names
                .filter(|name| self.grammar != Grammar::C || !is_size(name))
                .collect()
        };
        names.filter_map(parameters).map(named).collect()
    }

    /// Whether it has a name with which programs in its language read standard input.
    pub fn may_read_input(&self) -> bool {
        let readers: &[&str] = match self.grammar {
            Grammar::C | Grammar::Cpp => &[
                "cin",
                "scanf",
                "scanf_s",
                "getchar",
                "getchar_unlocked",
                "gets",
                "stdin",
                "read",
            ],
            Grammar::Java => &["in"],
            Grammar::Kotlin => &["readLine", "readln", "readlnOrNull", "`in`"],
            Grammar::Python => &["input", "stdin", "open"],
            Grammar::JavaScript => &["stdin", "readFileSync"],
            Grammar::Rust => &["stdin"],
        };
        self.names().any(|name| readers.contains(&name))
    }
}

pub(crate) fn is_size(name: &str) -> bool {
    SIZES.iter().any(|end| name.ends_with(end))
}

/// The parameters of the function that is defined by this name, if one is.
pub(crate) fn parameters(name: Node) -> Option<Vec<Node>> {
    let holder = name.parent();
    // A lambda is given its name by an assignment.
    let function = match (name.role(), holder.field("value").or(holder.field("right"))) {
        ("name" | "left", Some(value)) => value,
        ("name" | "declarator", None) => holder,
        _ => return None,
    };
    if let Some(only) = function.field("parameter") {
        return Some(vec![only]);
    }
    let is_list = |it: &Node| it.role() == "parameters" || it.kind() == "function_value_parameters";
    Some(function.children().find(is_list)?.children().collect())
}

/// A type stands before the name or after it, as the language has it.
pub(crate) fn parameter_name(parameter: Node<'_>) -> Option<Node<'_>> {
    let declared = parameter.field("declarator").or(parameter.field("name"));
    let mut tokens = declared.unwrap_or(parameter).tokens();
    tokens.find(|it| it.is_name())
}
