//! The paths that an expression can stand for.

use super::flow::{Expression, Flow, Form, WIDEST};
use crate::grammar::Grammar;
use crate::tree::Node;

/// Stands in a path for text that is known only when the program runs.
const UNKNOWN: char = '\0';
const SEPARATORS: [char; 2] = ['/', '\\'];
/// What lies here is the system's, and the judge has it too.
const SYSTEM_FOLDERS: [&str; 3] = ["/dev/", "/proc/", "/sys/"];

/// An expression is unknown beyond this depth, this many steps, or this many bytes.
const DEEPEST: usize = 32;
const MOST_STEPS: usize = 500;
const LONGEST: usize = 1024;

/// How Python spells a `Path`, whatever the source has imported.
pub const PYTHON_PATH: &str = "__import__('pathlib').Path({})";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    /// As it is written, with its escapes: a backslash separates components in any case.
    pub text: String,
    pub form: Form,
}

impl Path {
    fn new(text: &str) -> Self {
        let text = match text.len() <= LONGEST {
            true => text.into(),
            false => UNKNOWN.into(),
        };
        Self {
            text,
            form: Form::String,
        }
    }

    fn unknown() -> Self {
        Self::new(&UNKNOWN.to_string())
    }

    /// Its last component, with `_` for each unknown part, if that can name a file of data.
    pub fn file_name(&self) -> Option<String> {
        let name = self.text.rsplit(SEPARATORS).next()?;
        let is_system = SYSTEM_FOLDERS.iter().any(|it| self.text.starts_with(it));
        let is_known = name.contains(|c| c != UNKNOWN && c != '.');
        let is_unfit = |c: char| c != UNKNOWN && (c.is_control() || ":\"'*?<>|".contains(c));
        let is_file = !is_system && is_known && name.len() < 256 && !name.contains(is_unfit);
        is_file.then(|| name.replace(UNKNOWN, "_"))
    }

    /// How to write a value of its form where `node` stands, with `{}` for a literal. Where types
    /// are declared, only a literal is sure to have the type of another.
    pub fn spelling_in_place_of(&self, node: Node) -> Option<&'static str> {
        match (node.grammar(), self.form) {
            (Grammar::Python, Form::Object) => Some(PYTHON_PATH),
            (Grammar::Python | Grammar::JavaScript | Grammar::Java, Form::String) => Some("{}"),
            _ => node.is_string().then_some("{}"),
        }
    }

    fn followed_by(&self, next: &Self) -> Self {
        Self::new(&format!("{}{}", self.text, next.text))
    }

    fn joined_with(&self, next: &Self) -> Self {
        let joined = match next.text.starts_with('/') {
            true => next.clone(),
            false => Self::new(&format!("{}/{}", self.text, next.text)),
        };
        Self {
            form: self.form,
            ..joined
        }
    }

    /// Takes it for a template, whose `%d` and `{}` are unknown.
    fn formatted(&self) -> Self {
        let mut text = String::new();
        let mut characters = self.text.chars();
        while let Some(character) = characters.next() {
            let placeholder_end = match character {
                '%' => characters.find(char::is_ascii_alphabetic),
                '{' => characters.find(|&c| c == '}'),
                _ => None,
            };
            text.push(placeholder_end.map_or(character, |_| UNKNOWN));
        }
        Self::new(&text)
    }
}

/// Evaluates one expression, in a bounded number of steps.
pub struct Evaluator<'a, 'f> {
    flow: &'f Flow<'a>,
    /// The expressions that are being evaluated, outermost first.
    open: Vec<Node<'a>>,
    steps: usize,
}

impl<'a, 'f> Evaluator<'a, 'f> {
    pub fn new(flow: &'f Flow<'a>) -> Self {
        Self {
            flow,
            open: Vec::new(),
            steps: 0,
        }
    }

    pub fn paths(&mut self, node: Node<'a>) -> Vec<Path> {
        self.steps += 1;
        if self.steps > MOST_STEPS || self.open.len() > DEEPEST {
            return vec![Path::unknown()];
        }
        // `name = folder + name` is followed round once.
        if self.open.iter().filter(|&&open| open == node).count() > 1 {
            return Vec::new();
        }
        self.open.push(node);
        let paths = self.evaluate(self.flow.expression(node));
        self.open.pop();
        distinct(paths)
    }

    fn evaluate(&mut self, expression: Expression<'a>) -> Vec<Path> {
        match expression {
            Expression::Text(text) => vec![Path::new(text)],
            Expression::Concatenation(parts) => self.combine(&parts, Path::followed_by),
            Expression::Join(parts, form) => (self.combine(&parts, Path::joined_with).into_iter())
                .map(|path| Path {
                    form: form.unwrap_or(path.form),
                    ..path
                })
                .collect(),
            Expression::Format(template) => {
                self.paths(template).iter().map(Path::formatted).collect()
            }
            Expression::Choice(branches) => (branches.into_iter())
                .flat_map(|it| it.map_or_else(|| vec![Path::unknown()], |node| self.paths(node)))
                .collect(),
            Expression::Unknown => vec![Path::unknown()],
        }
    }

    /// Every way to take one path from each part.
    fn combine(&mut self, parts: &[Node<'a>], link: fn(&Path, &Path) -> Path) -> Vec<Path> {
        let each = parts.iter().map(|&part| self.paths(part));
        let linked = each.reduce(|heads, tails| {
            let with_each_tail = |head| tails.iter().map(move |tail| link(head, tail));
            heads.iter().flat_map(with_each_tail).take(WIDEST).collect()
        });
        linked.unwrap_or_else(|| vec![Path::new("")])
    }
}

fn distinct(paths: Vec<Path>) -> Vec<Path> {
    let mut distinct = Vec::new();
    for path in paths {
        if distinct.len() < WIDEST && !distinct.contains(&path) {
            distinct.push(path);
        }
    }
    distinct
}
