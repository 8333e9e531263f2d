//! Which code can run. Many sources carry a library of which they use little.

use std::collections::{HashMap, HashSet};

use crate::scopes::{declared_name, is_function};
use crate::tree::{Node, Syntax};

/// What the language calls without naming it.
const IMPLICIT: [&str; 7] = [
    "main",
    "run",
    "compare",
    "compareTo",
    "equals",
    "hashCode",
    "toString",
];
/// How the names begin of functions that only read or write, and are seldom at fault.
const PLUMBING: [&str; 9] = [
    "next", "read", "hasnext", "skip", "isprint", "isspace", "flush", "write", "print",
];
const PLUMBING_SURCHARGE: u32 = 45;

/// The nodes outside functions that nothing names, each with what it adds to the cost of a change.
pub fn live_nodes<'a>(syntax: &'a Syntax, entry: &'a str) -> Vec<(Node<'a>, u32)> {
    // The nodes under the name of the innermost function around them. The rest have none.
    let mut owned: HashMap<&str, Vec<Node>> = HashMap::new();
    let mut owners = Vec::new();
    for node in syntax.nodes() {
        let inherited = owners.get(node.parent().index).copied().unwrap_or_default();
        let owner = name_of(node).unwrap_or(inherited);
        owners.push(owner);
        owned.entry(owner).or_default().push(node);
    }
    let mut pending = [&["", entry][..], &IMPLICIT].concat();
    let mut seen = HashSet::new();
    let mut live = Vec::new();
    while let Some(name) = pending.pop() {
        let Some(nodes) = owned.get(name).filter(|_| seen.insert(name)) else {
            continue;
        };
        let lower = name.to_lowercase();
        let is_plumbing = name != entry && PLUMBING.iter().any(|it| lower.starts_with(it));
        let surcharge = if is_plumbing { PLUMBING_SURCHARGE } else { 0 };
        pending.extend(nodes.iter().filter(|it| it.is_name()).map(|it| it.text()));
        live.extend(nodes.iter().map(|&node| (node, surcharge)));
    }
    live.sort_by_key(|(node, _)| node.index);
    live
}

/// The name by which alone a function is reached.
pub fn name_of(node: Node<'_>) -> Option<&str> {
    let name = match node.kind() {
        _ if !is_function(node) => None,
        "function_expression" | "generator_function" => None,
        _ => (node.field("name")).or_else(|| declared_name(node.field("declarator")?)),
    };
    let name = name?.text();
    (!name.starts_with("__") && name != "constructor").then_some(name)
}
