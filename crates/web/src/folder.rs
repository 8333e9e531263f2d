//! The served folder. Every path from a request goes through it.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};

use banrye_judge::problem::folder::SETTINGS;
use banrye_judge::saving::Unwritable;
use banrye_judge::sources::{files_under, is_source};
use serde::Serialize;

use crate::refusal::Refusal;

/// A list stops after looking at so many files, as the folder may be a whole home.
pub const MOST_FILES: usize = 50_000;

pub struct Folder {
    /// With no link in it.
    root: PathBuf,
}

/// What the page may choose to check.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Contents {
    sources: Vec<String>,
    /// Those that hold a source, at any depth.
    folders: BTreeSet<String>,
    is_cut_short: bool,
}

impl Folder {
    pub fn open(path: &Path) -> io::Result<Self> {
        let root = path.canonicalize()?;
        root.read_dir()?;
        Ok(Self { root })
    }

    /// The place of something that exists in it and is not hidden, wherever links lead.
    pub fn resolve(&self, name: &str) -> Result<PathBuf, Refusal> {
        let path = self.root.join(name);
        // Nothing is asked of the system about a path that is plainly elsewhere.
        match is_plain(name.as_ref()) && self.holds(&path) {
            true => Ok(path.components().collect()),
            false => Err(Refusal::Outside(name.into())),
        }
    }

    /// [`Self::resolve`], for a source.
    pub fn source(&self, name: &str) -> Result<PathBuf, Refusal> {
        let path = Some(self.resolve(name)?).filter(|it| it.is_file() && is_source(it));
        path.ok_or_else(|| Refusal::Outside(name.into()))
    }

    pub fn holds(&self, path: &Path) -> bool {
        let is_inside = |real: PathBuf| real.strip_prefix(&self.root).is_ok_and(is_plain);
        path.canonicalize().is_ok_and(is_inside)
    }

    /// Whether a file of a tool's, which may be hidden, is inside it.
    pub fn encloses(&self, path: &Path) -> bool {
        path.canonicalize()
            .is_ok_and(|it| it.starts_with(&self.root))
    }

    /// What the page calls a path inside it.
    pub fn name_of(&self, path: &Path) -> String {
        let inner = path.strip_prefix(&self.root).unwrap_or(path);
        match Vec::from_iter(inner.iter().map(|part| part.to_string_lossy())).join("/") {
            name if name.is_empty() => ".".into(),
            name => name,
        }
    }

    /// The place for a new folder, directly inside it.
    pub fn vacancy(&self, name: &str) -> Result<PathBuf, Refusal> {
        let is_name = !name.is_empty() && !name.starts_with('.') && !name.contains(['/', '\\']);
        if !is_name || !is_plain(name.as_ref()) {
            return Err(Refusal::NotAName(name.into()));
        }
        let path = self.root.join(name);
        match path.symlink_metadata() {
            Ok(_) => Err(Refusal::Unwritable(Unwritable {
                path: name.into(),
                kind: ErrorKind::AlreadyExists,
            })),
            Err(_) => Ok(path),
        }
    }

    /// All the sources under a folder inside it.
    pub fn sources_under(&self, name: &str) -> Result<Vec<PathBuf>, Refusal> {
        match self.first_sources(&self.resolve(name)?) {
            (sources, false) => Ok(sources),
            (_, true) => Err(Refusal::TooManyFiles(name.into())),
        }
    }

    /// The sources among the first files under a folder, and whether it has more files.
    fn first_sources(&self, folder: &Path) -> (Vec<PathBuf>, bool) {
        let mut files = files_under(folder).flatten();
        let seen = files.by_ref().take(MOST_FILES);
        let sources = seen.filter(|it| is_source(it) && self.holds(it)).collect();
        (sources, files.next().is_some())
    }

    pub fn contents(&self) -> Contents {
        let (sources, is_cut_short) = self.first_sources(&self.root);
        let above = sources.iter().flat_map(|source| source.ancestors().skip(1));
        let folders = above.filter(|folder| folder.starts_with(&self.root));
        Contents {
            folders: folders.map(|it| self.name_of(it)).collect(),
            sources: sources.iter().map(|it| self.name_of(it)).collect(),
            is_cut_short,
        }
    }

    /// The folders of banrye's own problems in it.
    pub fn problems(&self) -> Vec<PathBuf> {
        let files = files_under(&self.root).flatten().take(MOST_FILES);
        let settings = files.filter(|it| it.ends_with(SETTINGS) && self.holds(it));
        settings.map(|file| file.with_file_name("")).collect()
    }
}

/// Whether a path goes only downwards, and through nothing hidden.
fn is_plain(path: &Path) -> bool {
    path.components().all(|part| match part {
        Component::Normal(name) => !name.as_encoded_bytes().starts_with(b"."),
        other => other == Component::CurDir,
    })
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs;
    use std::os::unix::fs::symlink;

    use super::*;

    #[test]
    fn no_name_and_no_link_leads_out() {
        let home = tempfile::tempdir().unwrap();
        let path = |name: &str| home.path().join(name);
        for name in [
            "served/a/in.py",
            "served/.hid/x.py",
            "served/a.txt",
            "served-not/out.py",
        ] {
            fs::create_dir_all(path(name).parent().unwrap()).unwrap();
            fs::write(path(name), "").unwrap();
        }
        symlink(path("served-not/out.py"), path("served/out.py")).unwrap();
        symlink(path("served-not"), path("served/door")).unwrap();
        symlink(path("served/a/in.py"), path("served/near.py")).unwrap();

        let folder = Folder::open(&path("served")).unwrap();
        let absolute = path("served-not/out.py").display().to_string();
        let outside = [
            "../served-not/out.py",
            "a/../../served-not/out.py",
            &absolute,
        ];
        let others = [
            "out.py",
            "door/out.py",
            ".hid/x.py",
            "a.txt",
            "a",
            "",
            "a\0.py",
        ];
        for name in outside.iter().chain(&others) {
            assert!(folder.source(name).is_err(), "{name}");
        }
        let contents = folder.contents();
        assert_eq!(contents.sources, ["a/in.py", "near.py"]);
        assert_eq!(Vec::from_iter(contents.folders), [".", "a"]);
        assert!(contents.sources.iter().all(|it| folder.source(it).is_ok()));
        for name in ["", "..", ".x", "../x", "a/b", "a", "door", &absolute] {
            assert!(folder.vacancy(name).is_err(), "{name}");
        }
        assert!(folder.vacancy("두 수").is_ok());
    }

    #[test]
    fn a_class_is_checked_whole_or_not_at_all() {
        let home = tempfile::tempdir().unwrap();
        let create = |name: String| fs::write(home.path().join(name), "").unwrap();
        (1..MOST_FILES).for_each(|number| create(number.to_string()));
        create("last.py".into());
        let folder = Folder::open(home.path()).unwrap();
        assert_eq!(folder.sources_under(".").unwrap().len(), 1);
        create("more.py".into());
        let refused = folder.sources_under(".");
        assert!(matches!(refused, Err(Refusal::TooManyFiles(_))));
    }
}
