//! The languages.

use std::path::Path;

/// A language that banrye can build and run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Language {
    C,
    Cpp,
    Java,
    Python,
    PyPy,
    JavaScript,
    Rust,
}

impl Language {
    /// Every language.
    pub const ALL: [Self; 7] = [
        Self::C,
        Self::Cpp,
        Self::Java,
        Self::Python,
        Self::PyPy,
        Self::JavaScript,
        Self::Rust,
    ];

    /// The language of a file, by its extension.
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?;
        Some(match extension.to_ascii_lowercase().as_str() {
            "c" if extension == "c" => Self::C,
            "c" | "cc" | "cpp" | "cxx" | "c++" => Self::Cpp,
            "java" => Self::Java,
            "py" => Self::Python,
            "js" | "cjs" | "mjs" => Self::JavaScript,
            "rs" => Self::Rust,
            _ => return None,
        })
    }

    /// Its usual name.
    pub fn name(self) -> &'static str {
        match self {
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Java => "Java",
            Self::Python => "Python",
            Self::PyPy => "PyPy",
            Self::JavaScript => "JavaScript",
            Self::Rust => "Rust",
        }
    }

    /// Whether it can be built with sanitizers.
    pub fn has_sanitizers(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    /// The megabytes that its runtime takes before a program has done anything.
    pub(crate) fn footprint(self) -> u64 {
        match self {
            Self::C | Self::Cpp | Self::Rust => 0,
            Self::Java | Self::Python | Self::JavaScript => 16,
            Self::PyPy => 128,
        }
    }
}
