//! A parsed source, as a flat list of nodes.
//!
//! Nodes are stored in the order of the text, each before its descendants. So a walk is a loop over
//! a range and a parent is one step away, however deeply a source nests.

use std::iter;
use std::ops::Range;

use crate::grammar::Grammar;

/// A source and its syntax tree.
pub struct Syntax {
    pub(crate) text: String,
    pub(crate) grammar: Grammar,
    /// The root comes first, and is always there.
    pub(crate) records: Vec<Record>,
    pub(crate) is_understood: bool,
}

/// What is stored of a node. Comments are not stored.
pub(crate) struct Record {
    /// The grammar's name for it. Keywords and punctuation have none.
    pub kind: &'static str,
    /// The name of the field that it fills in its parent, or nothing.
    pub role: &'static str,
    pub bytes: Range<usize>,
    pub parent: usize,
    /// The index after its last descendant.
    pub end: usize,
}

#[derive(Clone, Copy)]
pub(crate) struct Node<'a> {
    syntax: &'a Syntax,
    pub index: usize,
}

impl Syntax {
    /// The source.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Its language.
    pub fn grammar(&self) -> Grammar {
        self.grammar
    }

    /// Whether the parser followed all of it. If not, it may still compile.
    pub fn is_understood(&self) -> bool {
        self.is_understood
    }

    /// Every name in its code, as often as it stands there. Comments and strings hold none.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.tokens().filter(|it| it.is_name()).map(Node::text)
    }

    /// Its code without comments and white space, which a copy of it shares.
    pub fn bare_code(&self) -> String {
        let leaves = self.nodes().filter(|node| node.is_leaf());
        leaves.flat_map(|leaf| [leaf.text(), " "]).collect()
    }

    /// Whether its code may have this name. Where the parser lost its way, any such text counts.
    pub fn may_mention(&self, name: &str) -> bool {
        if self.is_understood {
            self.names().any(|other| other == name)
        } else {
            self.text.contains(name)
        }
    }

    /// Whether a type of this name is declared anywhere in a source in Java or Kotlin.
    pub fn declares_class(&self, name: &str) -> bool {
        let keywords = [
            "class",
            "interface",
            "enum",
            "record",
            "object",
            "typealias",
        ];
        let mut pairs = self.tokens().zip(self.tokens().skip(1));
        pairs.any(|(before, token)| token.text() == name && keywords.contains(&before.text()))
    }

    /// The offset at which each line starts.
    pub(crate) fn line_starts(&self) -> Vec<usize> {
        let breaks = self.text.match_indices('\n');
        iter::once(0).chain(breaks.map(|(at, _)| at + 1)).collect()
    }

    pub(crate) fn root(&self) -> Node<'_> {
        Node {
            syntax: self,
            index: 0,
        }
    }

    pub(crate) fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.root().descendants()
    }

    pub(crate) fn nodes_of(&self, kind: &str) -> impl Iterator<Item = Node<'_>> {
        self.nodes().filter(move |node| node.kind() == kind)
    }

    /// Its names, keywords, numbers and punctuation. These hold good where the tree does not.
    pub(crate) fn tokens(&self) -> impl Iterator<Item = Node<'_>> {
        self.root().tokens()
    }
}

impl<'a> Node<'a> {
    fn record(self) -> &'a Record {
        &self.syntax.records[self.index]
    }

    fn at(self, index: usize) -> Self {
        Self { index, ..self }
    }

    pub fn grammar(self) -> Grammar {
        self.syntax.grammar
    }

    pub fn kind(self) -> &'static str {
        self.record().kind
    }

    pub fn role(self) -> &'static str {
        self.record().role
    }

    pub fn bytes(self) -> Range<usize> {
        self.record().bytes.clone()
    }

    pub fn text(self) -> &'a str {
        self.syntax.text.get(self.bytes()).unwrap_or_default()
    }

    /// The root is its own parent.
    pub fn parent(self) -> Self {
        self.at(self.record().parent)
    }

    /// Whether the other node is this one, or lies within it.
    pub fn contains(self, other: Self) -> bool {
        (self.index..self.record().end).contains(&other.index)
    }

    /// Its children, without keywords and punctuation.
    pub fn children(self) -> impl Iterator<Item = Self> {
        self.all_children().filter(|it| !it.kind().is_empty())
    }

    pub fn first_child(self) -> Option<Self> {
        self.children().next()
    }

    pub fn field(self, role: &str) -> Option<Self> {
        self.all_children().find(|child| child.role() == role)
    }

    pub fn all_children(self) -> impl Iterator<Item = Self> {
        let within = move |index| (index < self.record().end).then(|| self.at(index));
        iter::successors(within(self.index + 1), move |it| within(it.record().end))
    }

    /// Itself and all that lies within it, in the order of the text.
    pub fn descendants(self) -> impl Iterator<Item = Self> {
        (self.index..self.record().end).map(move |index| self.at(index))
    }

    pub fn tokens(self) -> impl Iterator<Item = Self> {
        self.descendants()
            .filter(|node| node.is_leaf() && !node.is_string_content() && !node.bytes().is_empty())
    }

    pub fn is_leaf(self) -> bool {
        self.record().end == self.index + 1
    }

    pub fn is_name(self) -> bool {
        self.is_leaf() && self.kind().contains("identifier")
    }

    pub fn is_string(self) -> bool {
        matches!(
            self.kind(),
            "string" | "string_literal" | "raw_string_literal" | "template_string"
        )
    }

    /// Whether it is text between the quotes of a literal.
    pub fn is_string_content(self) -> bool {
        matches!(
            self.kind(),
            "string_content"
                | "raw_string_content"
                | "string_fragment"
                | "multiline_string_fragment"
                | "escape_sequence"
                | "character"
        )
    }

    /// The text of a literal that stands between single characters, such as `"a"` or `<a>`.
    pub fn unquoted(self) -> &'a str {
        let mut characters = self.text().chars();
        characters.next();
        characters.next_back();
        characters.as_str()
    }
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}
