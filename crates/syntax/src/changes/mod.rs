//! Small changes, each of which might mend a wrong program.
//!
//! Nothing here knows which is right, or even whether it compiles. A change has a cost, which is
//! lower the more often real mistakes are mended so.

mod calls;
mod conditions;
mod loops;
mod numbers;
mod operators;
pub(crate) mod parts;
mod reach;
mod statements;
mod strings;
mod types;
mod values;
mod variables;

use std::collections::HashSet;
use std::ops::Range;

use self::variables::Variables;
use crate::edit::Edit;
use crate::grammar::Grammar;
use crate::tree::{Node, Syntax};

/// No more changes are made up than this, however long the source.
const MOST: usize = 60_000;
/// A longer part of the source is not rewritten as a whole.
const LONGEST: usize = 600;
/// A change of up to this cost is also made in all like places of its line, for so much more.
const MOST_REPEATED: u32 = 26;
const REPETITION: u32 = 12;

/// What a change does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChangeKind {
    /// Another comparison.
    Comparison,
    /// Another operator, or one operand less.
    Operator,
    /// One more or one less.
    OffByOne,
    /// Another number.
    Number,
    /// A much larger constant.
    Larger,
    /// A wider type, or a cast.
    Type,
    /// Another kind of division.
    Division,
    /// A remainder that was not taken.
    Modulo,
    /// Another variable.
    Variable,
    /// Another function, one more, or one less.
    Call,
    /// Another string.
    String,
    /// A condition that is negated or has another clause.
    Condition,
    /// A variable that starts afresh.
    Reset,
    /// One statement more, or another keyword.
    Statement,
    /// One statement less.
    Deletion,
}

/// One small change of a source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// What it does.
    pub kind: ChangeKind,
    /// From about 10 for the commonest slips to about 70.
    pub cost: u32,
    /// The first line that it changes, from 1.
    pub line: usize,
    /// The change itself. Unlike other edits, it may add a line.
    pub edit: Edit,
}

/// Values that mean something in a problem.
#[derive(Clone, Debug, Default)]
pub struct Vocabulary {
    /// Its constants.
    pub numbers: Vec<i64>,
    /// The words of its answers and its programs.
    pub words: Vec<String>,
}

impl Syntax {
    /// Whether it is understood, and in a language that has changes.
    pub fn can_change(&self) -> bool {
        self.is_understood && !matches!(self.grammar, Grammar::Kotlin | Grammar::Rust)
    }

    /// The changes to the code that can run, the cheapest first.
    pub fn changes(&self, vocabulary: &Vocabulary, entry: &str) -> Vec<Change> {
        if !self.can_change() {
            return Vec::new();
        }
        let variables = Variables::of(self);
        let mut finder = Finder {
            grammar: self.grammar,
            source: &self.text,
            line_starts: self.line_starts(),
            vocabulary,
            variables: &variables,
            moduli: numbers::moduli(self, vocabulary),
            surcharge: 0,
            found: Vec::new(),
        };
        for (node, surcharge) in reach::live_nodes(self, entry) {
            finder.surcharge = surcharge;
            if finder.found.len() < MOST {
                finder.visit(node);
            }
        }
        let mut found = finder.found;
        found.sort_by_key(|change| change.cost);
        let mut seen = HashSet::new();
        found.retain(|change| seen.insert(change.edit.trimmed(&self.text)));
        found
    }

    /// The whole lines that a change touches, before and after it.
    pub fn lines_around(&self, change: &Change) -> (String, String) {
        let Edit { bytes, text } = change.edit.trimmed(&self.text);
        let (head, tail) = (&self.text[..bytes.start], &self.text[bytes.end..]);
        let head = head.rsplit('\n').next().unwrap_or_default();
        let tail = tail.split('\n').next().unwrap_or_default();
        let before = [head, &self.text[bytes], tail].concat();
        (before, [head, &text, tail].concat())
    }
}

/// Collects the changes of one source. Each kind is in a module of its own.
struct Finder<'a> {
    grammar: Grammar,
    source: &'a str,
    line_starts: Vec<usize>,
    vocabulary: &'a Vocabulary,
    variables: &'a Variables<'a>,
    /// What a remainder might be taken by.
    moduli: Vec<String>,
    /// What is added to the cost of a change at the current node.
    surcharge: u32,
    found: Vec<Change>,
}

impl<'a> Finder<'a> {
    fn visit(&mut self, node: Node<'a>) {
        if node.role() == "parameters" || node.role() == "parameter" {
            self.parameter_names(node.parent());
        }
        // The head of a loop is short, however long its body.
        self.loops(node);
        if node.bytes().len() > LONGEST {
            return;
        }
        self.operators(node);
        self.numbers(node);
        self.other_variables(node);
        self.calls(node);
        self.types(node);
        self.strings(node);
        self.conditions(node);
        self.statements(node);
    }

    fn replace(&mut self, node: Node, text: impl Into<String>, kind: ChangeKind, cost: u32) {
        let text = text.into();
        if cost <= MOST_REPEATED && !matches!(kind, ChangeKind::Deletion | ChangeKind::Call) {
            self.replace_twins(node, &text, kind, cost + REPETITION);
        }
        self.replace_bytes(node.bytes(), text, kind, cost);
    }

    /// Makes a change wherever its line repeats the node, as a slip is often copied.
    fn replace_twins(&mut self, node: Node, new: &str, kind: ChangeKind, cost: u32) {
        let on_one_line = |it: &Node| it.bytes().len() <= LONGEST && !it.text().contains('\n');
        let Some(line) = parts::ancestors(node).take_while(on_one_line).last() else {
            return;
        };
        let is_twin = |it: &Node| it.kind() == node.kind() && it.text() == node.text();
        let twins = Vec::from_iter(line.descendants().filter(is_twin));
        if let [first, .., last] = twins[..]
            && first == node
            && twins.windows(2).all(|it| !it[0].contains(it[1]))
        {
            let gaps = twins
                .windows(2)
                .map(|it| &self.source[it[0].bytes().end..it[1].bytes().start]);
            let text = gaps.fold(new.to_owned(), |text, gap| text + gap + new);
            self.replace_bytes(first.bytes().start..last.bytes().end, text, kind, cost);
        }
    }

    fn replace_bytes(&mut self, bytes: Range<usize>, text: String, kind: ChangeKind, cost: u32) {
        if self
            .source
            .get(bytes.clone())
            .is_some_and(|old| old != text)
        {
            let edit = Edit { bytes, text };
            let start = edit.trimmed(self.source).bytes.start;
            self.found.push(Change {
                kind,
                cost: cost + self.surcharge,
                line: self.line_starts.partition_point(|&it| it <= start),
                edit,
            });
        }
    }

    /// Exchanges two nodes, of which `first` comes first.
    fn swap(&mut self, first: Node, second: Node, kind: ChangeKind, cost: u32) {
        let between = &self.source[first.bytes().end..second.bytes().start];
        let text = [second.text(), between, first.text()].concat();
        self.replace_bytes(first.bytes().start..second.bytes().end, text, kind, cost);
    }

    fn is_python(&self) -> bool {
        self.grammar == Grammar::Python
    }

    /// A function of mathematics, as the language names it.
    fn math(&self, name: &str) -> String {
        match self.grammar {
            Grammar::Java | Grammar::JavaScript => format!("Math.{name}"),
            _ => name.into(),
        }
    }
}
