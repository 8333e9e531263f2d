//! What the text tells of a variable's values. It rules out changes that could pass only by accident.

use super::parts::{Binary, is_arithmetic, is_call, is_number, is_subscript};
use crate::call::{Call, member};
use crate::tree::Node;

/// Literals of Python and JavaScript that hold other values.
const COLLECTIONS: [&str; 9] = [
    "list",
    "tuple",
    "set",
    "dictionary",
    "list_comprehension",
    "set_comprehension",
    "dictionary_comprehension",
    "array",
    "object",
];
/// Their functions that give a collection or a string.
const COLLECTING: [&str; 17] = [
    "list",
    "tuple",
    "set",
    "dict",
    "sorted",
    "deque",
    "defaultdict",
    "Counter",
    "input",
    "str",
    "split",
    "join",
    "map",
    "fill",
    "Array",
    "Set",
    "Map",
];

/// Whether an expression of Python or JavaScript plainly gives a collection or a string.
pub fn is_collection(node: Node) -> bool {
    COLLECTIONS.contains(&node.kind())
        || node.is_string()
        || Call::of(node).is_some_and(|it| COLLECTING.contains(&it.name.text()))
        || Binary::of(node).is_some_and(|it| it.is(&["*"]) && it.left.kind() == "list")
}

/// Whether the mentions of a variable show a collection or a string, and none shows a number.
pub fn is_never_number(mentions: &[Node]) -> bool {
    let shows_collection = |name: &Node| {
        let parent = name.parent();
        (is_subscript(parent) && parent.first_child() == Some(*name))
            || (name.role() == "right" && parent.kind().starts_with("for_"))
            || value_given(*name).is_some_and(is_collection)
    };
    let is_numeric = |value: Node| {
        let is_cast = |it: Call| matches!(it.name.text(), "int" | "float" | "len" | "Number");
        is_number(value)
            || Call::of(value).is_some_and(is_cast)
            || (is_arithmetic(value) && !is_collection(value))
    };
    let shows_number =
        |name: &Node| value_given(*name).is_some_and(is_numeric) || is_unpacked(*name);
    mentions.iter().any(shows_collection) && !mentions.iter().any(shows_number)
}

/// Whether it gets one of the values in a collection, of which the text tells nothing.
fn is_unpacked(name: Node) -> bool {
    let parent = name.parent();
    matches!(
        parent.kind(),
        "pattern_list" | "tuple_pattern" | "array_pattern"
    ) || (name.role() == "left" && parent.kind().starts_with("for_"))
}

/// The value that a plain assignment or a declaration gives to this target.
fn value_given(target: Node) -> Option<Node> {
    let parent = target.parent();
    let assigned = Binary::assignment(parent).filter(|it| it.is(&["="]));
    let declared = || parent.field("value").filter(|_| is_declarator(parent));
    let value = assigned.map(|it| it.right).or_else(declared);
    value.filter(|_| parent.first_child() == Some(target))
}

fn is_declarator(node: Node) -> bool {
    matches!(node.kind(), "variable_declarator" | "init_declarator")
}

pub fn truth(node: Node) -> Option<bool> {
    match node.text() {
        "true" | "True" => Some(true),
        "false" | "False" => Some(false),
        _ => None,
    }
}

/// The variable at the root of `a`, `a[i][j]` or `this.a[i]`.
pub fn root(mut target: Node) -> Option<Node> {
    while is_subscript(target) {
        target = target.first_child()?;
    }
    Some(member(target).map_or(target, |it| it.1))
}

/// Whether only this assignment gives a flag its truth value, and another gives it the opposite.
/// Without it the flag would be constant, which switches a part of the program off and mends none.
pub fn is_only_switch(assignment: Binary, mentions: &[Node]) -> bool {
    let Some(value) = truth(assignment.right) else {
        return false;
    };
    let others = mentions.iter().filter(|it| !assignment.left.contains(**it));
    let given = Vec::from_iter(others.filter_map(|it| truth_given(*it)));
    !given.is_empty() && given.iter().all(|it| *it == Some(!value))
}

/// None if this mention gives its variable no value, and `Some(None)` if that may be either.
fn truth_given(name: Node) -> Option<Option<bool>> {
    let mut target = name;
    loop {
        let parent = target.parent();
        let is_indexed = is_subscript(parent) || parent.kind() == "array_declarator";
        let is_member = member(parent).is_some_and(|it| it.1 == target);
        if !(is_member || (is_indexed && parent.first_child() == Some(target))) {
            break;
        }
        target = parent;
    }
    let parent = target.parent();
    let literal = |within: Node| {
        let mut literals = within.tokens().filter_map(truth);
        let first = literals.next()?;
        Some(literals.all(|it| it == first).then_some(first))
    };
    if let Some(value) = value_given(target) {
        let is_blank = value.kind() == "array_creation_expression";
        let is_computed = !is_blank && !is_collection(value) && truth(value).is_none();
        return Some(match literal(value) {
            _ if is_computed => None,
            Some(given) => given,
            None => is_blank.then_some(false),
        });
    }
    if Binary::assignment(parent).is_some_and(|it| it.left == target) {
        return Some(None);
    }
    // An array of C that has no first value is taken to be global, and so cleared.
    if target.kind() == "array_declarator" && parent.kind() == "declaration" {
        return Some(Some(false));
    }
    // As in `Arrays.fill(a, true)` and `a.fill(true)`.
    let call = parent.parent();
    literal(call).filter(|_| is_call(call))
}
