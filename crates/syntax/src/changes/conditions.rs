//! A condition that is negated, or has one more clause.

use super::parts::{Binary, Use, bracketed, is_atom, is_condition, use_of};
use super::variables::is_numeric;
use super::{ChangeKind, Finder};
use crate::constants;
use crate::tree::Node;

/// So many values that the condition compares, and so many variables, may be in a new clause.
const OWN_SUBJECTS: usize = 2;
const OTHER_SUBJECTS: usize = 3;

impl Finder<'_> {
    pub(super) fn conditions(&mut self, node: Node) {
        let (not, and, or) = match self.is_python() {
            true => ("not ", "and", "or"),
            false => ("!", "&&", "||"),
        };
        let is_clause = Binary::of(node.parent()).is_some_and(|it| it.is(&[and, or]));
        if is_clause && is_atom(node) {
            let negated = format!("{not}{}", node.text());
            self.replace(node, negated, ChangeKind::Condition, 26);
        }
        if !is_condition(node) || matches!(node.text(), "true" | "True" | "1") {
            return;
        }
        self.replace(
            node,
            format!("{not}{}", bracketed(node)),
            ChangeKind::Condition,
            26,
        );

        let old = node.text();
        let factor = match Binary::of(node).is_some_and(|it| it.is(&[or])) {
            true => bracketed(node),
            false => old.into(),
        };
        for (cost, clause) in self.clauses(node) {
            self.replace(
                node,
                format!("{clause} {and} {factor}"),
                ChangeKind::Condition,
                cost,
            );
            self.replace(
                node,
                format!("{old} {or} {clause}"),
                ChangeKind::Condition,
                cost + 1,
            );
        }
    }

    /// Comparisons that might have been forgotten in a condition, with their costs.
    fn clauses(&self, condition: Node) -> Vec<(u32, String)> {
        let is_subject = |it: &Node| {
            use_of(*it) == Some(Use::Compared)
                && constants::of(*it).is_none()
                && self.variables.may_be_number(*it)
        };
        let compared = condition.descendants().filter(is_subject);
        let mut subjects = Vec::from_iter(compared.map(Node::text));
        subjects.dedup();
        subjects.truncate(OWN_SUBJECTS);
        let around = self.variables.around(condition).into_iter();
        let others = around.filter(|it| is_numeric(it.1) && !subjects.contains(&it.0));
        let others = Vec::from_iter(others.map(|it| it.0).take(OTHER_SUBJECTS));
        subjects.extend(others);

        let mut clauses = Vec::new();
        for (rank, subject) in (0..).zip(&subjects) {
            for test in ["> 0", ">= 0", "== 0", "== 1", "> 1"] {
                clauses.push((44 + 3 * rank, format!("{subject} {test}")));
            }
            for other in &subjects[..rank as usize] {
                for test in ["==", "!=", "<", ">"] {
                    clauses.push((54 + 3 * rank, format!("{other} {test} {subject}")));
                }
            }
        }
        if self.is_python() {
            let names = condition.descendants().filter(|it| it.is_name());
            let names = names.filter(|it| self.variables.type_of(*it).is_some());
            for name in names.take(OWN_SUBJECTS) {
                clauses.push((46, name.text().into()));
                clauses
                    .extend((2..4).map(|least| (56, format!("len({}) >= {least}", name.text()))));
            }
        }
        clauses
    }
}
