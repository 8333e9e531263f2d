//! Counting loops whose start and end are both wrong.

use super::parts::{Binary, is_number};
use super::{ChangeKind, Finder};
use crate::tree::Node;

impl Finder<'_> {
    /// Counts from 1 to n in the place of from 0 to n - 1, and back.
    pub(super) fn loops(&mut self, node: Node) {
        if node.kind() != "for_statement" || self.is_python() {
            return;
        }
        let start = (node.field("initializer").or(node.field("init")))
            .and_then(|it| it.descendants().filter(|it| is_number(*it)).last());
        let test = (node.field("condition")).and_then(|it| it.descendants().find_map(Binary::of));
        let Some((start, Binary { operator, .. })) = start.zip(test) else {
            return;
        };
        let (first, comparison) = match (start.text(), operator.text()) {
            ("0", "<") => ("1", "<="),
            ("1", "<=") => ("0", "<"),
            _ => return,
        };
        let between = &self.source[start.bytes().end..operator.bytes().start];
        self.replace_bytes(
            start.bytes().start..operator.bytes().end,
            [first, between, comparison].concat(),
            ChangeKind::OffByOne,
            19,
        );
    }
}
