//! Another function, one more around a value, or one less.

use super::parts::{
    Binary, Use, bracketed, is_arithmetic, is_atom, is_call, is_number, is_subscript, use_of,
};
use super::{ChangeKind, Finder};
use crate::call::Call;
use crate::grammar::Grammar;
use crate::tree::Node;

/// Names that are taken for each other.
const CONFUSED: [&[&str]; 30] = [
    &["min", "max"],
    &["min_element", "max_element"],
    &["floor", "ceil", "round"],
    &["bisect_left", "bisect_right"],
    &["lower_bound", "upper_bound"],
    &["any", "all"],
    &["some", "every"],
    &["upper", "lower"],
    &["toUpperCase", "toLowerCase"],
    &["toupper", "tolower"],
    &["find", "rfind"],
    &["indexOf", "lastIndexOf"],
    &["startswith", "endswith"],
    &["startsWith", "endsWith"],
    &["permutations", "combinations"],
    &["append", "appendleft"],
    &["pop", "popleft", "shift"],
    &["push", "unshift"],
    &["front", "back"],
    &["push_back", "push_front"],
    &["pop_back", "pop_front"],
    &["first", "second"],
    &["pollFirst", "pollLast"],
    &["peek", "poll"],
    &["greater", "less"],
    &["sort", "stable_sort"],
    &["MAX_VALUE", "MIN_VALUE"],
    &["INT_MAX", "INT_MIN", "LLONG_MAX"],
    &["true", "false"],
    &["True", "False"],
];
const CONFUSED_IN_JAVA: [&[&str]; 4] = [
    &["print", "println"],
    &["next", "nextLine"],
    &["err", "out"],
    &["replace", "replaceAll", "replaceFirst"],
];

