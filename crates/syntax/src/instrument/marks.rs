//! Calls that let the harness watch the clock.

use crate::changes::parts::{ancestors, is_block, is_loop};
use crate::edit::Edit;
use crate::grammar::Grammar;
use crate::scopes::is_function;
use crate::tree::{Node, Syntax};

impl Syntax {
    /// The source with a call before each statement that tells the harness its line.
    pub fn with_line_marks(&self) -> String {
        let starts = self.line_starts();
        let mut edits = Vec::from_iter(self.declarations());
        for statement in self.nodes().filter(|it| self.can_mark(*it)) {
            let start = statement.bytes().start;
            let line = starts.partition_point(|&it| it <= start);
            let before = &self.text[starts[line - 1]..start];
            let call = match self.grammar {
                Grammar::Java => format!("BanryeVariant.at({line}); "),
                Grammar::Python if before.trim().is_empty() => {
                    format!("banrye_at({line})\n{before}")
                }
                _ => format!("banrye_at({line}); "),
            };
            match is_block(statement.parent()) || statement.parent().index == 0 {
                true => edits.push(Edit::inserting(start, call)),
                false => edits.extend(braced(statement, &call)),
            }
        }
        self.edited(edits)
    }

    fn can_mark(&self, node: Node) -> bool {
        let (kind, parent) = (node.kind(), node.parent());
        let is_statement = (kind.ends_with("_statement") && !kind.contains("import"))
            || matches!(
                kind,
                "declaration"
                    | "local_variable_declaration"
                    | "lexical_declaration"
                    | "variable_declaration"
                    | "for_range_loop"
            );
        let has_place = is_block(parent)
            || (parent.index == 0 && self.grammar.is_script())
            || (node.role() == "body" && is_loop(parent))
            || node.role() == "consequence";
        let is_constant = |it: Node| {
            it.kind().starts_with("preproc")
                || (is_function(it) && it.text().starts_with("constexpr"))
        };
        is_statement && !is_block(node) && has_place && !ancestors(node).any(is_constant)
    }

    /// Calls that let the harness end a loop without end. Python, C and C++ have a timer for that.
    pub fn loop_guards(&self) -> Vec<Edit> {
        let call = match self.grammar {
            Grammar::Java => "BanryeVariant.tick(); ",
            Grammar::JavaScript => "banrye_tick(); ",
            _ => return Vec::new(),
        };
        let guard = |node: Node| match node.field("body") {
            _ if !is_loop(node) && !is_function(node) => Vec::new(),
            Some(body) if body.kind() == "constructor_body" => Vec::new(),
            Some(body) if is_block(body) => {
                vec![Edit::inserting(body.bytes().start + 1, call.into())]
            }
            Some(body) if is_loop(node) => braced(body, call).into(),
            _ => Vec::new(),
        };
        self.nodes().flat_map(guard).collect()
    }
}

/// Makes a block of a statement, with a call before it.
fn braced(statement: Node, call: &str) -> [Edit; 2] {
    [
        Edit::inserting(statement.bytes().start, format!("{{ {call}")),
        Edit::inserting(statement.bytes().end, " }".into()),
    ]
}
