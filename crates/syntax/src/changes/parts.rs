//! What a node is, and what it is for, in the words that the grammars share.

use std::iter;

use crate::tree::Node;

pub const COMPARISONS: [&str; 8] = ["<", "<=", ">", ">=", "==", "!=", "===", "!=="];
pub const ARITHMETIC: [&str; 9] = ["+", "-", "*", "/", "//", "%", "**", "<<", ">>"];

/// What the value of an expression is used as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Use {
    /// An index, the end of a slice or of a range, or a size.
    Bound,
    Compared,
    Argument,
    /// It is assigned or returned.
    Result,
    Operand,
}

/// An expression with two operands.
#[derive(Clone, Copy)]
pub struct Binary<'a> {
    pub left: Node<'a>,
    pub operator: Node<'a>,
    pub right: Node<'a>,
}

impl<'a> Binary<'a> {
    pub fn of(node: Node<'a>) -> Option<Self> {
        let kinds = [
            "binary_expression",
            "binary_operator",
            "boolean_operator",
            "comparison_operator",
        ];
        Self::parts(node).filter(|_| kinds.contains(&node.kind()))
    }

    /// An assignment, with `=` or with an operator such as `+=`.
    pub fn assignment(node: Node<'a>) -> Option<Self> {
        let kind = node.kind().trim_end_matches("_expression");
        Self::parts(node).filter(|_| kind.ends_with("assignment"))
    }

    fn parts(node: Node<'a>) -> Option<Self> {
        let mut parts = node.all_children();
        let binary = Self {
            left: parts.next()?,
            operator: parts.next()?,
            right: parts.next()?,
        };
        parts.next().is_none().then_some(binary)
    }

    pub fn is(self, operators: &[&str]) -> bool {
        operators.contains(&self.operator.text())
    }
}

pub fn is_arithmetic(node: Node) -> bool {
    Binary::of(node).is_some_and(|it| it.is(&ARITHMETIC))
}

pub fn is_number(node: Node) -> bool {
    matches!(
        node.kind(),
        "integer"
            | "float"
            | "number"
            | "number_literal"
            | "decimal_integer_literal"
            | "hex_integer_literal"
            | "decimal_floating_point_literal"
    )
}

pub fn is_subscript(node: Node) -> bool {
    matches!(
        node.kind(),
        "subscript" | "subscript_expression" | "array_access"
    )
}

pub fn is_call(node: Node) -> bool {
    matches!(
        node.kind(),
        "call" | "call_expression" | "method_invocation"
    )
}

/// Whether it needs no brackets to be an operand.
pub fn is_atom(node: Node) -> bool {
    let kinds = [
        "identifier",
        "attribute",
        "field_access",
        "field_expression",
        "member_expression",
        "parenthesized_expression",
    ];
    kinds.contains(&node.kind()) || is_number(node) || is_subscript(node) || is_call(node)
}

/// Its text, fit to be an operand.
pub fn bracketed(node: Node) -> String {
    match is_atom(node) {
        true => node.text().into(),
        false => format!("({})", node.text()),
    }
}

pub fn is_loop(node: Node) -> bool {
    matches!(
        node.kind(),
        "for_statement"
            | "for_in_statement"
            | "for_range_loop"
            | "enhanced_for_statement"
            | "while_statement"
            | "do_statement"
    )
}

pub fn is_block(node: Node) -> bool {
    matches!(
        node.kind(),
        "block" | "compound_statement" | "statement_block" | "constructor_body"
    )
}

/// The nodes around it, from its parent to the root.
pub fn ancestors(node: Node) -> impl Iterator<Item = Node> {
    iter::successors(Some(node), |it| (it.index > 0).then(|| it.parent())).skip(1)
}

/// Whether it is all that an `if`, a loop or a choice tests, without the brackets of the statement.
pub fn is_condition(node: Node) -> bool {
    let parent = node.parent();
    let is_bracket =
        |it: Node| matches!(it.kind(), "parenthesized_expression" | "condition_clause");
    let holder = if is_bracket(parent) { parent } else { node };
    let is_test = match holder.parent().kind() {
        "switch_statement" | "switch_expression" => false,
        "if_clause" => true,
        "conditional_expression" if holder.role().is_empty() => {
            holder.parent().children().nth(1) == Some(holder)
        }
        _ => holder.role() == "condition",
    };
    let is_expression = !node.kind().is_empty()
        && !node.kind().ends_with("_statement")
        && node.kind() != "declaration";
    is_test && is_expression && !is_bracket(node)
}

/// None for what is no expression, or is assigned to.
pub fn use_of(node: Node) -> Option<Use> {
    let parent = node.parent();
    if node.kind().is_empty() {
        return None;
    }
    if let Some(binary) = Binary::of(parent).filter(|it| it.is(&COMPARISONS) || it.is(&ARITHMETIC))
    {
        let is_stream = parent.grammar().has_preprocessor() && binary.is(&["<<", ">>"]);
        return match parent.tokens().next().map(Node::text) {
            Some("cout" | "std") if is_stream => (node == binary.right).then_some(Use::Argument),
            Some("cin") if is_stream => None,
            _ if binary.is(&COMPARISONS) => Some(Use::Compared),
            _ => Some(Use::Operand),
        };
    }
    Some(match (parent.kind(), node.role()) {
        ("comparison_operator", _) => Use::Compared,
        ("slice" | "subscript_argument_list" | "dimensions_expr", _)
        | (_, "subscript" | "index" | "size") => Use::Bound,
        ("argument_list" | "arguments", _) => match parent.parent().field("function") {
            Some(function) if function.text() == "range" => Use::Bound,
            _ => Use::Argument,
        },
        ("return_statement", _) | ("variable_declarator" | "init_declarator", "value") => {
            Use::Result
        }
        (_, "right") if Binary::assignment(parent).is_some() => Use::Result,
        ("conditional_expression" | "ternary_expression", _) if !is_condition(node) => Use::Result,
        ("expression_list" | "tuple" | "list" | "array" | "initializer_list", _)
        | ("template_substitution", _)
        | ("pair", "value")
        | ("arrow_function" | "lambda", "body") => Use::Argument,
        _ => return None,
    })
}
