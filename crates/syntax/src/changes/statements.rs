//! A statement less, a statement more, or another keyword.

use super::parts::{Binary, ancestors, is_block, is_loop};
use super::reach::name_of;
use super::values::truth;
use super::{ChangeKind, Finder};
use crate::call::Call;
use crate::grammar::Grammar;
use crate::scopes::is_function;
use crate::tree::Node;

/// Methods that put something into a collection.
const FILLING: [&str; 7] = [
    "append",
    "add",
    "push",
    "push_back",
    "insert",
    "put",
    "offer",
];

impl Finder<'_> {
    pub(super) fn statements(&mut self, node: Node) {
        let end = if self.is_python() { "" } else { ";" };
        match node.kind() {
            "expression_statement" => {
                if !node
                    .first_child()
                    .is_some_and(|it| self.variables.is_only_switch(it))
                {
                    self.delete(node, 27);
                }
                self.undo(node, end);
            }
            "break_statement" | "continue_statement" => {
                self.delete(node, 24);
                for other in ["break", "continue"] {
                    self.replace(node, format!("{other}{end}"), ChangeKind::Statement, 20);
                }
                if ancestors(node).any(is_function) {
                    self.replace(node, format!("return{end}"), ChangeKind::Statement, 30);
                }
            }
            "return_statement" if node.first_child().is_none() => {
                let mut around = ancestors(node).take_while(|it| !is_function(*it));
                if around.any(is_loop) {
                    for other in ["break", "continue"] {
                        self.replace(node, format!("{other}{end}"), ChangeKind::Statement, 24);
                    }
                }
            }
            "if_statement" if node.field("alternative").is_none() => {
                self.delete(node, 37);
                let text = node.text().replacen("if", "while", 1);
                self.replace(node, text, ChangeKind::Statement, 26);
            }
            "while_statement" if !self.is_python() || node.field("alternative").is_none() => {
                let text = node.text().replacen("while", "if", 1);
                self.replace(node, text, ChangeKind::Statement, 36);
            }
            "" if node.text() == "elif" => self.replace(node, "if", ChangeKind::Statement, 24),
            "" if node.text() == "if" && self.is_python() && follows_if(node.parent()) => {
                self.replace(node, "elif", ChangeKind::Statement, 24);
            }
            _ => {}
        }
        if node.role() == "right" && self.is_python() && is_loop(node.parent()) {
            for order in ["reversed", "sorted"] {
                self.replace(
                    node,
                    format!("{order}({})", node.text()),
                    ChangeKind::Call,
                    30,
                );
            }
        }
        let block = node.parent();
        if is_block(block) && !node.kind().is_empty() {
            self.additions(node, block, end);
            self.early_exit(node, block);
        }
        if self.is_python() && (is_block(block) || block.index == 0) && node.index > 0 {
            self.indentation(node);
        }
    }

    /// Moves a statement of one line out of the block that it ends, or into the one before it.
    fn indentation(&mut self, statement: Node) {
        let Some(own) = self
            .indent(statement)
            .filter(|_| !statement.text().contains('\n'))
        else {
            return;
        };
        let block = statement.parent();
        let before = block.children().take_while(|it| *it != statement).last();
        let inner = before
            .and_then(|it| it.children().last())
            .filter(|it| is_block(*it));
        let ends_block = before.is_some() && block.children().last() == Some(statement);
        let outer = (ends_block && block.index > 0).then(|| block.parent());
        let others = [inner.and_then(Node::first_child), outer]
            .into_iter()
            .flatten();
        let others = Vec::from_iter(others.filter_map(|it| self.indent(it)).map(String::from));
        let start = statement.bytes().start;
        let bytes = start - own.len()..start;
        for indent in others {
            self.replace_bytes(bytes.clone(), indent, ChangeKind::Statement, 25);
        }
    }

    fn delete(&mut self, statement: Node, cost: u32) {
        let assigned = statement.first_child().and_then(Binary::assignment);
        // Java refuses a variable that may have no value, and blames the line that reads it.
        if self.grammar == Grammar::Java && assigned.is_some_and(is_first_value) {
            return;
        }
        let parent = statement.parent();
        let rest = match self.is_python() {
            true if parent.children().count() == 1 || self.indent(statement).is_none() => "pass",
            false if !is_block(parent) => "{}",
            _ => "",
        };
        let cost = if is_output(statement) {
            cost - 12
        } else {
            cost
        };
        self.replace(statement, rest, ChangeKind::Deletion, cost);
    }

    /// The white space before a statement that starts its line.
    fn indent(&self, statement: Node) -> Option<&str> {
        let before = self.source[..statement.bytes().start].rsplit('\n').next()?;
        before.trim().is_empty().then_some(before)
    }

    /// What parts a statement from a new one beside it.
    fn gap(&self, statement: Node) -> String {
        match self.indent(statement) {
            Some(indent) => format!("\n{indent}"),
            None if self.is_python() => "; ".into(),
            None => " ".into(),
        }
    }

    /// Takes back a mark or a push after the call that follows it, as backtracking must.
    fn undo(&mut self, statement: Node, end: &str) {
        let (block, Some(done)) = (statement.parent(), statement.first_child()) else {
            return;
        };
        let undone = match (Binary::assignment(done), Call::of(done)) {
            (Some(mark), _) if truth(mark.right) == Some(true) => {
                let no = if self.is_python() { "False" } else { "false" };
                format!("{} = {no}", mark.left.text())
            }
            (
                _,
                Some(Call {
                    receiver: Some(list),
                    name,
                    ..
                }),
            ) => match name.text() {
                "push" | "append" if self.grammar.is_script() => format!("{}.pop()", list.text()),
                "push_back" => format!("{}.pop_back()", list.text()),
                _ => return,
            },
            _ => return,
        };
        let own_name = ancestors(statement).find_map(name_of);
        let is_recursion =
            |it: Node| Call::of(it).is_some_and(|it| Some(it.name.text()) == own_name);
        let later = block.children().skip_while(|it| *it != statement).skip(1);
        if let Some(call) = later.filter(|it| it.descendants().any(is_recursion)).last() {
            let text = [call.text(), &self.gap(call), &undone, end].concat();
            self.replace(call, text, ChangeKind::Reset, 22);
        }
    }

    /// Stops the program once a branch has printed its answer.
    fn early_exit(&mut self, statement: Node, block: Node) {
        let ends_branch =
            block.role() == "consequence" && block.children().last() == Some(statement);
        if ends_branch && statement.kind() == "expression_statement" && is_output(statement) {
            let exit = match self.grammar {
                Grammar::Python => "exit()",
                Grammar::Java | Grammar::JavaScript => "return;",
                _ => "return 0;",
            };
            let text = [statement.text(), &self.gap(statement), exit].concat();
            self.replace(statement, text, ChangeKind::Statement, 26);
        }
    }

    /// Statements that might be missing at the start or the end of a block within a loop.
    fn additions(&mut self, statement: Node, block: Node, end: &str) {
        let mut around = ancestors(block).take_while(|it| !is_function(*it));
        let Some(repeated) = around.find(|it| is_loop(*it)) else {
            return;
        };
        let gap = self.gap(statement);
        let (old, is_body) = (statement.text(), block.parent() == repeated);
        let is_first = is_body && block.first_child() == Some(statement);
        let is_last = block.children().last() == Some(statement)
            && (is_body || statement.kind() == "expression_statement");
        if !is_first && !is_last {
            return;
        }
        for reset in self.resets(repeated) {
            let (text, cost) = match is_first {
                true => (format!("{reset}{end}{gap}{old}"), 28),
                false => (format!("{old}{gap}{reset}{end}"), 30),
            };
            self.replace(statement, text, ChangeKind::Reset, cost);
        }
        if is_last && !is_body {
            for jump in ["break", "continue"] {
                self.replace(
                    statement,
                    format!("{old}{gap}{jump}{end}"),
                    ChangeKind::Statement,
                    31,
                );
            }
        }
    }

    /// For each variable from outside that a loop changes, what gives it its first value again.
    fn resets(&self, repeated: Node) -> Vec<String> {
        let mut resets = Vec::new();
        for node in repeated
            .field("body")
            .into_iter()
            .flat_map(Node::descendants)
        {
            let filled = Call::of(node).filter(|it| FILLING.contains(&it.name.text()));
            let target = match node.kind() {
                "update_expression" => node.first_child(),
                _ => Binary::assignment(node).map(|it| it.left),
            };
            let Some(name) = target.or(filled.and_then(|it| it.receiver)) else {
                continue;
            };
            let name = name.tokens().next().map_or("", Node::text);
            let reset = match first_value(name, repeated) {
                Some(value) => format!("{name} = {}", value.text()),
                None if filled.is_some() && !self.grammar.is_script() => format!("{name}.clear()"),
                None => continue,
            };
            if !resets.contains(&reset) {
                resets.push(reset);
            }
        }
        resets
    }
}

