//! CPH keeps a source's problem and its tests as JSON, in `.cph/.NAME_HASH.prob`.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::{Editor, Place, Suite, Test, Unreadable};
use crate::problem::files::{inside, read};
use crate::saving::{self, Unwritable};

/// A file, with each value as it is written, so that adding a test changes no other.
#[derive(Debug)]
pub(super) struct Document {
    pub path: PathBuf,
    fields: BTreeMap<String, Box<RawValue>>,
    tests: Vec<Box<RawValue>>,
    highest_id: u64,
}

#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
struct Entry {
    id: u64,
    input: String,
    output: String,
}

/// The hash is that of the source's whole path. It goes stale when a folder moves, so any counts,
/// and the newest file is taken.
pub fn file_of(source: &Path) -> Option<PathBuf> {
    let is_its = |file: &PathBuf| {
        let stem = file.file_stem().map(OsStr::to_string_lossy);
        let name = stem
            .as_ref()
            .and_then(|it| it.strip_prefix('.')?.rsplit_once('_'));
        name.is_some_and(|(name, _)| source.file_name() == Some(name.as_ref()))
    };
    let files = inside(&source.with_file_name(".cph")).filter(is_its);
    files.max_by_key(|file| file.metadata().and_then(|it| it.modified()).ok())
}

pub(super) fn suite(source: &Path) -> Result<Option<Suite>, Unreadable> {
    let parsed = |path: PathBuf| parse(&path).ok_or(Unreadable(path));
    file_of(source).map(parsed).transpose()
}

fn parse(path: &Path) -> Option<Suite> {
    let fields: BTreeMap<String, Box<RawValue>> = serde_json::from_str(&read(path).ok()?).ok()?;
    let listed = fields.get("tests").map_or("[]", |it| it.get());
    let entries: Vec<Entry> = serde_json::from_str(listed).ok()?;
    let test = |(number, it): (usize, &Entry)| Test::new(number, &it.input, &it.output);
    Some(Suite {
        editor: Editor::Cph,
        tests: (1..).zip(&entries).filter_map(test).collect(),
        place: Place::Cph(Document {
            path: path.into(),
            tests: serde_json::from_str(listed).ok()?,
            highest_id: entries.iter().map(|it| it.id).max().unwrap_or(0),
            fields,
        }),
    })
}

impl Document {
    pub fn add(mut self, input: &str, output: &str) -> Result<usize, Unwritable> {
        let entry = Entry {
            id: self.highest_id.saturating_add(1),
            input: input.into(),
            output: output.into(),
        };
        self.write_with(&entry)
            .map_err(Unwritable::at(&self.path))?;
        Ok(self.tests.len())
    }

    fn write_with(&mut self, entry: &Entry) -> io::Result<()> {
        self.tests.push(to_raw_value(entry)?);
        let tests = to_raw_value(&self.tests)?;
        self.fields.insert("tests".into(), tests);
        saving::replace(&self.path, &serde_json::to_vec(&self.fields)?)
    }
}
