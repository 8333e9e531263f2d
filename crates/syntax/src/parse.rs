//! Runs tree-sitter, and copies its tree into a flat list.

use std::ops::{ControlFlow, Range};
use std::time::{Duration, Instant};

use tree_sitter::{ParseOptions, ParseState, Parser, Tree};

use crate::grammar::Grammar;
use crate::tree::{Record, Syntax};

/// A tree takes a hundred times the memory of its text, and judges take far shorter sources.
const LONGEST: usize = 1 << 20;
/// Recovering from errors can take time that grows faster than the text.
const PATIENCE: Duration = Duration::from_secs(5);

impl Syntax {
    /// Parses a source. Of one that is too long or takes too long, nothing is understood.
    pub fn parse(text: impl Into<String>, grammar: Grammar) -> Self {
        Self::parse_until(text, grammar, &|| false)
    }

    /// Like [`Self::parse`], but gives up as soon as `should_stop` says so.
    pub fn parse_until(
        text: impl Into<String>,
        grammar: Grammar,
        should_stop: &dyn Fn() -> bool,
    ) -> Self {
        let text = text.into();
        let deadline = Instant::now() + PATIENCE;
        let should_stop = || should_stop() || Instant::now() > deadline;
        let mut reader = Reader::new(&text, grammar, &should_stop);
        let tree = reader.parse(&text);
        if let Some(tree) = &tree {
            reader.copy(tree, 0, Origin::Source);
        }
        Self {
            records: reader.records,
            is_understood: tree.is_some_and(|tree| !tree.root_node().has_error()),
            text,
            grammar,
        }
    }
}

/// Which text a tree was parsed from.
enum Origin {
    Source,
    /// The body of a macro at these bytes, after an opening brace.
    Macro(Range<usize>),
}

impl Origin {
    /// Where an offset of that text lies in the source.
    fn offset(&self, offset: usize) -> usize {
        match self {
            Self::Source => offset,
            Self::Macro(body) => (body.start + offset.saturating_sub(1)).min(body.end),
        }
    }
}

struct Reader<'a> {
    text: &'a str,
    grammar: Grammar,
    should_stop: &'a dyn Fn() -> bool,
    parser: Parser,
    records: Vec<Record>,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str, grammar: Grammar, should_stop: &'a dyn Fn() -> bool) -> Self {
        let mut parser = Parser::new();
        parser
            .set_language(grammar.language())
            .expect("the grammars suit this version of tree-sitter");
        let root = Record {
            kind: "source",
            role: "",
            bytes: 0..text.len(),
            parent: 0,
            end: 1,
        };
        Self {
            text,
            grammar,
            should_stop,
            parser,
            records: vec![root],
        }
    }

    fn parse(&mut self, text: &str) -> Option<Tree> {
        if text.len() > LONGEST || (self.should_stop)() {
            return None;
        }
        let mut progress = |_: &ParseState| match (self.should_stop)() {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        };
        self.parser.parse_with_options(
            &mut |offset, _| text.as_bytes().get(offset..).unwrap_or_default(),
            None,
            Some(ParseOptions::new().progress_callback(&mut progress)),
        )
    }

    /// Appends what lies under the root of a tree, as the descendants of the record `top`.
    fn copy(&mut self, tree: &Tree, top: usize, origin: Origin) {
        let mut cursor = tree.walk();
        let mut parent = top;
        let mut has_node = cursor.goto_first_child();
        while has_node {
            if !cursor.node().kind().ends_with("comment") {
                let index = self.push(&cursor, parent, &origin);
                if cursor.goto_first_child() {
                    parent = index;
                    continue;
                }
                if self.records[index].kind == "preproc_arg" && matches!(origin, Origin::Source) {
                    self.copy_macro_body(index);
                }
            }
            while has_node && !cursor.goto_next_sibling() {
                self.records[parent].end = self.records.len();
                has_node = parent != top && cursor.goto_parent();
                parent = self.records[parent].parent;
            }
        }
    }

    fn push(&mut self, cursor: &tree_sitter::TreeCursor, parent: usize, origin: &Origin) -> usize {
        let language = self.grammar.language();
        let node = cursor.node();
        let kind = language.node_kind_for_id(node.kind_id());
        let role = cursor
            .field_id()
            .and_then(|id| language.field_name_for_id(id.get()));
        let index = self.records.len();
        self.records.push(Record {
            kind: kind.filter(|_| node.is_named()).unwrap_or_default(),
            role: role.unwrap_or_default(),
            bytes: origin.offset(node.start_byte())..origin.offset(node.end_byte()),
            parent,
            end: index + 1,
        });
        index
    }

    /// The grammars of C and C++ leave the body of a macro as text. Here it is parsed as a block.
    fn copy_macro_body(&mut self, index: usize) {
        let bytes = self.records[index].bytes.clone();
        let body = self.text.get(bytes.clone()).unwrap_or_default();
        if let Some(tree) = self.parse(&format!("{{{body}\n;}}")) {
            self.copy(&tree, index, Origin::Macro(bytes));
        }
    }
}
