//! Tells copies of a source from other solutions. A copy would agree with its every mistake.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use banrye_runner::Source;

/// The solutions that have been seen, whatever their comments and their layout.
pub struct Originals(HashSet<String>);

impl Originals {
    /// Starts with these sources.
    pub fn of(sources: &[PathBuf]) -> Self {
        Self(sources.iter().filter_map(|path| code(path)).collect())
    }

    /// Starts with these sources, which need be in no file.
    pub fn of_texts(sources: &[Source]) -> Self {
        Self(sources.iter().map(Source::bare_code).collect())
    }

    /// Whether a source is no copy of one that came before. From now on it has come.
    pub fn admit(&mut self, source: &Path) -> bool {
        code(source).is_some_and(|code| self.0.insert(code))
    }
}

fn code(path: &Path) -> Option<String> {
    let source = path.is_file().then(|| Source::read(path))?.ok()?;
    Some(source.bare_code())
}
