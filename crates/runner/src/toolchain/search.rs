//! Finds a language's toolchain on the path, and remembers what it said of itself.
//!
//! Asking takes a JVM's start, or longer. The answer is kept in the cache for as long as the tool's
//! file stays the same. A shim is asked every time: what it leads to depends on the folder, the
//! environment and its manager's settings.

use std::fs;
use std::io;
use std::path::Path;

use super::{Probe, Silence, Toolchain};
use crate::cache::Cache;
use crate::cancel::Cancel;
use crate::language::Language;

/// Holds a toolchain, or `null` for a shim.
const ANSWER: &str = "toolchain.json";

/// The first of a language's commands that answers. Windows and macOS have stubs that exist and do
/// not.
pub fn search(
    language: Language,
    cache: Option<&Cache>,
    cancel: &Cancel,
) -> Result<Toolchain, Silence> {
    let support = language.support();
    let commands = language.facts().commands.iter();
    let mut silence = Silence::Failed;
    for found in commands.filter_map(|name| which::which(name).ok()) {
        let tool = support.locate(found);
        let ask = || support.probe(Probe::new(&tool, cancel));
        let answer = match cache {
            Some(cache) => remembered(cache, language.name(), &tool, cancel, ask),
            None => ask(),
        };
        match answer {
            Err(Silence::Failed) => {}
            Err(timed_out @ Silence::TimedOut(_)) => silence = timed_out,
            Ok(_) | Err(Silence::Cancelled) => return answer,
        }
    }
    Err(silence)
}

/// A cache that cannot be used only costs time.
fn remembered(
    cache: &Cache,
    language: &str,
    tool: &Path,
    cancel: &Cancel,
    ask: impl Fn() -> Result<Toolchain, Silence>,
) -> Result<Toolchain, Silence> {
    let Ok(stamp) = stamp(tool) else {
        return ask();
    };
    let mut fresh = None;
    let entry = cache.entry(&[ANSWER, language, &stamp], cancel, |folder| {
        let toolchain = fresh.insert(ask()).clone()?;
        let lasting = (toolchain.path.canonicalize()? == tool.canonicalize()?).then_some(toolchain);
        let json = serde_json::to_vec(&lasting).map_err(io::Error::from)?;
        Ok::<(), Silence>(fs::write(folder.join(ANSWER), json)?)
    });
    cancel.check()?;
    let stored = || {
        let json = fs::read(entry.ok()?.folder.join(ANSWER)).ok()?;
        let toolchain: Toolchain = serde_json::from_slice(&json).ok()?;
        toolchain.path.exists().then_some(Ok(toolchain))
    };
    fresh.or_else(stored).unwrap_or_else(ask)
}

/// What changes when a tool is upgraded, or a link to it is turned to another.
fn stamp(tool: &Path) -> io::Result<String> {
    let file = tool.canonicalize()?;
    let metadata = file.metadata()?;
    let (size, modified) = (metadata.len(), metadata.modified()?);
    Ok(format!("{tool:?} {file:?} {size} {modified:?}"))
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[test]
    fn a_tool_is_asked_again_only_if_it_has_changed_has_failed_or_is_a_shim() {
        let cache = Cache::temporary().unwrap();
        let folder = tempfile::tempdir().unwrap();
        let [tool, shim, broken] = ["tool", "shim", "broken"].map(|name| folder.path().join(name));
        for file in [&tool, &shim, &broken] {
            fs::write(file, "").unwrap();
        }
        let questions = Cell::new(0);
        let version = |found: &Path| {
            let ask = || {
                questions.set(questions.get() + 1);
                let toolchain = Toolchain {
                    path: tool.clone(),
                    version: questions.get().to_string(),
                };
                (found != broken)
                    .then_some(toolchain)
                    .ok_or(Silence::Failed)
            };
            let answer = remembered(&cache, "C", found, &Cancel::default(), ask);
            answer.map_or("none".into(), |toolchain| toolchain.version)
        };
        assert_eq!([version(&tool), version(&tool)], ["1", "1"]);
        assert_eq!([version(&shim), version(&shim)], ["2", "3"]);
        assert_eq!([version(&broken), version(&broken)], ["none", "none"]);
        fs::write(&tool, "upgraded").unwrap();
        assert_eq!([version(&tool), version(&tool)], ["6", "6"]);
    }
}
