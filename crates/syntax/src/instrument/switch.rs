//! Many changes in one source of Java, C or C++, of which one is chosen at run time.
//!
//! A change is made in a copy of the smallest part around it whose type it cannot alter: a
//! condition, a first value, or a statement. The copies stand before that part, each behind a test
//! of the chosen number and on lines of its own, so that a compiler's error tells which to drop.

use std::collections::BTreeMap;
use std::iter;
use std::ops::Range;

use crate::changes::Change;
use crate::changes::parts::{ancestors, is_block, is_condition};
use crate::edit::Edit;
use crate::grammar::Grammar;
use crate::scopes::is_function;
use crate::tree::{Node, Syntax};

/// Starts the line of a copy, before its number.
const OPENING: &str = "/*banrye ";
/// Starts the line after the last copy of a part.
const CLOSING: &str = "/*banrye*/";
/// A change whose copy would be longer is built alone.
const LONGEST_COPY: usize = 4000;

/// A source in which the change at index `i` is made if the chosen number is `i + 1`.
pub struct Switched {
    /// Its text.
    pub text: String,
}

impl Switched {
    /// For each line, from the first, the index of the change whose copy it is in.
    pub fn owners(&self) -> Vec<Option<usize>> {
        let mut owner = None;
        let mut owner_of = |line: &str| {
            if let Some(rest) = line.strip_prefix(OPENING) {
                owner = rest.split('*').next().and_then(|it| it.parse().ok());
            } else if line.starts_with(CLOSING) {
                owner = None;
            }
            owner
        };
        self.text.lines().map(&mut owner_of).collect()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Condition,
    Value,
    Statement,
}

impl Syntax {
    /// How many bytes a change adds to a switched source. None if it can only be built alone.
    pub fn switching_cost(&self, change: &Change) -> Option<usize> {
        self.site(&change.edit.bytes)
            .map(|(node, _)| node.bytes().len())
    }

    /// The source with all of these changes that can be switched.
    pub fn switched(&self, changes: &[&Change]) -> Switched {
        let chosen = match self.grammar {
            Grammar::Java => "BanryeVariant.CHOSEN",
            _ => "banrye_variant",
        };
        let guards = self.loop_guards();
        let truth = if self.grammar == Grammar::Java {
            ""
        } else {
            "!!"
        };
        let mut sites: BTreeMap<usize, (Node, Part, String)> = BTreeMap::new();
        for (index, change) in changes.iter().enumerate() {
            let Some((node, part)) = self.site(&change.edit.bytes) else {
                continue;
            };
            let bytes = node.bytes();
            let inner = guards
                .iter()
                .filter(|it| bytes.start < it.bytes.start && it.bytes.end < bytes.end);
            // A guard that comes with braces might lose one of them to the change.
            let inner = inner.filter(|it| !it.has_brace());
            let copy = self.edited_within(bytes.clone(), inner.chain([&change.edit]).cloned());
            let test = format!("{chosen} == {}", index + 1);
            let copies = &mut sites
                .entry(node.index)
                .or_insert((node, part, String::new()))
                .2;
            *copies += &match part {
                Part::Condition => format!("\n{OPENING}{index}*/ {test} ? {truth}({copy}) :"),
                Part::Value => format!("\n{OPENING}{index}*/ {test} ? {} :", typed(node, &copy)),
                Part::Statement => format!("\n{OPENING}{index}*/ if ({test}) {{ {copy} }} else"),
            };
        }
        // Each insertion has its place, whether it opens, and how deep it is.
        let mut insertions = Vec::new();
        for (index, (node, part, copies)) in sites {
            let (opening, closing) = match part {
                Part::Condition => (format!("({copies}\n{CLOSING} {truth}("), "))"),
                Part::Value => (format!("({copies}\n{CLOSING} ("), "))"),
                Part::Statement => (format!("{{{copies}\n{CLOSING} {{"), "}}"),
            };
            insertions.push((node.bytes().start, 2, index, opening));
            insertions.push((node.bytes().end, 0, usize::MAX - index, closing.into()));
        }
        let others = guards.into_iter().chain(self.declarations());
        insertions.extend(others.map(|it| (it.bytes.start, 1, 0, it.text)));
        insertions.sort_by_key(|&(at, side, depth, _)| (at, side, depth));
        let edits = insertions
            .into_iter()
            .map(|(at, _, _, text)| Edit::inserting(at, text));
        Switched {
            text: self.edited(edits),
        }
    }

