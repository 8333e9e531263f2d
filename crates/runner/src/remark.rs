//! What the real judge would take otherwise.

use std::collections::BTreeSet;

use crate::form::Form;

/// Something about a source that the real judge would take otherwise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    /// Java and Kotlin: a `package` line.
    Package,
    /// Java and Kotlin: the class has the first name, and must have the second.
    ClassName(String, &'static str),
    /// C and C++ on Windows: it uses `long`, which has 32 bits here and 64 at the judge.
    NarrowLong,
    /// Python and JavaScript: it imports these files of the user's own, and the judge takes one
    /// file.
    Neighbours(Vec<String>),
    /// Python: its function's result has this type in it, which JSON cannot hold.
    ResultType(String),
    /// It uses these names or headers without importing them, which only LeetCode allows.
    ImpliedImports(Vec<String>),
    /// The judge needs its function in this form, and it has the other.
    Form(Form),
}

impl Remark {
    /// The remark on the files that a source imports, if there are any.
    pub(crate) fn of_neighbours(names: impl IntoIterator<Item = String>) -> Option<Self> {
        let names = BTreeSet::from_iter(names);
        (!names.is_empty()).then(|| Self::Neighbours(names.into_iter().collect()))
    }

    /// Its stable name in JSON.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Package => "package-line",
            Self::ClassName(..) => "class-name",
            Self::NarrowLong => "narrow-long",
            Self::Neighbours(_) => "own-modules",
            Self::ResultType(_) => "result-type",
            Self::ImpliedImports(_) => "implied-imports",
            Self::Form(_) => "function-form",
        }
    }
}
