//! Wider types and casts, in Java, C and C++.

use super::parts::{Binary, Use, bracketed, is_arithmetic, is_call, use_of};
use super::{ChangeKind, Finder};
use crate::grammar::Grammar;
use crate::tree::Node;

const DECLARATIONS: [&str; 3] = [
    "declaration",
    "field_declaration",
    "local_variable_declaration",
];

impl Finder<'_> {
    pub(super) fn types(&mut self, node: Node) {
        if self.grammar.is_script() {
            return;
        }
        let is_java = self.grammar == Grammar::Java;
        let long = if is_java { "long" } else { "long long" };
        let is_whole = DECLARATIONS.contains(&node.kind())
            || matches!(
                node.kind(),
                "cast_expression" | "formal_parameter" | "parameter_declaration"
            )
            || (node.role() == "type" && node.parent().field("body").is_some());
        if is_whole {
            self.replace(node, widened(node, long), ChangeKind::Type, 13);
        }
        if node.is_leaf() && matches!(node.text(), "nextInt" | "stoi") {
            let wider = if is_java { "nextLong" } else { "stoll" };
            self.replace(node, wider, ChangeKind::Type, 13);
        }
        if let Some(Binary { left, right, .. }) = Binary::of(node).filter(|it| it.is(&["==", "!="]))
            && is_java
            && [left, right].iter().any(|&it| self.is_object(it))
        {
            let not = if node.text().contains("!=") { "!" } else { "" };
            let text = format!("{not}{}.equals({})", left.text(), right.text());
            self.replace(node, text, ChangeKind::Comparison, 9);
        }
        if !self.variables.may_be_number(node) {
            return;
        }
        if let Some(binary) = Binary::of(node).filter(|it| it.is(&["*", "+", "<<"]))
            && use_of(binary.left) == Some(Use::Operand)
            && !is_arithmetic(binary.left)
        {
            let cost = if binary.is(&["+"]) { 22 } else { 12 };
            let cast = format!("({long}) {}", binary.left.text());
            self.replace(binary.left, cast, ChangeKind::Type, cost);
        }
        let is_decimal = is_call(node)
            && ["pow(", "sqrt(", "ceil(", "floor("]
                .iter()
                .any(|it| node.text().contains(it));
        let casts: &[&str] = match use_of(node) {
            Some(_) if is_decimal => &[long, "int"],
            Some(Use::Argument) if is_arithmetic(node) => &[long, "char"],
            Some(Use::Argument) if self.variables.type_of(node) == Some("double") => &[long],
            _ => &[],
        };
        for cast in casts {
            self.replace(
                node,
                format!("({cast}) {}", bracketed(node)),
                ChangeKind::Type,
                22,
            );
        }
    }

    /// Whether Java's `==` may compare it by identity.
    fn is_object(&self, node: Node) -> bool {
        let of_type = self.variables.type_of(node);
        node.is_string()
            || of_type.is_some_and(|it| it.starts_with(char::is_uppercase))
            || (is_call(node) && node.text().contains(".get("))
    }
}

/// Its text with every narrow type in it widened, and what reads such a value.
fn widened(node: Node, long: &str) -> String {
    let (mut text, mut copied) = (String::new(), 0);
    for token in node.tokens() {
        let wider = match token.text() {
            "int" if !node.text().contains("long int") => long,
            "float" => "double",
            "Integer" => "Long",
            "nextInt" => "nextLong",
            "parseInt" => "parseLong",
            _ => continue,
        };
        let start = token.bytes().start - node.bytes().start;
        text += &node.text()[copied..start];
        text += wider;
        copied = start + token.bytes().len();
    }
    text + &node.text()[copied..]
}