fn is_output(statement: Node) -> bool {
    let words = ["print", "cout", "puts", "console.log"];
    words.iter().any(|it| statement.text().contains(it))
}

/// The last value that a variable was given in a statement before `place`.
fn first_value<'a>(name: &str, place: Node<'a>) -> Option<Node<'a>> {
    let earlier = ancestors(place).flat_map(|around| {
        let before = around
            .children()
            .take_while(move |it| it.bytes().end <= place.bytes().start);
        Vec::from_iter(before).into_iter().rev()
    });
    let mut parts = earlier.flat_map(Node::children);
    parts.find_map(|part| {
        let value = part
            .field("value")
            .or(Binary::assignment(part).map(|it| it.right))?;
        (part.first_child()?.text() == name && !value.text().starts_with(['{', '(']))
            .then_some(value)
    })
}

fn is_first_value(assignment: Binary) -> bool {
    let name = assignment.left.text().trim_start_matches("this.");
    let function = ancestors(assignment.left).find(|it| is_function(*it));
    let is_bare = |it: Node| it.kind() == "variable_declarator" && it.text() == name;
    function
        .is_some_and(|it| it.kind() == "constructor_declaration" || it.descendants().any(is_bare))
}

fn follows_if(statement: Node) -> bool {
    let before = statement
        .parent()
        .children()
        .take_while(|it| *it != statement);
    statement.kind() == "if_statement"
        && before.last().is_some_and(|it| it.kind() == "if_statement")
}
