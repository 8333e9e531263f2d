//! Strings and characters from the problem's answers and programs.

use super::{ChangeKind, Finder};
use crate::tree::Node;

/// So many words, the most alike, may stand for a string.
const NEAREST: usize = 8;

fn is_character(node: Node) -> bool {
    matches!(node.kind(), "character_literal" | "char_literal")
}

/// What stands between the quotes of a plain literal.
fn content(node: Node<'_>) -> Option<&str> {
    let is_plain = node.text().starts_with(['"', '\''])
        && !node.text().starts_with("\"\"\"")
        && !node.parent().kind().starts_with("preproc_include");
    ((node.is_string() || is_character(node)) && is_plain).then(|| node.unquoted())
}

impl Finder<'_> {
    pub(super) fn strings(&mut self, node: Node) {
        if let Some(old) = content(node) {
            self.other_strings(node, old);
        }
        if node.kind().ends_with("_statement") {
            self.respell(node);
        }
    }

    fn other_strings(&mut self, node: Node, old: &str) {
        let quote = &node.text()[..1];
        let is_fit = |word: &&str| {
            !word.contains(['"', '\'', '\\', '\n']) && (!is_character(node) || word.len() == 1)
        };
        let words = self.vocabulary.words.iter().map(String::as_str);
        let mut words = Vec::from_iter(words.filter(is_fit).map(String::from));
        words.sort_by_key(|word| strsim::levenshtein(&word.to_lowercase(), &old.to_lowercase()));
        words.truncate(NEAREST);
        if !old.contains('\\') {
            words.extend([old.to_lowercase(), old.to_uppercase()]);
        }
        if !is_character(node) && !old.contains('\\') {
            words.extend([
                String::new(),
                " ".into(),
                format!("{old} "),
                old.replace(' ', ""),
            ]);
            words.extend(old.chars().last().map(|last| format!("{old}{last}")));
            words.extend(old.char_indices().last().map(|(at, _)| old[..at].into()));
        }
        for (rank, word) in (0..).zip(words) {
            self.replace(
                node,
                [quote, &word, quote].concat(),
                ChangeKind::String,
                11 + rank,
            );
        }
    }

    /// Gives every string of a statement the case that the problem has, as for `YES` and `NO`.
    fn respell(&mut self, statement: Node) {
        let (mut text, mut copied) = (String::new(), statement.bytes().start);
        let mut count = 0;
        for node in statement.descendants() {
            let Some(old) = content(node).filter(|_| node.bytes().start >= copied) else {
                continue;
            };
            let mut words = self.vocabulary.words.iter();
            if let Some(word) = words.find(|it| it.eq_ignore_ascii_case(old) && *it != old) {
                text += &self.source[copied..=node.bytes().start];
                text += word;
                copied = node.bytes().end - 1;
                count += 1;
            }
        }
        if count > 1 && !statement.text().contains('\n') {
            text += &self.source[copied..statement.bytes().end];
            self.replace(statement, text, ChangeKind::String, 14);
        }
    }
}
