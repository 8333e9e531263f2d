//! The variables in scope and their types, and one variable in the place of another.

use std::collections::{HashMap, HashSet};

use super::parts::{self, Binary, Use, ancestors, is_block, is_loop, is_number, is_subscript};
use super::{ChangeKind, Finder, values};
use crate::call::{Call, member};
use crate::grammar::Grammar;
use crate::scopes::{Scopes, Source, is_function, parameters};
use crate::tree::{Node, Syntax};

/// So many variables, those that are mentioned nearest, may stand for another.
const NEAREST: usize = 12;
const NUMERIC: [&str; 12] = [
    "int", "long", "ll", "double", "float", "short", "char", "size_t", "Integer", "Long", "Double",
    "auto",
];
/// Methods of Java that give no number.
const NOT_NUMERIC: [&str; 12] = [
    "next",
    "nextLine",
    "readLine",
    "nextToken",
    "split",
    "substring",
    "toString",
    "toCharArray",
    "valueOf",
    "equals",
    "contains",
    "isEmpty",
];

/// What Node has under a name in lower case, and a program does not only call.
const GLOBALS: [&str; 9] = [
    "console",
    "process",
    "require",
    "module",
    "exports",
    "global",
    "arguments",
    "parseInt",
    "parseFloat",
];

struct Declared<'a> {
    name: Node<'a>,
    /// Where it can be seen.
    reach: Node<'a>,
    /// With a pair of brackets for each dimension. Empty in a language that declares none.
    of_type: String,
}

pub struct Variables<'a> {
    grammar: Grammar,
    declared: HashMap<&'a str, Vec<Declared<'a>>>,
    /// The nodes that have each name, in order.
    mentions: HashMap<&'a str, Vec<Node<'a>>>,
    /// The variables of a script that hold only collections or strings.
    collections: HashSet<&'a str>,
}

impl<'a> Variables<'a> {
    pub fn of(syntax: &'a Syntax) -> Self {
        let scopes = Scopes::of(syntax);
        let mut variables = Self {
            grammar: syntax.grammar,
            declared: HashMap::new(),
            mentions: HashMap::new(),
            collections: HashSet::new(),
        };
        for name in syntax.nodes().filter(|it| it.is_name()) {
            let declared = match scopes.bound_at(name) {
                _ if !syntax.grammar.is_script() => typed(name),
                None | Some(Source::Definition(_) | Source::Import) => None,
                Some(_) if variables.is_reassigned(name) => None,
                Some(_) => Some(Declared {
                    name,
                    reach: block_of(name).unwrap_or(scopes.around(name)),
                    of_type: String::new(),
                }),
            };
            let text = name.text();
            variables.mentions.entry(text).or_default().push(name);
            if let Some(declared) = declared {
                variables.declared.entry(text).or_default().push(declared);
            }
        }
        if syntax.grammar.is_script() {
            let all = variables.mentions.iter();
            let collections = all.filter(|it| values::is_never_number(it.1));
            variables.collections = collections.map(|it| *it.0).collect();
        }
        variables
    }

    /// In JavaScript, an assignment to a variable that is in scope makes no new one.
    fn is_reassigned(&self, name: Node) -> bool {
        self.grammar == Grammar::JavaScript
            && Binary::assignment(name.parent()).is_some()
            && self.visible(name.text(), name).is_some()
    }

    /// Whether an expression of Python or JavaScript is known to be a collection or a string.
    pub fn is_never_number(&self, node: Node) -> bool {
        self.grammar.is_script()
            && (values::is_collection(node) || self.collections.contains(node.text()))
    }

    /// Whether it is the one assignment that keeps a flag from being constant.
    pub fn is_only_switch(&self, node: Node) -> bool {
        Binary::assignment(node).is_some_and(|assignment| {
            let flag = values::root(assignment.left).and_then(|it| self.mentions.get(it.text()));
            flag.is_some_and(|mentions| values::is_only_switch(assignment, mentions))
        })
    }

    /// Whether a script reads a variable that it has not in this place: one of another scope, or a
    /// misspelling.
    pub fn is_stray(&self, node: Node) -> bool {
        let name = node.text();
        let is_label = matches!(node.role(), "function" | "attribute" | "name");
        if !self.grammar.is_script() || node.kind() != "identifier" || is_label {
            return false;
        }
        let is_near = |it: &&str| name.len() > 3 && strsim::osa_distance(it, name) <= 2;
        match self.declared.get(name) {
            Some(all) => self.visible(name, node).is_none() && all.iter().all(|it| it.name != node),
            None if self.mentions[name].iter().any(|it| it.role() == "name") => false,
            // Python has too many names of its own to list.
            None if self.grammar == Grammar::Python => {
                self.mentions[name].len() == 1 && self.declared.keys().any(is_near)
            }
            None => name.starts_with(char::is_lowercase) && !GLOBALS.contains(&name),
        }
    }

    pub fn is_mentioned(&self, name: &str) -> bool {
        self.mentions.contains_key(name)
    }

