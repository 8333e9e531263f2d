//! The numbers and strings that a source spells out. Inputs that hold them reach its special cases.

use crate::tree::{Node, Syntax};

/// A constant expression is worked out to this depth.
const DEEPEST: usize = 8;

impl Syntax {
    /// Its whole numbers in the order of the text, with the values of expressions such as `10**9 + 7`.
    pub fn numbers(&self) -> impl Iterator<Item = i64> {
        self.nodes().filter_map(|node| value(node, DEEPEST))
    }

    /// The text between the quotes of each string and character.
    pub fn strings(&self) -> impl Iterator<Item = &str> {
        let is_character = |node: &Node| node.kind() == "character_literal";
        let contents = self
            .nodes()
            .filter(|node| node.is_string_content() && node.kind() != "escape_sequence");
        contents
            .map(Node::text)
            .chain(self.nodes().filter(is_character).map(Node::unquoted))
    }
}

/// The value of a number, or of an expression of numbers.
pub(crate) fn of(node: Node) -> Option<i64> {
    value(node, DEEPEST)
}

fn value(node: Node, depth: usize) -> Option<i64> {
    if node.is_leaf() {
        return number(node.text()).filter(|_| !node.is_string_content());
    }
    let depth = depth.checked_sub(1)?;
    if node.kind() == "parenthesized_expression" {
        return value(node.first_child()?, depth);
    }
    let (left, right) = (
        value(node.field("left")?, depth)?,
        value(node.field("right")?, depth)?,
    );
    match node.field("operator")?.text() {
        "+" => left.checked_add(right),
        "-" => left.checked_sub(right),
        "*" => left.checked_mul(right),
        "**" => left.checked_pow(right.try_into().ok()?),
        "<<" => left.checked_mul(2_i64.checked_pow(right.try_into().ok()?)?),
        _ => None,
    }
}

fn number(text: &str) -> Option<i64> {
    if !text.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    let plain = text.replace(['_', '\''], "").to_ascii_lowercase();
    let plain = plain.trim_end_matches(['l', 'u', 'n']);
    let whole = |decimal: f64| {
        (decimal.fract() == 0.0 && decimal < i64::MAX as f64).then_some(decimal as i64)
    };
    match plain.strip_prefix("0x") {
        Some(digits) => i64::from_str_radix(digits, 16).ok(),
        None => plain.parse().ok().or_else(|| whole(plain.parse().ok()?)),
    }
}
