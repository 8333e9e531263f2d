//! The functions that a judge could call, with their types as they are written.

use std::collections::{HashMap, HashSet};

use crate::form::{is_size, parameter_name, parameters};
use crate::grammar::Grammar;
use crate::tree::{Node, Syntax};

/// A source with more has no place at a judge, and each costs a look at its surroundings.
const MOST: usize = 200;
/// No more nodes than this enclose a method of an outermost class.
const DEEPEST: usize = 8;

/// A function or a method. A type that the source leaves out is empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Function {
    /// Its name.
    pub name: String,
    /// The name and the type of each parameter, without `self` and the sizes that C needs.
    pub parameters: Vec<(String, String)>,
    /// The type of its result.
    pub result: String,
    /// Whether its language takes types only as hints.
    pub is_loose: bool,
}

struct Definition<'a> {
    name: Node<'a>,
    whole: Node<'a>,
    parameters: Vec<Node<'a>>,
    is_method: bool,
}

impl Syntax {
    /// The methods of `Solution` and the functions outside any class. The likeliest to be called by
    /// a judge come first: methods, and of each kind those that no other one uses.
    pub fn functions(&self) -> Vec<Function> {
        let names = self.tokens().filter(|it| it.is_name());
        let found = names
            .filter(|it| it.text() != "main")
            .filter_map(definition);
        let mut definitions: Vec<Definition> = found.take(MOST).collect();
        let used: HashSet<&str> = definitions.iter().flat_map(Definition::uses).collect();
        definitions.sort_by_key(|it| (!it.is_method, used.contains(it.name.text())));
        definitions.iter().map(|it| self.function(it)).collect()
    }

    fn function(&self, definition: &Definition) -> Function {
        let documented = self.documented_types(definition);
        let or_documented = |written: String, name: &str| match documented.get(name) {
            Some(&documented) if written.is_empty() => documented.into(),
            _ => written,
        };
        let named = definition.parameters.iter();
        let named = Vec::from_iter(named.filter_map(|&it| Some((parameter_name(it)?, it))));
        let names = Vec::from_iter(named.iter().map(|(name, _)| name.text()));
        let is_argument = |name: &str| match self.grammar {
            Grammar::C => !is_size(name) && !is_size_at_leetcode(name, &names),
            Grammar::Python => !definition.is_method || name != "self",
            _ => true,
        };
        let typed = |&(name, parameter): &(Node, Node)| {
            let written = parameter_type(parameter, name);
            (name.text().into(), or_documented(written, name.text()))
        };
        let arguments = named.iter().filter(|(name, _)| is_argument(name.text()));
        Function {
            name: definition.name.text().into(),
            parameters: arguments.map(typed).collect(),
            result: or_documented(self.result_type(definition), ""),
            is_loose: self.grammar.is_script(),
        }
    }

    fn result_type(&self, Definition { name, whole, .. }: &Definition) -> String {
        let written = match self.grammar {
            Grammar::C | Grammar::Cpp => self.text.get(whole.bytes().start..name.bytes().start),
            Grammar::Java => whole.field("type").map(Node::text),
            Grammar::Kotlin => {
                let mut parts = whole.children();
                parts.find(|it| it.kind() == "function_value_parameters");
                parts.next().map(|next| match next.kind() {
                    "function_body" if next.text().starts_with('{') => "Unit",
                    "function_body" => "",
                    _ => next.text(),
                })
            }
            _ => whole.field("return_type").map(Node::text),
        };
        written.unwrap_or_default().trim().into()
    }

    /// What LeetCode's templates say in a JSDoc comment or a docstring. The result has no name.
    fn documented_types<'a>(&'a self, definition: &Definition<'a>) -> HashMap<&'a str, &'a str> {
        let in_jsdoc = |tag: &'a str| {
            let (word, rest) = tag.split_once('{')?;
            let (written, rest) = rest.split_once('}')?;
            match word.trim() {
                "param" => Some((rest.split_whitespace().next()?, written)),
                "return" | "returns" => Some(("", written)),
                _ => None,
            }
        };
        let in_docstring = |line: &'a str| {
            let (tag, written) = line.trim().strip_prefix(':')?.split_once(':')?;
            let name = tag.strip_prefix("type ").or(tag.strip_prefix("rtype"))?;
            Some((name, written.trim()))
        };
        match self.grammar {
            Grammar::JavaScript => {
                let before = self.text.get(..definition.name.bytes().start);
                let comment = before.and_then(|text| {
                    let (before, after) = text.rsplit_once("*/")?;
                    let is_next_to_it = after.trim().lines().count() <= 1;
                    Some(before.rsplit_once("/*")?.1).filter(|_| is_next_to_it)
                });
                let tags = comment.unwrap_or_default().split('@');
                tags.filter_map(in_jsdoc).collect()
            }
            Grammar::Python => (definition.whole.text().lines().filter_map(in_docstring)).collect(),
            _ => HashMap::new(),
        }
    }
}

impl<'a> Definition<'a> {
    /// The names in it, other than its own.
    fn uses(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let own = self.name.text();
        let names = self.whole.tokens().filter(|it| it.is_name());
        names.map(Node::text).filter(move |name| *name != own)
    }
}

/// What a name defines, if that is a function which can be reached from outside the source.
fn definition(name: Node<'_>) -> Option<Definition<'_>> {
    if !matches!(name.role(), "name" | "left" | "declarator") {
        return None;
    }
    let above = std::iter::successors(Some(name.parent()), |it| Some(it.parent()));
    let above = Vec::from_iter(above.take_while(|it| it.index > 0).take(DEEPEST + 1));
    // In C, the name lies within the declarators of the result's type.
    let is_declarator = |it: &&Node| it.role() == "declarator" && it.grammar().has_preprocessor();
    let declarators = above.iter().take_while(is_declarator).count();
    let (whole, outer) = above.get(declarators..)?.split_first()?;
    let is_class = |it: &&Node| {
        let kind = it.kind();
        ["class_", "struct_", "object_"]
            .iter()
            .any(|start| kind.starts_with(start))
            && !kind.ends_with("body")
    };
    let is_function = |it: &Node| {
        ["function", "method", "lambda"]
            .iter()
            .any(|word| it.kind().contains(word))
    };
    let class = outer
        .iter()
        .find(is_class)
        .map(|it| it.field("name").map(Node::text));
    let is_reachable = above.len() <= DEEPEST
        && !outer.iter().any(is_function)
        && class.is_none_or(|name| name == Some("Solution"))
        && (declarators == 0 || whole.kind() == "function_definition");
    is_reachable
        .then(|| parameters(name))
        .flatten()
        .map(|parameters| Definition {
            name,
            whole: *whole,
            parameters,
            is_method: class.is_some(),
        })
}

/// All of a parameter but its name and its default value.
fn parameter_type(parameter: Node, name: Node) -> String {
    let (text, start) = (parameter.text(), parameter.bytes().start);
    let before = text.get(..name.bytes().start - start).unwrap_or_default();
    let after = text.get(name.bytes().end - start..).unwrap_or_default();
    let written = before.to_owned() + after.split('=').next().unwrap_or_default();
    written
        .trim_matches(|c: char| c == ':' || c.is_whitespace())
        .into()
}

/// `numsSize` and `gridColSize` follow their arrays, and `returnSize` stands for the result's.
fn is_size_at_leetcode(name: &str, names: &[&str]) -> bool {
    let arrays = ["Size", "ColSize", "ColumnSizes"].map(|end| name.strip_suffix(end));
    let mut arrays = arrays.into_iter().flatten();
    arrays.any(|array| array == "return" || names.contains(&array))
}
