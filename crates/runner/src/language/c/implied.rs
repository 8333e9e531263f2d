//! What LeetCode puts before a source: the standard headers, `ListNode` and `TreeNode`.

use std::collections::BTreeSet;
use std::path::Path;
use std::{fs, io, iter};

use banrye_syntax::{Syntax, c};
use banrye_text::signature::Kind;

use super::call;
use super::headers::EVERY_HEADER;
use crate::build::Job;
use crate::cache::Entry;
use crate::judge::Judge;
use crate::language::Language;

const TEXT: &str = include_str!("../../../harness/implied.h");
/// The macro that switches the standard headers on in that text.
const HEADERS: &str = "BANRYE_HEADERS";
/// Each node's name, kind and macro.
const NODES: [(&str, Kind, &str); 2] = [
    ("ListNode", Kind::ListNode, "BANRYE_LIST_NODE"),
    ("TreeNode", Kind::TreeNode, "BANRYE_TREE_NODE"),
];
/// How GCC and clang say that they do not know a name.
const UNKNOWN_NAME: [&str; 10] = [
    "was not declared",
    "has not been declared",
    "does not name a",
    "is not a member of",
    "has incomplete type",
    "undeclared identifier",
    "unknown type name",
    "no template named",
    "in namespace 'std'",
    "undefined template",
];
/// Lies beside an executable whose source was refused without the headers.
const MARK: &str = "needs-implied-headers";

/// The parts that a source is given.
#[derive(Default)]
pub struct Implied {
    macros: BTreeSet<&'static str>,
    /// Whether the headers are held back until an error calls for them.
    is_on_demand: bool,
}

impl Implied {
    /// `headers` are the user's own.
    pub fn of(job: &Job, headers: &[Syntax]) -> Self {
        let mut implied = Self::default();
        let Some((conventions, function)) = job.conventions().zip(job.recipe.function.as_ref())
        else {
            return implied;
        };
        for (name, kind, switch) in NODES {
            let mut sources = iter::once(job.syntax).chain(headers);
            let is_used = call::has_kind(function, kind)
                || (conventions.implies_imports() && job.syntax.may_mention(name));
            if is_used && !sources.any(|source| c::defines_type(source, name)) {
                implied.macros.insert(switch);
            }
        }
        let is_c = job.language == Language::C;
        // C takes a function without its header, and gets its type wrong. So no error would call for
        // the headers, and they are given unless the function is plainly for another judge.
        if job.recipe.judge == Some(Judge::Leetcode) || (is_c && conventions.may_be_leetcode()) {
            implied.macros.insert(HEADERS);
            let uses_uthash = is_c && job.syntax.may_mention("UT_hash_handle");
            (implied.macros).extend(uses_uthash.then_some("BANRYE_UTHASH"));
        } else {
            implied.is_on_demand = conventions.implies_imports();
        }
        implied
    }

    /// Adds the parts that a compiler's messages call for. Tells whether any is new. A node is
    /// among them where its definition stands under a condition such as `#ifdef LOCAL`.
    pub fn learn(&mut self, messages: &str) -> bool {
        let errors = messages.lines().filter_map(|it| it.split_once(": error: "));
        let unknown: Vec<Option<&str>> = errors
            .filter(|(_, error)| UNKNOWN_NAME.iter().any(|words| error.contains(words)))
            .map(|(_, error)| error.split(['\'', '‘', '’']).nth(1))
            .collect();
        let known = self.macros.len();
        let nodes = NODES.iter().filter(|node| unknown.contains(&Some(node.0)));
        self.macros.extend(nodes.map(|&(.., switch)| switch));
        // The other errors may only follow from a missing node.
        if self.macros.len() == known && self.is_on_demand && !unknown.is_empty() {
            self.macros.insert(HEADERS);
        }
        self.macros.len() > known
    }

    pub fn has_headers(&self) -> bool {
        self.macros.contains(HEADERS)
    }

    /// What tells apart two builds that start from the same text.
    pub fn latitude(&self) -> &'static str {
        if self.is_on_demand { MARK } else { "" }
    }

    /// Goes before the source.
    pub fn prologue(&self) -> String {
        let switches = self.macros.iter().map(|name| format!("#define {name}\n"));
        switches.collect::<String>() + TEXT
    }

    /// Leaves word for [`needed_by`] in the folder of a finished build.
    pub fn record(&self, folder: &Path) -> io::Result<()> {
        match self.is_on_demand && self.has_headers() {
            true => fs::write(folder.join(MARK), ""),
            false => Ok(()),
        }
    }
}

/// The header without which a build was refused, if it was.
pub fn needed_by(build: &Entry) -> Option<String> {
    let was_refused = build.folder.join(MARK).exists();
    was_refused.then(|| EVERY_HEADER.into())
}