    fn site(&self, bytes: &Range<usize>) -> Option<(Node<'_>, Part)> {
        let covers = |it: &Node| it.bytes().start <= bytes.start && bytes.end <= it.bytes().end;
        let innermost =
            iter::successors(Some(self.root()), |it| it.children().find(covers)).last()?;
        let outwards = || iter::once(innermost).chain(ancestors(innermost));
        if outwards().any(|it| matches!(it.kind(), "preproc_def" | "preproc_function_def")) {
            return None;
        }
        let site = outwards().find_map(|node| Some((node, self.part(node)?)))?;
        (site.0.bytes().len() <= LONGEST_COPY).then_some(site)
    }

    fn part(&self, node: Node) -> Option<Part> {
        let (kind, parent) = (node.kind(), node.parent());
        let is_statement =
            (kind.ends_with("_statement") || kind == "for_range_loop" || is_block(node))
                && !matches!(
                    kind,
                    "case_statement" | "constructor_body" | "init_statement"
                )
                && !matches!(
                    parent.kind(),
                    "labeled_statement" | "switch_rule" | "switch_statement" | "init_statement"
                );
        if is_statement {
            Some(Part::Statement)
        } else if is_condition(node) && ancestors(node).any(is_function) && node.text() != "true" {
            let holder = ancestors(node)
                .take(2)
                .any(|it| it.kind().ends_with("_statement"));
            holder.then_some(Part::Condition)
        } else {
            let is_value = node.role() == "value"
                && matches!(parent.kind(), "variable_declarator" | "init_declarator")
                && !kind.contains("initializer")
                && !matches!(
                    kind,
                    "argument_list" | "lambda_expression" | "string_literal"
                );
            (is_value && self.may_vary(parent)).then_some(Part::Value)
        }
    }

    /// Whether a variable's first value need not be known to the compiler.
    fn may_vary(&self, declarator: Node) -> bool {
        let declaration = declarator.parent().text();
        let name = declarator.first_child().map_or("", Node::text);
        let sizes_something = || {
            let mut uses = self.tokens().filter(|it| it.text() == name);
            uses.any(|it| {
                let mut around = ancestors(it).take(3);
                around.any(|it| matches!(it.kind(), "array_declarator" | "template_argument_list"))
            })
        };
        match self.grammar {
            Grammar::Java => true,
            Grammar::C => ancestors(declarator).any(is_function) && !declaration.contains("static"),
            _ if declaration.contains("constexpr") || declaration.contains("auto") => false,
            _ => !declaration.contains("const") || !sizes_something(),
        }
    }
}

/// A copy of a first value, held to its variable's type on its own line. Otherwise one `long` among
/// Java's choices, or one temporary among those for a reference of C++, spoils the whole chain, and
/// the compiler blames its first link.
fn typed(value: Node, copy: &str) -> String {
    let (declarator, declaration) = (value.parent(), value.parent().parent());
    let is_number = |it: &Node| matches!(it.kind(), "integral_type" | "floating_point_type");
    let number = declaration.field("type").filter(is_number);
    let reference = declarator
        .field("declarator")
        .filter(|it| it.kind() == "reference_declarator");
    match (number, reference.and_then(Node::first_child)) {
        (Some(kind), _) if declarator.field("dimensions").is_none() => {
            format!("(new {}[] {{{copy}}})[0]", kind.text())
        }
        (_, Some(name)) => format!("static_cast<decltype({})>({copy})", name.text()),
        _ => format!("({copy})"),
    }
}
