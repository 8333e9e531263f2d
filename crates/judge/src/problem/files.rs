//! The files of a problem folder, on disk or embedded in the binary.

use std::cell::RefCell;
use std::io;
use std::path::{Path, PathBuf};

use banrye_catalog::Entry;
use include_dir::{Dir, include_dir};
use serde::de::DeserializeOwned;

use super::{Flags, Id, ProblemError, Sample, Text};
use crate::paths::is_counterexample;

/// What the name of a sample's output may end in, the likelier first.
pub const OUTPUTS: [&str; 2] = ["out", "ans"];

static EMBEDDED: Dir = include_dir!("$CARGO_MANIFEST_DIR/problems");

/// A problem's folder. It remembers which of its files were read.
pub struct Files<'a> {
    origin: Origin<'a>,
    read: RefCell<Vec<PathBuf>>,
}

enum Origin<'a> {
    Disk(&'a Path),
    /// What messages call it, and its files.
    Embedded(PathBuf, &'static Dir<'static>),
}

pub fn unreadable(path: &Path) -> impl FnOnce(io::Error) -> ProblemError {
    move |error| ProblemError::Unreadable {
        path: path.into(),
        kind: error.kind(),
    }
}

pub fn missing(path: PathBuf) -> ProblemError {
    ProblemError::Unreadable {
        path,
        kind: io::ErrorKind::NotFound,
    }
}

/// What a folder holds. One that cannot be read holds nothing.
pub fn inside(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    entries.map(|entry| entry.path())
}

/// A file's text, whatever its encoding.
pub fn read(path: &Path) -> Result<String, ProblemError> {
    let bytes = std::fs::read(path).map_err(unreadable(path))?;
    Ok(banrye_text::decode(&bytes))
}

impl<'a> Files<'a> {
    pub fn on_disk(root: &'a Path) -> Self {
        Self {
            origin: Origin::Disk(root),
            read: RefCell::default(),
        }
    }

    pub fn of_builtin(name: &str) -> Self {
        let folder = EMBEDDED.get_dir(name).expect("each problem has a folder");
        Self::embedded(name.into(), folder)
    }

    pub fn of_catalogue(entry: &Entry) -> Self {
        Self::embedded(Id::programmers(entry.number).to_string(), entry.folder())
    }

    fn embedded(name: String, folder: &'static Dir) -> Self {
        Self {
            origin: Origin::Embedded(name.into(), folder),
            read: RefCell::default(),
        }
    }

    /// The files on disk whose text was asked for.
    pub fn into_read(self) -> Vec<PathBuf> {
        self.read.into_inner()
    }

    pub fn root(&self) -> &Path {
        match &self.origin {
            Origin::Disk(root) => root,
            Origin::Embedded(name, _) => name,
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root().join(name)
    }

    /// The file with this name, if there is one.
    pub fn file(&self, name: &str) -> Option<Text> {
        match self.origin {
            Origin::Disk(_) => Some(self.path(name))
                .filter(|path| path.exists())
                .map(Text::File),
            Origin::Embedded(_, root) => root
                .get_file(root.path().join(name))
                .map(|file| Text::Embedded(file.contents())),
        }
    }

    /// A file's text, if there is such a file.
    pub fn text(&self, name: &str) -> Result<Option<String>, ProblemError> {
        let Some(file) = self.file(name) else {
            return Ok(None);
        };
        self.read.borrow_mut().extend(file.path().map(Into::into));
        file.load().map(Some)
    }

    /// A YAML file's content, if there is such a file and it has any.
    pub fn yaml<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, ProblemError> {
        let Some(text) = self.text(name)? else {
            return Ok(None);
        };
        serde_saphyr::from_str(&text).map_err(|error| {
            let reason = error.without_snippet().to_string();
            ProblemError::Settings {
                file: self.path(name).display().to_string(),
                place: None,
                reason,
            }
        })
    }

    /// Each `NAME.in` of an inner folder, with `NAME.out` or else `NAME.ans`.
    pub fn samples(&self, folder: &str) -> Result<Vec<Sample>, ProblemError> {
        let sample = |name: &str| {
            let file = |extension: &str| {
                Path::new(folder)
                    .join(format!("{name}.{extension}"))
                    .to_string_lossy()
                    .replace('\\', "/")
            };
            Some(Sample {
                name: name.into(),
                file: self.path(&file("in")).display().to_string(),
                is_public: true,
                input: self.file(&file("in"))?,
                output: OUTPUTS
                    .into_iter()
                    .find_map(|extension| self.file(&file(extension))),
                flags: Flags::default(),
            })
        };
        let names = self.names(folder)?;
        let inputs = names.iter().filter(|name| !is_counterexample(name));
        Ok(inputs
            .filter_map(|name| sample(name.strip_suffix(".in")?))
            .collect())
    }

    /// The names in an inner folder, with `2.in` before `10.in`. A missing folder has none.
    pub fn names(&self, folder: &str) -> Result<Vec<String>, ProblemError> {
        let path = self.path(folder);
        let paths: Vec<PathBuf> = match self.origin {
            Origin::Disk(_) if !path.is_dir() => Vec::new(),
            Origin::Disk(_) => {
                let entries = path
                    .read_dir()
                    .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
                entries.map_err(unreadable(&path))?
            }
            Origin::Embedded(_, root) => root
                .get_dir(root.path().join(folder))
                .iter()
                .flat_map(|it| it.files())
                .map(|it| it.path().into())
                .collect(),
        };
        let names = paths
            .iter()
            .filter_map(|path| path.file_name()?.to_str())
            .filter(|name| !name.starts_with('.'));
        let mut names: Vec<String> = names.map(Into::into).collect();
        names.sort_by_cached_key(|name| {
            (
                name.replace(|c: char| c.is_ascii_digit(), ""),
                name.len(),
                name.clone(),
            )
        });
        Ok(names)
    }
}