    fn visible(&self, name: &str, place: Node) -> Option<&Declared<'a>> {
        // A function may run after variables that follow it have got their values.
        let is_called_later = |reach: Node| {
            let function = ancestors(place).find(|it| is_function(*it));
            let is_outside = |it: Node| it != reach && reach.contains(it);
            function.is_some_and(is_outside)
        };
        let is_visible = |it: &&Declared| {
            let is_hoisted = it.reach.kind() == "class_body"
                || (self.grammar.is_script() && is_called_later(it.reach))
                || it.reach.kind().ends_with("comprehension")
                || it.reach.kind() == "generator_expression";
            it.reach.contains(place) && (it.name.index < place.index || is_hoisted)
        };
        self.declared.get(name)?.iter().rev().find(is_visible)
    }

    /// The variables in scope with their types, those that are mentioned nearest first.
    pub fn around(&self, place: Node) -> Vec<(&'a str, &str)> {
        let distance = |name: &str| {
            let mentions = &self.mentions[name];
            let next = mentions.partition_point(|it| it.index < place.index);
            let near = mentions[next.saturating_sub(1)..].iter().take(2);
            near.map(|it| it.index.abs_diff(place.index)).min()
        };
        let declarator = ancestors(place).find(|it| it.kind().ends_with("_declarator"));
        let unborn = declarator
            .and_then(Node::first_child)
            .map_or("_", Node::text);
        let names = self
            .declared
            .keys()
            .filter(|name| !["_", unborn].contains(name));
        let visible = names.filter_map(|&name| Some((name, &*self.visible(name, place)?.of_type)));
        let mut visible = Vec::from_iter(visible);
        visible.sort_by_cached_key(|&(name, _)| (distance(name), name));
        visible
    }

    /// The declared type of a variable, or of an element of an array.
    pub fn type_of(&self, node: Node) -> Option<&str> {
        let mut base = node;
        let mut depth = 0;
        while is_subscript(base) {
            base = base.first_child()?;
            depth += 1;
        }
        let whole = self.visible(base.text(), node)?.of_type.as_str();
        (0..depth).try_fold(whole, |of_type, _| element_of(of_type))
    }

    /// False only where the types or the literals tell.
    pub fn may_be_number(&self, node: Node) -> bool {
        let mut first = node;
        while let Some(sum) = Binary::of(first).filter(|it| it.is(&["+"])) {
            if !self.may_be_number_alone(sum.right) {
                return false;
            }
            first = sum.left;
        }
        self.may_be_number_alone(first)
    }

    fn may_be_number_alone(&self, node: Node) -> bool {
        let called = Call::of(node).map_or("", |call| call.name.text());
        match self.type_of(node) {
            Some(of_type) => is_numeric(of_type),
            None if self.is_known_as_other(node) => false,
            None => !NOT_NUMERIC.contains(&called) || self.grammar != Grammar::Java,
        }
    }

    fn is_known_as_other(&self, node: Node) -> bool {
        let is_foreign = matches!(node.text(), "System.in" | "System.out" | "endl" | "int");
        let is_constant = matches!(node.kind(), "true" | "false" | "null_literal" | "list");
        node.is_string() || is_foreign || is_constant
    }

    /// Whether a number beyond 32 bits might compile in this place.
    pub fn may_be_wide(&self, node: Node) -> bool {
        let parent = node.parent();
        let target = match parent.kind() {
            _ if self.grammar.is_script() => return true,
            "dimensions_expr" | "array_declarator" => return false,
            "variable_declarator" | "init_declarator" | "assignment_expression" => {
                parent.first_child()
            }
            _ => None,
        };
        target
            .and_then(|it| self.visible(it.text(), node))
            .is_none_or(|it| it.of_type != "int")
    }
}

fn element_of(of_type: &str) -> Option<&str> {
    let of_vector = || of_type.strip_prefix("vector<")?.strip_suffix('>');
    let of_string = (of_type == "string").then_some("char");
    of_type.strip_suffix("[]").or_else(of_vector).or(of_string)
}

pub fn is_numeric(of_type: &str) -> bool {
    of_type.is_empty() || of_type.split(' ').any(|word| NUMERIC.contains(&word))
}

/// The block or the loop to which `let` or `const` confines a name of JavaScript.
fn block_of(name: Node) -> Option<Node> {
    let is_part = |it: &Node| it.kind().contains("pattern") || it.kind() == "variable_declarator";
    let holder = ancestors(name).find(|it| !is_part(it))?;
    match holder.kind() {
        "lexical_declaration" => Some(holder.parent()),
        "for_in_statement" => holder
            .field("kind")
            .filter(|it| it.text() != "var")
            .map(|_| holder),
        _ => None,
    }
}

fn is_in_function(node: Node) -> bool {
    ancestors(node).any(is_function)
}

