//! Other comparisons, operators and kinds of division.

use super::parts::{ARITHMETIC, Binary, COMPARISONS, bracketed, is_arithmetic, is_number, use_of};
use super::values::truth;
use super::{ChangeKind, Finder};
use crate::grammar::Grammar;
use crate::tree::Node;

/// What may stand for an operator, the likeliest first.
fn rivals(operator: &str) -> &'static [&'static str] {
    match operator {
        "<" => &["<=", ">", "!=", ">=", "=="],
        "<=" => &["<", ">=", "==", ">", "!="],
        ">" => &[">=", "<", "!=", "<=", "=="],
        ">=" => &[">", "<=", "==", "<", "!="],
        "==" => &["!=", ">=", "<=", "<", ">"],
        "!=" => &["==", "<", ">", "<=", ">="],
        "===" => &["!==", ">=", "<=", "<", ">", "=="],
        "!==" => &["===", "<", ">", "<=", ">=", "!="],
        "in" => &["not in", "=="],
        "not in" => &["in", "!="],
        "is" => &["=="],
        "+" => &["-", "*"],
        "-" => &["+", "%"],
        "*" => &["+", "/", "-"],
        "/" => &["%", "*"],
        "//" => &["%", "*", "/"],
        "%" => &["/"],
        "**" => &["*"],
        "<<" => &[">>"],
        ">>" => &["<<"],
        "&" => &["|", "^"],
        "|" => &["&", "^"],
        "^" => &["|", "&"],
        "&&" => &["||"],
        "||" => &["&&"],
        "and" => &["or"],
        "or" => &["and"],
        "=" => &["+="],
        "+=" => &["-=", "=", "*="],
        "-=" => &["+=", "="],
        "*=" => &["+=", "="],
        "/=" | "//=" => &["%=", "*="],
        "%=" => &["/="],
        "|=" => &["&=", "^=", "="],
        "&=" | "^=" => &["|=", "="],
        "++" => &["--"],
        "--" => &["++"],
        _ => &[],
    }
}

fn is_stream(node: Node, binary: Binary) -> bool {
    let first = node.tokens().next().map_or("", Node::text);
    binary.is(&["<<", ">>"]) && matches!(first, "cin" | "cout" | "std")
}

impl Finder<'_> {
    pub(super) fn operators(&mut self, node: Node) {
        let parent = node.parent();
        let is_operator = node.kind().is_empty()
            && (matches!(parent.kind(), "comparison_operator" | "update_expression")
                || (Binary::of(parent).or(Binary::assignment(parent)))
                    .is_some_and(|it| self.can_compute(parent, it)));
        if is_operator {
            self.other_operators(node);
        }
        if let Some(binary) = Binary::of(node).filter(|&it| !is_stream(node, it)) {
            self.fewer_operands(node, binary);
            if self.can_compute(node, binary) {
                self.operands(node, binary);
                self.divisions(node, binary);
            }
        }
        if node.kind() == "update_expression"
            && use_of(node).is_some()
            && let Some(operand) = node.first_child()
        {
            let (name, step) = (operand.text(), node.text().replacen(operand.text(), "", 1));
            for text in [
                name.into(),
                format!("{step}{name}"),
                format!("{name}{step}"),
            ] {
                self.replace(node, text, ChangeKind::Operator, 20);
            }
        }
        if matches!(
            node.kind(),
            "unary_expression" | "unary_operator" | "not_operator"
        ) && let Some(operand) = node.first_child()
        {
            self.replace(node, operand.text(), ChangeKind::Operator, 22);
        }
    }

    /// Whether another operator could compile: it is no stream, and no joining of Java's strings.
    fn can_compute(&self, node: Node, binary: Binary) -> bool {
        let is_joining = binary.is(&["+"]) && !self.variables.may_be_number(node);
        !is_stream(node, binary) && !is_joining
    }

    fn other_operators(&mut self, operator: Node) {
        let old = operator.text();
        let is_comparison = COMPARISONS.contains(&old) || old.ends_with("in");
        let (kind, cost) = match is_comparison {
            true => (ChangeKind::Comparison, 10),
            false => (ChangeKind::Operator, 18),
        };
        let mut operands = operator.parent().children();
        let is_ordered = operands.all(|it| self.variables.may_be_number(it));
        for (rank, &new) in (0..).zip(rivals(old)) {
            let new = match new {
                "/" | "/=" if self.is_python() && old != "//" => format!("/{new}"),
                _ => new.into(),
            };
            if rank == 0 || is_ordered || self.grammar != Grammar::Java {
                self.replace(operator, new, kind, cost + 6 * rank.min(1) + rank);
            }
        }
        if old == "==" && operator.parent().parent().kind() == "expression_statement" {
            self.replace(operator, "=", ChangeKind::Operator, 10);
        }
        if self.is_python() && matches!(old, "/" | "/=") {
            self.replace(operator, format!("/{old}"), ChangeKind::Division, 10);
        }
    }

    fn fewer_operands(&mut self, node: Node, binary: Binary) {
        let Binary { left, right, .. } = binary;
        if binary.is(&COMPARISONS) && truth(right).is_some() {
            self.replace(node, left.text(), ChangeKind::Operator, 28);
        }
        if let Some(inner) = Binary::of(left).filter(|_| is_arithmetic(node) && is_arithmetic(left))
        {
            self.replace(node, inner.left.text(), ChangeKind::Operator, 34);
        }
        if binary.is(&ARITHMETIC) || binary.is(&["&&", "||", "and", "or"]) {
            let (kind, cost) = match right.text() {
                "1" => (ChangeKind::OffByOne, 12),
                _ => (ChangeKind::Operator, 28),
            };
            self.replace(node, left.text(), kind, cost);
            self.replace(node, right.text(), ChangeKind::Operator, 30);
        }
    }

    fn operands(&mut self, node: Node, binary: Binary) {
        let Binary { left, right, .. } = binary;
        if binary.is(&["-", "/", "//", "%", "**"]) && !is_number(right) {
            self.swap(left, right, ChangeKind::Operator, 24);
        }
        // Brackets that were forgotten, as in `a + b / 2`.
        let (old, operator) = (node.text(), binary.operator.text());
        if let Some(inner) = Binary::of(right).filter(|_| is_arithmetic(right)) {
            let (head, tail) = old.split_at(inner.left.bytes().end - node.bytes().start);
            self.replace(node, format!("({head}){tail}"), ChangeKind::Operator, 30);
        }
        if let Some(inner) = Binary::of(left).filter(|_| ARITHMETIC.contains(&operator)) {
            let (head, tail) = old.split_at(inner.right.bytes().start - node.bytes().start);
            self.replace(node, format!("{head}({tail})"), ChangeKind::Operator, 30);
        }
    }

    fn divisions(&mut self, node: Node, binary: Binary) {
        if !binary.is(&["/", "//"]) {
            return;
        }
        let (whole, top, bottom) = (node.text(), binary.left.text(), binary.right.text());
        let slash = if self.is_python() { "//" } else { "/" };
        let others = match self.grammar {
            Grammar::JavaScript => vec![
                (format!("Math.floor({whole})"), 10),
                (format!("Math.ceil({whole})"), 16),
                (format!("Math.trunc({whole})"), 18),
            ],
            _ => vec![(format!("({top} + {bottom} - 1) {slash} {bottom}"), 24)],
        };
        for (text, cost) in others {
            self.replace(node, text, ChangeKind::Division, cost);
        }
        if !self.grammar.is_script() {
            let exact = format!("(double) {}", bracketed(binary.left));
            self.replace(binary.left, exact, ChangeKind::Division, 18);
        }
    }
}
