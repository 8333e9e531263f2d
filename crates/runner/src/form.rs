//! The forms in which judges want a function.
//!
//! A function is called in whichever form it has, with a remark if its judge wants the other.
//! Imports are implied where the judge implies them. With no judge named they are implied too,
//! with a remark.

use std::collections::BTreeSet;

use banrye_text::signature::{Kind, Signature};

use crate::judge::Judge;
use crate::language::Language;
use crate::remark::Remark;

/// Where a function stands in its source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Outside any class.
    Function,
    /// In `class Solution`.
    Method,
}

/// What a judge expects of one function in one language.
#[derive(Clone, Copy)]
pub(crate) struct Conventions {
    named_judge: Option<Judge>,
    /// The judge that was named, or else the one that the signature gives away.
    pub judge: Option<Judge>,
    pub wanted: Option<Form>,
}

impl Conventions {
    pub fn new(named_judge: Option<Judge>, language: Language, function: &Signature) -> Self {
        let judge = named_judge.or_else(|| evident_judge(function));
        let method_languages = judge.and_then(|judge| judge.habits().method_languages);
        let wanted = method_languages.map(|languages| match languages.contains(&language) {
            true => Form::Method,
            false => Form::Function,
        });
        Self {
            named_judge,
            judge,
            wanted,
        }
    }

    /// Whether the source is to be given the standard imports that it lacks.
    pub fn implies_imports(self) -> bool {
        self.named_judge
            .is_none_or(|judge| judge.habits().implies_imports)
    }

    /// Whether nothing points to a judge other than LeetCode.
    pub fn may_be_leetcode(self) -> bool {
        self.judge.is_none_or(|judge| judge == Judge::Leetcode)
    }

    /// The remark on a source that needed these names or headers to be implied.
    pub fn remark_on_imports(self, names: impl IntoIterator<Item = String>) -> Option<Remark> {
        let names = BTreeSet::from_iter(names);
        let is_in_doubt = self.named_judge.is_none() && !names.is_empty();
        is_in_doubt.then(|| Remark::ImpliedImports(names.into_iter().collect()))
    }

    /// The remark on a function that has this form.
    pub fn remark_on_form(self, found: Form) -> Option<Remark> {
        self.wanted
            .filter(|&wanted| wanted != found)
            .map(Remark::Form)
    }
}

/// The class of a linked node, as LeetCode names it in every language.
pub(crate) fn node_class(kind: Kind) -> Option<&'static str> {
    match kind {
        Kind::ListNode => Some("ListNode"),
        Kind::TreeNode => Some("TreeNode"),
        _ => None,
    }
}

/// The classes of nodes in a signature. Every judge would supply these.
pub(crate) fn node_classes(function: &Signature) -> impl Iterator<Item = &'static str> {
    let arguments = function.arguments.iter().map(|(_, of_type)| of_type.kind);
    arguments
        .chain([function.result.kind])
        .filter_map(node_class)
}

/// Programmers calls every function `solution`, and only LeetCode has linked nodes.
fn evident_judge(function: &Signature) -> Option<Judge> {
    if node_classes(function).next().is_some() {
        Some(Judge::Leetcode)
    } else {
        (function.name == "solution").then_some(Judge::Programmers)
    }
}

#[cfg(test)]
mod tests {
    use banrye_text::signature::Type;

    use super::Form::{Function, Method};
    use super::*;
    use crate::judge::Judge::{Baekjoon, Leetcode, Programmers};
    use crate::language::Language::{Cpp, Java, JavaScript, Python};

    fn function(name: &str, kind: Kind) -> Signature {
        Signature {
            name: name.into(),
            arguments: Vec::new(),
            result: Type {
                kind,
                dimensions: 0,
            },
        }
    }

    #[test]
    fn the_form_that_is_wanted_depends_on_the_judge_and_the_language() {
        for (judge, language, name, kind, wanted) in [
            (Some(Leetcode), Cpp, "solution", Kind::Int, Some(Method)),
            (Some(Leetcode), JavaScript, "f", Kind::Int, Some(Function)),
            (Some(Programmers), Python, "f", Kind::Int, Some(Function)),
            (Some(Programmers), Java, "f", Kind::Int, Some(Method)),
            (Some(Baekjoon), Python, "solution", Kind::Int, None),
            (None, Python, "solution", Kind::Int, Some(Function)),
            (None, Python, "f", Kind::TreeNode, Some(Method)),
            (None, Python, "f", Kind::Int, None),
        ] {
            let conventions = Conventions::new(judge, language, &function(name, kind));
            let remarks = [Function, Method].map(|form| conventions.remark_on_form(form));
            let remarks = Vec::from_iter(remarks.into_iter().flatten());
            assert_eq!(remarks, Vec::from_iter(wanted.map(Remark::Form)));
        }
    }

    #[test]
    fn imports_are_implied_on_leetcode_and_with_a_remark_where_no_judge_is_named() {
        let under = |judge| Conventions::new(judge, Python, &function("f", Kind::Int));
        let names = || ["deque", "List", "deque"].map(String::from);
        assert!(!under(Some(Programmers)).implies_imports());
        assert!(under(Some(Leetcode)).implies_imports() && under(None).implies_imports());
        assert_eq!(under(Some(Leetcode)).remark_on_imports(names()), None);
        assert_eq!(under(None).remark_on_imports([]), None);
        assert_eq!(
            under(None).remark_on_imports(names()),
            Some(Remark::ImpliedImports(vec!["List".into(), "deque".into()]))
        );
    }
}
