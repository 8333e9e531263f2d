//! The grammars.

use std::sync::OnceLock;

use tree_sitter::Language;

/// A language that can be parsed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Grammar {
    C,
    Cpp,
    Java,
    Kotlin,
    Python,
    JavaScript,
    Rust,
}

impl Grammar {
    pub(crate) fn language(self) -> &'static Language {
        macro_rules! loaded {
            ($grammar:ident) => {{
                static LANGUAGE: OnceLock<Language> = OnceLock::new();
                LANGUAGE.get_or_init(|| $grammar::LANGUAGE.into())
            }};
        }
        match self {
            Self::C => loaded!(tree_sitter_c),
            Self::Cpp => loaded!(tree_sitter_cpp),
            Self::Java => loaded!(tree_sitter_java),
            Self::Kotlin => loaded!(tree_sitter_kotlin_ng),
            Self::Python => loaded!(tree_sitter_python),
            Self::JavaScript => loaded!(tree_sitter_javascript),
            Self::Rust => loaded!(tree_sitter_rust),
        }
    }

    /// Whether its top level is run as statements, and its variables have no declared types.
    pub fn is_script(self) -> bool {
        matches!(self, Self::Python | Self::JavaScript)
    }

    pub(crate) fn has_preprocessor(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }
}