impl Finder<'_> {
    pub(super) fn calls(&mut self, node: Node) {
        let is_word = node.is_leaf() && !node.is_string_content() && node.text() != "out";
        if is_word && !self.variables.is_only_switch(node.parent()) {
            let own = CONFUSED_IN_JAVA.iter();
            let groups = (CONFUSED.iter()).chain(own.filter(|_| self.grammar == Grammar::Java));
            let groups = groups.filter(|group| group.contains(&node.text()));
            let others = Vec::from_iter(
                groups
                    .copied()
                    .flatten()
                    .copied()
                    .filter(|it| self.has_function(it)),
            );
            for other in others {
                self.replace(node, other, ChangeKind::Call, 17);
            }
        }
        if let Some(call) = Call::of(node).filter(|_| is_call(node)) {
            self.arguments(node, call);
        }
        if matches!(
            node.kind(),
            "expression_list"
                | "pattern_list"
                | "tuple"
                | "array_pattern"
                | "array"
                | "initializer_list"
                | "structured_binding_declarator"
        ) {
            self.neighbours(&Vec::from_iter(node.children()));
        }
        if node.kind() == "formal_parameters" && self.grammar == Grammar::JavaScript {
            self.neighbours(&Vec::from_iter(node.children()));
        }
        if let Some(row) = node
            .first_child()
            .filter(|it| is_subscript(node) && is_subscript(*it))
            && let Some((first, second)) = row.children().last().zip(node.children().last())
        {
            self.swap(first, second, ChangeKind::Variable, 24);
        }
        if let Some(used) = use_of(node).filter(|_| !is_number(node)) {
            self.wrappers(node, used);
        }
        if let Some(binary) = Binary::assignment(node).filter(|it| it.is(&["="]))
            && is_atom(binary.left)
            && self.variables.may_be_number(binary.left)
            && self.has_function("max")
            && self.has_function("min")
        {
            for name in ["max", "min"] {
                let (old, new) = (binary.left.text(), binary.right.text());
                let best = format!("{}({old}, {new})", self.math(name));
                self.replace(binary.right, best, ChangeKind::Call, 24);
            }
        }
    }

    /// C finds that a function is missing only when it links, and then names no line.
    fn has_function(&self, name: &str) -> bool {
        self.grammar != Grammar::C || self.variables.is_mentioned(name)
    }

    fn neighbours(&mut self, items: &[Node]) {
        for pair in items.windows(2) {
            self.swap(pair[0], pair[1], ChangeKind::Variable, 25);
        }
    }

    fn arguments(&mut self, node: Node, call: Call) {
        let arguments = Vec::from_iter(call.arguments());
        let name = call.name.text();
        if !matches!(name, "min" | "max") {
            self.neighbours(&arguments);
        }
        let is_value = node.parent().kind() != "expression_statement";
        let is_pure = matches!(name, "abs" | "min" | "max" | "floor" | "ceil" | "round");
        if is_value && (self.grammar.is_script() || is_pure) {
            for inner in arguments.iter().copied().chain(call.receiver) {
                self.replace(node, bracketed(inner), ChangeKind::Call, 29);
            }
        }
        let Some(open) = node.text().strip_suffix(')') else {
            return;
        };
        let comma = if open.ends_with('(') { "" } else { ", " };
        let further: &[&str] = match (self.grammar, name) {
            (Grammar::Python, "print") => &["end=\"\"", "end=\" \"", "sep=\"\"", "sep=\"\\n\""],
            (Grammar::Python, "sort" | "sorted") => &["reverse=True"],
            (Grammar::JavaScript, "sort") if arguments.is_empty() => {
                &["(a, b) => a - b", "(a, b) => b - a"]
            }
            _ => &[],
        };
        for argument in further {
            let text = format!("{open}{comma}{argument})");
            self.replace(node, text, ChangeKind::Call, 20);
        }
        match (name, &arguments[..]) {
            ("print", [only]) if self.is_python() => {
                self.replace(*only, format!("*{}", only.text()), ChangeKind::Call, 14);
            }
            ("substring" | "substr" | "slice", [only]) => {
                self.replace(*only, format!("0, {}", only.text()), ChangeKind::Call, 24);
            }
            ("range", [start, end]) if self.is_python() => {
                let bytes = start.bytes().start..end.bytes().end;
                self.replace_bytes(bytes, end.text().into(), ChangeKind::OffByOne, 18);
            }
            ("range", [end]) if self.is_python() => {
                for text in ["1, {}", "1, {} + 1"].map(|it| it.replace("{}", end.text())) {
                    self.replace(*end, text, ChangeKind::OffByOne, 18);
                }
            }
            _ => {}
        }
    }

    fn wrappers(&mut self, node: Node, used: Use) {
        let text = node.text();
        let is_difference = Binary::of(node).is_some_and(|it| it.is(&["-"]));
        let is_whole = matches!(used, Use::Result | Use::Argument);
        let is_variable = is_whole && self.variables.may_be_number(node) && node.is_name();
        if is_difference || is_variable {
            let cost = if is_difference { 24 } else { 42 };
            for (name, first) in [("abs", ""), ("max", "0, ")] {
                if self.has_function(name) {
                    let call = format!("{}({first}{text})", self.math(name));
                    self.replace(node, call, ChangeKind::Call, cost);
                }
            }
        }
        let wrappers: &[&str] = match self.grammar {
            _ if !is_whole && used != Use::Compared => &[],
            Grammar::Python if is_arithmetic(node) => &["int({})", "round({})", "int({} + 0.5)"],
            Grammar::Python if is_atom(node) => &[
                "int({})",
                "sorted({})",
                "set({})",
                "sorted(set({}))",
                "len({})",
                "str({})",
                "{}[::-1]",
                "{}[:]",
                "{}.strip()",
            ],
            Grammar::JavaScript if is_atom(node) => &["Number({})", "String({})", "[...{}]"],
            _ => &[],
        };
        for (rank, wrapper) in (0..).zip(wrappers) {
            // The text of a list passes only by accident, as when its length makes room.
            if matches!(*wrapper, "str({})" | "String({})") && self.variables.is_never_number(node)
            {
                continue;
            }
            self.replace(
                node,
                wrapper.replace("{}", text),
                ChangeKind::Call,
                33 + rank,
            );
        }
    }
}