/// The declaration that a name makes in Java, C or C++, if it makes one.
fn typed(name: Node) -> Option<Declared> {
    let (mut part, mut dimensions) = (name, 0);
    if name.parent().kind() == "structured_binding_declarator" {
        part = name.parent();
    }
    while part.parent().kind().ends_with("declarator") && part.parent().first_child() == Some(part)
    {
        part = part.parent();
        dimensions += match part.kind() {
            "array_declarator" | "pointer_declarator" => 1,
            "function_declarator" if !is_in_function(part.parent()) => return None,
            _ => usize::from(part.field("dimensions").is_some()),
        };
    }
    let declaration = part.parent();
    if !matches!(part.role(), "declarator" | "name") || is_function(declaration) {
        return None;
    }
    let of_type = declaration.field("type")?.text().replace(" [", "[");
    let is_scope = |it: &Node| {
        is_block(*it)
            || is_loop(*it)
            || is_function(*it)
            || it.kind() == "class_body"
            || it.index == 0
    };
    Some(Declared {
        name,
        reach: ancestors(part).find(is_scope)?,
        of_type: of_type + &"[]".repeat(dimensions),
    })
}

fn is_length(node: Node) -> bool {
    let name = Call::of(node)
        .map(|it| it.name)
        .or(member(node).map(|it| it.1));
    name.is_some_and(|it| matches!(it.text(), "len" | "length" | "size"))
}

impl<'a> Finder<'a> {
    pub(super) fn other_variables(&mut self, node: Node<'a>) {
        let is_member = matches!(node.role(), "attribute" | "field" | "name" | "declarator");
        let own_type = (node.kind() == "identifier" && !is_member)
            .then(|| self.variables.type_of(node))
            .flatten();
        let used = parts::use_of(node);
        let (own_type, cost) = match own_type {
            Some(own_type) => (own_type, 23),
            None if self.variables.is_stray(node) => ("", 11),
            None if is_length(node) && used.is_some() => ("int", 33),
            None if is_number(node) && used.is_some() => ("int", 29),
            None if is_subscript(node) && used.is_some() => ("int", 40),
            None if node.is_string() && self.grammar.is_script() => ("", 44),
            None => return,
        };
        let is_alike = |other: &str| {
            let narrows = self.grammar == Grammar::Java
                && own_type != other
                && !matches!(used, Some(Use::Compared))
                && !matches!(other, "int" | "char");
            other == own_type || (is_numeric(own_type) && is_numeric(other) && !narrows)
        };
        let around = self.variables.around(node);
        let alike = Vec::from_iter(around.iter().filter(|it| is_alike(it.1)).take(NEAREST));
        for (rank, (name, _)) in (0..).zip(alike) {
            self.replace(node, *name, ChangeKind::Variable, cost + rank);
        }
        if used.is_none() || !is_numeric(own_type) || node.is_string() {
            return;
        }
        if !is_number(node) {
            for constant in ["0", "1", "2"] {
                self.replace(node, constant, ChangeKind::Number, 38);
            }
        }
        for (rank, (name, of_type)) in (0..).zip(around.into_iter().take(NEAREST / 2)) {
            if is_numeric(of_type) && used != Some(Use::Operand) && rank < 4 {
                for operator in ["+", "-"] {
                    let sum = format!("{} {operator} {name}", node.text());
                    self.replace(node, sum, ChangeKind::Variable, 50 + rank);
                }
            }
            if let Some(length) = self.length(name, of_type) {
                self.replace(node, length, ChangeKind::Variable, 46 + rank);
            }
            let is_array = of_type.is_empty() || element_of(of_type).is_some_and(is_numeric);
            if is_array && node.is_name() && name != node.text() {
                let element = format!("{name}[{}]", node.text());
                self.replace(node, element, ChangeKind::Variable, 48 + rank);
            }
        }
    }

    /// Gives a parameter of a script the name by which its function reads it.
    pub(super) fn parameter_names(&mut self, function: Node<'a>) {
        if !self.grammar.is_script() || !is_function(function) {
            return;
        }
        let body = function
            .field("body")
            .into_iter()
            .flat_map(Node::descendants);
        let strays = body.filter(|it| self.variables.is_stray(*it));
        let mut strays = Vec::from_iter(strays.map(Node::text));
        strays.sort_unstable();
        strays.dedup();
        for parameter in parameters(function).filter(|it| it.is_name()) {
            for &stray in strays.iter().take(NEAREST) {
                self.replace(parameter, stray, ChangeKind::Variable, 10);
            }
        }
    }

    fn length(&self, name: &str, of_type: &str) -> Option<String> {
        Some(match self.grammar {
            Grammar::Python => format!("len({name})"),
            Grammar::JavaScript => format!("{name}.length"),
            Grammar::Java if of_type.ends_with("[]") => format!("{name}.length"),
            Grammar::Java if of_type == "String" => format!("{name}.length()"),
            _ if of_type.ends_with('>') || of_type == "string" => format!("(int) {name}.size()"),
            _ => return None,
        })
    }
}
